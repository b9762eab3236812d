// One game in a board's frame, from the app's own panels.

import { CountingMode } from "kifu/app/count/mode.js";
import { Announcer } from "kifu/app/panels/announcer.js";
import { Controls } from "kifu/app/panels/controls.js";
import { stepBySwiping } from "kifu/app/panels/gestures.js";
import { InfoBox } from "kifu/app/panels/info-box.js";
import { Players } from "kifu/app/panels/players.js";
import { steppingKeys } from "kifu/app/panels/reader-keys.js";
import { Stage } from "kifu/app/panels/stage.js";
import { Variations } from "kifu/app/panels/variations.js";
import { gungiParts } from "kifu/app/read/gungi.js";
import { ReadingMode } from "kifu/app/read/mode.js";
import { Game } from "kifu/app/state/game.js";
import { Modes } from "kifu/app/state/modes.js";
import { Reader } from "kifu/app/state/reader.js";
import { Keys } from "kifu/app/widgets/keys.js";
import { say } from "kifu/app/words/catalogue.js";
import { html, update } from "kifu/board/dom.js";
import { GoBoard } from "kifu/board/go/board.js";
import { pairs } from "kifu/board/go/points.js";
import { GungiBoard } from "kifu/board/gungi/board.js";
import { figureNotes, figureTitle, StillMode } from "kifu-wasm/package/element/figure.js";

/** @import { GameData } from "kifu/backend/data.js" */
/** @import { BoardBackend } from "kifu-wasm/package/element/backend.js" */
/** @import { Figure } from "kifu-wasm/package/element/figure.js" */

/** @typedef {{ node: number, corners: string | null, figure: Figure | null }} Excerpt */
/** @typedef {{ content: HTMLElement, title: string, hasKeys: boolean, close(): void }} View */

/**
 * What a view is made from.
 * @typedef {object} Opened
 * @property {GameData} data
 * @property {Excerpt} excerpt
 * @property {BoardBackend} backend
 * @property {HTMLElement} frame It has the keys.
 * @property {boolean} namesGame Whether an attribute has chosen the game.
 */

/**
 * @param {GameData} data
 * @param {Excerpt} excerpt
 */
function readerAt(data, { node, corners }) {
  const game = new Game(data);
  if (game.go && corners) game.go.frame = pairs(corners)[0];
  const reader = new Reader(game);
  reader.enter(node || game.opening);
  return reader;
}

/**
 * @param {Reader} reader
 * @param {string} mode
 * @param {HTMLElement} main
 */
function workspace({ game }, mode, main) {
  const classes = ["workspace", mode, !game.hasAnnotations && "unannotated"];
  return html("div", { class: classes.filter(Boolean).join(" ") }, main);
}

/**
 * @param {Reader} reader
 * @param {HTMLElement} content
 * @param {boolean} hasKeys
 * @returns {View}
 */
function viewOf(reader, content, hasKeys) {
  return { content, hasKeys, title: reader.game.title, close: () => reader.close() };
}

/**
 * The board alone, with what a figure has to say under it.
 * @param {Opened} opened
 * @returns {View}
 */
export function diagramView({ data, excerpt }) {
  const reader = readerAt(data, excerpt);
  const { figure } = excerpt;
  const Board = data.gungi ? GungiBoard : GoBoard;
  const stage = new Stage(reader, new Modes(new StillMode(figure, () => {}), () => {}), Board);
  const caption = figure && html("p", { class: "figure" }, html("b", {}, figureTitle(figure)), ...figureNotes(figure));
  return viewOf(reader, workspace(reader, "diagram", html("div", { class: "main" }, stage, caption)), false);
}

/** @param {Opened} opened */
export function readingView(opened) {
  const { reader, element } = readingParts(opened);
  return viewOf(reader, element, true);
}

/** @param {Opened} opened */
export function countingView(opened) {
  if (!opened.data.go) throw new Error(say("app.element.not-go"));
  const parts = readingParts({ ...opened, excerpt: { ...opened.excerpt, figure: null } });
  parts.modes.enter(new CountingMode(parts, opened.backend.count));
  return viewOf(parts.reader, parts.element, true);
}

/** @param {Opened} opened */
function readingParts({ data, excerpt, backend, frame }) {
  const reader = readerAt(data, excerpt);
  const refocus = keepingFocus(reader, frame);
  const gungi = data.gungi ? gungiParts(backend, reader) : undefined;
  const reading = new ReadingMode(reader, gungi);
  const modes = new Modes(reading, () => reader.changed());
  const stage = new Stage(reader, modes, gungi?.Board ?? GoBoard);
  const notes = html("div", { class: "notes" }, new InfoBox(reader), new Variations(reader));
  const main = html(
    "div",
    { class: "main" },
    reader.game.hasPlayers && !reader.game.isProblem && new Players(reader),
    stage,
    excerpt.figure && figureCaption(reader, modes, reading, excerpt.figure),
    new Controls(reader),
    notes,
    new Announcer(reader),
  );
  const keys = new Keys(reader.lifetime.signal, frame);
  keys.add(steppingKeys(reader));
  reading.addTo({ modes, keys, main, notes });
  stepBySwiping(stage, reader);
  const content = workspace(reader, "read", main);
  reader.watch(() => content.classList.toggle("trying", reader.scratch.isOn));
  reader.watch(refocus);
  return { reader, modes, notes, element: content };
}

/**
 * A step may take away the button that has the focus, and the keys would then go to the page. Returns the watcher that
 * must come after the panels'.
 * @param {Reader} reader
 * @param {HTMLElement} frame
 */
function keepingFocus(reader, frame) {
  let hadFocus = false;
  reader.watch(() => {
    hadFocus = frame.matches(":focus-within");
  });
  return () => {
    const focused = frame.querySelector(":focus");
    const isLost = !frame.matches(":focus-within") || focused?.closest("[hidden]");
    if (hadFocus && isLost) frame.focus({ preventScroll: true });
  };
}

/**
 * Starts with the figure. A step or a touch goes on to the game, and the caption's button leads back.
 * @param {Reader} reader It is at the figure's last node.
 * @param {Modes} modes
 * @param {ReadingMode} reading
 * @param {Figure} figure
 */
function figureCaption(reader, modes, reading, figure) {
  const { node } = reader;
  const still = new StillMode(figure, () => modes.enter(reading));
  const onclick = () => {
    reader.goTo(node);
    modes.toggle(still);
  };
  const chip = html("button", { type: "button", class: "chip", "aria-pressed": "true", onclick }, figureTitle(figure));
  modes.enter(still);
  reader.watch(() => {
    if (reader.node !== node) modes.enter(reading);
    update(chip, { ariaPressed: String(modes.current === still) });
  });
  return html("p", { class: "figure" }, chip, ...figureNotes(figure));
}
