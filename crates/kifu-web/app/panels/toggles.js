// The settings that a key or a button changes directly.

import { remember, settings } from "kifu/app/state/settings.js";
import { isSmall } from "kifu/app/widgets/screen.js";
import { opponent } from "kifu/app/words/values.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** On a phone the overview covers the info box, so it is not remembered, and each visit starts without it. */
let isDrawerOpen = false;

/** @param {"infoBox" | "overview"} panel */
export function isShown(panel) {
  if (isDrawer(panel)) return isDrawerOpen;
  return settings[panel] !== "hidden";
}

/** @param {"infoBox" | "overview"} panel */
function isDrawer(panel) {
  return panel === "overview" && isSmall();
}

/**
 * @param {Reader} reader
 * @param {"infoBox" | "overview"} panel
 */
export function togglePanel(reader, panel) {
  if (isDrawer(panel)) isDrawerOpen = !isDrawerOpen;
  else remember(panel, isShown(panel) ? "hidden" : "shown");
  reader.changed();
}

/** @param {Reader} reader */
export function cycleNumbers(reader) {
  remember("numbers", /** @type {const} */ ({ none: "recent", recent: "all", all: "none" })[settings.numbers]);
  reader.changed();
}

/** @param {Reader} reader */
export function flip(reader) {
  if (reader.game.data.gungi) remember("seat", opponent(settings.seat));
  else remember("turns", /** @type {const} */ ({ 0: "2", 1: "3", 2: "0", 3: "1" })[settings.turns]);
  reader.changed();
}
