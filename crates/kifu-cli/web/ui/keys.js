import { JUMP } from "kifu/ui/controls.js";
import { flip } from "kifu/ui/settings-dialog.js";

/** @import { Reader } from "kifu/model/reader.js" */

/** @type {Record<string, (reader: Reader) => void>} */
const ACTIONS = {
  ArrowLeft: (reader) => reader.step(-1),
  ArrowRight: (reader) => reader.step(1),
  ArrowUp: (reader) => reader.changeVariation(-1),
  ArrowDown: (reader) => reader.changeVariation(1),
  PageUp: (reader) => reader.step(-JUMP),
  PageDown: (reader) => reader.step(JUMP),
  Home: (reader) => reader.step(-Infinity),
  End: (reader) => reader.step(Infinity),
  f: flip,
  m: (reader) => reader.returnToMainLine(),
};

/** @param {() => Reader | undefined} currentReader */
export function listenToKeys(currentReader) {
  addEventListener("keydown", (event) => {
    const reader = currentReader();
    const action = ACTIONS[event.key];
    const isTyping = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (!reader || !action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(reader);
  });
}
