/** @import { Stones } from "kifu/app/state/go-rules.js" */
/** @import { GungiNode, Side } from "kifu/backend/data.js" */

/**
 * A move, and the position after it.
 * @typedef {object} TriedMove
 * @property {Side} side
 * @property {string} text As an edit spells it.
 * @property {Stones} [go]
 * @property {GungiNode} [gungi]
 */

/** The moves that are tried from the reader's node. They are no edit, and the record knows nothing of them. */
export class Scratch {
  /** @type {TriedMove[]} Those that are on the board. A new array whenever it changes. */
  moves = [];
  /** @type {TriedMove[]} With those that were taken back, which can be stepped to again. */
  #line = [];

  get isOn() {
    return this.moves.length > 0;
  }

  get last() {
    return this.moves.at(-1);
  }

  get texts() {
    return this.moves.map(({ text }) => text);
  }

  /** The number of moves, with those that were taken back. */
  get length() {
    return this.#line.length;
  }

  /** @param {TriedMove} move */
  add(move) {
    this.moves = [...this.moves, move];
    this.#line = this.moves;
  }

  /** @param {number} count Negative for back. Taking back the first move ends the line. */
  step(count) {
    this.moves = this.#line.slice(0, Math.max(0, this.moves.length + count));
    if (!this.isOn) this.#line = [];
  }

  clear() {
    if (this.isOn) this.step(-Infinity);
  }
}
