import { boardHeadline } from "kifu/app/panels/board-views.js";
import { commentParagraph } from "kifu/app/panels/comment.js";
import { gameSummary } from "kifu/app/panels/game-info.js";
import { Panel } from "kifu/app/panels/panel.js";
import { valuations } from "kifu/app/panels/valuations.js";
import { turnWords } from "kifu/app/state/game.js";
import { settings } from "kifu/app/state/settings.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { withLinks } from "kifu/app/widgets/links.js";
import { stone } from "kifu/app/widgets/signs.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { fill, html } from "kifu/board/dom.js";
import { labelsOf } from "kifu/board/go/marks.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** A longer name gets smaller type. */
const LENGTHY = 60;
/** A shorter title leaves room in its line for whose turn it is. */
const BRIEF = 8;
/** A longer comment may not fit on a phone. */
const WORDY = 90;

/** Everything that the annotator wrote about the current node, or else the moves that are tried from it. */
export class InfoBox extends Panel {
  #box = html("div", { class: "box" });
  #shown = "";
  /** On a phone, it gives a long comment some of the board's room. */
  #enlarge = iconButton("whole", say("app.annotation.enlarge"), () => {
    this.#enlarge.ariaPressed = String(this.classList.toggle("enlarged"));
  });

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.role = "region";
    this.ariaLabel = say("app.annotation.title");
    this.append(this.#box);
  }

  renew() {
    this.#shown = "";
  }

  render() {
    const { node, scratch } = this.reader;
    // Drawing again would scroll the comment back, and take its coordinates from under the pointer.
    const shown = `${node} ${settings.result} ${scratch.texts}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    const { heading, text } = scratch.isOn ? this.#triedMoves() : this.#annotations();
    // A new element starts at its top, even while the last one was still gliding from a flick.
    const comment = html(
      "div",
      { class: "comment", tabindex: 0, role: "group", "aria-label": say("app.annotation.comment") },
      ...text,
    );
    const hadFocus = document.activeElement?.matches(".comment");
    const offersRoom = comment.textContent.length > WORDY || this.classList.contains("enlarged");
    fill(this.#box, [html("div", { class: "heading" }, ...heading), comment, offersRoom && this.#enlarge]);
    this.#box.classList.toggle("wordy", offersRoom);
    if (hadFocus) comment.focus();
  }

  #annotations() {
    const { game, node } = this.reader;
    const { name, comment, gungi } = game.at(node);
    const moveWords = gungi?.words_message && wordMessage(gungi.words_message);
    const facts = valuations(game.at(node));
    // Elsewhere a phone leaves it to the players' names to show whose turn it is.
    const isTurnTelling = node === 0 || game.isProblem || gungi?.check || game.ending(node);
    const showsGame = (node === 0 || !game.hasAnnotations) && !game.isProblem;
    return {
      heading: [
        title(name ?? game.headline(node), Boolean(name)),
        subtitle(name ? game.headline(node) : moveWords, game.state(node), Boolean(isTurnTelling)),
        facts.some(Boolean) && html("dl", { class: "facts" }, ...facts),
      ],
      text: [
        showsGame && gameSummary(this.reader),
        comment && commentParagraph(this.reader, comment.replace(/^\n+/, "").trimEnd()),
        ...this.#footnotes(),
      ],
    };
  }

  #triedMoves() {
    const { game, scratch, toPlay, gungi } = this.reader;
    const items = scratch.moves.map(({ side, text }) => html("li", {}, stone(side), game.go?.label(text) ?? text));
    const isTurnTelling = Boolean(gungi?.check || gungi?.ending_message);
    return {
      heading: [title(boardHeadline(this.reader), false), subtitle(null, turnWords(toPlay, gungi), isTurnTelling)],
      text: [
        html("p", { class: "footnote" }, say("app.scratch.not-recorded")),
        html("ol", { class: "tried" }, ...items),
      ],
    };
  }

  /** What else the node says, and what the board cannot be relied on to show in full. */
  #footnotes() {
    const { game, node } = this.reader;
    const { figure, marks = {} } = game.at(node).go ?? {};
    const longLabels = labelsOf(marks).filter(({ text }) => text.length > 4);
    const about = node === 0 && settings.result === "shown" && game.data.info.typed.game_comment?.trim();
    return [
      about && footnote(say("app.info.about"), about),
      longLabels.length > 0 &&
        footnote(
          say("app.annotation.labels"),
          longLabels.map(({ place, text }) => `${game.go?.name(place)}: ${text}`).join(" · "),
        ),
      (figure || (figure === "" && node > 0)) &&
        footnote(say("app.annotation.figure"), figure || say("app.annotation.new-figure")),
    ];
  }
}

/**
 * @param {string} text
 * @param {boolean} isName
 */
function title(text, isName) {
  const classes = ["title", isName && "name", text.length > LENGTHY && "lengthy", text.length < BRIEF && "brief"];
  return html("h2", { class: classes.filter(Boolean).join(" "), tabindex: 0 }, text);
}

/**
 * @param {string | null | undefined} move
 * @param {string} turn
 * @param {boolean} isTurnTelling
 */
function subtitle(move, turn, isTurnTelling) {
  return html(
    "p",
    { class: "subtitle" },
    move && html("span", {}, move),
    html("span", { class: isTurnTelling ? "turn telling" : "turn" }, turn),
  );
}

/**
 * @param {string} heading
 * @param {string} text
 */
function footnote(heading, text) {
  return html("p", { class: "footnote" }, html("b", {}, heading), " ", ...withLinks(text));
}

customElements.define("kifu-info-box", InfoBox);
