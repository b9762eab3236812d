// Problems as thumbnails, of which a teacher chooses some to export or to print.

import { inNaturalOrder, titleOf } from "kifu/app/collection/problem-sets.js";
import { askForPage, askForWorksheet } from "kifu/app/collection/set-forms.js";
import { fileStem, GameCache } from "kifu/app/solve/items.js";
import { deviceStore, Progress } from "kifu/app/solve/progress.js";
import { Thumbnails } from "kifu/app/solve/thumbnails.js";
import { addressOf, link } from "kifu/app/state/address.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { say } from "kifu/app/words/catalogue.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { Item } from "kifu/app/solve/items.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { CatalogEntry } from "kifu/backend/data.js" */

/** A set can have no more, and a search finds the others. */
const MOST_SHOWN = 1000;

/** @type {Map<string, Item>} It outlives the page, so that a look at one problem does not lose the choice. */
const chosen = new Map();

/** @param {Item} item */
function nameOf({ entry, node }) {
  return `${entry.place} ${entry.number} ${node}`;
}

export class ProblemChooser {
  #tiles = html("div", { class: "tiles" });
  #count = html("p", { role: "status" });
  #all = button("", () => this.#chooseAllOrNone());
  /** The buttons, which the page puts under the tiles. */
  bar = html(
    "div",
    { class: "tile-bar" },
    this.#count,
    this.#all,
    button(say("app.collection.set.export"), () => askForPage(this.#backend, this.#wanted, this.#title)),
    button(say("app.collection.set.print"), () => askForWorksheet(this.#backend, this.#wanted, this.#title)),
  );
  #more = html("p", { class: "aside" });
  element = html("div", { class: "problem-tiles" }, this.#tiles, this.#more);
  /** @type {Item[]} */
  #items = [];
  #shown = "";
  #backend;
  #progress;

  /** @param {Backend} backend */
  constructor(backend) {
    this.#backend = backend;
    this.#progress = new Progress(deviceStore(backend)).load();
  }

  /**
   * @param {CatalogEntry[]} entries
   * @param {string} [set] The table's filter. With it a thumbnail leads to solving, and else to the record.
   */
  async show(entries, set) {
    const all = inNaturalOrder(entries);
    const items = all.slice(0, MOST_SHOWN);
    this.#more.textContent =
      all.length > items.length ? say("app.collection.set.more", { count: all.length - items.length }) : "";
    const shown = items.map((item) => nameOf(item) + item.key).join() + set;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#items = items;
    const progress = await this.#progress;
    if (shown !== this.#shown) return;
    const thumbnails = new Thumbnails(new GameCache(this.#backend.game));
    const tile = (/** @type {Item} */ item, /** @type {number} */ index) => {
      const name = item.entry.title ?? fileStem(item.entry);
      const href = link({ ...addressOf(item.entry, item.node), mode: set === undefined ? "read" : "solve", set });
      const content = thumbnails.tile(item, index + 1, progress.standing(item.key), name);
      return html("div", { class: "tile" }, html("a", { href }, ...content), this.#tick(item, index + 1));
    };
    fill(this.#tiles, items.map(tile));
    this.#follow();
  }

  /** Those that are chosen, also under another search, or else all that are shown. */
  get #wanted() {
    if (chosen.size === 0) return this.#items;
    const entries = new Map([...chosen.values()].map(({ entry }) => [`${entry.place} ${entry.number}`, entry]));
    const inFileOrder = [...entries.values()].sort((first, second) => first.number - second.number);
    return inNaturalOrder(inFileOrder).filter((item) => chosen.has(nameOf(item)));
  }

  get #title() {
    return titleOf(this.#wanted.map(({ entry }) => entry));
  }

  /**
   * @param {Item} item
   * @param {number} number
   */
  #tick(item, number) {
    const onchange = () => {
      if (!chosen.delete(nameOf(item))) chosen.set(nameOf(item), item);
      this.#follow();
    };
    const label = say("app.collection.set.choose", { number });
    return html("label", { class: "tick" }, html("input", { type: "checkbox", "aria-label": label, onchange }));
  }

  #chooseAllOrNone() {
    if (chosen.size > 0) chosen.clear();
    else for (const item of this.#items) chosen.set(nameOf(item), item);
    this.#follow();
  }

  #follow() {
    for (const [index, tick] of this.#tiles.querySelectorAll("input").entries()) {
      tick.checked = chosen.has(nameOf(this.#items[index]));
    }
    const count = chosen.size || this.#items.length;
    this.#count.textContent = say(chosen.size > 0 ? "app.collection.set.chosen" : "app.solve.problems", { count });
    this.#all.textContent = say(chosen.size > 0 ? "app.collection.set.none" : "app.collection.set.all");
  }
}

/**
 * For the problems of one file, which has no table.
 * @param {Backend} backend
 * @param {CatalogEntry[]} entries
 */
export function showChooser(backend, entries) {
  chosen.clear();
  const chooser = new ProblemChooser(backend);
  const dialog = openDialog(say("app.collection.set.title"), chooser.element);
  dialog.classList.add("problem-list");
  dialog.append(chooser.bar);
  dialog.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && dialog.close());
  chooser.show(entries);
}
