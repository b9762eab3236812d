// Reading Gungi. It is loaded only for a record of Gungi, since each module delays the first board.

import { triedMoves } from "kifu/app/read/gungi-trying.js";
import { PieceCard } from "kifu/app/read/piece-card.js";
import { PiecePicker } from "kifu/app/read/piece-picker.js";
import { GungiBoard } from "kifu/board/gungi/board.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */

/** @typedef {ReturnType<typeof gungiParts>} GungiParts */

/**
 * @param {Pick<Backend, "isReadOnly" | "trial">} backend
 * @param {Reader} reader
 */
export function gungiParts(backend, reader) {
  const moves = triedMoves(backend, reader);
  const picker = new PiecePicker(reader, moves);
  return { Board: GungiBoard, moves, picker, card: new PieceCard(reader, picker, backend.isReadOnly) };
}
