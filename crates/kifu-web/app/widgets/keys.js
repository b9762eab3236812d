import { openDialog } from "kifu/app/widgets/dialog.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/**
 * @typedef {object} Key
 * @property {string} name Such as "m", "ArrowLeft" or "Ctrl+Shift+s".
 * @property {() => unknown} action
 * @property {string} [cap] How the list of keys writes it. Without one, another key's line covers it.
 * @property {string} [does]
 */

const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", " "];

/**
 * Whether a key belongs to a word that is being composed. Safari ends the composition before the key that ends it
 * arrives, and marks that key only by its code.
 * @param {KeyboardEvent} event
 */
export function isOfInputMethod({ isComposing, keyCode }) {
  return isComposing || keyCode === 229;
}

/** The keys of a page, and the list of them. */
export class Keys {
  /** @type {Key[]} */
  #keys = [{ name: "?", cap: "?", does: say("app.keys.list"), action: () => this.showList() }];
  /** What was reached with Tab gets its usual keys. What was merely clicked does not keep them from the game. */
  #isTabbing = false;

  #part;

  /**
   * @param {AbortSignal} signal Ends the listening.
   * @param {HTMLElement} [part] The keys then work only while the focus is in this part of the page.
   */
  constructor(signal, part) {
    this.#part = part;
    /** @type {GlobalEventHandlers} */
    const surface = part ?? window;
    const onPointerDown = () => {
      this.#isTabbing = false;
    };
    surface.addEventListener("pointerdown", onPointerDown, { signal });
    surface.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** @param {Key[]} keys */
  add(keys) {
    this.#keys.splice(-1, 0, ...keys);
  }

  showList() {
    const listed = this.#keys.filter(({ cap }) => cap);
    const rows = listed.flatMap(({ cap, does }) => [html("dt", {}, html("kbd", {}, cap)), html("dd", {}, does)]);
    openDialog(say("app.keys.title"), html("dl", { class: "table", tabindex: 0 }, ...rows));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    this.#isTabbing ||= key === "Tab";
    if (!(target instanceof HTMLElement) || isOfInputMethod(event) || event.altKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    const shift = event.shiftKey && (isCommand || key.length > 1) ? "Shift+" : "";
    const name = `${isCommand ? "Ctrl+" : ""}${shift}${key.length === 1 ? key.toLowerCase() : key}`;
    // Several modes may have a use for one key.
    const known = this.#keys.filter((candidate) => candidate.name === name);
    const isTyping = target.matches("input, select, textarea") && !(isCommand && target.closest("kifu-info-box"));
    if (known.length === 0 || isTyping || (this.#part ?? document).querySelector("dialog[open]")) return;
    const presses = key === " " && target.matches("button");
    const scrolls =
      SCROLLING_KEYS.includes(key) && target.matches(".comment, .title") && target.scrollHeight > target.clientHeight;
    if (this.#isTabbing && (presses || scrolls)) return;
    // Some browsers would press a focused button when Space is let go.
    if (key === " ") target.blur();
    if (key === " ") this.#part?.focus({ preventScroll: true });
    event.preventDefault();
    for (const { action } of known) action();
  }
}
