// Turns touches into a student's moves, in both games, without showing which of them the record has.

import { asLegalMove } from "kifu/app/read/gungi-trying.js";
import { PiecePicker } from "kifu/app/read/piece-picker.js";
import { placeStone } from "kifu/app/state/go-rules.js";
import { recordedMoves } from "kifu/app/state/variations.js";
import { hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { withoutEndSign } from "kifu/app/words/values.js";
import { letters } from "kifu/board/go/points.js";
import { readFen } from "kifu/board/gungi/fen.js";

/** @import { Touch } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { TriedMove } from "kifu/app/state/scratch.js" */
/** @import { StudyBackend } from "kifu/app/study/view.js" */
/** @import { LegalMove, Side } from "kifu/backend/data.js" */
/** @import { Point } from "kifu/board/go/points.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView, Square } from "kifu/board/gungi/view.js" */

/**
 * @typedef {object} Student
 * @property {Side | null} side Whose move is being waited for, if anyone's is.
 * @property {(nodes: number[], tried: TriedMove | null) => void} take Is given the record's nodes with the move or, if it has none,
 *   the position after it. An exported page of Gungi does not know that.
 */

/** @type {Square[]} */
const SQUARES = Array.from({ length: 81 }, (_, index) => [1 + Math.floor(index / 9), 1 + (index % 9)]);

export class MoveInput {
  #reader;
  #backend;
  #student;
  #picker;

  /**
   * @param {Reader} reader
   * @param {StudyBackend} backend
   * @param {Student} student
   */
  constructor(reader, backend, student) {
    this.#reader = reader;
    this.#backend = backend;
    this.#student = student;
    this.#picker = new PiecePicker(reader, {
      get side() {
        return reader.toPlay;
      },
      legalMoves: async () => ({ moves: await this.#pieceMoves(), waiting_moves: [] }),
      move: (text) => this.#movePiece(text),
    });
  }

  /** @param {Touch} touch */
  touch(touch) {
    const { side } = this.#student;
    if (side && touch.kind === "points") this.#placeStone(side, touch.to);
    if (side && touch.kind === "piece") this.#picker.touch(touch);
  }

  pass() {
    const { side } = this.#student;
    const { stones } = this.#reader;
    if (side && stones) this.#student.take(this.#recorded("pass"), { side, text: "pass", go: stones });
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const { side } = this.#student;
    return { ...view, gesture: side ? "stone" : undefined, toPlay: side ?? undefined };
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const { choice } = this.#picker;
    return { ...view, ...choice, destinations: this.#backend.isReadOnly ? [] : choice.destinations };
  }

  /** @param {string} text */
  #recorded(text) {
    return recordedMoves(this.#reader).filter((node) => {
      const move = this.#reader.game.move(node);
      return move?.side === this.#student.side && withoutEndSign(move.text) === withoutEndSign(text);
    });
  }

  /**
   * @param {Side} side
   * @param {Point} point
   */
  #placeStone(side, point) {
    const { game, stones } = this.#reader;
    if (!game.go || !stones) return;
    const text = letters(point);
    const recorded = this.#recorded(text);
    const after = placeStone(stones, game.go.width, side, point);
    const name = game.go.name(point);
    hint(null);
    // The record may hold a move that the rules forbid.
    if (recorded.length > 0) this.#student.take(recorded, null);
    else if (after === "suicide") hint(say("app.scratch.suicide", { name }));
    else if (after === "ko") hint(say("app.scratch.ko", { name }));
    else if (after !== "occupied") this.#student.take([], { side, text, go: after });
  }

  /** @param {string} text */
  async #movePiece(text) {
    const { node, toPlay: side } = this.#reader;
    const recorded = this.#recorded(text);
    const needsPosition = recorded.length === 0 && !this.#backend.isReadOnly;
    const tried = needsPosition ? { side, text, gungi: (await this.#trial([text])).node } : null;
    this.#picker.putDown();
    if (this.#reader.node === node && this.#student.side) this.#student.take(recorded, tried);
  }

  /** @param {string[]} moves */
  #trial(moves) {
    const { game, node } = this.#reader;
    return this.#backend.trial(game.data.entry, game.id(node), moves);
  }

  /** An exported page has no rules, and its recorded moves would give the answer away. So there any piece may be sent anywhere. */
  async #pieceMoves() {
    const reader = this.#reader;
    if (!this.#backend.isReadOnly) return (await this.#trial([])).moves;
    const recorded = recordedMoves(reader).flatMap((node) => asLegalMove(reader, node));
    const wayOf = (/** @type {LegalMove} */ { letter, from, to }) => `${from ?? letter} ${to}`;
    const recordedWays = new Set(recorded.map(wayOf));
    return [...recorded, ...anyMoves(reader).filter((move) => !recordedWays.has(wayOf(move)))];
  }
}

/**
 * Each piece of the side to move, to each square that its own side does not hold. A touch on one of those picks that piece up.
 * @param {Reader} reader
 * @returns {LegalMove[]}
 */
function anyMoves({ gungi, toPlay }) {
  const { towers, hands } = readFen(gungi?.fen ?? "");
  const own = towers.filter(({ pieces }) => pieces.at(-1)?.side === toPlay);
  const free = SQUARES.filter((square) => !own.some(({ rank, file }) => rank === square[0] && file === square[1]));
  const origins = [
    ...own.map(({ rank, file }) => ({ letter: "", from: /** @type {Square} */ ([rank, file]) })),
    ...[...new Set(hands[toPlay])].map((letter) => ({ letter, from: null })),
  ];
  const unknown = { text: "", is_capture: false, manner: "", manner_message: { id: "" } };
  return origins.flatMap((origin) => free.map((to) => ({ ...unknown, ...origin, to })));
}
