// The table's other form, for a collection that has problems.

import { link } from "kifu/app/state/address.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { GameList } from "kifu/app/collection/catalog.js" */
/** @import { ProblemChooser } from "kifu/app/collection/problem-chooser.js" */
/** @import { Backend } from "kifu/backend/backend.js" */

/** @type {boolean | null} The user's choice. Until there is one, thumbnails are shown where nearly all games are problems. */
let wantsThumbnails = null;
const NEARLY_ALL = 0.9;

export class ProblemsView {
  element = html("div", { class: "games", hidden: true });
  #toggle = html("button", { type: "button", class: "chip" }, say("app.collection.set.thumbnails"));
  #solve = html("a", { class: "button primary" }, say("app.mode.solve"));
  buttons = html("div", { class: "problem-buttons", hidden: true }, this.#toggle, this.#solve);
  /** @type {Promise<ProblemChooser> | null} Its boards are loaded only for a collection that needs them. */
  #chooser = null;
  #backend;
  #table;

  /**
   * @param {Backend} backend
   * @param {HTMLElement} table What it takes the place of.
   * @param {() => void} onToggle
   */
  constructor(backend, table, onToggle) {
    this.#backend = backend;
    this.#table = table;
    this.#toggle.addEventListener("click", () => {
      wantsThumbnails = Boolean(this.element.hidden);
      onToggle();
    });
  }

  /**
   * @param {GameList} games
   * @param {number[]} shown
   */
  show(games, shown) {
    const entries = shown.filter((index) => games.entries[index].problems).map((index) => games.entries[index]);
    const isOn = entries.length > 0 && (wantsThumbnails ?? entries.length >= NEARLY_ALL * shown.length);
    this.buttons.hidden = entries.length === 0;
    this.#toggle.ariaPressed = String(isOn);
    this.#solve.href = link({ mode: "solve", set: games.filter, file: 0, game: 0, node: 0 });
    this.#table.hidden = isOn;
    this.element.hidden = !isOn;
    if (!isOn) return;
    this.#chooser ??= this.#load();
    this.#chooser.then((chooser) => chooser.show(entries, games.filter)).catch(complain);
  }

  async #load() {
    const { ProblemChooser } = await import("kifu/app/collection/problem-chooser.js");
    const chooser = new ProblemChooser(this.#backend);
    this.element.append(chooser.element, chooser.bar);
    return chooser;
  }
}
