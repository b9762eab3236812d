/** @import { Mover } from "kifu/app/edit/mover.js" */
/** @import { MoveSource } from "kifu/app/read/piece-picker.js" */

/**
 * The moves of Gungi while editing: all legal ones, and each is an edit.
 * @param {Mover} mover
 * @returns {MoveSource}
 */
export function editedMoves(mover) {
  const { reader, session } = mover;
  return {
    get side() {
      return mover.side;
    },
    async legalMoves() {
      const moves = await session.backend.legalMoves(session.gameId, reader.game.id(reader.node));
      return { moves, waiting_moves: [] };
    },
    move: (text) => mover.move(text),
  };
}
