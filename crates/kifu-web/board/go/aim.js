// What the first of two touches shows, besides the stone.

import { svg } from "kifu/board/dom.js";
import { CELL } from "kifu/board/geometry.js";
import { at } from "kifu/board/go/grid.js";

/** @import { Ruler } from "kifu/board/go/labels.js" */
/** @import { Pair, Point } from "kifu/board/go/points.js" */

/** In pixels. */
const TYPE_SIZE = 13;

/**
 * Lines that lead to the coordinates, and some words at an edge of the board, where they cover least.
 * @param {Point} aim
 * @param {Pair} frame
 * @param {{ words: string, ruler: Ruler, cell: number }} caption The cell is in pixels.
 */
export function drawAim(aim, [from, to], { words, ruler, cell }) {
  const size = (TYPE_SIZE / cell) * CELL;
  const half = (ruler.measure(words) / 2 + 0.7) * size;
  const x = Math.max(from.x * CELL + half, Math.min(to.x * CELL - half, aim.x * CELL));
  const isNearTop = (aim.y - from.y) * CELL < 2 * (CELL + size);
  const y = isNearTop ? (to.y + 0.6) * CELL - size : (from.y - 0.6) * CELL + size;
  const cross = `M${from.x * CELL} ${aim.y * CELL}H${to.x * CELL}M${aim.x * CELL} ${from.y * CELL}V${to.y * CELL}`;
  return svg(
    "g",
    { class: "aim" },
    svg("path", { d: cross }),
    svg("circle", { r: 0.56 * CELL, transform: at(aim) }),
    words && svg("rect", { x: x - half, y: y - size, width: 2 * half, height: 2 * size, rx: size }),
    words && svg("text", { x, y, "font-size": size }, words),
  );
}
