// A figure: several moves on one board, numbered as in a book.

import { stone } from "kifu/app/widgets/signs.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";
import { point } from "kifu/board/go/points.js";
import { STONES } from "kifu/board/go/view.js";

/** @import { Mode } from "kifu/app/state/modes.js" */
/** @import { Side } from "kifu/backend/data.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/** @typedef {{ side: Side, number: number | null }} Stone */

/**
 * As kifu-draw's excerpt.rs gives it.
 * @typedef {object} Figure
 * @property {number} first
 * @property {number} last
 * @property {[point: string, stone: Stone][]} stones
 * @property {string[]} labels
 * @property {[moves: (Stone | string)[], place: Stone | string | null][]} notes
 */

/**
 * A board that takes no moves. It shows its figure, or without one the position.
 * @implements {Mode}
 */
export class StillMode {
  #figure;

  /**
   * @param {Figure | null} figure
   * @param {() => void} touch
   */
  constructor(figure, touch) {
    this.#figure = figure;
    this.touch = touch;
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const figure = this.#figure;
    if (!figure) return view;
    const width = view.grid.columns.length;
    const stones = new Uint8Array(view.stones.length);
    const numbers = [];
    for (const [letters, { side, number }] of figure.stones) {
      const place = point(letters);
      stones[place.y * width + place.x] = STONES.indexOf(side);
      if (number !== null) numbers.push({ point: place, number });
    }
    const marks = { ...view.marks, labels: figure.labels };
    return { ...view, stones, numbers, marks, lastMove: null, badge: undefined, label: figureTitle(figure) };
  }

  /** @param {GungiView} view */
  gungiView(view) {
    return view;
  }
}

/** @param {Figure} figure */
export function figureTitle({ first, last }) {
  return say("app.element.figure", { first, last });
}

/** @param {Stone | string} sign */
function signOf(sign) {
  if (typeof sign === "string") return html("b", {}, sign);
  return html("b", {}, stone(sign.side), sign.number !== null && String(sign.number));
}

/**
 * The moves that the board cannot show, such as "75 at 32".
 * @param {Figure} figure
 */
export function figureNotes({ notes }) {
  return notes.map(([moves, place]) => {
    // The signs are elements, so the sentence is cut where its placeholders stand.
    const sentence = say(place === null ? "draw.note.pass" : "draw.note.at", { moves: "\0m\0", place: "\0p\0" });
    const signs = { m: moves, p: place === null ? [] : [place] };
    const parts = sentence.split("\0").flatMap((part, index) => {
      return index % 2 === 0 ? [html("span", {}, part)] : signs[part === "m" ? "m" : "p"].map(signOf);
    });
    return html("span", { class: "figure-note" }, ...parts);
  });
}
