// What a student is told beside the board, and what can be done next.

import { commentParagraph } from "kifu/app/panels/comment.js";
import { icon, withShortcut } from "kifu/app/widgets/icons.js";
import { stone } from "kifu/app/widgets/signs.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { IconName } from "kifu/app/widgets/icons.js" */
/** @import { Side } from "kifu/backend/data.js" */

/**
 * @typedef {object} CardAction
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [key] As `Keys` names it.
 * @property {IconName} [icon] It is shown in place of the label.
 * @property {boolean} [isPrimary]
 * @property {boolean} [isChosen] Of several that are a choice.
 */

/**
 * @typedef {object} CardContent
 * @property {Side | "right" | "wrong" | "plain"} sign
 * @property {string} headline
 * @property {string[]} [remarks] kifu's own.
 * @property {string[]} [words] The author's.
 * @property {CardAction} [corner] It says how far the student is.
 * @property {[state: string, count: number][]} [progress] The parts of a bar, each with its class.
 * @property {CardAction[]} [choices]
 * @property {boolean} [isBusy] The opponent is about to move.
 * @property {CardAction[]} actions
 */

const SIGNS = /** @type {const} */ ({ right: "check", wrong: "close", plain: "info" });
/** @type {Record<string, string>} */
const CAPS = { ArrowLeft: "←", ArrowRight: "→" };

const DOUBLE_CLICK = { pixels: 12, milliseconds: 350 };

export class Card {
  #bar = html("div", { class: "progress" });
  #headline = html("h2", { role: "status" });
  #corner = html("div", { class: "corner" });
  #words = html("div", { class: "words", tabindex: 0, "aria-live": "polite" });
  #actions = html("div", { class: "actions" });
  element = html(
    "section",
    { class: "study-card", tabindex: -1 },
    this.#bar,
    html("div", { class: "heading" }, this.#headline, this.#corner),
    this.#words,
    this.#actions,
  );
  /** @type {CardContent | null} */
  #content = null;
  /** @type {Map<Element, string>} What each part was last made of. */
  #shown = new Map();
  /** @type {{ event: MouseEvent, label: string } | null} */
  #lastClick = null;

  /**
   * @param {Reader} reader
   * @param {CardContent} content
   */
  show(reader, content) {
    const { sign, headline, remarks = [], words = [], corner, progress = [], choices = [], actions } = content;
    const hadFocus = this.element.matches(":focus-within");
    this.#content = content;
    this.element.dataset.sign = sign;
    this.element.ariaBusy = String(Boolean(content.isBusy));
    this.#renew(this.#bar, progress, () => progress.map(([state, count]) => stretch(state, count)));
    this.#renew(this.#headline, [sign, headline], () => [
      sign === "black" || sign === "white" ? stone(sign) : icon(SIGNS[sign]),
      html("span", {}, headline),
    ]);
    this.#renew(this.#corner, corner, () => (corner ? [this.#button(corner)] : []));
    this.#renew(this.#words, [remarks, words, choices], () => [
      ...remarks.map((remark) => html("p", { class: "remark" }, remark)),
      ...(choices.length > 0 ? [html("div", { class: "choices" }, ...choices.map((one) => this.#button(one)))] : []),
      ...words.map((text) => commentParagraph(reader, text)),
    ]);
    this.#renew(this.#actions, actions, () => actions.map((action) => this.#button(action)));
    if (hadFocus && !this.element.matches(":focus-within")) this.element.focus({ preventScroll: true });
  }

  /** @param {string} key */
  press(key) {
    this.#content?.actions.find((action) => action.key === key)?.run();
  }

  /** Selects the text, for a browser that does not let a page copy it. */
  selectWords() {
    getSelection()?.selectAllChildren(this.#words);
  }

  /**
   * A part that says the same is left alone, so that it keeps its focus and its scrolling.
   * @param {Element} part
   * @param {unknown} data
   * @param {() => Element[]} make
   */
  #renew(part, data, make) {
    const key = JSON.stringify(data ?? null);
    if (this.#shown.get(part) === key) return;
    this.#shown.set(part, key);
    fill(part, make());
    part.scrollTop = 0;
  }

  /**
   * Whether a click is the second of a double one, and has hit a button that the first has put in its place.
   * @param {MouseEvent} event
   * @param {string} label
   */
  #isStray(event, label) {
    const last = this.#lastClick;
    this.#lastClick = { event, label };
    if (!last || last.label === label || event.detail === 0) return false;
    const distance = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
    return distance < DOUBLE_CLICK.pixels && event.timeStamp - last.event.timeStamp < DOUBLE_CLICK.milliseconds;
  }

  /** @param {CardAction} action */
  #button({ label, key, icon: sign, isPrimary, isChosen }) {
    // The button may outlast the action that it was made for.
    const run = () => {
      const { corner, choices = [], actions = [] } = this.#content ?? {};
      [corner, ...choices, ...actions].find((action) => action?.label === label)?.run();
    };
    const made = html("button", { type: "button", class: isPrimary ? "button primary" : "button" }, label);
    made.addEventListener("click", (event) => this.#isStray(event, label) || run());
    if (key) made.title = withShortcut(label, CAPS[key] ?? key.toUpperCase());
    if (isChosen !== undefined) made.ariaPressed = String(isChosen);
    if (sign) {
      made.ariaLabel = label;
      made.classList.add("sign");
      made.replaceChildren(icon(sign));
    }
    return made;
  }
}

/**
 * @param {string} state
 * @param {number} count
 */
function stretch(state, count) {
  const part = html("span", { class: `is-${state}` });
  part.style.flexGrow = String(count);
  return part;
}
