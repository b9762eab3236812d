// How records come into the library.

import { ensureArchive, ensureRecord, hasGame, hasKnownEnding, isArchive, unpack } from "kifu-modules/workbench.js";
import { asRefusal, refusal } from "kifu-wasm/shared/calls.js";
import { randomId } from "kifu-wasm/site/worker/database.js";
import { stampOf } from "kifu-wasm/site/worker/disk.js";
import { freePath, isFont, mayHoldRecords, nameOf, numbered, plain, UNNAMED } from "kifu-wasm/site/worker/paths.js";

/** @import { Message } from "kifu/backend/data.js" */
/** @import { Bytes } from "kifu-wasm/site/worker/database.js" */
/** @import { Link } from "kifu-wasm/site/worker/disk.js" */
/** @import { Desk } from "kifu-wasm/site/worker/host.js" */

/**
 * A file that the user has chosen, or that lies in a folder that was.
 * @typedef {object} Chosen
 * @property {string} path From that folder's own name on.
 * @property {File | FileSystemFileHandle} source
 * @property {FileSystemDirectoryHandle} [folder] The one that it lies in.
 */

/**
 * @typedef {object} Imported
 * @property {string[]} paths Those in the library.
 * @property {number | null} place The id of the first record, unless the files are a collection.
 * @property {boolean} isCollection
 * @property {boolean} isWholeLibrary
 * @property {Message[]} problems
 * @property {{ name: string, other: string }[]} renamed Those whose names the library had given to other files.
 */

/** A worker holds a file several times over while it reads it. */
const MOST_MEGABYTES = 256;
/** More files than this are a collection, as they are to the program. */
const MOST_OPENED_AT_ONCE = 100;
/** Of the unnamed records without edits, so many of the latest are kept. */
const MOST_UNNAMED = 30;
const TELLING_BYTES = 512;

/**
 * @param {Desk} desk
 * @param {Chosen[]} chosen
 * @returns {Promise<Imported>}
 */
export async function importFiles(desk, chosen) {
  const { bench, library } = desk;
  const isInFolder = (/** @type {Chosen} */ { path }) => path.includes("/");
  /** @type {string[]} */
  const paths = [];
  /** @type {Message[]} */
  const problems = [];
  /** @type {Imported["renamed"]} */
  const renamed = [];
  await withinQuota(desk, async () => {
    for (const item of chosen.filter((item) => !isInFolder(item) || hasKnownEnding(item.path))) {
      try {
        const path = await importFile(desk, item, !isInFolder(item));
        paths.push(path);
        if (path !== plain(item.path)) renamed.push({ name: nameOf(item.path), other: nameOf(path) });
      } catch (thrown) {
        if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
        problems.push(asRefusal(thrown));
      }
    }
  });
  const records = paths.filter((path) => !isFont(path));
  const holdsMany = (/** @type {string} */ path) => path.includes("/") || library.isArchive(path);
  const isCollection = records.length > MOST_OPENED_AT_ONCE || records.some(holdsMany);
  const [place = null] = isCollection ? [] : records.map((path) => bench.idOf(path));
  return {
    paths,
    place,
    isCollection,
    isWholeLibrary: new Set(records).size === library.recordFiles().length,
    problems,
    renamed,
  };
}

/**
 * Returns its path in the library, which has a file only once however often it is opened.
 * @param {Desk} desk
 * @param {Chosen} chosen
 * @param {boolean} mustHaveGame In a folder, the table says what cannot be read.
 */
