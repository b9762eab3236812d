// The engine's side of a game: its moves, and the hints that it gives.

import { Watch } from "kifu/app/engine/watch.js";
import { messageOf } from "kifu/app/words/failures.js";

/** @import { Match } from "kifu/app/play/match.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */

/** In milliseconds. A quicker reply would land together with the user's own move, and be missed. */
const LEAST_THINKING = 350;
/** In points: a move that loses less loses nothing. */
const FREE = 0.5;

export class Opponent {
  /** With a node's id it makes the seed of a move, so that no two games are the same. */
  #seed = Math.floor(Math.random() * 2 ** 31);
  /** When its turn began. */
  #waitingSince = 0;
  #timer = 0;
  /** @type {number | null} The id of the node where a hint was asked for. */
  #hintAt = null;
  /** @type {string | null} Why its move could not be made. */
  #refusal = null;
  #reader;
  #match;
  #moves;
  #hints;

  /**
   * @param {Backend} backend
   * @param {Reader} reader
   * @param {() => Match | null} match The one that is being played.
   */
  constructor(backend, reader, match) {
    this.#reader = reader;
    this.#match = match;
    this.#moves = new Watch(backend, reader, () => {
      const playing = match();
      if (playing?.phase !== "engines") return null;
      const seed = (this.#seed + reader.game.id(playing.end)) % 2 ** 32;
      return { node: playing.end, level: playing.terms.level, seed };
    });
    this.#hints = new Watch(backend, reader, () => (this.isAskedForHint ? { node: reader.node, once: true } : null));
    reader.watch(() => this.#moveWhenDue());
    reader.lifetime.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isAskedForHint() {
    const { game, node } = this.#reader;
    return this.#match()?.phase === "yours" && this.#hintAt === game.id(node);
  }

  /** The move that it would make for the user. */
  get hint() {
    const { analysis, is_last: isLast } = this.#hints.answer;
    if (!isLast || !analysis) return undefined;
    // After the opponent's pass, the engine likes a move that costs nothing as well as ending the game.
    const { game, node } = this.#reader;
    const pass = analysis.candidates.find(({ text, loss }) => text === "pass" && loss < FREE);
    return (game.move(node)?.text === "pass" && pass) || analysis.candidates[0];
  }

  get starting() {
    return this.#moves.answer.starting ?? this.#hints.answer.starting;
  }

  get failure() {
    return this.#refusal ?? this.#moves.answer.failure ?? this.#hints.answer.failure;
  }

  toggleHint() {
    const { game, node } = this.#reader;
    this.#hintAt = this.isAskedForHint ? null : game.id(node);
    this.#reader.changed();
  }

  askAgain() {
    this.#refusal = null;
    this.#moves.askAgain();
    this.#hints.askAgain();
  }

  #moveWhenDue() {
    const match = this.#match();
    clearTimeout(this.#timer);
    if (match?.phase !== "engines") {
      this.#waitingSince = 0;
      this.#refusal = null;
      return;
    }
    this.#waitingSince ||= performance.now();
    const { choice, is_last: isLast } = this.#moves.answer;
    if (!choice || !isLast || this.failure || match.isSending) return;
    const early = this.#waitingSince + LEAST_THINKING - performance.now();
    if (early > 0) this.#timer = setTimeout(() => this.#reader.changed(), early);
    else this.#move(match, choice);
  }

  /**
   * @param {Match} match
   * @param {string} text
   */
  async #move(match, text) {
    try {
      await match.play(text, true);
    } catch (error) {
      this.#refusal = messageOf(error);
    }
    this.#waitingSince = 0;
  }
}
