// The library as the workbench's store calls it: see src/bin/workbench/library.rs. Every call answers at once.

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
    const file = this.files.get(path ?? "");
    const changed = file?.link && (await disk.changed(file.link));
    if (changed) this.files.write(file.path, changed.bytes, { ...file, link: changed.link });
    this.#folder = file?.link?.folder;
    this.created = undefined;
    try {
      return request();
    } catch (refusal) {
      const write = this.#diskWrite;
      if (!write) throw refusal;
      await write.carryOut().then(
        (written) => Object.assign(write, { written }),
        (failure) => Object.assign(write, { failure }),
      );
      return request();
    } finally {
      this.#diskWrite = null;
    }
  }

  recordPaths() {
    const paths = this.files.all().map(({ path }) => path);
    return paths.filter((path) => !this.isUnnamed(path) && mayHoldRecords(path)).sort(inNaturalOrder);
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
    const written = known && this.#onDisk(() => this.#replaceOnDisk(path, known, bytes, original));
    const originalPath = original && (written?.originalPath ?? this.#freeOriginal(path).next().value);
    if (originalPath) this.files.write(originalPath, original);
    this.files.write(path, bytes, { link: written?.link });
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
    const isGone = await link.file.getFile().then(
      () => false,
      (error) => error.name === "NotFoundError",
    );
    if (isGone) return { link: null };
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
