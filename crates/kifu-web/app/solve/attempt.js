// One try at a problem: the student's moves, the opponent's replies, and the verdict.

import { recordedMoves } from "kifu/app/state/variations.js";

/** @import { Lines } from "kifu/app/solve/lines.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { TriedMove } from "kifu/app/state/scratch.js" */
/** @import { ProblemData } from "kifu/backend/data.js" */

/**
 * `lacking` is a move that the record does not have, and `aside` a line that it calls neither right nor wrong.
 * @typedef {"right" | "wrong" | "lacking" | "aside"} Verdict
 */

export class Attempt {
  /** @type {"asking" | "replying" | Verdict} */
  state = "asking";
  /** The node at which the student last had the move. */
  asked;
  #reader;
  #problem;
  #lines;
  #replies;

  /**
   * @param {Reader} reader
   * @param {ProblemData} problem
   * @param {Lines} lines
   * @param {Map<number, number>} replies How often the opponent has chosen each node, in earlier tries too.
   */
  constructor(reader, problem, lines, replies) {
    this.#reader = reader;
    this.#problem = problem;
    this.#lines = lines;
    this.#replies = replies;
    this.asked = problem.node;
    reader.goTo(problem.node);
  }

  /** The student's moves that the record has here, the good ones if there are any. */
  get bestMoves() {
    return this.#lines.best(recordedMoves(this.#reader).filter((node) => this.#isOwn(node)));
  }

  get isLost() {
    return !this.#lines.toSuccess.has(this.#reader.node);
  }

  /**
   * @param {number[]} nodes Those that have the student's move.
   * @param {TriedMove | null} tried
   */
  play(nodes, tried) {
    this.asked = this.#reader.node;
    if (nodes.length > 0) return this.#goOn(this.#lines.best(nodes)[0]);
    if (this.isLost) this.end();
    else this.state = "lacking";
    if (tried) this.#reader.tryMove(tried);
    this.#reader.changed();
  }

  /** The opponent keeps to lines in which the problem can be solved, and takes the one that the student has seen least. */
  reply() {
    const timesSeen = (/** @type {number} */ node) => this.#replies.get(node) ?? 0;
    const replies = this.#nextMoves().filter((node) => !this.#isOwn(node));
    const [chosen] = replies.toSorted((first, second) => timesSeen(first) - timesSeen(second) || first - second);
    this.#replies.set(chosen, timesSeen(chosen) + 1);
    this.#goOn(chosen);
  }

  /** Gives the verdict on the line so far. */
  end() {
    const { node } = this.#reader;
    if (this.#lines.isSuccess(node)) this.state = "right";
    else this.state = this.#lines.toFailure.has(node) ? "wrong" : "aside";
    this.#reader.changed();
  }

  /** @param {number} node */
  #isOwn(node) {
    return this.#reader.game.move(node)?.side === this.#problem.to_play;
  }

  #nextMoves() {
    return recordedMoves(this.#reader).filter((node) => this.isLost || this.#lines.toSuccess.has(node));
  }

  /** @param {number} moved */
  #goOn(moved) {
    const reader = this.#reader;
    const lines = this.#lines;
    reader.goTo(moved);
    // Notes and setup may come between two moves, or after the last.
    while (!lines.isEnd(reader.node) && this.#nextMoves().length === 0) {
      reader.goTo(lines.best(reader.game.children(reader.node))[0]);
    }
    if (lines.isEnd(reader.node)) return this.end();
    const next = this.#nextMoves();
    const canReply = next.some((node) => !this.#isOwn(node));
    if (canReply && (this.#isOwn(moved) || !next.some((node) => this.#isOwn(node)))) this.state = "replying";
    else if (this.isLost && this.#hasComment()) this.end();
    else this.state = "asking";
  }

  /** Whether the author has spoken since the student's move. On a lost line, that is the verdict. */
  #hasComment() {
    const { game } = this.#reader;
    let { node } = this.#reader;
    while (node > this.asked && !game.at(node).comment) node = game.parent[node];
    return node > this.asked;
  }
}
