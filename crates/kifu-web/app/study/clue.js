// Leads a student to a move step by step: in Go by a region that shrinks, and in Gungi by the piece and then its square.

import { rectangle } from "kifu/board/go/points.js";
import { readFen } from "kifu/board/gungi/fen.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Pair, Point } from "kifu/board/go/points.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/**
 * The half of a rectangle, across and down, that has a point. Where the point lies in it says nothing more.
 * @param {Pair} corners
 * @param {Point} target
 * @returns {Pair}
 */
export function quarterWith([from, to], target) {
  const half = (/** @type {"x" | "y"} */ axis) => {
    const middle = Math.floor((from[axis] + to[axis]) / 2);
    return target[axis] <= middle ? [from[axis], middle] : [middle + 1, to[axis]];
  };
  const [left, right] = half("x");
  const [top, bottom] = half("y");
  return [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
}

export class Clue {
  /** How often it has been narrowed. */
  #level = 0;
  #game;
  #node;

  /**
   * @param {Game} game
   * @param {number} node That of the move.
   */
  constructor(game, node) {
    this.#game = game;
    this.#node = node;
  }

  narrow() {
    this.#level++;
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const { go } = this.#game;
    const target = go?.played(this.#node);
    if (!go || !target || this.#level === 0) return view;
    let region = go.frame;
    for (let level = 0; level < this.#level; level++) region = quarterWith(region, target);
    return { ...view, region: rectangle(...region) };
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const { fen, from, to } = this.#game.at(this.#node).gungi ?? {};
    if (!fen || !to || this.#level === 0) return view;
    const highlight = from && this.#level === 1 ? from : to;
    const isHolding = view.chosenSquare || view.chosenInHand;
    if (isHolding) return from || this.#level > 1 ? { ...view, highlight } : view;
    if (from) return { ...view, highlight, chosenSquare: this.#level > 1 ? from : null };
    const dropped = readFen(fen).towers.find(({ rank, file }) => rank === to[0] && file === to[1]);
    return { ...view, highlight: this.#level > 1 ? to : null, chosenInHand: dropped?.pieces.at(-1) };
  }
}
