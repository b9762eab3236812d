// A record in WebAssembly's memory. JavaScript frees that too late for a program that reads many files in a loop, and nobody
// should have to free a record by hand. So only those that were used last stay there; the others are read again when asked.

import { Record } from "kifu-modules/records.js";

const MOST_RECORDS = 256;
const MOST_BYTES = 64 << 20;

/** @type {Set<Held>} The one used longest ago first. */
const inMemory = new Set();
let bytesInMemory = 0;

/**
 * WebAssembly throws plain data.
 * @param {unknown} thrown
 */
function asError(thrown) {
  return thrown instanceof Error ? thrown : new Error(/** @type {{ message: string }} */ (thrown).message);
}

export class Held {
  #name;
  #length;
  /** @type {Record | { bytes: Uint8Array, encoding: string | undefined }} */
  #contents;

  /**
   * @param {string} name
   * @param {Uint8Array} bytes They are read at the first use.
   * @param {string | undefined} encoding
   */
  constructor(name, bytes, encoding) {
    this.#name = name;
    this.#length = bytes.length;
    this.#contents = { bytes, encoding };
  }

  /**
   * @template T
   * @param {(record: Record) => T} work
   */
  use(work) {
    try {
      return work(this.#load());
    } catch (thrown) {
      throw asError(thrown);
    }
  }

  #load() {
    if (!(this.#contents instanceof Record)) {
      for (const other of inMemory) {
        if (inMemory.size >= MOST_RECORDS || bytesInMemory + this.#length > MOST_BYTES) other.#unload();
        else break;
      }
      this.#contents = new Record(this.#name, this.#contents.bytes, this.#contents.encoding);
      bytesInMemory += this.#length;
    }
    inMemory.delete(this);
    inMemory.add(this);
    return this.#contents;
  }

  #unload() {
    const record = /** @type {Record} */ (this.#contents);
    this.#contents = { bytes: record.bytes(), encoding: record.encoding() };
    record.free();
    inMemory.delete(this);
    bytesInMemory -= this.#length;
  }
}
