import { say } from "kifu/app/words/catalogue.js";
import { html, svg } from "kifu/board/dom.js";

export const FLAME =
  "M12.5 2c.6 4.5-6.5 6.7-7.4 12.3A6.9 6.9 0 0 0 12 22a6.9 6.9 0 0 0 7-7c0-2.7-1.4-4.7-2.6-6-.3 1.4-.9 2.3-1.9 2.8.7-3.7.2-7.3-2-9.8z";

const PATHS = {
  first: "M6 5v14M18 6l-7 6 7 6",
  back: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  ahead: "M5 6l6 6-6 6M13 6l6 6-6 6",
  last: "M18 5v14M6 6l7 6-7 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  return: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  question: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19v.01",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v6M12 7.5v.01",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  note: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8 9h8M8 12.5h8M8 16h4",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01",
  filter: "M4 6h16M7 12h10M10 18h4",
  bubble: "M5 5h14v11h-8l-4 3.5V16H5z",
  branch: "M3 7h18M8 7c0 7 4 10 13 10",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  keys: "M4 6h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1M7 10v.01M10.3 10v.01M13.7 10v.01M17 10v.01M8 14h8",
  warning: "M12 4 3 19.5h18zM12 10v4M12 16.8v.01",
  more: "M12 5.5v.01M12 12v.01M12 18.5v.01",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.3 15.3l5.2 5.2M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.3 15.3l5.2 5.2M8 10.5h5",
  games: "M8 4h10a2 2 0 0 1 2 2v10M6 8h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flame: FLAME,
};

/** @typedef {keyof typeof PATHS | { name: string, path: string }} IconName One of these, or a drawing of its own. */

/** @param {IconName} which */
function drawing(which) {
  return typeof which === "string" ? { name: which, path: PATHS[which] } : which;
}

/** @param {IconName} which */
export function icon(which) {
  const { name, path } = drawing(which);
  return svg("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}

/**
 * @param {string} label
 * @param {string} key
 */
export function withShortcut(label, key) {
  return say("app.keys.shortcut", { label, key });
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick, shortcut = "") {
  const title = shortcut ? withShortcut(label, shortcut) : label;
  return html(
    "button",
    { type: "button", class: `icon-button ${drawing(name).name}`, "aria-label": label, title, onclick },
    icon(name),
  );
}
