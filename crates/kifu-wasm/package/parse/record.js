// What `parse` gives. index.d.ts says what each part means. Nothing is worked out before it is asked for.

import { frozen } from "kifu-wasm/package/parse/frozen.js";
import { Held } from "kifu-wasm/package/parse/held.js";
import { GameNode } from "kifu-wasm/package/parse/node.js";

/** @import * as api from "kifu-wasm/package/index.js" */

/** @implements {api.Game} */
class Game {
  #held;
  #number;
  /** @type {api.GameInfo | undefined} */
  #info;
  /** @type {readonly GameNode[] | undefined} */
  #nodes;

  /**
   * @param {Held} held
   * @param {number} number
   */
  constructor(held, number) {
    this.#held = held;
    this.#number = number;
    Object.freeze(this);
  }

  /** @returns {api.GameInfo} */
  get info() {
    this.#info ??= frozen(JSON.parse(this.#held.use((record) => record.info(this.#number))));
    return /** @type {api.GameInfo} */ (this.#info);
  }

  toJSON() {
    return this.info;
  }

  /** Node's console would show none of the getters. */
  [Symbol.for("nodejs.util.inspect.custom")]() {
    return { info: this.info };
  }

  get nodes() {
    if (this.#nodes) return this.#nodes;
    /** @type {[parent: number | null, listed: api.NodeData][]} */
    const rows = JSON.parse(this.#held.use((record) => record.nodes(this.#number)));
    /** @type {GameNode[]} */
    const nodes = [];
    for (const [parent, listed] of rows) {
      nodes.push(new GameNode(this.#held, this.#number, listed, parent === null ? null : nodes[parent]));
    }
    for (const { children } of nodes) Object.freeze(children);
    this.#nodes = Object.freeze(nodes);
    return this.#nodes;
  }

  get main_line() {
    const end = this.nodes.findIndex(({ children }) => children.length === 0);
    return this.nodes.slice(0, end + 1);
  }

  /** @param {number} number */
  node(number) {
    const { nodes } = this;
    if (typeof number !== "number") throw new TypeError(`a node is named by a number, not by a ${typeof number}`);
    if (!nodes[number]) throw new RangeError(`there is no node ${number}; the last is ${nodes.length - 1}`);
    return nodes[number];
  }
}

/** @implements {api.GameRecord} */
class GameRecord {
  #held;

  /** @param {Held} held */
  constructor(held) {
    this.#held = held;
    held.use((record) => record.ensureGame());
    const numbers = held.use((record) => record.numbers());
    this.games = Object.freeze(Array.from(numbers, (number) => new Game(held, number)));
    Object.freeze(this);
  }

  /** @returns {api.Finding[]} */
  get findings() {
    return JSON.parse(this.#held.use((record) => record.findings()));
  }

  toBytes() {
    return /** @type {api.Bytes} */ (this.#held.use((record) => record.bytes()));
  }

  toString() {
    return this.#held.use((record) => record.text());
  }
}

/** @param {Parameters<typeof api.parse>[0]} input */
function bytesOf(input) {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new TypeError("parse takes a record's bytes, as a Uint8Array or an ArrayBuffer, or its text");
}

/**
 * @param {Parameters<typeof api.parse>[0]} input
 * @param {api.ParseOptions} options
 */
export function readRecord(input, { name = "record", encoding }) {
  if (typeof input === "string" && encoding)
    throw new TypeError("text is decoded already; give bytes with an encoding");
  return new GameRecord(new Held(name, bytesOf(input), encoding));
}
