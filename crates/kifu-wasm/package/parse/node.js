import { frozen } from "kifu-wasm/package/parse/frozen.js";

/** @import { Held } from "kifu-wasm/package/parse/held.js" */
/** @import * as api from "kifu-wasm/package/index.js" */

const POSITION_VALUATIONS = ["good_for_black", "good_for_white", "even", "unclear"].flatMap((kind) => [
  `${kind}:1`,
  `${kind}:2`,
]);
const MOVE_VALUATIONS = ["bad:2", "bad:1", "doubtful:1", "interesting:1", "good:1", "good:2"];

/**
 * As the library spells it.
 * @param {api.Valuation<string> | null} valuation
 * @param {string[]} known
 */
function spelled(valuation, known) {
  if (valuation === null) return null;
  const text = `${valuation?.kind}:${valuation?.emphasis ?? 1}`;
  if (known.includes(text)) return text;
  const choices = known.map((choice) => choice.replace(/(.*):(.)/, '{ kind: "$1", emphasis: $2 }'));
  throw new TypeError(`this valuation is null, or one of ${choices.join(", ")}`);
}

/**
 * @param {string | null} text
 * @param {string} what
 */
function written(text, what) {
  if (text !== null && typeof text !== "string") throw new TypeError(`a ${what} is a string, or null`);
  if (/\p{Surrogate}/u.test(text ?? "")) throw new TypeError(`the ${what} has half of a surrogate pair`);
  return text ?? "";
}

/** @implements {api.GameNode} */
export class GameNode {
  #held;
  #game;
  #listed;
  /** @type {api.NodeData | null} The position takes a replay, so it is asked for when it is wanted. */
  #shown = null;
  /** @type {GameNode[]} */
  children = [];

  /**
   * @param {Held} held
   * @param {number} game
   * @param {api.NodeData} listed A line of `list --json`, which has no position.
   * @param {GameNode | null} parent
   */
  constructor(held, game, listed, parent) {
    this.#held = held;
    this.#game = game;
    this.#listed = listed;
    this.parent = parent;
    parent?.children.push(this);
    // A misspelt annotation is then an error, and not an edit that is lost.
    Object.freeze(this);
  }

  get #position() {
    this.#shown ??= frozen(this.toJSON());
    return this.#shown;
  }

  /** @returns {api.NodeData} */
  toJSON() {
    return JSON.parse(this.#held.use((record) => record.show(this.#game, this.node)));
  }

  /** Node's console would show none of the getters. */
  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.toJSON();
  }

  /** @param {object} edit The app's `EditRequest`. */
  #edit(edit) {
    this.#held.use((record) => record.edit(this.#game, this.node, JSON.stringify(edit)));
    this.#shown = frozen(this.toJSON());
    this.#listed = this.#shown;
  }

  get node() {
    return this.#listed.node;
  }

  get move_number() {
    return this.#listed.move_number;
  }

  get to_play() {
    return this.#listed.to_play;
  }

  get move() {
    return frozen(this.#listed.move);
  }

  get name() {
    return this.#listed.name;
  }

  set name(text) {
    this.#edit({ name: written(text, "name") });
  }

  get comment() {
    return this.#listed.comment;
  }

  set comment(text) {
    this.#edit({ comment: written(text, "comment") });
  }

  get position_valuation() {
    return frozen(this.#listed.position_valuation);
  }

  set position_valuation(valuation) {
    this.#edit({ position_valuation: spelled(valuation, POSITION_VALUATIONS) });
  }

  get move_valuation() {
    return frozen(this.#listed.move_valuation);
  }

  set move_valuation(valuation) {
    this.#edit({ move_valuation: spelled(valuation, MOVE_VALUATIONS) });
  }

  get value() {
    return this.#listed.value;
  }

  set value(lead) {
    if (lead !== null && !Number.isFinite(lead)) throw new TypeError("a value is a finite number, or null");
    this.#edit({ value: lead });
  }

  /** @returns {0 | 1 | 2} */
  get hotspot() {
    return this.#listed.hotspot;
  }

  /** @param {0 | 1 | 2 | null} level */
  set hotspot(level) {
    if (![0, 1, 2, null].includes(level)) throw new TypeError("a hotspot is 0, 1 or 2");
    this.#edit({ hotspot: level ?? 0 });
  }

  get board() {
    return this.#position.board ?? null;
  }

  get captures() {
    return this.#position.captures ?? null;
  }

  get clock() {
    return this.#position.clock ?? null;
  }

  get markup() {
    return this.#position.markup ?? null;
  }

  get fen() {
    return this.#position.fen ?? null;
  }

  get outcome() {
    return this.#position.outcome ?? null;
  }

  /** @returns {string[] | null} */
  get legal_moves() {
    return JSON.parse(this.#held.use((record) => record.moves(this.#game, this.node)))?.moves ?? null;
  }
}