async function importFile({ library }, { path, source, folder }, mustHaveGame) {
  const handle = source instanceof File ? null : source;
  const file = source instanceof File ? source : await source.getFile();
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("app.site.open.too-large", { name: path, most: MOST_MEGABYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const about = {
    isArchive: isArchive(bytes.subarray(0, TELLING_BYTES)),
    link: handle && { file: handle, folder, stamp: stampOf(file) },
  };
  if (mustHaveGame && !isFont(path)) (about.isArchive ? ensureArchive : ensureRecord)(path, bytes);

  const { files } = library;
  for (let number = 1; ; number++) {
    const candidate = numbered(plain(path), number);
    const known = files.get(candidate);
    if (!known) {
      files.write(candidate, bytes, about);
      return candidate;
    }
    // It is `null` unless both have a file on the disk.
    const isSameFile = handle && known.link && (await isSameEntry(known.link, handle));
    // Equal copies in two folders of the disk are two files, or a save would go to the wrong one.
    if (isSameFile === false) continue;
    if (files.holds(candidate, bytes)) {
      if (about.link) files.put({ ...known, link: { ...about.link, folder: folder ?? known.link?.folder } });
      return candidate;
    }
    if (isSameFile) {
      library.takeVersion(candidate, bytes, about);
      return candidate;
    }
  }
}

/**
 * @param {Link} link
 * @param {FileSystemFileHandle} handle
 */
function isSameEntry(link, handle) {
  return link.file.isSameEntry(handle).catch(() => false);
}

/**
 * Adds files, or none if they do not fit. They would otherwise keep every later edit from being stored.
 * @param {Desk} desk
 * @param {() => Promise<void> | void} add
 */
async function withinQuota({ library: { files }, database }, add) {
  const earlier = new Set(files.all().map(({ id }) => id));
  await add();
  await database.commit();
  if (database.trouble !== "full") return;
  for (const file of files.all()) if (!earlier.has(file.id)) files.remove(file);
  throw refusal("app.site.open.no-room");
}

/**
 * Puts what the library can use of an archive into a folder beside it, where records can be saved in place. Returns how many
 * files it has no use for, and why others cannot be read.
 * @param {Desk} desk
 * @param {string} path
 */
export async function unpackArchive(desk, path) {
  const { files } = desk.library;
  const stem = path.replace(/(?<=[^/])(\.tar)?\.[^./]+$/i, "");
  const folder = freePath(stem, (other) => files.within(other).length > 0);
  const isTaken = (/** @type {string} */ other) => files.get(other) !== undefined;
  const outcome = { leftOut: 0, problems: /** @type {string[]} */ ([]) };
  await withinQuota(desk, () => {
    for (const { name, bytes, problem } of unpack(desk.library, path)) {
      if (problem) outcome.problems.push(problem);
      else if (hasKnownEnding(name) || !mayHoldRecords(name) || hasGame(bytes)) {
        files.write(freePath(`${folder}/${plain(name)}`, isTaken), bytes);
      } else outcome.leftOut += 1;
    }
  });
  return outcome;
}

/**
 * The id of this very record, if it came before and has been edited since. Whoever follows a link again wants that one.
 * @param {Desk} desk
 * @param {string} name
 * @param {Bytes} bytes
 */
export function editedBefore({ bench, library }, name, bytes) {
  const { files, drafts } = library;
  const isIt = (/** @type {string} */ path) =>
    library.isUnnamed(path) && nameOf(path) === name && drafts.within(path).length > 0 && files.holds(path, bytes);
  const found = files.all().find(({ path }) => isIt(path));
  return found && bench.idOf(found.path);
}

/**
 * Keeps a record that has no file, and returns its id.
 * @param {Desk} desk
 * @param {string} name
 * @param {Bytes} bytes
 */
export function addUnnamed({ bench, library }, name, bytes) {
  const { files, drafts } = library;
  ensureRecord(name, bytes);
  const idle = files.all().filter(({ path }) => library.isUnnamed(path) && drafts.within(path).length === 0);
  idle.sort((first, second) => second.modified - first.modified);
  for (const file of idle.slice(MOST_UNNAMED - 1)) files.remove(file);
  const path = `${UNNAMED}${randomId()}/${nameOf(plain(name))}`;
  files.write(path, bytes);
  return bench.idOf(path);
}
