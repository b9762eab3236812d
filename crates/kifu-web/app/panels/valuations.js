// A node's valuations, in each of the forms that the info box may have room for.

import { flame, swatch } from "kifu/app/widgets/signs.js";
import { say } from "kifu/app/words/catalogue.js";
import { grade, gradeWords, lead } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { NodeData, Valuation } from "kifu/backend/data.js" */

/**
 * The items of a description list. What the node lacks has none.
 * @param {NodeData} node
 */
export function valuations({ position_valuation: position, move_valuation: judgement, value, hotspot }) {
  return [
    judgement && fact("move", say("app.annotation.move-short"), forms(judgement)),
    position && fact("position", say("app.annotation.position-short"), forms(position)),
    hotspot !== undefined && fact("heat", say("app.annotation.hotspot"), flame(hotspot)),
    value !== undefined &&
      fact("value", say("app.annotation.value"), html("span", { title: String(value) }, lead(value))),
  ];
}

/**
 * @param {string} kind
 * @param {string} heading
 * @param {Element} content
 */
function fact(kind, heading, content) {
  return html("div", { class: `fact ${kind}` }, html("dt", {}, heading), html("dd", {}, content));
}

/**
 * A valuation in words, on a scale and as a swatch. The styles show the one that the box has room for.
 * @param {Valuation} valuation
 */
function forms(valuation) {
  const { sign, key, place } = grade(valuation);
  const words = gradeWords(valuation);
  const marker = html("span", { class: `marker ${key}` }, sign);
  marker.style.setProperty("--place", String(place));
  const sample = swatch(valuation);
  sample.ariaHidden = "true";
  return html(
    "span",
    { class: "forms" },
    html("span", { class: "as-words" }, sample, words),
    html("span", { class: "as-scale", role: "img", "aria-label": words, title: words }, marker),
    html("span", { class: "as-swatch" }, swatch(valuation)),
  );
}
