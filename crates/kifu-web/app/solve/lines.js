// Where the lines of a problem lead. The library has said which of them are right and wrong.

import { NONE } from "kifu/app/state/game.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { ProblemData } from "kifu/backend/data.js" */

export class Lines {
  /** @type {Set<number>} The nodes from which the problem can still be solved. */
  toSuccess = new Set();
  /** @type {Set<number>} The nodes on wrong lines. */
  toFailure = new Set();
  #successes;
  #failures;
  #game;
  #start;

  /**
   * @param {Game} game
   * @param {ProblemData} problem
   */
  constructor(game, problem) {
    this.#game = game;
    this.#start = problem.node;
    this.#successes = new Set(problem.right);
    this.#failures = new Set(problem.wrong);
    for (const end of problem.right) this.#addLine(this.toSuccess, end);
    for (const end of problem.wrong) this.#addLine(this.toFailure, end);
    if (!game.isProblem || !problem.is_marked) return;
    // In a side line the opponent resists otherwise, so whoever gets through one has solved the problem too.
    const resistances = this.#otherEnds().filter(
      (end) => ![undefined, problem.to_play].includes(this.#whoDeparts(end)),
    );
    for (const end of resistances) {
      this.#successes.add(end);
      this.#addLine(this.toSuccess, end);
    }
  }

  /** @param {number} node */
  isSuccess(node) {
    return this.#successes.has(node);
  }

  /** @param {number} node */
  isEnd(node) {
    // At a mistake, only one move is asked.
    return !this.#game.isProblem || this.#game.firstChild[node] === NONE;
  }

  /**
   * Those of some nodes that lead to success or, if none does, all of them.
   * @param {number[]} nodes
   */
  best(nodes) {
    const good = nodes.filter((node) => this.toSuccess.has(node));
    return good.length > 0 ? good : nodes;
  }

  /**
   * @param {Set<number>} nodes
   * @param {number} end
   */
  #addLine(nodes, end) {
    for (let node = end; node >= this.#start && !nodes.has(node); node = this.#game.parent[node]) nodes.add(node);
  }

  /** The last nodes of the lines that are neither right nor wrong. */
  #otherEnds() {
    const { count, depth, firstChild } = this.#game;
    const ends = [];
    for (let node = this.#start + 1; node < count && depth[node] > depth[this.#start]; node++) {
      if (firstChild[node] === NONE && !this.#successes.has(node) && !this.#failures.has(node)) ends.push(node);
    }
    return ends;
  }

  /**
   * Who makes the first move of a line that is on no right one. Nobody, if it leaves them before the solver has moved.
   * @param {number} end
   */
  #whoDeparts(end) {
    let side;
    let node = end;
    for (; node > this.#start && !this.toSuccess.has(node); node = this.#game.parent[node]) {
      side = this.#game.move(node)?.side ?? side;
    }
    return node > this.#start ? side : undefined;
  }
}
