// Where the coordinates and the trays lie around a Gungi board, whose own top left corner is at 0,0.

import { CELL } from "kifu/board/geometry.js";

/**
 * @typedef {object} Layout
 * @property {"roomy" | "slim" | "beside"} trays Two rows or one, above and below the board, or a column on each side of it.
 * @property {number} thickness That of a tray.
 * @property {number[]} columnRims Where across the board the ranks are numbered.
 * @property {number[]} rowRims Where down the board the files are numbered.
 * @property {number} near Where the tray of the player at the bottom starts.
 * @property {number} far Where the other starts.
 * @property {{ x: number, y: number, width: number, height: number }} box All of it.
 */

export const SIDE = 9 * CELL;
/** In pixels. Smaller squares than this get the room that the second row of a tray would take. */
const ROOMY_CELL = 50;
const BARE_RIM = 8;

/**
 * The layout that suits a room.
 * @param {{ width: number, height: number }} room
 * @param {boolean} hasCoordinates
 */
export function chooseLayout(room, hasCoordinates) {
  const cell = (/** @type {Layout} */ { box }) => Math.min(room.width / box.width, room.height / box.height) * CELL;
  const roomy = layOut("roomy", hasCoordinates);
  const slim = layOut("slim", hasCoordinates);
  const beside = layOut("beside", hasCoordinates);
  if (cell(roomy) >= ROOMY_CELL) return roomy;
  return cell(beside) > cell(slim) ? beside : slim;
}

/**
 * @param {Layout["trays"]} trays
 * @param {boolean} hasCoordinates
 * @returns {Layout}
 */
function layOut(trays, hasCoordinates) {
  const isRoomy = trays === "roomy";
  const thickness = isRoomy ? 136 : 78;
  // With little room only the top and the right are numbered, as in shogi.
  const numberedRim = isRoomy ? 40 : 32;
  const topRight = hasCoordinates ? numberedRim : BARE_RIM;
  const bottomLeft = isRoomy ? topRight : BARE_RIM;
  const size = SIDE + bottomLeft + topRight;
  const box = { x: -bottomLeft, y: -topRight, width: size, height: size };
  const rims = (/** @type {number} */ first, /** @type {number} */ second) => {
    if (!hasCoordinates) return [];
    return isRoomy ? [first, second] : [first];
  };
  const common = {
    trays,
    thickness,
    columnRims: rims(SIDE + topRight / 2, -bottomLeft / 2),
    rowRims: rims(-topRight / 2, SIDE + bottomLeft / 2),
  };
  if (trays === "beside") {
    const far = box.x - thickness;
    return { ...common, near: SIDE + topRight, far, box: { ...box, x: far, width: size + 2 * thickness } };
  }
  const far = box.y - thickness;
  return { ...common, near: SIDE + bottomLeft, far, box: { ...box, y: far, height: size + 2 * thickness } };
}

/**
 * A kanji, a kana or a syllable of Korean is as wide as two Latin letters.
 * @param {string} text
 */
export function widthInLetters(text) {
  return text.replace(/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/gu, "00").length;
}
