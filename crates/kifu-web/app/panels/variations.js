import { Panel } from "kifu/app/panels/panel.js";
import { alternativesToMistake, offeredVariations, offersSiblings } from "kifu/app/state/variations.js";
import { icon } from "kifu/app/widgets/icons.js";
import { stone, swatch } from "kifu/app/widgets/signs.js";
import { say } from "kifu/app/words/catalogue.js";
import { fill, html } from "kifu/board/dom.js";

/** Beyond this many, the arrow keys reach the rest. */
const MOST_OFFERED = 52;

/** The variations that can be chosen at the current node. */
export class Variations extends Panel {
  render() {
    const { reader } = this;
    const { game } = reader;
    const siblings = offersSiblings(game);
    const nodes = offeredVariations(reader);
    const hadFocus = this.contains(document.activeElement);
    const choices = nodes.slice(0, MOST_OFFERED).map(({ node, letter }) => this.#chip(node, letter));
    // After a mistake, one wants to see the better line.
    const alternatives = siblings ? [] : alternativesToMistake(reader);
    const better = alternatives.slice(0, MOST_OFFERED);
    const more =
      nodes.length > MOST_OFFERED &&
      html("span", { class: "caption" }, say("app.variations.more", { count: nodes.length - MOST_OFFERED }));
    const back =
      !reader.isOnMainLine &&
      html(
        "button",
        { type: "button", class: "chip", onclick: () => reader.returnToMainLine() },
        icon("return"),
        say("app.variations.main-line"),
      );
    this.hidden = choices.length + better.length === 0 && !back;
    fill(this, [
      back,
      better.length > 0 && html("span", { class: "caption" }, say("app.variations.instead")),
      ...better.map((node) => this.#chip(node)),
      choices.length > 0 &&
        html("span", { class: "caption" }, say(siblings ? "app.variations.instead" : "app.variations.next")),
      ...choices,
      more,
    ]);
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
    return html(
      "button",
      {
        type: "button",
        class: "chip",
        "aria-current": reader.isOnLine(node) && "true",
        title: name,
        onclick: () => reader.enter(node),
      },
      letter && html("b", {}, letter),
      stone(game.move(node)?.side),
      html("span", { class: "text" }, name && !game.move(node) ? name : game.label(node)),
      judgement && swatch(judgement),
    );
  }
}

customElements.define("kifu-variations", Variations);
