// The moves of Gungi while reading. The backend knows the rules; an exported page has only the recorded moves.

import { recordedMoves } from "kifu/app/state/variations.js";
import { withoutEndSign } from "kifu/app/words/values.js";
import { readFen } from "kifu/board/gungi/fen.js";

/** @import { MoveSource } from "kifu/app/read/piece-picker.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { LegalMove } from "kifu/backend/data.js" */

/**
 * @param {Pick<Backend, "isReadOnly" | "trial">} backend
 * @param {Reader} reader
 * @returns {MoveSource}
 */
export function triedMoves(backend, reader) {
  const trial = (/** @type {string[]} */ moves) =>
    backend.trial(reader.game.data.entry, reader.game.id(reader.node), moves);
  const recordedNode = (/** @type {string} */ text) => {
    const isSame = (/** @type {number} */ next) =>
      withoutEndSign(reader.game.move(next)?.text ?? "") === withoutEndSign(text);
    return reader.scratch.isOn ? undefined : recordedMoves(reader).find(isSame);
  };
  return {
    isRecorded: (text) => recordedNode(text) !== undefined,
    get side() {
      return reader.toPlay;
    },
    async legalMoves() {
      if (!backend.isReadOnly) return trial(reader.scratch.texts);
      return { moves: recordedMoves(reader).flatMap((node) => asLegalMove(reader, node)), waiting_moves: [] };
    },
    async move(text) {
      const { node, scratch, toPlay: side } = reader;
      const before = scratch.moves;
      const recorded = recordedNode(text);
      if (recorded !== undefined) return reader.enter(recorded);
      const { node: gungi } = await trial([...scratch.texts, text]);
      if (reader.node === node && scratch.moves === before) reader.tryMove({ side, text, gungi });
    },
  };
}

/**
 * @param {Reader} reader
 * @param {number} node
 * @returns {LegalMove[]}
 */
export function asLegalMove({ game, gungi: before }, node) {
  const { fen, from, to, words = "", words_message: described, captures } = game.at(node).gungi ?? {};
  const text = game.move(node)?.text;
  if (!fen || !to || !text || !described) return [];
  const tower = readFen(fen).towers.find(({ rank, file }) => rank === to[0] && file === to[1]);
  return [
    {
      text,
      letter: tower?.pieces.at(-1)?.letter ?? "",
      from: from ?? null,
      to,
      is_capture: JSON.stringify(captures) !== JSON.stringify(before?.captures),
      manner: words,
      manner_message: described,
    },
  ];
}
