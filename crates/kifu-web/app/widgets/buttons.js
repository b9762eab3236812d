import { icon } from "kifu/app/widgets/icons.js";
import { html } from "kifu/board/dom.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick, kind = "") {
  return html("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/** @typedef {{ href: string, label: string }} Way */

/** @param {Way} way */
export function wayBack({ href, label }) {
  return html("a", { class: "worded chooser", href, "aria-label": label }, icon("previous"), html("span", {}, label));
}
