// The library's files, by their paths.

import { bytesOf, randomId, storedBytes } from "kifu-wasm/site/worker/database.js";
import { isWithin } from "kifu-wasm/site/worker/paths.js";

/** @import { Bytes, Database } from "kifu-wasm/site/worker/database.js" */
/** @import { Link } from "kifu-wasm/site/worker/disk.js" */

/**
 * @typedef {object} StoredFile
 * @property {string} id It stays through a renaming, so that the contents need not be written again.
 * @property {string} path
 * @property {number} size
 * @property {number} modified In milliseconds since 1970. Each write makes it greater.
 * @property {boolean} isArchive
 * @property {Link | null} link
 */

export class Files {
  #database;
  /** @type {Map<string, StoredFile>} */
  #files;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
    this.#files = new Map(database.under("file/").map(([, file]) => [file.path, file]));
  }

  all() {
    return [...this.#files.values()];
  }

  /** @param {string} path */
  get(path) {
    return this.#files.get(path);
  }

  /**
   * The file with this path, or those in this folder.
   * @param {string} path
   */
  within(path) {
    return this.all().filter((file) => isWithin(file.path, path));
  }

  /** @param {string} path */
  read(path) {
    const file = this.#files.get(path);
    if (!file) throw new DOMException(`${path} is not in the library`, "NotFoundError");
    return bytesOf(this.#database.values.get(`contents/${file.id}`));
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  holds(path, bytes) {
    return this.#files.get(path)?.size === bytes.length && this.read(path).every((byte, at) => byte === bytes[at]);
  }

  /**
   * Creates or replaces a file.
   * @param {string} path
   * @param {Bytes} bytes
   * @param {{ link?: Link | null, isArchive?: boolean }} [about]
   */
  write(path, bytes, { link = null, isArchive = false } = {}) {
    const { id = randomId(), modified = 0 } = this.#files.get(path) ?? {};
    this.#database.set(`contents/${id}`, storedBytes(bytes));
    this.put({ id, path, size: bytes.length, modified: Math.max(Date.now(), modified + 1), isArchive, link });
  }

  /** @param {StoredFile} file It takes the place of the one with its id. */
  put(file) {
    this.#files.delete(this.#database.values.get(`file/${file.id}`)?.path);
    this.#files.set(file.path, file);
    this.#database.set(`file/${file.id}`, file);
  }

  /** @param {StoredFile} file */
  remove(file) {
    for (const key of this.keysOf(file)) this.#database.delete(key);
    this.#files.delete(file.path);
  }

  /**
   * Those of its values in the database.
   * @param {StoredFile} file
   */
  keysOf({ id }) {
    return [`file/${id}`, `contents/${id}`];
  }
}
