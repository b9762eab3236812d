// What lies before a player: the hand, and the captured pieces.

import { svg } from "kifu/board/dom.js";
import { SIDE, widthInLetters } from "kifu/board/gungi/layout.js";
import { drawPiece, drawTally } from "kifu/board/gungi/pieces.js";

/** @import { Side } from "kifu/backend/data.js" */
/** @import { Piece } from "kifu/board/gungi/fen.js" */
/** @import { Layout } from "kifu/board/gungi/layout.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/** @typedef {{ piece: Piece, count: number }} Kind */

/**
 * A row or a column of a tray. Lengths run along it.
 * @typedef {object} Strip
 * @property {(along: number) => string} at The transform that puts something there.
 * @property {(length: number, thickness: number) => Record<string, number>} box A rectangle's attributes.
 */

const HELD = { radius: 30, step: 72, thickness: 72 };
const TAKEN = { radius: 20, step: 54 };
const CAPTION_WIDTH = 120;

/**
 * @param {GungiView} view
 * @param {Side} side
 * @param {Layout} layout
 */
export function drawTray(view, side, layout) {
  const held = countKinds(view, side, view.position.hands[side]);
  const taken = countKinds(view, side === "black" ? "white" : "black", view.captures?.[side] ?? "");
  const draw = layout.trays === "roomy" ? drawTwoRows : drawOneStrip;
  return svg("g", { class: `tray ${side}`, "font-size": 22 }, ...draw(view, side, layout, { held, taken }));
}

/**
 * The hand lies next to the board, and the captures beyond it.
 * @param {GungiView} view
 * @param {Side} side
 * @param {Layout} layout
 * @param {{ held: Kind[], taken: Kind[] }} pieces
 */
function drawTwoRows(view, side, layout, { held, taken }) {
  const isNear = side === view.seat;
  const handRow = strip(false, isNear ? layout.near + 38 : layout.far + 98);
  const takenRow = strip(false, isNear ? layout.near + 102 : layout.far + 30);
  const status = view.statuses?.[side] ?? "";
  const statusWidth = widthInLetters(status) * 13 + 36;
  // Late in a game the captures fill their row, and the hand has room.
  const fitsCaptures = CAPTION_WIDTH + taken.length * TAKEN.step + statusWidth < SIDE;
  const fitsHand = held.length * HELD.step + statusWidth < SIDE;
  return [
    ...drawHand(view, held, handRow, SIDE),
    held.length === 0 && caption(view.words.emptyHand(side), handRow),
    taken.length > 0 && caption(view.words.capturesCaption, takenRow),
    ...drawCaptures(view, taken, takenRow, CAPTION_WIDTH),
    status &&
      (fitsCaptures || fitsHand) &&
      svg(
        "g",
        { class: "status", transform: (fitsCaptures ? takenRow : handRow).at(SIDE - 8 - statusWidth / 2) },
        svg("rect", { x: -statusWidth / 2, y: -19, width: statusWidth, height: 38, rx: 19 }),
        svg("text", {}, status),
      ),
  ];
}

/**
 * The captures follow the hand. Where they do not fit, they lie in one pile.
 * @param {GungiView} view
 * @param {Side} side
 * @param {Layout} layout
 * @param {{ held: Kind[], taken: Kind[] }} pieces
 */
function drawOneStrip(view, side, layout, { held, taken }) {
  const line = strip(layout.trays === "beside", (side === view.seat ? layout.near : layout.far) + layout.thickness / 2);
  const fits = Math.max(1, held.length) * HELD.step + taken.length * TAKEN.step <= SIDE;
  const total = taken.reduce((sum, { count }) => sum + count, 0);
  const shown = fits
    ? taken
    : taken.slice(0, 1).map(({ piece }) => ({ piece: { ...piece, letter: "" }, count: total }));
  const handEnd = SIDE - shown.length * TAKEN.step;
  return [...drawHand(view, held, line, handEnd), ...drawCaptures(view, shown, line, handEnd)];
}

/**
 * @param {boolean} isColumn
 * @param {number} middle Its place across its direction.
 * @returns {Strip}
 */
function strip(isColumn, middle) {
  return {
    at: (along) => (isColumn ? `translate(${middle} ${along})` : `translate(${along} ${middle})`),
    box: (length, thickness) =>
      isColumn
        ? { x: middle - thickness / 2, y: 0, width: thickness, height: length }
        : { x: 0, y: middle - thickness / 2, width: length, height: thickness },
  };
}

/**
 * @param {string} words
 * @param {Strip} row
 */
function caption(words, row) {
  return svg("text", { class: "caption", transform: row.at(12) }, words);
}

/**
 * @param {Event} event
 * @returns {{ inHand: Piece | null, captor: Side | null }}
 */
export function touchedInTray({ target }) {
  const touched = target instanceof Element ? target.closest(".tray :is(.held, .taken)") : null;
  if (!touched) return { inHand: null, captor: null };
  const side = touched.closest(".tray.black") ? "black" : "white";
  const letter = touched.getAttribute("data-letter");
  return letter ? { inHand: { side, letter }, captor: null } : { inHand: null, captor: side };
}

/**
 * @param {Pick<GungiView, "faces">} view
 * @param {Side} side
 * @param {string} letters One for each piece.
 * @returns {Kind[]}
 */
export function countKinds({ faces }, side, letters) {
  const kinds = [...faces.keys()].map((letter) => ({
    piece: { side, letter },
    count: letters.split(letter).length - 1,
  }));
  return kinds.filter(({ count }) => count > 0);
}

/**
 * What takes a touch near a piece.
 * @param {number} side
 */
function reach(side) {
  return svg("rect", { class: "reach", x: -side / 2, y: -side / 2, width: side, height: side });
}

/**
 * @param {GungiView} view
 * @param {Kind[]} kinds
 * @param {Strip} line
 * @param {number} end
 */
function drawHand(view, kinds, line, end) {
  const step = Math.min(HELD.step, end / kinds.length);
  const held = kinds.map(({ piece, count }, index) => {
    const isChosen = view.chosenInHand?.side === piece.side && view.chosenInHand.letter === piece.letter;
    return svg(
      "g",
      {
        class: isChosen ? "held chosen" : "held",
        "data-letter": piece.letter,
        transform: line.at((index + 0.5) * step),
      },
      svg("title", {}, view.words.inHand(piece, count)),
      reach(step),
      drawPiece(view, piece, { radius: Math.min(HELD.radius, step / 2 - 3), y: -3 }, 1),
      count > 1 && drawTally(count, "count", step / 2 - 15, step / 2 - 15),
    );
  });
  return [svg("rect", { class: "hand", ...line.box(end, HELD.thickness), rx: 14 }), ...held];
}

/**
 * @param {GungiView} view
 * @param {Kind[]} kinds A piece without a letter is a pile.
 * @param {Strip} line
 * @param {number} start
 */
function drawCaptures(view, kinds, line, start) {
  return kinds.map(({ piece, count }, index) =>
    svg(
      "g",
      { class: "taken", transform: line.at(start + (index + 0.5) * TAKEN.step) },
      svg("title", {}, piece.letter ? view.words.captured(piece, count) : view.words.capturesCaption),
      reach(TAKEN.step),
      drawPiece(view, piece, { radius: TAKEN.radius, x: -5, y: -6 }, piece.letter ? 0 : 3),
      count > 1 && svg("g", { transform: "scale(0.84)" }, drawTally(count, "count", 16, 17)),
    ),
  );
}
