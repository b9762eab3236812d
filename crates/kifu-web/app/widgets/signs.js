// The small signs for annotations, which look the same wherever they appear.

import { icon } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { grade, gradeWords, hotspotWords, SIDES } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { Side, Valuation } from "kifu/backend/data.js" */

/**
 * A valuation in the least room: one coloured patch, with its sign.
 * @param {Valuation} valuation
 */
export function swatch(valuation) {
  const { key, sign } = grade(valuation);
  const words = gradeWords(valuation);
  // A blank patch would look like a box to tick.
  const leader = SIDES.find((side) => valuation.kind === `good_for_${side}`);
  return html(
    "span",
    { class: `swatch ${key}`, role: "img", "aria-label": words, title: words },
    leader ? say(`app.sign.${leader}`) : sign,
  );
}

/** @param {number} level */
export function flame(level) {
  const words = hotspotWords(level);
  return html(
    "span",
    { class: `hotspot level-${level}`, role: "img", "aria-label": words, title: words },
    icon("flame"),
    level === 2 && icon("flame"),
  );
}

/** @param {Side | undefined} side A hollow stone without one. */
export function stone(side) {
  return html("span", { class: `stone ${side ?? "none"}`, "aria-hidden": "true" });
}
