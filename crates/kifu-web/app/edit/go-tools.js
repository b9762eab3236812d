// What a click or a drag on a Go board does, for each tool.

import { drawn } from "kifu/app/edit/icons.js";
import { icon } from "kifu/app/widgets/icons.js";
import { stone } from "kifu/app/widgets/signs.js";
import { SIDES } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";
import { labelsOf, SHAPES } from "kifu/board/go/marks.js";
import { key, letters, pairs, points, rectangle } from "kifu/board/go/points.js";

/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { Marks, ShapeName, Side, EditRequest } from "kifu/backend/data.js" */
/** @import { Point } from "kifu/board/go/points.js" */
/** @import { Gesture } from "kifu/board/go/view.js" */

/**
 * A gesture, and what lies under it.
 * @typedef {object} Stroke
 * @property {Point} from
 * @property {Point} to
 * @property {Marks} marks
 * @property {string} dimmed
 * @property {(point: Point) => Side | null} stone
 */

/**
 * @typedef {object} GoTool
 * @property {MessageId} label
 * @property {MessageId} hint
 * @property {() => Element} sign
 * @property {Gesture} gesture
 * @property {(stroke: Stroke) => EditRequest[]} [edits]
 * @property {boolean} [setsUp] It may change the stones.
 */

/**
 * @param {string | undefined} set
 * @param {Point} point
 */
function has(set, point) {
  return points(set).some((held) => key(held) === key(point));
}

/** @param {Stroke} stroke */
function area({ from, to }) {
  return rectangle(from, to);
}

/**
 * @param {Side} side
 * @returns {GoTool}
 */
function stones(side) {
  return {
    label: `app.edit.tool.stones.${side}`,
    hint: "app.edit.hint.stones",
    setsUp: true,
    sign: () => html("span", { class: "with-plus" }, stone(side)),
    gesture: "area",
    edits: (stroke) => [{ stones: [area(stroke), stroke.stone(stroke.from) === side ? null : side] }],
  };
}

/**
 * @param {ShapeName} name
 * @param {MessageId} label
 * @returns {GoTool}
 */
function shape(name, label) {
  return {
    label,
    hint: "app.edit.hint.area",
    sign: () => icon(drawn(name)),
    gesture: "area",
    edits: (stroke) => [{ shape: [area(stroke), has(stroke.marks[name], stroke.from) ? null : name] }],
  };
}

/**
 * @param {"letter" | "number"} name
 * @param {MessageId} label
 * @param {(index: number) => string} nth
 * @returns {GoTool}
 */
function sequence(name, label, nth) {
  const edits = (/** @type {Stroke} */ { from, marks }) => {
    const labels = labelsOf(marks);
    let index = 0;
    while (labels.some(({ text }) => text === nth(index))) index++;
    /** @type {EditRequest} */
    const edit = { label: [letters(from), labels.some(({ place }) => key(place) === key(from)) ? "" : nth(index)] };
    return [edit];
  };
  return {
    label,
    hint: "app.edit.hint.sequence",
    sign: () => icon(drawn(name)),
    gesture: "point",
    edits,
  };
}

/**
 * @param {number} index
 * @returns {string}
 */
