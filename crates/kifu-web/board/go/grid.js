// The parts of a Go board that never change. The top left point is at 0,0.

import { group, svg } from "kifu/board/dom.js";
import { CELL, SHADOW_X, SHADOW_Y, STAR_RADIUS, STONE_RADIUS } from "kifu/board/geometry.js";
import { isWithin, pairs, points } from "kifu/board/go/points.js";

/** @import { Pair, Point } from "kifu/board/go/points.js" */
/** @import { GoGrid } from "kifu/board/go/view.js" */

/** @param {Point} point */
export function at({ x, y }) {
  return `translate(${x * CELL} ${y * CELL})`;
}

/**
 * A path that covers the cells of a set of points.
 * @param {string} set
 */
export function cover(set) {
  const box = (/** @type {Pair} */ [from, to]) =>
    `M${(from.x - 0.5) * CELL} ${(from.y - 0.5) * CELL}H${(to.x + 0.5) * CELL}V${(to.y + 0.5) * CELL}H${(from.x - 0.5) * CELL}z`;
  return pairs(set).map(box).join("");
}

/**
 * @param {string} id
 * @param {Record<string, string>} focus
 * @param {[number, string][]} stops
 */
function gradient(id, focus, stops) {
  const colors = stops.map(([offset, color]) => svg("stop", { offset, "stop-color": color }));
  return svg("radialGradient", { id, ...focus }, ...colors);
}

/**
 * The stones, with the ids `PREFIX-black`, `PREFIX-plain-black`, and the same for White.
 * @param {string} prefix
 */
export function stoneDefinitions(prefix) {
  const light = { cx: "36%", cy: "30%", r: "75%" };
  const stone = (/** @type {string} */ side, /** @type {string} */ rim) =>
    svg(
      "g",
      { id: `${prefix}-${side}` },
      svg("circle", {
        cx: SHADOW_X,
        cy: SHADOW_Y,
        r: STONE_RADIUS + 6.5,
        fill: `url(#${prefix}-shadow)`,
      }),
      svg("circle", {
        r: STONE_RADIUS,
        fill: `url(#${prefix}-${side}-shine)`,
        stroke: rim,
        "stroke-width": 1.5,
      }),
    );
  const plainStone = (/** @type {string} */ side) =>
    svg("circle", {
      id: `${prefix}-plain-${side}`,
      r: STONE_RADIUS - 1,
      fill: side,
      stroke: "black",
      "stroke-width": 5,
    });
  return [
    gradient(`${prefix}-shadow`, {}, [
      [0.78, "#2b180066"],
      [1, "#2b180000"],
    ]),
    gradient(`${prefix}-black-shine`, light, [
      [0, "#5d6068"],
      [0.42, "#26272c"],
      [1, "#0c0c0e"],
    ]),
    gradient(`${prefix}-white-shine`, light, [
      [0, "#ffffff"],
      [0.6, "#f3f1ec"],
      [1, "#cfccc4"],
    ]),
    stone("black", "#000000"),
    stone("white", "#8d8677"),
    plainStone("black"),
    plainStone("white"),
  ];
}

/**
 * The lines and star points. Lines run on half a cell where the frame cuts the board, and only real edges are heavy.
 * @param {GoGrid} grid
 * @param {Pair} frame
 */
export function lines(grid, [from, to]) {
  const right = grid.columns.length - 1;
  const bottom = grid.rows.length - 1;
  const x1 = Math.max(0, from.x - 0.5) * CELL;
  const x2 = Math.min(right, to.x + 0.5) * CELL;
  const y1 = Math.max(0, from.y - 0.5) * CELL;
  const y2 = Math.min(bottom, to.y + 0.5) * CELL;
  const paths = { inner: "", edge: "" };
  for (let x = from.x; x <= to.x; x++) paths[x === 0 || x === right ? "edge" : "inner"] += `M${x * CELL} ${y1}V${y2}`;
  for (let y = from.y; y <= to.y; y++) paths[y === 0 || y === bottom ? "edge" : "inner"] += `M${x1} ${y * CELL}H${x2}`;
  const stars = points(grid.stars).filter((star) => isWithin([from, to], star));
  return group("grid", [
    svg("path", { class: "inner", d: paths.inner }),
    svg("path", { class: "edge", d: paths.edge }),
    ...stars.map((star) => svg("circle", { class: "star", r: STAR_RADIUS, transform: at(star) })),
  ]);
}

/**
 * @param {GoGrid} grid
 * @param {Pair} frame
 * @param {number} margin From the outermost lines to the edge of the wood, in cells.
 */
export function coordinates(grid, [from, to], margin) {
  const distance = (margin + 0.5) / 2;
  // With a transform, each would be a piece of its own for the browser to paint at every step.
  const text = (/** @type {Point} */ { x, y }, /** @type {string} */ name) =>
    svg("text", { x: x * CELL, y: y * CELL }, name);
  const names = [];
  for (let x = from.x; x <= to.x; x++) {
    names.push(...[from.y - distance, to.y + distance].map((y) => text({ x, y }, grid.columns[x])));
  }
  for (let y = from.y; y <= to.y; y++) {
    names.push(...[from.x - distance, to.x + distance].map((x) => text({ x, y }, grid.rows[y])));
  }
  const all = group("coordinates", names);
  all.setAttribute("font-size", String(Math.min(56, Math.round((margin - 0.5) * 58))));
  return all;
}
