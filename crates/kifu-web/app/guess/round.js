// One way through the moves that are to be guessed, and its score.

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Sides } from "kifu/app/study/words.js" */

/**
 * The nodes of a line, after one of them, whose moves are asked. Nobody is asked for a pass.
 * @param {Game} game
 * @param {number[]} line
 * @param {number} from
 * @param {Sides} sides
 */
export function questionsOf(game, line, from, sides) {
  return line.slice(game.depth[from] + 1).filter((node) => {
    const move = game.move(node);
    return move && move.text !== "pass" && (sides === "both" || move.side === sides);
  });
}

export class Round {
  /** How many questions are behind. */
  done = 0;
  /** @type {number[]} The nodes that were not found at the first try. */
  misses = [];
  /** Whether the student has ended it early. */
  isStopped = false;

  /** @param {number[]} questions */
  constructor(questions) {
    this.questions = questions;
  }

  /** The node whose move is asked, unless the round is over. */
  get question() {
    return this.isStopped ? undefined : this.questions.at(this.done);
  }

  get hasMissed() {
    return this.misses.at(-1) === this.questions[this.done] && this.misses.length > 0;
  }

  /** How many questions the student has answered or missed. */
  get tried() {
    return this.done + Number(this.hasMissed);
  }

  get found() {
    return this.tried - this.misses.length;
  }

  miss() {
    if (this.question !== undefined && !this.hasMissed) this.misses.push(this.question);
  }
}
