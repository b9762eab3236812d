// What an engine thinks of a Go position: who owns what, and its candidates or the line of one.

import { svg } from "kifu/board/dom.js";
import { CELL } from "kifu/board/geometry.js";
import { at } from "kifu/board/go/grid.js";
import { key } from "kifu/board/go/points.js";

/** @import { Side } from "kifu/backend/data.js" */
/** @import { Ground } from "kifu/board/go/marks.js" */
/** @import { Point } from "kifu/board/go/points.js" */
/** @import { GoAdvice, GoView } from "kifu/board/go/view.js" */

/** The side of the square on a point whose owner is certain. */
const OWNED_SIDE = 0.42 * CELL;
/** A point whose owner is less sure has no square. */
const LEAST_OWNERSHIP = 0.2;

/**
 * @param {GoView} view
 * @param {Point | null} point
 */
export function candidateAt({ advice }, point) {
  return advice?.candidates.find(({ line: [move] }) => move && point && key(move) === key(point));
}

/**
 * The candidate whose line is on the board.
 * @param {GoView} view
 * @param {Point | null} pointed
 */
export function followedCandidate(view, pointed) {
  return candidateAt(view, pointed) ?? view.advice?.candidates[view.advice.chosen ?? -1];
}

/**
 * A living stone needs no square to say whose it is.
 * @param {GoView} view
 * @param {Ground} ground
 */
export function drawOwnership({ advice, grid }, ground) {
  const squares = { black: "", white: "" };
  const width = grid.columns.length;
  for (const [index, owned] of Array.from(advice?.ownership ?? []).entries()) {
    const point = { x: index % width, y: Math.floor(index / width) };
    const owner = owned > 0 ? "black" : "white";
    if (Math.abs(owned) < LEAST_OWNERSHIP || !ground.shows(point) || ground.stone(point) === owner) continue;
    const side = Math.round(Math.abs(owned) * OWNED_SIDE);
    squares[owner] += `M${point.x * CELL - side / 2} ${point.y * CELL - side / 2}h${side}v${side}h${-side}z`;
  }
  return Object.entries(squares).map(([owner, d]) => d && svg("path", { class: `owned ${owner}`, d }));
}

/**
 * @param {GoAdvice} advice
 * @param {Ground} ground
 */
export function drawCandidates({ candidates }, ground) {
  return candidates.map(({ line: [point], text, grade }) => {
    if (!point || !ground.shows(point)) return null;
    const size = Math.min(44, 138 / text.length);
    // Fonts differ in width, and a longer number must stay within its disc in all of them.
    const fitted = text.length > 2 ? { textLength: 74, lengthAdjust: "spacingAndGlyphs" } : {};
    return svg(
      "g",
      { class: `candidate ${grade}`, transform: at(point) },
      svg("circle", { r: 46 }),
      svg("text", { "font-size": size, ...fitted }, text),
    );
  });
}

/**
 * As in a printed diagram, nothing is captured, and a point shows the first move on it.
 * @param {(Point | null)[]} line
 * @param {Side} first
 * @param {Ground} ground
 * @param {(side: Side) => string} stoneLink
 */
export function drawLine(line, first, ground, stoneLink) {
  const taken = new Set();
  return line.map((point, index) => {
    if (!point || !ground.shows(point) || taken.has(key(point))) return null;
    taken.add(key(point));
    const side = (first === "black") === (index % 2 === 0) ? "black" : "white";
    return svg(
      "g",
      { class: `foreseen on-${side}`, transform: at(point) },
      svg("use", { href: stoneLink(side) }),
      svg("text", {}, String(index + 1)),
    );
  });
}
