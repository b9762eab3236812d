// A mode says what a touch on the board means, and what the board shows for that. One is on at a time.

/** @import { Address } from "kifu/app/state/address.js" */
/** @import { GoTouch, GoView } from "kifu/board/go/view.js" */
/** @import { GungiTouch, GungiView } from "kifu/board/gungi/view.js" */

/** @typedef {GoTouch | GungiTouch} Touch */

/**
 * @typedef {object} Mode
 * @property {(touch: Touch) => void} touch
 * @property {(view: GoView) => GoView} goView Is given the current node's view, which has no targets, and adds to it.
 * @property {(view: GungiView) => GungiView} gungiView Likewise.
 * @property {() => void} [enter] Puts the mode's own panels on the page.
 * @property {(next: Mode) => void} [leave] Takes them away.
 * @property {boolean} [shunsAnalysis] The engine's candidates would be in its way, or give too much away.
 * @property {Partial<Address>} [address] What the address keeps while it is on.
 * @property {boolean} [keepsTriedMoves] They stay on the board when it is entered.
 * @property {() => void} [undo] What undoing means, unless it is the latest edit.
 */

export class Modes {
  #resting;
  #current;
  #onChange;

  /**
   * @param {Mode} resting It is on whenever no other is.
   * @param {() => void} onChange
   */
  constructor(resting, onChange) {
    this.#resting = resting;
    this.#current = resting;
    this.#onChange = onChange;
  }

  get current() {
    return this.#current;
  }

  /** @param {Mode} mode */
  enter(mode) {
    const left = this.#current;
    if (mode === left) return;
    this.#current = mode;
    left.leave?.(mode);
    mode.enter?.();
    this.#onChange();
  }

  /** @param {Mode} mode */
  toggle(mode) {
    this.enter(mode === this.#current ? this.#resting : mode);
  }
}
