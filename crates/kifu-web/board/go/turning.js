// A Go board that is turned. The view is turned before it is drawn, so text and shadows stay upright.

import { SHAPES } from "kifu/board/go/marks.js";
import { letters, pairs, point, rectangle } from "kifu/board/go/points.js";

/** @import { Marks } from "kifu/backend/data.js" */
/** @import { Point } from "kifu/board/go/points.js" */
/** @import { GoGrid, GoView } from "kifu/board/go/view.js" */

/**
 * The view as it is drawn.
 * @param {GoView} view
 */
export function turned(view) {
  let drawn = view.isMirrored ? mirrored(view) : view;
  for (let turn = 0; turn < (view.turns ?? 0); turn++) drawn = quarterTurned(drawn);
  return drawn;
}

/**
 * The point of the unturned board that is drawn at a place.
 * @param {GoView} drawn
 * @param {Point} place
 */
export function unturnedPoint({ grid, turns = 0, isMirrored }, place) {
  let { x, y } = place;
  for (let turn = 0; turn < turns; turn++) {
    const width = turn % 2 === 0 ? grid.columns.length : grid.rows.length;
    [x, y] = [y, width - 1 - x];
  }
  const unturnedWidth = turns % 2 === 0 ? grid.columns.length : grid.rows.length;
  return { x: isMirrored ? unturnedWidth - 1 - x : x, y };
}

/** @param {GoView} view */
function mirrored(view) {
  const { columns, rows } = view.grid;
  return moved(view, { columns: columns.toReversed(), rows }, ({ x, y }) => ({ x: columns.length - 1 - x, y }));
}

/** @param {GoView} view */
function quarterTurned(view) {
  const { columns, rows } = view.grid;
  return moved(view, { columns: rows.toReversed(), rows: columns }, ({ x, y }) => ({ x: rows.length - 1 - y, y: x }));
}

/**
 * @param {GoView} view
 * @param {Pick<GoGrid, "columns" | "rows">} lines Their names afterwards.
 * @param {(point: Point) => Point} turn Where each point goes.
 * @returns {GoView}
 */
function moved(view, lines, turn) {
  const { grid, marks = {}, advice } = view;
  const width = grid.columns.length;
  const turnSet = (set = "") =>
    pairs(set)
      .map(([from, to]) => rectangle(turn(from), turn(to)))
      .join("");
  const turnEnds = (segments = "") => pairs(segments).flat().map(turn).map(letters).join("");

  const turnRows = (/** @type {ArrayLike<number>} */ values) => {
    const turnedValues = new Array(values.length);
    for (let index = 0; index < values.length; index++) {
      const { x, y } = turn({ x: index % width, y: Math.floor(index / width) });
      turnedValues[y * lines.columns.length + x] = values[index];
    }
    return turnedValues;
  };

  /** @type {Marks} */
  const turnedMarks = {
    labels: marks.labels?.map((label) => letters(turn(point(label))) + label.slice(2)),
    arrows: turnEnds(marks.arrows),
    lines: turnEnds(marks.lines),
  };
  for (const name of /** @type {const} */ ([...SHAPES, "black", "white"])) turnedMarks[name] = turnSet(marks[name]);

  return {
    ...view,
    grid: { ...lines, stars: turnSet(grid.stars) },
    stones: turnRows(view.stones),
    marks: turnedMarks,
    crop: view.crop && pairs(turnSet(rectangle(...view.crop)))[0],
    visible: turnSet(view.visible),
    dimmed: turnSet(view.dimmed),
    faded: turnSet(view.faded),
    region: view.region && turnSet(view.region),
    numbers: view.numbers?.map((numbered) => ({ ...numbered, point: turn(numbered.point) })),
    targets: view.targets?.map((target) => ({ ...target, point: turn(target.point) })),
    advice: advice && {
      ...advice,
      candidates: advice.candidates.map((one) => ({ ...one, line: one.line.map((move) => move && turn(move)) })),
      ownership: advice.ownership && turnRows(advice.ownership),
    },
    lastMove: view.lastMove && turn(view.lastMove),
    highlight: view.highlight && turn(view.highlight),
  };
}
