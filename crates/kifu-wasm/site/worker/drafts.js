// Unsaved edits. The workbench writes their headings and their journals, as it does on a disk.

import { bytesOf, randomId, storedBytes } from "kifu-wasm/site/worker/database.js";
import { isWithin, nameOf } from "kifu-wasm/site/worker/paths.js";

/** @import { Bytes, Database } from "kifu-wasm/site/worker/database.js" */

/**
 * @typedef {object} StoredDraft
 * @property {{ file: string | null, name: string }} heading It has more, which only the workbench reads.
 * @property {number} written In milliseconds since 1970.
 * @property {number} parts Each addition to the journal is a value of its own, so that an edit costs what it changes.
 */

export class Drafts {
  #database;
  /** @type {Map<string, StoredDraft>} */
  #drafts;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
    this.#drafts = new Map(database.under("draft/"));
  }

  list() {
    return JSON.stringify([...this.#drafts].map(([id, draft]) => ({ id, ...draft })));
  }

  /** @param {string} id */
  has(id) {
    return this.#drafts.has(id);
  }

  newId() {
    return randomId();
  }

  /** @param {string} id */
  read(id) {
    if (!this.has(id)) return undefined;
    const parts = this.#journalKeys(id).map((key) => bytesOf(this.#database.values.get(key)));
    const journal = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
    let end = 0;
    for (const part of parts) {
      journal.set(part, end);
      end += part.length;
    }
    return journal;
  }

  /**
   * @param {string} id
   * @param {string} heading As JSON.
   * @param {Bytes} journal
   */
  write(id, heading, journal) {
    this.remove(id);
    this.#put(id, { heading: JSON.parse(heading), written: 0, parts: 0 });
    this.add(id, journal);
  }

  /**
   * @param {string} id
   * @param {Bytes} entries
   */
  add(id, entries) {
    const draft = this.#drafts.get(id);
    if (!draft) return;
    this.#database.set(`journal/${id}/${draft.parts}`, storedBytes(entries));
    this.#put(id, { ...draft, written: Date.now(), parts: draft.parts + 1 });
  }

  /** @param {string} id */
  remove(id) {
    for (const key of this.keysOf(id)) this.#database.delete(key);
    this.#drafts.delete(id);
  }

  /**
   * The ids of the drafts of a file, or of what is in a folder or an archive.
   * @param {string} path
   */
  within(path) {
    return [...this.#drafts].filter(([, { heading }]) => isWithin(heading.file ?? "", path)).map(([id]) => id);
  }

  /**
   * Those of all its values in the database.
   * @param {string} id
   */
  keysOf(id) {
    return [`draft/${id}`, ...this.#journalKeys(id)];
  }

  /**
   * Makes the drafts follow a file or a folder that is renamed.
   * @param {string} from
   * @param {string} to
   */
  move(from, to) {
    for (const [id, draft] of this.#drafts) {
      const { file, name } = draft.heading;
      if (file === null || !isWithin(file, from)) continue;
      const moved = { file: to + file.slice(from.length), name: file === from ? nameOf(to) : name };
      this.#put(id, { ...draft, heading: { ...draft.heading, ...moved } });
    }
  }

  /** @param {string} id */
  #journalKeys(id) {
    return Array.from({ length: this.#drafts.get(id)?.parts ?? 0 }, (_, part) => `journal/${id}/${part}`);
  }

  /**
   * @param {string} id
   * @param {StoredDraft} draft
   */
  #put(id, draft) {
    this.#drafts.set(id, draft);
    this.#database.set(`draft/${id}`, draft);
  }
}
