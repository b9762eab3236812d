// `<kifu-board>`. docs/javascript.md says what its attributes mean.

import { bestLanguage } from "kifu/app/state/language.js";
import { useOverlay } from "kifu/app/widgets/overlay.js";
import { currentLanguage, say, useCatalogue } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { Refused } from "kifu/backend/backend.js";
import { html } from "kifu/board/dom.js";
import { boardBackend, readGame } from "kifu-wasm/package/element/backend.js";
import { call } from "kifu-wasm/package/element/connection.js";
import { guessingView, solvingView } from "kifu-wasm/package/element/study-views.js";
import { DEVICE_IS_DARK, sheetFor } from "kifu-wasm/package/element/styles.js";
import { countingView, diagramView, readingView } from "kifu-wasm/package/element/view.js";

/** @import { Opened, View } from "kifu-wasm/package/element/view.js" */
/** @import { Source } from "kifu-wasm/package/element/worker.js" */

/** @type {Record<string, (opened: Opened) => View | Promise<View>>} */
const VIEWS = { read: readingView, diagram: diagramView, solve: solvingView, guess: guessingView, count: countingView };
/** In pixels. In less, the text stands under the board and not beside it. */
const WIDE = 680;

/** @param {string} src */
async function fetchRecord(src) {
  const response = await fetch(src).catch(() => null);
  if (!response) throw new Error(say("app.element.unreachable", { src }));
  if (!response.ok) throw new Error(say("app.element.refused", { src, status: response.status }));
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * The catalogue's "That could not be done" suits an action, and not an attribute.
 * @param {unknown} error
 */
function causeOf(error) {
  return error instanceof Refused && error.why.id === "refusal.failed" ? `${error.why.args?.cause}.` : messageOf(error);
}

/** @type {Set<Element>} Those in the page. They share one catalogue, so the first to come chooses the language. */
const boards = new Set();

/** @param {Element} board */
function followLanguageAround(board) {
  const wanted = [board.closest("[lang]")?.getAttribute("lang"), document.documentElement.lang, ...navigator.languages];
  const tag = bestLanguage(wanted, Object.keys(CATALOGUES));
  useCatalogue(tag, CATALOGUES[tag]);
}

class KifuBoard extends HTMLElement {
  static observedAttributes = ["src", "encoding", "game", "node", "move", "crop", "figure", "mode"];

  #frame = html("div", { class: "frame kifu-colors", role: "group" }, html("div", { class: "waiting" }));
  #root = this.attachShadow({ mode: "open" });
  /** @type {View | null} */
  #view = null;
  /** @type {{ src: string, bytes: Promise<Uint8Array> } | null} Another attribute may change without a new request. */
  #fetched = null;
  #latestLoad = 0;
  #ownText = new MutationObserver(() => this.hasAttribute("src") || this.#reload());
  #width = new ResizeObserver(([{ contentRect }]) => {
    // In the next frame, since a change of height now would be reported to the page as a loop.
    requestAnimationFrame(() => this.#fit(contentRect.width));
  });
  #restyle = () => {
    this.#root.adoptedStyleSheets = [sheetFor(this)];
  };

  constructor() {
    super();
    this.#root.append(html("div", { class: "reset" }, this.#frame));
    for (const type of ["pointerdown", "focusin"])
      this.#frame.addEventListener(type, () => useOverlay(this.#frame), true);
  }

  connectedCallback() {
    if (boards.size === 0) followLanguageAround(this);
    boards.add(this);
    this.#frame.lang = currentLanguage();
    this.#restyle();
    DEVICE_IS_DARK.addEventListener("change", this.#restyle);
    this.#ownText.observe(this, { childList: true, characterData: true, subtree: true });
    this.#width.observe(this);
    this.#fit(this.clientWidth);
    this.#reload();
  }

  disconnectedCallback() {
    boards.delete(this);
    DEVICE_IS_DARK.removeEventListener("change", this.#restyle);
    this.#ownText.disconnect();
    this.#width.disconnect();
    this.#latestLoad++;
    this.#view?.close();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#reload();
  }

  /** @param {number} width */
  #fit(width) {
    this.#frame.classList.toggle("upright", width < WIDE);
  }

  async #reload() {
    const load = ++this.#latestLoad;
    const isWanted = () => load === this.#latestLoad;
    // Several attributes are often set in one go.
    await null;
    if (!isWanted()) return;
    try {
      const view = await this.#load();
      if (!isWanted()) return view.close();
      this.#show(view);
      this.dispatchEvent(new Event("load"));
    } catch (error) {
      if (!isWanted()) return;
      const message = say("app.element.failed", { cause: causeOf(error) });
      this.#show(null, html("p", { class: "failure", role: "alert" }, message));
      this.dispatchEvent(new ErrorEvent("error", { message }));
    }
  }

  /**
   * @param {View | null} view
   * @param {Element | undefined} content
   */
  #show(view, content = view?.content) {
    this.#view?.close();
    this.#view = view;
    this.#frame.replaceChildren(content ?? "");
    this.#frame.classList.toggle("of-gungi", Boolean(content?.querySelector(".gungi.board")));
    this.#frame.ariaLabel = view?.title ?? null;
    if (view?.hasKeys) this.#frame.tabIndex = 0;
    else this.#frame.removeAttribute("tabindex");
  }

  async #load() {
    const mode = this.getAttribute("mode") ?? "read";
    const modes = Object.keys(VIEWS);
    if (!modes.includes(mode)) throw new Error(say("app.element.no-such-mode", { mode, modes: modes.join(", ") }));
    const wanted = {
      game: this.#number("game"),
      node: this.#number("node"),
      move: this.#number("move"),
      crop: this.getAttribute("crop"),
      figure: this.getAttribute("figure"),
    };
    const source = await this.#source();
    const opened = await call("open", source, wanted);
    return VIEWS[mode]({
      data: readGame(opened.data),
      excerpt: JSON.parse(opened.excerpt),
      backend: boardBackend(source),
      frame: this.#frame,
      namesGame: wanted.game !== null,
    });
  }

  /** @param {string} name */
  #number(name) {
    const text = this.getAttribute(name);
    if (text !== null && !/^\s*\d{1,9}\s*$/.test(text)) throw new Error(say("app.element.no-number", { name, text }));
    return text === null ? null : Number(text);
  }

  /** @returns {Promise<Source>} */
  async #source() {
    const src = this.getAttribute("src");
    if (src === null) {
      const bytes = new TextEncoder().encode(this.textContent?.trim());
      if (bytes.length === 0) throw new Error(say("app.element.no-record"));
      return { name: say("app.element.own-text"), bytes, encoding: undefined };
    }
    if (this.#fetched?.src !== src) this.#fetched = { src, bytes: fetchRecord(src) };
    const bytes = await this.#fetched.bytes.catch((error) => {
      this.#fetched = null;
      throw error;
    });
    const name =
      src
        .replace(/[?#].*/s, "")
        .split("/")
        .at(-1)
        ?.slice(0, 100) ?? "";
    return { name, bytes, encoding: this.getAttribute("encoding") ?? undefined };
  }
}

customElements.define("kifu-board", KifuBoard);
