// What the library's page does with its files: listing, renaming, deleting and packing them.

import { Zip } from "kifu-modules/workbench.js";
import { refusal } from "kifu-wasm/shared/calls.js";
import {
  beside,
  freePath,
  inNaturalOrder,
  isFont,
  isWithin,
  mayHoldRecords,
  nameOf,
  plain,
} from "kifu-wasm/site/worker/paths.js";

/** @import { StoredFile } from "kifu-wasm/site/worker/files.js" */
/** @import { Desk } from "kifu-wasm/site/worker/host.js" */

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {string} name
 * @property {"record" | "archive" | "folder" | "font" | "original"} kind
 * @property {number} count How many files it has.
 * @property {number} size
 * @property {number} modified
 * @property {boolean} isOnDisk
 * @property {boolean} hasDraft
 */

/** @param {StoredFile} file */
function kindOf({ path, isArchive }) {
  if (mayHoldRecords(path)) return isArchive ? "archive" : "record";
  return isFont(path) ? "font" : "original";
}

/**
 * What lies in a folder, by name, or at the top with the latest first.
 * @param {Desk} desk
 * @param {string} folder
 */
export function entries({ library }, folder) {
  const start = folder ? `${folder}/` : "";
  /** @type {Map<string, Entry>} */
  const found = new Map();
  for (const file of library.files.all()) {
    if (!file.path.startsWith(start) || library.isUnnamed(file.path)) continue;
    const [name] = file.path.slice(start.length).split("/");
    const path = start + name;
    const kind = path === file.path ? kindOf(file) : "folder";
    const hasDraft = () => library.drafts.within(path).length > 0;
    const entry = found.get(name) ?? {
      path,
      name,
      kind,
      count: 0,
      size: 0,
      modified: 0,
      isOnDisk: false,
      hasDraft: hasDraft(),
    };
    entry.count += 1;
    entry.size += file.size;
    entry.modified = Math.max(entry.modified, file.modified);
    entry.isOnDisk ||= file.link !== null;
    found.set(name, entry);
  }
  const byName = [...found.values()].sort((first, second) => inNaturalOrder(first.name, second.name));
  return folder ? byName : byName.sort((first, second) => second.modified - first.modified);
}

/**
 * Makes the ids of the files within a path lead elsewhere or, with `null`, nowhere.
 * @param {Desk} desk
 * @param {string} from
 * @param {string | null} to
 */
function movePlaces({ database }, from, to) {
  /** @type {([path: string, member: string | null] | null)[]} */
  const places = JSON.parse(database.values.get("places") ?? "[]");
  const moved = places.map((place) => {
    // A file that was deleted or pruned earlier may have left its id to the new path.
    if (place && to !== null && isWithin(place[0], to)) return null;
    if (!place || !isWithin(place[0], from)) return place;
    return to === null ? null : [to + place[0].slice(from.length), place[1]];
  });
  database.set("places", JSON.stringify(moved));
}

/**
 * A file keeps its ending, by which other programs go. One on the disk keeps its name there.
 * @param {Desk} desk
 * @param {string} path Of a file or a folder.
 * @param {string} typed
 */
export function rename(desk, path, typed) {
  const { files, drafts } = desk.library;
  const ending = (files.get(path) && nameOf(path).match(/(?<=.)\.[^.]+$/)?.[0]) || "";
  const stem = typed.trim();
  const name = stem.toLowerCase().endsWith(ending.toLowerCase()) ? stem : stem + ending;
  if (name !== nameOf(plain(name)) || name.startsWith(".")) throw refusal("app.site.library.bad-name");
  const to = beside(path, name);
  if (to === path) return;
  if (files.within(to).length > 0) throw refusal("refusal.name-taken", { name });
  for (const file of files.within(path)) files.put({ ...file, path: to + file.path.slice(path.length) });
  drafts.move(path, to);
  movePlaces(desk, path, to);
}

/**
 * With its drafts. Nothing is deleted from the disk.
 * @param {Desk} desk
 * @param {string} path Of a file or a folder.
 */
export async function remove(desk, path) {
  const { files, drafts } = desk.library;
  const ofFiles = files.within(path).flatMap((file) => files.keysOf(file));
  await desk.database.erase([...ofFiles, ...drafts.within(path).flatMap((id) => drafts.keysOf(id))]);
  movePlaces(desk, path, null);
}

/** @typedef {{ path: string, ending: string, bytes: Uint8Array }} Unsaved A record with its unsaved edits. */

/**
 * An import keeps its own ending too, so that `a.gib` is not taken for the edits of `a.sgf`.
 * @param {Unsaved} record
 */
function savedPath({ path, ending }) {
  return path.toLowerCase().endsWith(`.${ending}`) ? path : `${path}.${ending}`;
}

/**
 * A file with its unsaved edits. A folder is a zip file, and so is a file whose edits cannot take its place.
 * @param {Desk} desk
 * @param {string} path
 * @param {string} unsavedFolder
 */
export function packed(desk, path, unsavedFolder) {
  const { files, drafts } = desk.library;
  const hasDraft = drafts.within(path).length > 0;
  const unsaved = hasDraft ? desk.bench.unsavedRecords().filter((record) => isWithin(record.path, path)) : [];
  if (files.get(path) && unsaved.length === 0) return new File([files.read(path)], nameOf(path));
  if (unsaved.length === 1 && savedPath(unsaved[0]) === path) return new File([unsaved[0].bytes], nameOf(path));
  const outside = beside(path, "").length;
  const inZip = (/** @type {string} */ name) => name.slice(outside);
  return zipped(desk, { stored: files.within(path), unsaved, unsavedFolder, inZip }, `${nameOf(path)}.zip`);
}

/**
 * @param {Desk} desk
 * @param {string} unsavedFolder
 */
export function packedLibrary(desk, unsavedFolder) {
  const { bench, library } = desk;
  const stored = library.files.all().filter(({ path }) => !library.isUnnamed(path));
  const inZip = (/** @type {string} */ name) => (library.isUnnamed(name) ? nameOf(name) : name);
  return zipped(desk, { stored, unsaved: bench.unsavedRecords(), unsavedFolder, inZip }, "kifu-library.zip");
}

/**
 * @typedef {object} Packing
 * @property {StoredFile[]} stored
 * @property {Unsaved[]} unsaved
 * @property {string} unsavedFolder They lie apart, in this.
 * @property {(path: string) => string} inZip
 */

/**
 * @param {Desk} desk
 * @param {Packing} packing
 * @param {string} zipName
 */
function zipped({ library: { files } }, { stored, unsaved, unsavedFolder, inZip }, zipName) {
  const zip = Zip.start();
  const taken = new Set();
  for (const { path, modified } of stored) {
    zip.add(inZip(path), files.read(path), modified);
    taken.add(inZip(path));
  }
  for (const record of unsaved) {
    const path = freePath(`${unsavedFolder}/${inZip(savedPath(record))}`, (other) => taken.has(other));
    zip.add(path, record.bytes, Date.now());
    taken.add(path);
  }
  return new File([/** @type {Uint8Array<ArrayBuffer>} */ (zip.finish())], zipName, { type: "application/zip" });
}
