import { icon, withShortcut } from "kifu/app/widgets/icons.js";
import { html } from "kifu/board/dom.js";

/** @import { Tool } from "kifu/app/widgets/dialog.js" */

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick, kind = "") {
  return html("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/**
 * The styles show its word where there is room.
 * @param {Tool} tool
 */
export function wordedButton([name, label, onclick, key], word = label) {
  const title = key ? withShortcut(label, key) : label;
  return html(
    "button",
    { type: "button", class: "worded", "aria-label": label, title, onclick },
    icon(name),
    html("span", {}, word),
  );
}

/** @typedef {{ href: string, label: string }} Way */

/** @param {Way} way Where it leads may change while it is shown. */
export function wayBack(way) {
  const { href, label } = way;
  const onclick = () => anchor.setAttribute("href", way.href);
  /** @type {HTMLAnchorElement} */
  const anchor = html(
    "a",
    { class: "worded chooser", href, "aria-label": label, onclick },
    icon("previous"),
    html("span", {}, label),
  );
  return anchor;
}
