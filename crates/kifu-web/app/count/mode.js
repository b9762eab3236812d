// Counting: a touch calls a group dead or alive. An exported page has none of this folder, since the rules are not in it.

import { Counter } from "kifu/app/count/counter.js";
import { CountPanel } from "kifu/app/count/panel.js";

/** @import { CountControls } from "kifu/app/count/panel.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Mode, Touch } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/**
 * A whole board that is set up, with nothing to solve, may be the end of a game.
 * @param {Game} game
 */
export function isCountable({ go, isProblem, data }) {
  return go !== null && !(isProblem && (go.isCropped || data.problems.some(({ answer }) => answer !== null)));
}

/** @implements {Mode} */
export class CountingMode {
  shunsAnalysis = true;
  #counter;
  #panel;
  #page;

  /**
   * @param {{ reader: Reader, element: HTMLElement, notes: HTMLElement }} page The count takes the place of the notes.
   * @param {Backend["count"]} count
   * @param {CountControls} controls
   */
  constructor(page, count, controls = {}) {
    const { reader } = page;
    const counter = new Counter(reader, count);
    this.#page = page;
    this.#counter = counter;
    this.#panel = new CountPanel(reader, counter, controls);
    reader.watch(() => this.#panel.isConnected && counter.follow());
  }

  /** The count of the position, once it has all of the user's choices. */
  get settled() {
    const { isSettled, isConsulting, latest } = this.#counter;
    return isSettled && !isConsulting ? latest : null;
  }

  /** @param {() => Promise<string[]>} judge Gives the dead stones. */
  async consult(judge) {
    if (!this.#counter.isConsulting) await this.#counter.consult(judge);
  }

  enter() {
    const { reader, element, notes } = this.#page;
    // Nobody means to count the empty board.
    if (reader.node === 0) reader.goTo(reader.line[reader.line.length - 1]);
    if (this.#counter.failure) this.#counter.forgetAnswer();
    element.classList.add("counting");
    notes.before(this.#panel);
  }

  leave() {
    this.#page.element.classList.remove("counting");
    this.#panel.remove();
  }

  /** @param {Touch} touch */
  touch(touch) {
    if (touch.kind === "points") this.#counter.toggle(touch.to);
  }

  /**
   * A touch is undone by another, so one is enough even on a small board.
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const { dead = [], territories = {} } = this.#counter.current ?? {};
    const bare = { ...view, crop: null, visible: "", dimmed: "", numbers: [], lastMove: null };
    return {
      ...bare,
      marks: territories,
      faded: dead.map((point) => point + point).join(""),
      gesture: "point",
      touches: "one",
    };
  }

  /** @param {GungiView} view */
  gungiView(view) {
    return view;
  }
}
