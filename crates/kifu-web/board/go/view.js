// What a Go board is given, and what it reports. A set of points is a string of rectangles, as in points.js.

/** @import { Marks, Side } from "kifu/backend/data.js" */
/** @import { Badge, Candidate, Look, Target, TargetTouch } from "kifu/board/board.js" */
/** @import { Pair, Point } from "kifu/board/go/points.js" */

/**
 * @typedef {object} GoGrid
 * @property {string[]} columns Their names, from the left.
 * @property {string[]} rows Their names, from the top.
 * @property {string} stars
 */

/**
 * What the pointer does, and so what is previewed under it. `stone` and `point` take a touch, and the others a drag too.
 * A `region` is shown in place of the view's own, and may be started beside the board.
 * @typedef {"stone" | "point" | "area" | "arrow" | "line" | "region"} Gesture
 */

/** @typedef {Target & { point: Point }} GoTarget */

/**
 * What an engine thinks.
 * @typedef {object} GoAdvice
 * @property {Side} side Who plays the candidates.
 * @property {(Candidate & { line: (Point | null)[] })[]} candidates A line starts with the move itself. `null` is a pass.
 * @property {number} [chosen] The candidate whose line is shown, unless the pointer is on another.
 * @property {ArrayLike<number>} [ownership] For each point, row by row, from -1 for White to 1 for Black.
 */

/**
 * @typedef {object} GoScene
 * @property {GoGrid} grid
 * @property {ArrayLike<number>} stones For each point, row by row, its place in `STONES`.
 * @property {string} label What a screen reader hears.
 * @property {Pair | null} [crop] The corners of the part that is drawn.
 * @property {string} [visible] The points that show, within the crop. All do if it is empty.
 * @property {boolean} [showsHiddenLines] Faintly, where points are not visible.
 * @property {string} [dimmed]
 * @property {string} [faded] Stones that are dead. Unlike dimming, it leaves the marks on them clear.
 * @property {Marks} [marks]
 * @property {{ point: Point, number: number }[]} [numbers]
 * @property {Point | null} [lastMove]
 * @property {Badge} [badge] On the last move.
 * @property {Point | null} [highlight]
 * @property {string | null} [region] A rectangle that is outlined, with the rest veiled.
 * @property {GoTarget[]} [targets] Of several on one point, the first is drawn.
 * @property {boolean} [areTargetsInert] A touch on one is then a touch on its point.
 * @property {GoAdvice} [advice]
 * @property {Gesture} [gesture]
 * @property {Side} [toPlay] The colour of the stone that is previewed.
 * @property {"auto" | "one" | "two"} [touches] How often a finger must touch a point. `auto` is twice where points are small.
 * @property {(name: string) => string} [aimWords] What a point says after the first of two touches.
 * @property {boolean} [isMirrored] Left and right are swapped, before it is turned.
 * @property {number} [turns] Quarter turns clockwise. The points of views and touches are those of the unturned board.
 */

/** @typedef {GoScene & Look} GoView */

/**
 * A touch on a point, where `from` is `to`, or a drag.
 * @typedef {{ kind: "points", from: Point, to: Point, isFinger: boolean }} PointsTouch
 */

/** @typedef {PointsTouch | TargetTouch} GoTouch */

export const STONES = /** @type {const} */ ([null, "black", "white"]);

/**
 * @param {GoGrid} grid
 * @returns {Pair}
 */
export function wholeBoard({ columns, rows }) {
  return [
    { x: 0, y: 0 },
    { x: columns.length - 1, y: rows.length - 1 },
  ];
}

/**
 * The corners of the part that is drawn.
 * @param {GoView} view
 */
export function frameOf({ grid, crop }) {
  return crop ?? wholeBoard(grid);
}

/**
 * Such as "Q16".
 * @param {GoGrid} grid
 * @param {Point} point
 */
export function pointName({ columns, rows }, { x, y }) {
  return columns[x] + rows[y];
}

/**
 * @param {Pick<GoView, "grid" | "stones">} view
 * @param {Point} point
 */
export function stoneAt({ grid, stones }, { x, y }) {
  return STONES[stones[y * grid.columns.length + x]];
}
