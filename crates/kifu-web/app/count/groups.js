// The stones that one touch calls dead or alive.

import { isWithin, letters, point, points } from "kifu/board/go/points.js";
import { stoneAt, wholeBoard } from "kifu/board/go/view.js";

/** @import { CountData } from "kifu/backend/data.js" */
/** @import { Point } from "kifu/board/go/points.js" */
/** @import { GoView } from "kifu/board/go/view.js" */

const BESIDE = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const DIAGONAL = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * The dead stones after a touch. Living chains die together if they share territory, and dead ones revive together if they
 * touch diagonally. So a group is one touch either way, and a single chain can still be picked out by two.
 * @param {Pick<GoView, "grid" | "stones">} board
 * @param {Pick<CountData, "dead" | "territories" | "is_estimate">} count
 * @param {Point} touched
 */
export function deadAfterTouch(board, count, touched) {
  const side = stoneAt(board, touched);
  if (!side) return count.dead;
  const dead = new Set(count.dead);
  const isReviving = dead.has(letters(touched));
  // The territory of an estimate joins groups that have nothing to do with each other.
  const eyes = new Set(isReviving || count.is_estimate ? [] : points(count.territories[side]).map(letters));
  const belongs = (/** @type {Point} */ place) =>
    stoneAt(board, place) === side ? dead.has(letters(place)) === isReviving : eyes.has(letters(place));

  const group = new Set([letters(touched)]);
  for (const member of group) {
    const { x, y } = point(member);
    for (const [across, down] of isReviving ? [...BESIDE, ...DIAGONAL] : BESIDE) {
      const next = { x: x + across, y: y + down };
      if (isWithin(wholeBoard(board.grid), next) && belongs(next)) group.add(letters(next));
    }
  }
  // The opponent's dead stones inside a group that dies are its killers.
  for (const member of group) {
    if (isReviving || stoneAt(board, point(member)) !== side) dead.delete(member);
    else dead.add(member);
  }
  return [...dead].sort();
}
