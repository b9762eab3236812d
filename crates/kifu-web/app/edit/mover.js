import { ask } from "kifu/app/edit/forms.js";
import { undo } from "kifu/app/edit/undoing.js";
import { NONE } from "kifu/app/state/game.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { Refused } from "kifu/backend/backend.js";
import { html } from "kifu/board/dom.js";

/** @import { Spot } from "kifu/app/edit/job-queue.js" */
/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Finding, Placing, Update, EditRequest } from "kifu/backend/data.js" */

/** What becomes of the next move on the board: it is played, unless it has been asked for as something else. */
export class Mover {
  /** @type {{ how: Placing, spot: Spot, shownId: number } | null} */
  #asked = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.reader = session.reader;
    this.reader.watch(() => this.asked);
  }

  /** Going elsewhere calls it off. */
  get asked() {
    const { game, node: shown } = this.reader;
    const node = this.#asked?.shownId === game.id(shown) ? game.withId(this.#asked.spot.nodeId) : NONE;
    if (node === NONE) this.#asked = null;
    return this.#asked && { how: this.#asked.how, node };
  }

  /** @param {Placing} how */
  askFor(how, node = this.reader.node) {
    if (node === NONE) return;
    // A correction is chosen in the position before its move.
    const shown = how === "correct" ? this.reader.game.parent[node] : node;
    this.reader.goTo(shown);
    this.#asked = { how, spot: this.session.spot(node), shownId: this.reader.game.id(shown) };
    this.reader.changed();
  }

  cancel() {
    const node = this.asked?.node;
    this.#asked = null;
    this.reader.goTo(node ?? this.reader.node);
    this.reader.changed();
  }

  get side() {
    const { game, node } = this.reader;
    return (this.asked?.how === "correct" && game.move(this.asked.node)?.side) || game.toPlay(node);
  }

  /** Whether the record goes on from here with a move that cannot be played. */
  get isStuck() {
    const { game, node } = this.reader;
    const isRefusal = (/** @type {string} */ code) => code === "illegal-move" || code === "bad-move";
    return (
      game.firstChild[node] === NONE &&
      game.data.findings.some(
        (finding) => finding.node === node && finding.number === game.data.entry.number && isRefusal(finding.code),
      )
    );
  }

  /** @param {string} text */
  async move(text) {
    const { how, node } = this.asked ?? { how: /** @type {Placing} */ ("play"), node: this.reader.node };
    const spot = this.#asked?.spot ?? this.session.spot(node);
    this.#asked = null;
    this.reader.goTo(node);
    const send = (/** @type {boolean} */ forced) =>
      this.session.lead(() => [{ move: { how, text, forced } }], spot).then((update) => this.#report(update));
    try {
      await send(false);
    } catch (error) {
      if (!(error instanceof Refused && error.reason === "illegal_move" && this.reader.game.go)) throw error;
      ask(
        say("app.edit.illegal.title"),
        [say("app.edit.illegal.question", { reason: messageOf(error) })],
        [say("app.edit.illegal.force"), () => send(true).catch(complain)],
        [say("app.edit.form.cancel"), () => {}],
      );
    }
  }

  /**
   * Makes an edit that may change the positions after it.
   * @param {(node: number) => EditRequest[]} edits
   */
  edit(edits, spot = this.session.spot()) {
    this.session.lead(edits, spot).then((update) => this.#report(update), complain);
  }

  /** @param {Update | null} update */
  #report(update) {
    const illegal = update?.now_illegal ?? [];
    if (illegal.length === 0) return;
    const { game } = this.reader;
    const rows = illegal.slice(0, 20).map((finding) => html("li", {}, whyIllegal(game, finding)));
    const firstId = game.id(illegal[0].node ?? 0);
    const fate = game.go ? say("app.edit.illegal.go-fate") : say("app.edit.illegal.gungi-fate");
    ask(
      say("app.edit.illegal.later", { count: illegal.length }),
      [html("ul", { class: "causes" }, ...rows), fate],
      [say("app.edit.toolbar.undo"), () => undo(this.session)],
      [
        say(illegal.length > 1 ? "app.edit.illegal.correct-first" : "app.edit.illegal.correct"),
        () => this.askFor(game.go ? "correct" : "mend", this.reader.game.withId(firstId)),
      ],
      [say("app.edit.illegal.keep"), () => {}],
    );
  }
}

/**
 * @param {Game} game
 * @param {Finding} finding
 */
function whyIllegal(game, { code, node, message }) {
  const side = node !== null && game.move(node)?.side;
  if (!game.go || !side) return message;
  const number = game.moveNumber[node];
  const point = game.label(node);
  if (code === "illegal-occupied") return say(`app.edit.illegal.occupied.${side}`, { number, point });
  if (code === "illegal-suicide") return say(`app.edit.illegal.suicide.${side}`, { number, point });
  if (code === "illegal-ko") return say(`app.edit.illegal.ko.${side}`, { number, point });
  return message;
}
