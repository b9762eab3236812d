import { Filter, NO_CRITERIA } from "kifu/app/state/filter.js";
import { NONE } from "kifu/app/state/game.js";
import { Scratch } from "kifu/app/state/scratch.js";
import { settings } from "kifu/app/state/settings.js";
import { partitionPoint, stepFrom } from "kifu/app/state/sorted.js";
import { opponent } from "kifu/app/words/values.js";

/** @import { Criteria } from "kifu/app/state/filter.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { TriedMove } from "kifu/app/state/scratch.js" */

/** The milliseconds that playing stays at a node. A comment adds the time to read it. */
const PACES = { slow: 2000, medium: 900, fast: 300 };

/** Where someone is in a game, and the ways to go from there. */
export class Reader {
  node = 0;
  /**
   * The nodes from the root, through the current one, to the end of its variation. A new array whenever it changes.
   * @type {number[]}
   */
  line = [0];
  /** @type {Map<number, number>} The child that was last taken at each fork. */
  #taken = new Map();
  /** The first node of a variation that was entered by choice. In it, steps go from node to node even with a filter on. */
  #detour = NONE;
  scratch = new Scratch();
  /** Even where the record is cropped. */
  showsWholeBoard = false;
  /** How a Go board is turned, before the user's own setting. See `symmetry.js`. */
  turned = 0;
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {(() => void)[]} */
  #earlyWatchers = [];
  #frame = 0;
  #timer = 0;
  /** @type {string | null} The coordinate in a comment that the user is pointing at. */
  pointed = null;
  /** Aborted when another game takes the page. */
  lifetime = new AbortController();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.filter = new Filter(game);
    this.#layLine();
  }

  /**
   * Calls back after changes, at most once a frame.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Calls back as soon as the code that has made a change is done, for what need not wait for a frame. It must change nothing.
   * @param {() => void} watcher
   */
  watchEarly(watcher) {
    this.#earlyWatchers.push(watcher);
  }

  changed() {
    for (const watcher of this.#earlyWatchers) queueMicrotask(watcher);
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      for (const watcher of this.#watchers) watcher();
    });
  }

  close() {
    this.#watchers = [];
    this.#earlyWatchers = [];
    this.#pause();
    this.lifetime.abort();
  }

  /**
   * Takes the game as it is after a change.
   * @param {Game} game
   * @param {number} node
   */
  replaceGame(game, node) {
    const { criteria } = this.filter;
    if (game.count !== this.game.count || node !== this.node) this.#taken.clear();
    for (const [fork, child] of this.#taken) if (game.parent[child] !== fork) this.#taken.delete(fork);
    if (this.scratch.isOn && positionKey(game, node) !== positionKey(this.game, this.node)) this.scratch.clear();
    this.#detour = this.#detour === NONE ? NONE : game.withId(this.game.id(this.#detour));
    this.game = game;
    this.filter = Object.assign(new Filter(game), { criteria });
    this.node = node;
    this.#layLine();
    this.changed();
  }

  get depth() {
    return this.game.depth[this.node];
  }

  get isOnMainLine() {
    return this.node <= this.game.mainEnd;
  }

  /** @param {number} node */
  isOnLine(node) {
    return this.line[this.game.depth[node]] === node;
  }

  /** Whose turn it is on the board. */
  get toPlay() {
    const { last } = this.scratch;
    if (!last) return this.game.toPlay(this.node);
    // A player who is still drafting may move twice.
    if (last.gungi) return last.gungi.fen.split(" ")[2] === "w" ? "white" : "black";
    return opponent(last.side);
  }

  /** The position of Gungi that is on the board. */
  get gungi() {
    return this.scratch.last?.gungi ?? this.game.at(this.node).gungi;
  }

  /** The stones of Go that are on the board. */
  get stones() {
    return this.scratch.last?.go ?? this.game.go?.at(this.node);
  }

  /**
   * Whether what the record says at a node would give away how the game goes on, which the user has asked not to be told.
   * @param {number} node
   */
  isSpoiler(node) {
    return settings.result === "hidden" && this.game.depth[node] > this.depth;
  }

  /** @param {number} node */
  goTo(node) {
    if (!(node >= 0 && node < this.game.count)) return;
    if (node !== this.node) this.#pause();
    this.scratch.clear();
    this.node = node;
    this.pointed = null;
    if (!this.isOnLine(node)) this.#layLine();
    if (!this.#isOnDetour) this.#detour = NONE;
    this.changed();
  }

  /**
   * Goes to a node as one who wants to read on from there, whatever the filter.
   * @param {number} node
   */
  enter(node) {
    this.goTo(node);
    if (this.isOnMainLine || this.#isOnDetour) return;
    const { childCount, parent } = this.game;
    this.#detour = this.node;
    while (childCount[parent[this.#detour]] < 2) this.#detour = parent[this.#detour];
  }

  /**
   * Goes to a node, from where steps go from match to match if the filter lets it through.
   * @param {number} node
   */
  jumpTo(node) {
    this.#detour = NONE;
    this.goTo(node);
    const { listed } = this;
    if (listed[partitionPoint(listed.length, (index) => listed[index] < node)] !== node) this.enter(node);
  }

  /** @param {{ node: number, criteria: Criteria, turned?: number }} address */
  follow({ node, criteria, turned = 0 }) {
    this.turned = turned;
    this.refine(criteria);
    this.jumpTo(node);
  }

  get #isOnDetour() {
    return this.#detour !== NONE && this.isOnLine(this.#detour) && this.game.depth[this.#detour] <= this.depth;
  }

  /** @param {TriedMove} move */
  tryMove(move) {
    this.#pause();
    this.scratch.add(move);
    this.pointed = null;
    this.changed();
  }

  /** The nodes of the position list. */
  get listed() {
    return this.filter.isOn || this.filter.criteria.everywhere ? this.filter.select(this.line).nodes : this.line;
  }

  /** @param {Partial<Criteria> | null} change `null` clears the filter. */
  refine(change) {
    this.filter.criteria = change ? { ...this.filter.criteria, ...change } : NO_CRITERIA;
    this.#detour = NONE;
    this.changed();
  }

  /**
   * Where a step would lead, if anywhere: along the line or, with a filter on, from match to match.
   * @param {number} count Negative for back.
   */
  #destination(count) {
    return stepFrom(this.filter.isOn && !this.#isOnDetour ? this.listed : this.line, this.node, count);
  }

  /** @param {1 | -1} direction */
  canStep(direction) {
    const { scratch } = this;
    if (scratch.isOn) return direction < 0 || scratch.moves.length < scratch.length;
    return this.#destination(direction) !== undefined;
  }

  /** @param {number} count Among tried moves, it stays among them. */
  step(count) {
    if (this.scratch.isOn) this.scratch.step(count);
    else this.goTo(this.#destination(count) ?? this.node);
    this.changed();
  }

  /** @param {1 | -1} direction */
  hotspot(direction) {
    return stepFrom(this.game.hotspots, this.node, direction);
  }

  /** @param {1 | -1} direction */
  goToHotspot(direction) {
    const hotspot = this.hotspot(direction);
    if (hotspot !== undefined) this.jumpTo(hotspot);
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** Any other way of going somewhere pauses too. */
  togglePlaying() {
    if (this.isPlaying) this.#pause();
    else this.#playOn();
    this.changed();
  }

  #playOn() {
    this.#pause();
    this.step(1);
    const reading = Math.min(8, (this.game.at(this.node).comment?.length ?? 0) / 25);
    if (this.canStep(1)) this.#timer = setTimeout(() => this.#playOn(), PACES[settings.pace] * (1 + reading));
    this.changed();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {string | null} coordinate */
  pointAt(coordinate) {
    this.pointed = coordinate;
    this.changed();
  }

  /**
   * The start of the neighbouring variation, at the nearest fork that has one.
   * @param {1 | -1} direction
   */
  neighbour(direction) {
    const siblings = direction > 0 ? this.game.nextSibling : this.game.previousSibling;
    for (let depth = Math.min(this.depth + 1, this.line.length - 1), ahead = NONE; depth >= 0; depth--) {
      const sibling = siblings[this.line[depth]];
      if (depth > this.depth) ahead = sibling;
      else if (sibling !== NONE) return sibling;
      else if (depth === 0 || (ahead !== NONE && this.#hasNoSiblings(this.node))) return ahead;
    }
    return NONE;
  }

  /** @param {number} node */
  #hasNoSiblings(node) {
    return this.game.nextSibling[node] === NONE && this.game.previousSibling[node] === NONE;
  }

  /**
   * Goes to the same depth in the neighbouring variation, or as deep as that goes.
   * @param {1 | -1} direction
   */
  changeVariation(direction) {
    const start = this.neighbour(direction);
    const depth = this.depth;
    if (start === NONE) return;
    this.enter(start);
    this.goTo(this.line[Math.min(this.line.length - 1, Math.max(depth, this.depth))]);
  }

  /** Goes to where this variation left the main line, and takes the main line on from there. */
  returnToMainLine() {
    this.#pause();
    this.scratch.clear();
    this.#detour = NONE;
    while (!this.isOnMainLine) this.node = this.game.parent[this.node];
    for (const fork of this.#taken.keys()) if (fork <= this.game.mainEnd) this.#taken.delete(fork);
    this.#layLine();
    this.changed();
  }

  #layLine() {
    const { parent, firstChild, nextSibling } = this.game;
    const line = [];
    for (let node = this.node; node !== NONE; node = parent[node]) {
      line.push(node);
      if (node > 0 && nextSibling[firstChild[parent[node]]] !== NONE) this.#taken.set(parent[node], node);
    }
    line.reverse();
    for (let node = this.node; firstChild[node] !== NONE; line.push(node)) {
      node = this.#taken.get(node) ?? firstChild[node];
    }
    this.line = line;
  }
}

/**
 * The same for nodes from which the same moves can be tried.
 * @param {Game} game
 * @param {number} node
 */
export function positionKey(game, node) {
  const { stones, loneCapture } = game.go?.at(node) ?? {};
  return JSON.stringify([game.id(node), game.toPlay(node), game.at(node).gungi?.fen, stones, loneCapture]);
}
