// Pieces and towers, drawn around 0,0 in one cell.

import { svg } from "kifu/board/dom.js";
import {
  BURIED_RADIUS,
  BURIED_RISE,
  BURIED_X,
  BURIED_Y,
  HEIGHT_OFFSET,
  KANJI_SCALE,
  PIECE_RADIUS,
  SMALL_KANJI_SCALE,
  SMALL_PIECE_RADIUS,
  TALLY_RADIUS,
  TALLY_SIZE,
  TALLY_STROKE,
  TOP_RADIUS,
  TOP_X,
  TOP_Y,
} from "kifu/board/geometry.js";

/** @import { Piece } from "kifu/board/gungi/fen.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

const ALONE = { radius: PIECE_RADIUS, y: -2 };
const ON_TOP = { radius: TOP_RADIUS, x: TOP_X, y: TOP_Y };
/** Two letters need smaller type than one kanji. */
const LETTERS_SCALE = 0.754;

/**
 * @param {Pick<GungiView, "faces" | "script">} view
 * @param {Piece} piece
 * @param {{ radius: number, x?: number, y?: number }} place
 * @param {number} layers How many pieces thick it is drawn.
 */
export function drawPiece({ faces, script }, piece, { radius, x = 0, y = 0 }, layers) {
  const kanjiSize = radius * (radius < SMALL_PIECE_RADIUS ? SMALL_KANJI_SCALE : KANJI_SCALE);
  const size = script === "kanji" ? kanjiSize : kanjiSize * LETTERS_SCALE;
  const edges = Array.from({ length: layers }, (_, layer) =>
    svg("circle", { class: "side", cy: (layers - layer) * radius * 0.11, r: radius }),
  );
  return svg(
    "g",
    { class: `piece ${piece.side}`, transform: `translate(${x} ${y})`, "stroke-width": 1.5 },
    ...edges,
    svg("circle", { class: "face", r: radius }),
    svg(
      "text",
      { class: script, y: script === "kanji" ? -size * 0.04 : 0, "font-size": size },
      faces.get(piece.letter),
    ),
  );
}

/**
 * The top piece, with the buried ones in a column beside it, and the height.
 * @param {GungiView} view
 * @param {Piece[]} pieces Bottom first.
 */
export function drawTower(view, pieces) {
  const height = pieces.length;
  const topPiece = pieces[height - 1];
  if (height === 1) {
    return [svg("title", {}, view.words.piece(topPiece)), drawPiece(view, topPiece, ALONE, 1)];
  }
  const tiers = pieces.map((piece, index) => view.words.inTower(piece, index + 1));
  return [
    svg("title", {}, tiers.reverse().join("\n")),
    drawPiece(view, topPiece, ON_TOP, height),
    ...pieces
      .slice(0, -1)
      .map((piece, index) =>
        drawPiece(view, piece, { radius: BURIED_RADIUS, x: BURIED_X, y: BURIED_Y - BURIED_RISE * index }, 0),
      ),
    drawTally(height, `height tier-${height}`, HEIGHT_OFFSET, HEIGHT_OFFSET),
  ];
}

/**
 * A small number on a corner.
 * @param {number} count
 * @param {string} className
 * @param {number} x
 * @param {number} y
 */
export function drawTally(count, className, x, y) {
  return svg(
    "g",
    { class: `tally ${className}`, transform: `translate(${x} ${y})` },
    svg("circle", { r: TALLY_RADIUS, "stroke-width": TALLY_STROKE }),
    svg("text", { "font-size": TALLY_SIZE }, String(count)),
  );
}
