import { Panel } from "kifu/app/panels/panel.js";
import { addressOf, link } from "kifu/app/state/address.js";
import { settings } from "kifu/app/state/settings.js";
import { drawerGrip } from "kifu/app/widgets/drawer.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { stone } from "kifu/app/widgets/signs.js";
import { VirtualList } from "kifu/app/widgets/virtual-list.js";
import { say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { pairing, variationLetter } from "kifu/app/words/values.js";
import { fill, html } from "kifu/board/dom.js";
import { key, point, rectangle } from "kifu/board/go/points.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Mode, Touch } from "kifu/app/state/modes.js" */
/** @import { Matches, NextRow } from "kifu/backend/data.js" */
/** @import { Target } from "kifu/board/board.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

const MOST_MOVES = 12;
const MAGNIFIER = { name: "find", path: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.3 15.3 20.5 20.5" };

/** @type {{ region: string | null } | null} The search goes on in a game that is opened from its results. */
let handedOn = null;

/**
 * The games of the collection that have the position on the board, or a region of it, and how they went on. As a mode, it
 * takes a drag for the region, and a touch on a next move narrows the list.
 * @implements {Mode}
 */
class Finder extends Panel {
  /** @type {string | null} Two corners. */
  region = null;
  /** @type {Matches | null} */
  found = null;
  /** The continuation that the list is narrowed to, and the search that this holds for. */
  #narrowed = { next: "", search: "" };
  #asked = { next: "", search: "" };
  #isWaiting = false;
  #summary = html("h2", { role: "status" });
  #hint = html("p", { class: "aside" });
  #moves = html("div", { class: "next-moves", role: "group", "aria-label": say("app.collection.find.next-moves") });
  #list = new VirtualList((index) => this.#row(index));

  #workspace;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    super(workspace.reader);
    Object.assign(this, { role: "region", ariaLabel: say("app.collection.find.title") });
    this.#workspace = workspace;
    this.whole = html(
      "button",
      { type: "button", class: "chip", onclick: () => this.choose(null) },
      say("app.collection.find.whole"),
    );
    const close = iconButton("close", say("app.collection.find.stop"), () => workspace.modes.toggle(this));
    this.append(
      drawerGrip(this, () => workspace.modes.toggle(this)),
      html("div", { class: "heading" }, html("div", {}, this.#summary, this.#hint), this.whole, close),
      this.#moves,
      this.#list,
    );
  }

  enter() {
    this.#workspace.element.classList.add("searching");
    this.#workspace.side.append(this);
  }

  leave() {
    this.#workspace.element.classList.remove("searching");
    this.remove();
  }

  /** @param {Touch} touch */
  touch(touch) {
    if (touch.kind === "target" && this.moves[touch.id]) this.narrow(this.moves[touch.id]);
    if (touch.kind === "points" && key(touch.from) !== key(touch.to)) this.choose(rectangle(touch.from, touch.to));
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const targets = this.moves.flatMap((move, index) =>
      move.text === "pass" ? [] : { ...this.#target(move, index), point: point(move.text) },
    );
    return { ...view, targets, region: this.region, gesture: "region" };
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const targets = this.moves.flatMap((move, index) =>
      move.to ? { ...this.#target(move, index), square: move.to } : [],
    );
    return { ...view, targets };
  }

  /**
   * @param {NextRow} move
   * @param {number} index
   * @returns {Target}
   */
  #target(move, index) {
    const isChosen = this.narrowedTo === moveKey(move);
    return { id: index, kind: "next-move", side: move.color, text: variationLetter(index), isChosen };
  }

  /** @param {string | null} region */
  choose(region) {
    this.region = region;
    this.reader.changed();
  }

  /** The same for searches that find the same games. */
  get #search() {
    const { game, node } = this.reader;
    return `${game.data.state?.revision} ${node} ${this.region}`;
  }

  get narrowedTo() {
    return this.#narrowed.search === this.#search ? this.#narrowed.next : "";
  }

  /** @param {NextRow} move */
  narrow(move) {
    this.#narrowed = { next: this.narrowedTo === moveKey(move) ? "" : moveKey(move), search: this.#search };
    this.reader.changed();
  }

  /** The most frequent continuations of the position that is shown. */
  get moves() {
    return this.#asked.search === this.#search && !this.#isWaiting ? (this.found?.next.slice(0, MOST_MOVES) ?? []) : [];
  }

  render() {
    this.whole.hidden = !this.region;
    const isAsked = this.#asked.search === this.#search && this.#asked.next === this.narrowedTo;
    // One search at a time, so that stepping through a game does not queue one for each move.
    if (!isAsked && !this.#isWaiting) this.#ask();
  }

  async #ask() {
    const { game, node } = this.reader;
    this.#asked = { next: this.narrowedTo, search: this.#search };
    this.#isWaiting = true;
    this.ariaBusy = "true";
    if (!this.found) this.#summary.textContent = say("app.collection.find.searching");
    try {
      const query = { node, region: this.region, next: this.narrowedTo || null };
      this.found = await this.#workspace.backend.matches(game.data.entry, query, this.reader.lifetime.signal);
      this.#show();
    } catch (error) {
      this.found = null;
      this.#show();
      this.#summary.textContent = messageOf(error);
    }
    this.#isWaiting = false;
    this.ariaBusy = null;
    this.reader.changed();
  }

  #show() {
    const { count = 0, next = [], hits = [] } = this.found ?? {};
    const { data } = this.reader.game;
    const chosen = next.find((move) => this.narrowedTo === moveKey(move));
    this.#summary.textContent = say(this.region ? "app.collection.find.region" : "app.collection.find.position", {
      count,
    });
    this.#hint.textContent = this.#hintText(hits.length, chosen?.games ?? count);
    const focused = [...this.#moves.children].findIndex((row) => row.matches(":focus"));
    fill(
      this.#moves,
      next.slice(0, MOST_MOVES).map((move, index) => this.#move(move, index, next[0].games, move === chosen)),
    );
    /** @type {HTMLElement | undefined} */ (this.#moves.children[focused])?.focus();
    const current = hits.findIndex(
      ({ entry }) => entry.place === data.entry.place && entry.number === data.entry.number,
    );
    this.#list.forget();
    this.#list.show([...hits.keys()], current, Math.max(0, current));
  }

  /**
   * @param {number} listed
   * @param {number} found
   */
  #hintText(listed, found) {
    if (listed < found) return say("app.collection.find.listed", { count: listed });
    if (this.region) return say("app.collection.find.region-hint");
    return this.reader.game.go ? say("app.collection.find.drag-hint") : "";
  }

  /**
   * @param {NextRow} move
   * @param {number} index
   * @param {number} most
   * @param {boolean} isChosen
   */
  #move(move, index, most, isChosen) {
    const { color, text, games, win_rate: rate } = move;
    const bar = html("span", { class: "share" });
    bar.style.setProperty("--share", String(games / most));
    return html(
      "button",
      { type: "button", class: "row", "aria-pressed": String(isChosen), onclick: () => this.narrow(move) },
      html("b", {}, variationLetter(index)),
      stone(color),
      html("span", { class: "move" }, this.reader.game.go?.label(text) ?? text),
      bar,
      html("span", { class: "number" }, say("app.games.count", { count: games })),
      html(
        "span",
        { class: "number rate", title: say(`app.collection.find.rate.${color}`) },
        rate === null ? "" : say("app.collection.find.wins", { percent: Math.round(rate * 100) }),
      ),
    );
  }

  /** @param {number} index */
  #row(index) {
    const { entry, node, region } = /** @type {Matches} */ (this.found).hits[index];
    const onclick = () => {
      handedOn = { region: this.region && region };
      // Within one game the page stays, and so does this panel.
      const { place, number } = this.reader.game.data.entry;
      if (entry.place === place && entry.number === number) [this.region, handedOn] = [handedOn.region, null];
    };
    const details = [
      entry.date,
      settings.result === "shown" && entry.result,
      say("app.game.moves", { count: entry.moves }),
      entry.title,
      entry.file.split(/[/\\]/).pop(),
    ];
    return html(
      "a",
      { class: "row two-lines", href: link(addressOf(entry, node)), onclick },
      html("span", { class: "number" }, String(index + 1)),
      html("b", {}, pairing(entry) ?? entry.title ?? entry.file),
      html("small", {}, details.filter(Boolean).join(" · ")),
    );
  }
}

customElements.define("kifu-finder", Finder);

/**
 * A move as `MatchQuery` names it.
 * @param {NextRow} move
 */
function moveKey({ color, text }) {
  return `${color} ${text}`;
}

/** @param {Workspace} workspace */
export function addFinding(workspace) {
  const { header, keys, modes } = workspace;
  const finder = new Finder(workspace);
  const toggle = () => modes.toggle(finder);
  header.addMode({
    mode: finder,
    icon: MAGNIFIER,
    name: say("app.collection.find.mode"),
    does: say("app.collection.find.key"),
    key: "S",
  });
  keys.add([{ name: "s", cap: "S", does: say("app.collection.find.key"), action: toggle }]);
  if (handedOn) {
    finder.region = handedOn.region;
    modes.enter(finder);
  }
  handedOn = null;
}
