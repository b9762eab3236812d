// The record's moves, as the targets of a board. A target's id is its node.

import {
  alternativesToMistake,
  isBetter,
  marksVariations,
  offeredVariations,
  recordedMoves,
} from "kifu/app/state/variations.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Target } from "kifu/board/board.js" */
/** @import { GoTarget } from "kifu/board/go/view.js" */
/** @import { GungiTarget } from "kifu/board/gungi/view.js" */

const BETTER_SIGN = "✓";

/**
 * Every recorded move is one, but only variations and better moves can be seen.
 * @param {Reader} reader
 * @returns {GoTarget[]}
 */
export function goTargets(reader) {
  const { game } = reader;
  const unseen = reader.scratch.isOn ? [] : recordedMoves(reader).flatMap((node) => target(reader, node, null));
  const seen = seenTargets(reader);
  const isNext = (/** @type {Target} */ { id }) => game.parent[id] === reader.node;
  // Where a move that follows and one in this move's place share a point, the first counts.
  return [...seen.filter(isNext), ...unseen, ...seen.filter((other) => !isNext(other))].flatMap((shown) => {
    const point = game.go?.played(shown.id);
    return point ? { ...shown, point } : [];
  });
}

/**
 * @param {Reader} reader
 * @returns {GungiTarget[]}
 */
export function gungiTargets(reader) {
  return seenTargets(reader).flatMap((shown) => {
    const { from, to } = reader.game.at(shown.id).gungi ?? {};
    return to && shown.text ? { ...shown, square: to, origin: from } : [];
  });
}

/** @param {Reader} reader */
function seenTargets(reader) {
  const { game } = reader;
  if (reader.scratch.isOn) return [];
  const isMarked = marksVariations(game);
  const offered = offeredVariations(reader).filter(({ node }) => node !== reader.node);
  const better = alternativesToMistake(reader).filter((node) => isBetter(game, node, reader.node));
  const letterOf = (/** @type {number} */ node) => offered.find((offer) => offer.node === node)?.letter;
  return [
    ...better.flatMap((node) => target(reader, node, letterOf(node) ?? BETTER_SIGN, "better")),
    ...offered
      .filter(({ node }) => !better.includes(node))
      .flatMap(({ node, letter }) => target(reader, node, isMarked ? letter : null)),
  ];
}

/**
 * @param {Reader} reader
 * @param {number} node
 * @param {string | null} text
 * @param {Target["kind"]} kind
 * @returns {Target[]} None if the node has no move.
 */
function target(reader, node, text, kind = "variation") {
  const side = reader.game.move(node)?.side;
  return side ? [{ id: node, kind, side, text, isChosen: reader.isOnLine(node) }] : [];
}
