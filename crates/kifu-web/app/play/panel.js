import { briefFailure } from "kifu/app/engine/failure.js";
import { failureButtons } from "kifu/app/engine/help.js";
import { waitingWords } from "kifu/app/engine/watch.js";
import { Panel } from "kifu/app/panels/panel.js";
import { button } from "kifu/app/widgets/buttons.js";
import { say, wordArgument, wordMessage } from "kifu/app/words/catalogue.js";
import { fill, html, update } from "kifu/board/dom.js";

/** @import { Match } from "kifu/app/play/match.js" */
/** @import { Opponent } from "kifu/app/play/opponent.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { KataGo } from "kifu/backend/backend.js" */

/** @typedef {"takeBack" | "hint" | "pass" | "resign" | "save" | "review" | "again" | "return" | "branch"} Action */

/** @type {Record<Action, MessageId>} */
const LABELS = {
  takeBack: "app.scratch.take-back",
  hint: "app.play.hint",
  pass: "app.scratch.pass",
  resign: "app.play.resign",
  save: "app.edit.file.save",
  review: "app.edit.review.title",
  again: "app.play.again",
  return: "app.play.return",
  branch: "app.play.from-here",
};

/** How a game against the engine stands, and what the user can do. */
export class PlayPanel extends Panel {
  #headline = html("h2");
  #detail = html("p");
  #row = html("div", { class: "actions" });
  /** @type {Map<string, HTMLElement>} */
  #buttons;
  #remedies;
  #match;
  #opponent;

  /**
   * @param {Reader} reader
   * @param {{ match: Match, opponent: Opponent, kataGo: KataGo | null | undefined }} game
   * @param {Record<Action, () => void>} actions
   */
  constructor(reader, { match, opponent, kataGo }, actions) {
    super(reader);
    Object.assign(this, { role: "region", ariaLabel: say("app.play.title") });
    this.#match = match;
    this.#opponent = opponent;
    const names = /** @type {Action[]} */ (Object.keys(LABELS));
    const press = (/** @type {Action} */ name) => () => this.#isPossible(name) && actions[name]();
    this.#buttons = new Map(names.map((name) => [name, button(say(LABELS[name]), press(name))]));
    const failure = () => opponent.failure ?? "";
    this.#remedies = failureButtons(kataGo, failure, () => opponent.askAgain());
    this.append(html("div", { class: "standing", role: "status" }, this.#headline, this.#detail), this.#row);
  }

  render() {
    const [headline, detail] = this.#words();
    update(this.#headline, { textContent: headline });
    update(this.#detail, { textContent: detail });
    for (const [name, element] of this.#buttons) update(element, { ariaDisabled: String(!this.#isPossible(name)) });
    const offered = this.#opponent.failure
      ? this.#remedies
      : this.#offered().flatMap((name) => this.#buttons.get(name) ?? []);
    // Putting the same buttons back would drop the keyboard's focus.
    const { children } = this.#row;
    const isSame = offered.length === children.length && offered.every((element, index) => element === children[index]);
    if (!isSame) fill(this.#row, offered);
  }

  /** @returns {Action[]} */
  #offered() {
    const { game, node } = this.reader;
    if (node !== this.#match.end) return ["return", "branch"];
    if (this.#match.phase === "over") return ["takeBack", "save", "review", "again"];
    return game.go ? ["takeBack", "hint", "pass", "resign"] : ["takeBack", "hint", "resign"];
  }

  /** @param {string} action */
  #isPossible(action) {
    const { phase, isSending, canTakeBack } = this.#match;
    if (action === "save") return !this.#isSaved;
    if (action === "takeBack") return canTakeBack && !isSending;
    if (action === "hint" || action === "pass") return phase === "yours" && !isSending;
    return true;
  }

  /** @returns {[headline: string, detail: string]} */
  #words() {
    const { game, node, gungi } = this.reader;
    const { phase, end, engineName } = this.#match;
    const { failure, starting, isAskedForHint, hint } = this.#opponent;
    if (failure) return [say("app.engine.failed"), briefFailure(failure)];
    if (node !== end) return [game.headline(node), say("app.play.looking-back")];
    if (phase === "over") return [this.#outcome(), say(this.#isSaved ? "app.play.over-saved" : "app.play.over")];
    if (phase !== "yours")
      return [say("app.play.thinking", { name: engineName }), waitingWords(starting, this.#lastMove())];

    const turn = say(gungi?.check ? "app.play.your-turn-in-check" : "app.play.your-turn");
    if (!isAskedForHint) return [turn, this.#lastMove()];
    if (!hint) return [turn, waitingWords(starting, say("app.play.finding-hint"))];
    if (hint.text === "pass") return [turn, say("app.play.hint-to-pass")];
    return [turn, say("app.play.hinted", { move: game.go?.label(hint.text) ?? hint.text })];
  }

  get #isSaved() {
    const { state } = this.reader.game.data;
    return state?.has_file && !state.is_edited;
  }

  #outcome() {
    const { game, gungi } = this.reader;
    return gungi?.ending_message
      ? wordMessage(gungi.ending_message)
      : wordArgument(game.data.info.result_message ?? "");
  }

  #lastMove() {
    const { game, node, gungi } = this.reader;
    const { side } = this.#match.terms;
    const move = game.move(node);
    if (!move) return say(`app.play.you-are.${side}`, { name: this.#match.engineName });
    if (move.text === "pass" && move.side !== side) return say("app.play.has-passed");
    return gungi?.words_message ? wordMessage(gungi.words_message) : game.headline(node);
  }
}

customElements.define("kifu-play", PlayPanel);
