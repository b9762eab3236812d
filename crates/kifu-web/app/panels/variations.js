import { Panel } from "kifu/app/panels/panel.js";
import { NONE } from "kifu/app/state/game.js";
import { alternativesToMistake, offeredVariations, offersSiblings } from "kifu/app/state/variations.js";
import { icon, iconButton, withShortcut } from "kifu/app/widgets/icons.js";
import { stone, swatch } from "kifu/app/widgets/signs.js";
import { say } from "kifu/app/words/catalogue.js";
import { fill, html, update } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** Beyond this many, the arrows reach the rest. */
const MOST_OFFERED = 52;

/** Which line the reader is on, the variations that can be chosen here, and the ways to the others. */
export class Variations extends Panel {
  #chips = html("div", { class: "chips" });
  #back;
  #up;
  #down;
  #shown = "";

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    Object.assign(this, { role: "group", ariaLabel: say("app.variations.title") });
    const label = say("app.step.main-line");
    this.#back = html(
      "button",
      {
        type: "button",
        class: "chip back",
        "aria-label": label,
        title: withShortcut(label, "M"),
        onclick: () => reader.returnToMainLine(),
      },
      icon("return"),
      html("span", { class: "text" }, say("app.variations.main-line")),
    );
    this.#up = iconButton("up", say("app.step.previous-variation"), () => reader.changeVariation(-1), "↑");
    this.#down = iconButton("down", say("app.step.next-variation"), () => reader.changeVariation(1), "↓");
    this.append(this.#back, this.#chips, this.#up, this.#down);
  }

  renew() {
    this.#shown = "";
  }

  render() {
    const { reader } = this;
    const { game, node, line, depth, isOnMainLine } = reader;
    this.toggleAttribute("hidden", !game.hasForks || reader.scratch.isOn);
    update(this.#back, { hidden: isOnMainLine });
    update(this.#up, { ariaDisabled: String(reader.neighbour(-1) === NONE) });
    update(this.#down, { ariaDisabled: String(reader.neighbour(1) === NONE) });
    this.classList.toggle("in-variation", !isOnMainLine);

    const siblings = offersSiblings(game);
    const shown = `${node} ${line[depth + 1]} ${siblings} ${reader.isSpoiler(line[depth + 1] ?? node)}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    // Shorter first, so that 27 follows Z.
    const offered = offeredVariations(reader).sort(
      (one, other) =>
        one.letter.length - other.letter.length || compare(one.letter.toUpperCase(), other.letter.toUpperCase()),
    );
    const choices = offered.slice(0, MOST_OFFERED).map((offer) => this.#chip(offer.node, offer.letter));
    const others = siblings ? [] : alternativesToMistake(reader).slice(0, MOST_OFFERED);
    const hadFocus = this.#chips.contains(document.activeElement);
    const chips = html("div", { class: "chips" });
    fill(chips, [
      others.length > 0 && caption(say("app.variations.instead")),
      ...others.map((other) => this.#chip(other)),
      choices.length > 0 && siblings && caption(say("app.variations.instead")),
      choices.length > 0 &&
        !siblings &&
        html("span", { class: others.length > 0 ? "caption" : "caption spare" }, say("app.variations.next")),
      ...choices,
      offered.length > MOST_OFFERED && caption(say("app.variations.more", { count: offered.length - MOST_OFFERED })),
      others.length + choices.length === 0 &&
        caption(say(isOnMainLine ? "app.variations.main-line" : "app.variations.aside")),
    ]);
    this.classList.toggle("offering", others.length + choices.length > 0);
    // A new element starts at its left.
    this.#chips.replaceWith(chips);
    this.#chips = chips;
    if (hadFocus) choices.find((choice) => choice.ariaCurrent)?.focus();
  }

  /**
   * @param {number} node
   * @param {string} [letter]
   */
  #chip(node, letter) {
    const { reader } = this;
    const { game } = reader;
    const { name, move_valuation: judgement } = game.at(node);
    const isSpoiler = reader.isSpoiler(node);
    return html(
      "button",
      {
        type: "button",
        class: "chip",
        "aria-current": reader.isOnLine(node) && "true",
        title: !isSpoiler && name,
        onclick: () => reader.enter(node),
      },
      letter && html("b", {}, letter),
      stone(game.move(node)?.side),
      html("span", { class: "text" }, name && !game.move(node) ? name : game.label(node)),
      judgement && !isSpoiler && swatch(judgement),
    );
  }
}

/**
 * @param {string} first
 * @param {string} second
 */
function compare(first, second) {
  return Number(first > second) - Number(first < second);
}

/** @param {string} text */
function caption(text) {
  return html("span", { class: "caption" }, text);
}

customElements.define("kifu-variations", Variations);
