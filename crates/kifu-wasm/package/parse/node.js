/** @import { Held } from "kifu-wasm/package/parse/held.js" */
/** @import * as api from "kifu-wasm/package/index.js" */

/**
 * As the library spells it, such as `bad:2`.
 * @param {api.Valuation<string> | null} valuation
 */
function spelled(valuation) {
  if (valuation === null) return null;
  if (typeof valuation?.kind !== "string")
    throw new TypeError('a valuation is null, or such as { kind: "bad", emphasis: 2 }');
  return `${valuation.kind}:${valuation.emphasis ?? 1}`;
}

/**
 * @param {string | null} text
 * @param {string} what
 */
function written(text, what) {
  if (text !== null && typeof text !== "string") throw new TypeError(`a ${what} is a string, or null`);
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
  }

  get #position() {
    this.#shown ??= this.toJSON();
    return this.#shown;
  }

  /** @returns {api.NodeData} */
  toJSON() {
    return JSON.parse(this.#held.use((record) => record.show(this.#game, this.node)));
  }

  /** @param {object} edit The app's `EditRequest`. */
  #edit(edit) {
    this.#held.use((record) => record.edit(this.#game, this.node, JSON.stringify(edit)));
    this.#shown = this.toJSON();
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
    return this.#listed.move;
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
    return this.#listed.position_valuation;
  }

  set position_valuation(valuation) {
    this.#edit({ position_valuation: spelled(valuation) });
  }

  get move_valuation() {
    return this.#listed.move_valuation;
  }

  set move_valuation(valuation) {
    this.#edit({ move_valuation: spelled(valuation) });
  }

  get value() {
    return this.#listed.value;
  }

  set value(lead) {
    if (lead !== null && !Number.isFinite(lead)) throw new TypeError("a value is a finite number, or null");
    this.#edit({ value: lead });
  }

  get hotspot() {
    return this.#listed.hotspot;
  }

  set hotspot(level) {
    if (![0, 1, 2].includes(level)) throw new TypeError("a hotspot is 0, 1 or 2");
    this.#edit({ hotspot: level });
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
