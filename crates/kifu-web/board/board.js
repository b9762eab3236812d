// What the boards of both games share. A board fills the element that it is given, draws the view that it is shown, and
// reports touches. It knows no rules, no record and no other board.
//
// Lengths are in the units of geometry.js, which the drawings of `kifu draw` read too. So its table is strict JSON.

import { svg } from "kifu/board/dom.js";
import { Viewport } from "kifu/board/viewport.js";

/** @import { Side } from "kifu/backend/data.js" */

/**
 * A lettered disc that can be chosen.
 * @typedef {object} Target
 * @property {number} id What a touch on it reports.
 * @property {"variation" | "better" | "next-move"} kind
 * @property {Side} side
 * @property {string | null} text Without one it cannot be seen, but can still be chosen.
 * @property {boolean} isChosen
 * @property {number} [weight] From 0 to 1. A lighter one is smaller and fainter.
 */

/** @typedef {{ kind: "target", id: number }} TargetTouch */

/**
 * The sign of a move's valuation.
 * @typedef {object} Badge
 * @property {string} key Its class in colors.css, such as `very-bad`.
 * @property {string} sign
 */

/**
 * A move that an engine proposes.
 * @typedef {object} Candidate
 * @property {string} text What it loses.
 * @property {string} grade Its class in colors.css.
 */

/**
 * @typedef {object} Look
 * @property {boolean} [isPlain] Black on white, for print and e-ink.
 * @property {boolean} [hidesCoordinates]
 */

const TARGET_RADII = { variation: 35, better: 33, "next-move": 47, unmarked: 50 };

export class Board {
  /**
   * @param {HTMLElement} element The page gives it its size.
   * @param {"go" | "gungi"} game
   */
  constructor(element, game) {
    element.classList.add("kifu-board");
    // In Safari a drag that leaves the board would select the text beside it, whatever the styles say.
    element.addEventListener("selectstart", (event) => event.preventDefault());
    this.picture = element.appendChild(svg("svg", { class: `${game} board`, role: "img" }));
    this.viewport = new Viewport(element, this.picture, () => this.resized());
  }

  /**
   * Is called when the board's room has changed.
   * @protected
   */
  resized() {}

  /**
   * Shows what the views of both games have.
   * @protected
   * @param {Look & { label: string }} view
   */
  showLook({ isPlain = false, label }) {
    this.picture.classList.toggle("plain", isPlain);
    this.picture.setAttribute("aria-label", label);
  }
}

/**
 * @param {Badge} badge
 * @param {string} transform
 */
export function drawBadge({ key, sign }, transform) {
  return svg("g", { class: `badge ${key}`, transform }, svg("circle", { r: 31 }), svg("text", {}, sign));
}

/**
 * @param {Target} target
 * @param {string} transform
 */
export function drawTarget({ id, kind, side, text, isChosen, weight = 1 }, transform) {
  const look = text === null ? "unmarked" : `${side}${isChosen ? " chosen" : ""}`;
  const size = 0.68 + 0.32 * Math.sqrt(weight);
  return svg(
    "g",
    {
      class: `${kind} ${look}`,
      transform: weight < 1 ? `${transform} scale(${size})` : transform,
      "data-id": id,
      opacity: weight < 1 && size,
    },
    svg("circle", { r: TARGET_RADII[text === null ? "unmarked" : kind] }),
    text !== null && svg("text", {}, text),
  );
}
