// Placing a stone. The rules live in Rust, but an exported page has no Rust in it, so this much is written here too.
// browser-tests/go-rules.spec.js holds the two together.

import { key } from "kifu/board/go/points.js";
import { STONES } from "kifu/board/go/view.js";

/** @import { Both, Side } from "kifu/backend/data.js" */
/** @import { Point } from "kifu/board/go/points.js" */

/**
 * @typedef {object} Stones
 * @property {Uint8Array} stones For each point, row by row, its place in `STONES`.
 * @property {Both<number>} captures
 * @property {{ played: Point, taken: Point } | null} loneCapture If the latest move has taken exactly one stone.
 */

/**
 * @param {Stones} before It is left as it is.
 * @param {number} width
 * @param {Side} side
 * @param {Point} point
 * @returns {Stones | "occupied" | "suicide" | "ko"} The position after the move, or the rule that forbids it.
 */
export function placeStone(before, width, side, point) {
  const index = point.y * width + point.x;
  if (before.stones[index] !== 0) return "occupied";
  const stones = before.stones.slice();
  stones[index] = STONES.indexOf(side);

  const taken = [];
  for (const next of neighbours(stones, width, index)) {
    if (stones[next] === 0 || stones[next] === stones[index]) continue;
    for (const dead of groupWithoutLiberty(stones, width, next)) {
      stones[dead] = 0;
      taken.push({ x: dead % width, y: Math.floor(dead / width) });
    }
  }
  if (groupWithoutLiberty(stones, width, index).length > 0) return "suicide";

  const loneCapture = taken.length === 1 ? { played: point, taken: taken[0] } : null;
  const last = before.loneCapture;
  if (loneCapture && last && key(point) === key(last.taken) && key(taken[0]) === key(last.played)) return "ko";
  return { stones, captures: { ...before.captures, [side]: before.captures[side] + taken.length }, loneCapture };
}

/**
 * @param {Uint8Array} stones
 * @param {number} width
 * @param {number} index
 */
function neighbours(stones, width, index) {
  const near = [index - width, index + width].filter((other) => other >= 0 && other < stones.length);
  if (index % width > 0) near.push(index - 1);
  if (index % width < width - 1) near.push(index + 1);
  return near;
}

/**
 * The group of a stone, or nothing if that has a liberty.
 * @param {Uint8Array} stones
 * @param {number} width
 * @param {number} start
 */
function groupWithoutLiberty(stones, width, start) {
  const group = new Set([start]);
  for (const index of group) {
    for (const next of neighbours(stones, width, index)) {
      if (stones[next] === 0) return [];
      if (stones[next] === stones[start]) group.add(next);
    }
  }
  return [...group];
}
