import { html } from "kifu/board/dom.js";

/**
 * A control with its label above it.
 * @param {string} label
 * @param {Element} control
 */
export function field(label, control, kind = "") {
  return html("label", { class: `field ${kind}` }, html("span", {}, label), control);
}
