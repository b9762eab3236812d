import { Panel } from "kifu/app/panels/panel.js";
import { settings } from "kifu/app/state/settings.js";
import { partitionPoint } from "kifu/app/state/sorted.js";
import { icon } from "kifu/app/widgets/icons.js";
import { flame, stone, swatch } from "kifu/app/widgets/signs.js";
import { VirtualList } from "kifu/app/widgets/virtual-list.js";
import { say } from "kifu/app/words/catalogue.js";
import { firstWords, lead, withoutEndSign } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** A cell for each node of the current line, or for each that the filter lets through. */
export class PositionList extends Panel {
  #list = new VirtualList((node) => this.#cell(node));
  #nothing = html("p", { class: "nothing" }, say("app.filter.nothing"));
  /** @type {{ nodes: number[], node: number, result: string } | null} */
  #shown = null;

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.role = "group";
    this.ariaLabel = say("app.overview.positions");
    this.classList.toggle("gungi", !reader.game.go);
    this.append(this.#list, this.#nothing);
  }

  renew() {
    this.classList.toggle("valued", this.reader.game.hasValues);
    this.#list.forget();
    this.#shown = null;
  }

  render() {
    const { node, listed: nodes } = this.reader;
    const { result } = settings;
    if (this.#shown?.nodes === nodes && this.#shown.node === node && this.#shown.result === result) return;
    // What a row may tell then depends on where the reader is.
    if (result === "hidden" || this.#shown?.result === "hidden") this.#list.forget();
    this.#shown = { nodes, node, result };
    this.#nothing.hidden = nodes.length > 0;
    this.#list.show(
      nodes,
      node,
      partitionPoint(nodes.length, (index) => nodes[index] < node),
    );
  }

  /** @param {number} node */
  #cell(node) {
    const { reader } = this;
    const { game } = reader;
    const isSpoiler = reader.isSpoiler(node);
    /** @type {import("kifu/backend/data.js").NodeData} */
    const told = isSpoiler ? { hotspot: game.at(node).hotspot } : game.at(node);
    const { name, comment, move_valuation: judgement, position_valuation: position, value, hotspot } = told;
    const branches = game.childCount[node];
    const slot = (/** @type {string} */ kind, /** @type {import("kifu/board/dom.js").Child} */ content) =>
      html("span", { class: `slot ${kind}` }, content);
    const sign = (/** @type {"bubble" | "branch"} */ kind, /** @type {string} */ label) =>
      html("span", { role: "img", "aria-label": label, title: label }, icon(kind));
    return html(
      "button",
      {
        type: "button",
        class: `row${node > game.mainEnd ? " aside" : ""}`,
        "data-node": node,
        onclick: () => reader.jumpTo(node),
      },
      html("span", { class: "number" }, game.numberLabel(node)),
      stone(game.move(node)?.side),
      html("span", { class: "move" }, isSpoiler ? withoutEndSign(game.label(node)) : game.label(node)),
      slot("judgement", judgement && swatch(judgement)),
      html("span", { class: "words" }, name ? html("b", {}, firstWords(name)) : firstWords(comment ?? "")),
      slot("heat", hotspot !== undefined && flame(hotspot)),
      slot("position", position && swatch(position)),
      slot("value", value !== undefined && lead(value)),
      slot("remark", comment && sign("bubble", say("app.annotation.comment"))),
      slot("branches", branches > 1 && sign("branch", say("app.variations.count", { count: branches }))),
    );
  }
}

customElements.define("kifu-position-list", PositionList);
