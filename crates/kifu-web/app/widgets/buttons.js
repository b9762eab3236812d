import { html } from "kifu/board/dom.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick, kind = "") {
  return html("button", { type: "button", class: `button ${kind}`, onclick }, label);
}
