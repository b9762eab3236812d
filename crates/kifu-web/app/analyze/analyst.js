// What the engine thinks of the position on the board. An exported page has none of this folder.

import { goAdvice, gungiAdvice } from "kifu/app/engine/advice.js";
import { Watch } from "kifu/app/engine/watch.js";
import { positionKey } from "kifu/app/state/reader.js";
import { recordedMoves } from "kifu/app/state/variations.js";

/** @import { Question } from "kifu/app/engine/watch.js" */
/** @import { Modes } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

export const MOST_CANDIDATES = 5;

export class Analyst {
  isSwitchedOn = false;
  /** That of the candidate that a mouse is on, in the list. */
  pointedRank = -1;
  /** @type {{ position: string, move: string } | null} */
  #pinned = null;
  #reader;
  #modes;
  #board;
  /** What tried moves are measured against. */
  #yardstick;

  /** @param {{ backend: Backend, reader: Reader, modes: Modes }} page */
  constructor({ backend, reader, modes }) {
    this.#reader = reader;
    this.#modes = modes;
    this.#board = new Watch(backend, reader, () => this.#boardQuestion());
    this.#yardstick = new Watch(backend, reader, () => this.#yardstickQuestion());
  }

  get isOn() {
    return this.isSwitchedOn && !this.#modes.current.shunsAnalysis;
  }

  /** @returns {Question | null} */
  #boardQuestion() {
    const { node, scratch } = this.#reader;
    if (!this.isOn) return null;
    return scratch.isOn ? { node, after: scratch.texts.join(" ") } : { node };
  }

  /**
   * The position after the record's move or, where it has none, the one that the moves are tried from.
   * @returns {Question | null}
   */
  #yardstickQuestion() {
    const { node, scratch } = this.#reader;
    return this.isOn && scratch.isOn ? { node: this.recordedMove ?? node, once: true } : null;
  }

  /** @returns {number | undefined} The node of the move that the record goes on with. */
  get recordedMove() {
    const reader = this.#reader;
    return recordedMoves(reader).find((node) => reader.game.move(node)?.side === reader.game.toPlay(reader.node));
  }

  get answer() {
    return this.#board.answer;
  }

  get yardstick() {
    return this.#yardstick.answer.analysis;
  }

  /** The position's analysis, with the candidates that are shown. */
  get analysis() {
    const { analysis, failure } = this.answer;
    return analysis && !failure ? { ...analysis, candidates: analysis.candidates.slice(0, MOST_CANDIDATES) } : null;
  }

  /**
   * The value after tried moves, if they are those on the board and it is known.
   * @param {number} nodeId
   * @param {string[]} moves
   */
  valueAfter(nodeId, moves) {
    const { game, node, scratch } = this.#reader;
    return game.id(node) === nodeId && String(scratch.texts) === String(moves) ? this.analysis?.value : undefined;
  }

  askAgain() {
    this.#board.askAgain();
    this.#yardstick.askAgain();
  }

  get #position() {
    const { game, node, scratch } = this.#reader;
    return `${positionKey(game, node)} ${scratch.texts}`;
  }

  /** The candidate whose line stays on the board. */
  get pinned() {
    const move = this.#pinned?.position === this.#position ? this.#pinned.move : null;
    return this.analysis?.candidates.find(({ text }) => text === move);
  }

  /** @param {string} move */
  togglePin(move) {
    this.#pinned = this.pinned?.text === move ? null : { position: this.#position, move };
    this.#reader.changed();
  }

  get #chosen() {
    if (this.pointedRank >= 0) return this.pointedRank;
    return this.analysis?.candidates.findIndex(({ text }) => text === this.pinned?.text);
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const { analysis } = this;
    if (!this.isOn) return view;
    // The engine judges the whole board, also that of a problem.
    const whole = { ...view, crop: null, visible: view.showsHiddenLines ? view.visible : "" };
    return analysis ? { ...whole, advice: { ...goAdvice(analysis), chosen: this.#chosen } } : whole;
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const { analysis } = this;
    return analysis ? { ...view, advice: { ...gungiAdvice(analysis), chosen: this.#chosen } } : view;
  }
}
