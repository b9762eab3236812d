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

/**
 * A file as it was saved last, or a folder as a zip file.
 * @param {Desk} desk
 * @param {string} path
 */
export function packed({ library: { files } }, path) {
  if (files.get(path)) return new File([files.read(path)], nameOf(path));
  const zip = Zip.start();
  const outside = beside(path, "").length;
  for (const file of files.within(path)) zip.add(file.path.slice(outside), files.read(file.path), file.modified);
  return zipFile(zip, `${nameOf(path)}.zip`);
}

/**
 * All the files, and in a folder of their own the records with their unsaved edits.
 * @param {Desk} desk
 * @param {string} unsavedFolder
 */
export function packedLibrary({ bench, library }, unsavedFolder) {
  const { files } = library;
  const zip = Zip.start();
  const taken = new Set();
  for (const { path, modified } of files.all().filter(({ path }) => !library.isUnnamed(path))) {
    zip.add(path, files.read(path), modified);
    taken.add(path);
  }
  for (const { name, bytes } of bench.unsavedRecords()) {
    const wanted = `${unsavedFolder}/${library.isUnnamed(name) ? nameOf(name) : name}`;
    const path = freePath(wanted, (other) => taken.has(other));
    zip.add(path, bytes, Date.now());
    taken.add(path);
  }
  return zipFile(zip, "kifu-library.zip");
}

/**
 * @param {Zip} zip
 * @param {string} name
 */
function zipFile(zip, name) {
  return new File([/** @type {Uint8Array<ArrayBuffer>} */ (zip.finish())], name, { type: "application/zip" });
}
