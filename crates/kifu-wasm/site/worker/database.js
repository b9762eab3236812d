// The library's values, in IndexedDB. The workbench cannot wait for a browser, so it reads and changes a copy in memory, and
// the worker commits the changes before it answers. docs/stored-forms.md describes the keys, which must always stay readable.

import { refusal } from "kifu-wasm/shared/calls.js";

const NAME = "kifu-library";
const VERSION = 1;
const STORE = "values";
/** It grows with each commit, which tells a worker that another has written. */
const GENERATION = "generation";
/** In bytes. More than this is kept as a Blob, which stays on disk until it is read. */
const LARGEST_LOADED = 64 << 10;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {"full" | "unavailable"} Trouble Why the latest changes are only in memory. */

/** @param {Bytes} bytes */
export function storedBytes(bytes) {
  return bytes.length > LARGEST_LOADED ? new Blob([bytes]) : bytes;
}

/** @param {Bytes | Blob} stored */
export function bytesOf(stored) {
  return stored instanceof Blob ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(stored)) : stored;
}

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

export class Database {
  /** @type {Map<string, any>} */
  values = new Map();
  /** @type {Trouble | null} */
  trouble = null;
  /** @type {Set<string>} The keys that have been set or deleted, and not committed. */
  #changed = new Set();
  /** That of the values in memory. */
  #generation = 0;
  /** @type {IDBDatabase | null} */
  #connection = null;

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.values.set(key, value);
    this.#changed.add(key);
  }

  /** @param {string} key */
  delete(key) {
    this.values.delete(key);
    this.#changed.add(key);
  }

  /**
   * The values whose keys start so, each with the rest of its key.
   * @param {string} prefix
   * @returns {[string, any][]}
   */
  under(prefix) {
    return [...this.values]
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, value]) => [key.slice(prefix.length), value]);
  }

  /** Takes up what has been stored since the last call, by an earlier worker or another. Returns whether there was any. */
  async follow() {
    try {
      const store = (await this.#transaction("readonly")).objectStore(STORE);
      const generation = (await result(store.get(GENERATION))) ?? 0;
      if (this.#changed.size === 0) this.trouble = null;
      if (generation === this.#generation) return false;
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      const uncommitted = this.values;
      this.values = new Map(keys.map((key, index) => [String(key), values[index]]));
      for (const key of this.#changed) {
        if (uncommitted.has(key)) this.values.set(key, uncommitted.get(key));
        else this.values.delete(key);
      }
      this.#generation = generation;
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === "VersionError") throw refusal("app.site.storage.newer");
      this.#noteFailure(error);
      return false;
    }
  }

  /** Stores all the changes or, noting the trouble, none. They are then tried again with the next ones. */
  async commit() {
    if (this.#changed.size === 0) return;
    try {
      const keys = [...this.#changed];
      await this.#write(keys).catch((error) => this.#writeWithoutBlobs(keys, error));
      this.#changed.clear();
      this.trouble = null;
    } catch (error) {
      this.#noteFailure(error);
    }
  }

  /**
   * Deletes at once, and apart from other changes: in a full storage, those would fail and take this along.
   * @param {string[]} keys
   */
  async erase(keys) {
    for (const key of keys) this.delete(key);
    await this.#write(keys).catch((error) => this.#noteFailure(error));
  }

  /**
   * A private window of Safari stores anything but a Blob.
   * @param {string[]} keys
   * @param {unknown} error Why they could not be written as they are.
   */
  #writeWithoutBlobs(keys, error) {
    const blobs = keys.filter((key) => this.values.get(key) instanceof Blob);
    if (blobs.length === 0 || isFull(error)) throw error;
    for (const key of blobs) this.values.set(key, bytesOf(this.values.get(key)));
    return this.#write(keys);
  }

  /** @param {string[]} keys */
  async #write(keys) {
    const transaction = await this.#transaction("readwrite");
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const store = transaction.objectStore(STORE);
    const written = result(store.get(GENERATION)).then((stored = 0) => {
      try {
        store.put(stored + 1, GENERATION);
        for (const key of keys) {
          if (this.values.has(key)) store.put(this.values.get(key), key);
          else store.delete(key);
        }
      } catch (error) {
        transaction.abort();
        throw error;
      }
      return stored;
    });
    const [earlier] = await Promise.all([written, ended]);
    // If another worker has written meanwhile, the next look must still see that.
    if (earlier === this.#generation) this.#generation += 1;
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    if (!this.#connection) {
      const opening = indexedDB.open(NAME, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#connection = await result(opening);
      this.#connection.onversionchange = () => this.#disconnect();
    }
    return this.#connection.transaction(STORE, mode, { durability: "strict" });
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = null;
  }

  /** @param {unknown} error */
  #noteFailure(error) {
    this.trouble = isFull(error) ? "full" : "unavailable";
    // Safari drops the connections of a page that has slept, and a new one works.
    this.#disconnect();
  }
}
