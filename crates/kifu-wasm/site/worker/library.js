// The library as the workbench's store calls it: see src/bin/workbench/library.rs. Every call answers at once.

import { hasGame } from "kifu-modules/workbench.js";
import * as disk from "kifu-wasm/site/worker/disk.js";
import { Drafts } from "kifu-wasm/site/worker/drafts.js";
import { Files } from "kifu-wasm/site/worker/files.js";
import { inNaturalOrder, mayHoldRecords, nameOf, UNNAMED } from "kifu-wasm/site/worker/paths.js";

/** @import { Bytes, Database } from "kifu-wasm/site/worker/database.js" */
/** @import { Link } from "kifu-wasm/site/worker/disk.js" */

/**
 * A write to the user's disk, which the workbench cannot wait for. It is refused at first, and carried out by the worker,
 * which then repeats the request. The second time, the workbench is told how it went.
 * @typedef {object} DiskWrite
 * @property {() => Promise<Written>} carryOut
 * @property {Written} [written]
 * @property {unknown} [failure]
 */

/** @typedef {{ link: Link | null, originalPath?: string }} Written Without a link, only the library gets the file. */

export class Library {
  /** @type {DiskWrite | null} */
  #diskWrite = null;
  /** @type {FileSystemDirectoryHandle | undefined} Where a new file goes on the disk, during a request. */
  #folder;
  /** Whether the file of the latest request has been moved or deleted. The library still has its copy. */
  isGoneFromDisk = false;
  /** @type {string | undefined} The file that the latest request has made. */
  created;

  /** @param {Database} database */
  constructor(database) {
    this.files = new Files(database);
    this.drafts = new Drafts(database);
  }

  /**
   * Makes a request of the workbench, which may read and write the file with this path.
   * @template T
   * @param {string | undefined} path
   * @param {() => T} request
   */
  async during(path, request) {
    await this.#followDisk(path);
    this.#folder = this.files.get(path ?? "")?.link?.folder;
    this.created = undefined;
    try {
      return request();
    } catch (refusal) {
      const write = this.#diskWrite;
      if (!write) throw refusal;
      try {
        write.written = await write.carryOut();
      } catch (failure) {
        write.failure = failure;
        // If another program was the cause, the workbench asks the user about that.
        await this.#followDisk(path);
      }
      return request();
    } finally {
      this.#diskWrite = null;
    }
  }

  /**
   * Compares a file with the disk.
   * @param {string | undefined} path
   */
  async #followDisk(path) {
    const file = this.files.get(path ?? "");
    const changed = file?.link && (await disk.changed(file.link));
    this.isGoneFromDisk = changed === "gone" && !file?.isArchive;
    if (!file || !changed || changed === "gone") return;
    this.takeVersion(file.path, changed.bytes, { ...file, link: changed.link });
  }

  /**
   * Takes the disk's version of a file. If that has no game, the library's may be the last good one, and is kept.
   * @param {string} path
   * @param {Bytes} bytes
   * @param {{ link: Link | null, isArchive: boolean }} about
   */
  takeVersion(path, bytes, about) {
    const earlier = !about.isArchive && !hasGame(bytes) && this.files.read(path);
    if (earlier && hasGame(earlier)) this.files.write(this.#freeOriginal(path).next().value, earlier);
    this.files.write(path, bytes, about);
  }

  /**
   * After a save of a file that is gone: writes it again if its folder is at hand, and else leaves it to the library alone.
   * @param {string} path
   */
  async restoreOnDisk(path) {
    const file = this.files.get(path);
    if (!file?.link) return;
    const { folder, file: handle } = file.link;
    const link = folder && (await disk.create(folder, handle.name, this.read(path)).catch(() => null));
    this.files.put({ ...file, link: link ?? null });
  }

  /** The files whose games the table lists. */
  recordFiles() {
    return this.files.all().filter(({ path }) => !this.isUnnamed(path) && mayHoldRecords(path));
  }

  /** Their paths, in the table's order. */
  recordPaths() {
    const paths = this.recordFiles().map(({ path }) => path);
    return paths.sort(inNaturalOrder);
  }

  /** @param {string} path */
  version(path) {
    return this.files.get(path)?.modified;
  }

  /** @param {string} path */
  isArchive(path) {
    return this.files.get(path)?.isArchive ?? false;
  }

  /** @param {string} path */
  isUnnamed(path) {
    return path.startsWith(UNNAMED);
  }

  /** @param {string} path */
  read(path) {
    return this.files.read(path);
  }

  /**
   * Returns the name under which the original is kept.
   * @param {string} path
   * @param {Bytes} bytes
   * @param {Bytes} [original]
   */
  save(path, bytes, original) {
    const known = this.files.get(path)?.link;
    const goesToDisk = known && !this.isGoneFromDisk;
    const written = goesToDisk ? this.#onDisk(() => this.#replaceOnDisk(path, known, bytes, original)) : null;
    const originalPath = original && (written?.originalPath ?? this.#freeOriginal(path).next().value);
    if (originalPath) this.files.write(originalPath, original);
    this.files.write(path, bytes, { link: written?.link ?? known });
    return originalPath && nameOf(originalPath);
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  create(path, bytes) {
    if (this.files.within(path).length > 0) throw new DOMException(`${path} exists`, "ConstraintError");
    const folder = this.#folder;
    const written = folder && this.#onDisk(() => createOnDisk(folder, nameOf(path), bytes));
    this.files.write(path, bytes, { link: written?.link });
    this.created = path;
  }

  /** @param {DiskWrite["carryOut"]} carryOut */
  #onDisk(carryOut) {
    this.#diskWrite ??= { carryOut };
    const { written, failure = new Error("the disk has not answered yet") } = this.#diskWrite;
    if (!written) throw failure;
    return written;
  }

  /**
   * The library keeps the original in any case. The disk does too, where its folder was opened.
   * @param {string} path
   * @param {Link} link
   * @param {Bytes} bytes
   * @param {Bytes | undefined} original
   * @returns {Promise<Written>}
   */
  async #replaceOnDisk(path, link, bytes, original) {
    const { folder } = link;
    let originalPath;
    if (original && folder) {
      for (originalPath of this.#freeOriginal(path)) if (!(await disk.has(folder, nameOf(originalPath)))) break;
      await disk.create(folder, nameOf(originalPath ?? ""), original);
    }
    return { link: await disk.replace(link, bytes), originalPath };
  }

  /**
   * `NAME.orig`, `NAME.2.orig` and so on, as far as the library does not have them.
   * @param {string} path
   * @returns {Generator<string, never>}
   */
  *#freeOriginal(path) {
    for (let number = 1; ; number++) {
      const copy = number === 1 ? `${path}.orig` : `${path}.${number}.orig`;
      if (!this.files.get(copy)) yield copy;
    }
  }
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 * @param {Bytes} bytes
 * @returns {Promise<Written>}
 */
async function createOnDisk(folder, name, bytes) {
  const mayWrite = await disk.isAllowed(folder, "readwrite");
  return { link: mayWrite ? await disk.create(folder, name, bytes) : null };
}