function letterName(index) {
  return (index >= 26 ? letterName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/**
 * @param {"arrow" | "line"} name
 * @param {MessageId} label
 * @returns {GoTool}
 */
function segment(name, label) {
  const edits = (/** @type {Stroke} */ { from, to, marks }) => {
    const ends = letters(from) + letters(to);
    const spellings = name === "arrow" ? [ends] : [ends, letters(to) + letters(from)];
    const isNew = !pairs(marks[`${name}s`]).some((pair) => spellings.includes(pair.map(letters).join("")));
    /** @type {EditRequest} */
    const edit = name === "arrow" ? { arrow: [ends, isNew] } : { line: [ends, isNew] };
    return key(from) === key(to) ? [] : [edit];
  };
  return {
    label,
    hint: "app.edit.hint.segment",
    sign: () => icon(drawn(name)),
    gesture: name,
    edits,
  };
}

/**
 * @param {Side} side
 * @returns {GoTool}
 */
function territory(side) {
  return {
    label: `app.edit.tool.territory.${side}`,
    hint: "app.edit.hint.area",
    sign: () => html("span", { class: `patch ${side}` }),
    gesture: "area",
    edits: (stroke) => [{ territory: [area(stroke), has(stroke.marks[side], stroke.from) ? null : side] }],
  };
}

/**
 * @param {Stroke} stroke
 * @returns {EditRequest[]}
 */
function erase(stroke) {
  const { marks } = stroke;
  const set = area(stroke);
  const inside = new Set(points(set).map(key));
  const isInside = (/** @type {Point} */ point) => inside.has(key(point));
  const touched = (/** @type {string | undefined} */ segments) =>
    pairs(segments)
      .filter((ends) => ends.some(isInside))
      .map((ends) => ends.map(letters).join(""));
  /** @type {EditRequest[]} */
  const edits = [];
  if (SHAPES.some((name) => points(marks[name]).some(isInside))) edits.push({ shape: [set, null] });
  if (SIDES.some((side) => points(marks[side]).some(isInside))) edits.push({ territory: [set, null] });
  for (const { place } of labelsOf(marks)) if (isInside(place)) edits.push({ label: [letters(place), ""] });
  for (const ends of touched(marks.arrows)) edits.push({ arrow: [ends, false] });
  for (const ends of touched(marks.lines)) edits.push({ line: [ends, false] });
  if (points(stroke.dimmed).some(isInside)) edits.push(lighting(stroke));
  if (edits.length === 0 && points(set).some(stroke.stone)) edits.push({ stones: [set, null] });
  return edits;
}

/** @param {Stroke} stroke */
function dim(stroke) {
  return [has(stroke.dimmed, stroke.from) ? lighting(stroke) : { dimmed: stroke.dimmed + area(stroke) }];
}

/** @param {Stroke} stroke */
function lighting(stroke) {
  const lit = new Set(points(area(stroke)).map(key));
  const rest = points(stroke.dimmed).filter((point) => !lit.has(key(point)));
  return { dimmed: rest.map((point) => letters(point).repeat(2)).join("") };
}

/** @type {GoTool} */
export const PLAY = {
  label: "app.edit.tool.moves",
  hint: "app.edit.hint.moves",
  sign: () => html("span", { class: "pair" }, stone("white"), stone("black")),
  gesture: "stone",
};

/** @type {GoTool} */
export const FREE_LABEL = {
  label: "app.edit.tool.label",
  hint: "app.edit.hint.label",
  sign: () => icon(drawn("label")),
  gesture: "point",
};

/** @type {GoTool[][]} */
export const TOOL_GROUPS = [
  [
    PLAY,
    ...SIDES.map(stones),
    {
      label: "app.edit.tool.erase",
      hint: "app.edit.hint.erase",
      sign: () => icon(drawn("erase")),
      gesture: "area",
      edits: erase,
      setsUp: true,
    },
  ],
  [
    shape("triangle", "app.edit.tool.triangle"),
    shape("circle", "app.edit.tool.circle"),
    shape("square", "app.edit.tool.square"),
    shape("cross", "app.edit.tool.cross"),
    shape("selected", "app.edit.tool.selection"),
  ],
  [
    sequence("letter", "app.edit.tool.letter", letterName),
    sequence("number", "app.edit.tool.number", (index) => String(index + 1)),
    FREE_LABEL,
    segment("arrow", "app.edit.tool.arrow"),
    segment("line", "app.edit.tool.line"),
  ],
  [
    ...SIDES.map(territory),
    {
      label: "app.edit.tool.dim",
      hint: "app.edit.hint.dim",
      sign: () => icon(drawn("dim")),
      gesture: "area",
      edits: dim,
    },
    {
      label: "app.edit.tool.view",
      hint: "app.edit.hint.view",
      sign: () => icon(drawn("view")),
      gesture: "area",
      edits: (stroke) => [{ view: key(stroke.from) === key(stroke.to) ? "" : area(stroke) }],
    },
  ],
];
