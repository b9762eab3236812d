// What an engine thinks of a Gungi position: its candidates or the line of one, as arrows.

import { svg } from "kifu/board/dom.js";
import { CELL } from "kifu/board/geometry.js";
import { widthInLetters } from "kifu/board/gungi/layout.js";
import { squareName } from "kifu/board/gungi/view.js";

/** @import { Way } from "kifu/backend/data.js" */
/** @import { GungiView, Square } from "kifu/board/gungi/view.js" */

/** @typedef {(square: Square) => { x: number, y: number }} Centre */

/** More arrows than these hide the pieces. */
const MOST_CANDIDATES = 3;
const MOST_FORESEEN = 6;

/**
 * @param {GungiView} view
 * @param {Square | null} pointed
 * @param {Centre} centre
 */
export function drawAdvice({ advice, faces }, pointed, centre) {
  if (!advice) return [];
  const shown = advice.candidates.slice(0, MOST_CANDIDATES);
  const isPointedAt = (/** @type {Square} */ square) => pointed && squareName(square) === squareName(pointed);
  const followed = shown.find(({ line }) => isPointedAt(line[0].to)) ?? advice.candidates[advice.chosen ?? -1];
  const arrows = followed
    ? followed.line
        .slice(0, MOST_FORESEEN)
        .map((way, index) => ({ way, text: String(index + 1), look: index % 2 === 0 ? "foreseen" : "foreseen reply" }))
    : shown.map(({ line, text, grade }) => ({ way: line[0], text, look: `candidate ${grade}` }));
  // A square has room for one tag: that of its best candidate, or the numbers of all that go there.
  const tags = [...new Set(arrows.map(({ way }) => squareName(way.to)))].map((name) => {
    const arriving = arrows.filter(({ way }) => squareName(way.to) === name);
    const [{ way, text, look }] = arriving;
    const words = followed ? arriving.map((arrow) => arrow.text).join(",") : text;
    // No arrow shows which piece of the hand is meant.
    return drawTag(centre(way.to), way.from ? words : `${faces.get(way.letter)} ${words}`, look);
  });
  return [...arrows.toReversed().map(({ way, look }) => drawWay(way, look, centre)), ...tags];
}

/**
 * It stops short of both centres, so that the pieces there can be read.
 * @param {Way} way
 * @param {string} look
 * @param {Centre} centre
 */
function drawWay({ from: origin, to: goal }, look, centre) {
  const to = centre(goal);
  if (!origin) return svg("circle", { class: `way drop ${look}`, cx: to.x, cy: to.y, r: 0.42 * CELL });
  const from = centre(origin);
  const length = Math.hypot(to.x - from.x, to.y - from.y) - 0.2 * CELL;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: `way ${look}`,
    d: `M${0.28 * CELL} -7H${length - 30}V-19L${length} 0L${length - 30} 19V7H${0.28 * CELL}z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
}

/**
 * @param {{ x: number, y: number }} centre
 * @param {string} text
 * @param {string} look
 */
function drawTag({ x, y }, text, look) {
  const width = 14 + 15 * widthInLetters(text);
  return svg(
    "g",
    { class: look, transform: `translate(${x} ${y - CELL / 2 + 4})` },
    svg("rect", { x: -width / 2, y: -16, width, height: 32, rx: 5 }),
    svg("text", { "font-size": 27 }, text),
  );
}
