// The moves that the record offers at the reader's node.

import { isMistake } from "kifu/app/state/filter.js";
import { NONE } from "kifu/app/state/game.js";
import { settings } from "kifu/app/state/settings.js";
import { variationLetter } from "kifu/app/words/values.js";
import { labelsOf } from "kifu/board/go/marks.js";
import { letters } from "kifu/board/go/points.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */

/** A longer label is a remark about its point, and no name for a move there. */
const LONGEST_LETTER = 2;

/**
 * Whether the variations are the alternatives to a node's move, rather than the moves that may follow it.
 * @param {Game} game
 */
export function offersSiblings(game) {
  return settings.variations === "record" ? Boolean(game.data.go?.style?.[0]) : settings.variations === "siblings";
}

/** @param {Game} game */
export function marksVariations(game) {
  return settings.marks === "record" ? (game.data.go?.style?.[1] ?? true) : settings.marks === "marked";
}

/**
 * Where the node has a label on a variation's point, that is its letter, since the comment knows it by that. The others
 * get letters that no label has.
 * @param {Reader} reader
 * @returns {{ node: number, letter: string }[]}
 */
export function offeredVariations({ game, node }) {
  const fork = offersSiblings(game) ? game.parent[node] : node;
  if (fork === NONE || game.childCount[fork] < 2) return [];
  const labels = labelsOf(game.at(node).go?.marks ?? {}).filter(({ text }) => text.length <= LONGEST_LETTER);
  const labelAt = new Map(labels.map(({ place, text }) => [letters(place), text]));
  const used = new Set(labels.map(({ text }) => text.toUpperCase()));
  let next = 0;
  return game.children(fork).map((child, index) => {
    const label = labelAt.get(game.move(child)?.text ?? "");
    if (label) return { node: child, letter: label };
    next = Math.max(next, index);
    while (used.has(variationLetter(next))) next++;
    return { node: child, letter: variationLetter(next++) };
  });
}

/**
 * At a mistake, the moves that the record has in its place.
 * @param {Reader} reader
 */
export function alternativesToMistake({ game, node }) {
  if (node === 0 || !isMistake(game, node)) return [];
  return game.children(game.parent[node]).filter((other) => other !== node);
}

/**
 * Whether an alternative may be offered as the better move. A line that was tried with an engine and kept has its value
 * at its end. The library's `Game::mistakes` judges the same way.
 * @param {Game} game
 * @param {number} other
 * @param {number} mistake
 */
export function isBetter(game, other, mistake) {
  if (isMistake(game, other)) return false;
  if (game.at(other).move_valuation?.kind === "good") return true;
  let valued = other;
  while (game.at(valued).value === undefined && game.children(valued).length > 0) [valued] = game.children(valued);
  const [value, ofMistake] = [game.at(valued).value, game.at(mistake).value];
  if (value === undefined || ofMistake === undefined) return true;
  return game.move(mistake)?.side === "black" ? value > ofMistake : value < ofMistake;
}

/**
 * The nodes with a move that is played in this position, those of the reader's line first. Nodes that only comment may
 * lie between.
 * @param {Reader} reader
 */
export function recordedMoves(reader) {
  const { game } = reader;
  const moves = [];
  const samePosition = [reader.node];
  for (const node of samePosition) {
    for (const child of game.children(node)) {
      const { go } = game.at(child);
      if (game.move(child)) moves.push(child);
      else if (!go?.black && !go?.white && !go?.empty) samePosition.push(child);
    }
  }
  return moves.sort((first, second) => Number(reader.isOnLine(second)) - Number(reader.isOnLine(first)));
}
