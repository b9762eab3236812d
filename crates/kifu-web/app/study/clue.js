// Leads a student to a move step by step: in Go by a region that shrinks, and in Gungi by the piece and then its square.

import { say } from "kifu/app/words/catalogue.js";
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

  /** What the board shows, in words. */
  get words() {
    const { go, data } = this.#game;
    if (this.#level === 0) return "";
    if (go) return say("app.study.clue.region");
    if (this.#level > 1) return say("app.study.clue.square");
    const kind = data.gungi?.pieces.find(({ letter }) => letter === this.#dropped?.letter);
    return kind
      ? say("app.study.clue.hand", { name: kind.name_message, kanji: kind.kanji })
      : say("app.study.clue.piece");
  }

  /** The piece of Gungi that comes from the hand, if one does. */
  get #dropped() {
    const { fen, from, to } = this.#game.at(this.#node).gungi ?? {};
    if (!fen || !to || from) return undefined;
    return readFen(fen)
      .towers.find(({ rank, file }) => rank === to[0] && file === to[1])
      ?.pieces.at(-1);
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
    const { from, to } = this.#game.at(this.#node).gungi ?? {};
    if (this.#level === 0) return view;
    const hinted = { ...view, highlight: this.#level > 1 ? to : from };
    if (view.chosenSquare || view.chosenInHand) return hinted;
    return { ...hinted, chosenSquare: this.#level > 1 ? from : null, chosenInHand: this.#dropped };
  }
}
