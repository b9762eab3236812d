// Files and folders from the device: chosen, dropped or pasted. With a handle, a save can write the file itself.

import { askForFiles } from "kifu/app/edit/opening.js";
import { link } from "kifu/app/state/address.js";
import { complain, notify } from "kifu/app/widgets/notices.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { renewPage, showTable } from "kifu-wasm/site/page/addresses.js";
import { call } from "kifu-wasm/site/page/connection.js";
import { notifyAcrossPages } from "kifu-wasm/site/page/lasting-notice.js";
import { isRecordLink } from "kifu-wasm/site/page/links.js";
import { askToPersist } from "kifu-wasm/site/page/storage.js";

/** @import { Device } from "kifu/backend/backend.js" */
/** @import { Chosen } from "kifu-wasm/site/worker/importing.js" */

/** A frame of another site has the pickers, but may not use them. */
const hasHandles = "showOpenFilePicker" in self && self === top;
const MOST_PROBLEMS_TOLD = 3;

/**
 * @param {FileSystemHandle} handle
 * @param {FileSystemDirectoryHandle} [folder] The one that it lies in.
 * @returns {Promise<Chosen[]>}
 */
async function filesOfHandle(handle, folder, above = "") {
  const path = above + handle.name;
  if (handle instanceof FileSystemFileHandle) return [{ path, source: handle, folder }];
  const inner = /** @type {FileSystemDirectoryHandle} */ (handle);
  const found = [];
  for await (const child of inner.values()) found.push(await filesOfHandle(child, inner, `${path}/`));
  return found.flat();
}

/**
 * For a drop in a browser without handles.
 * @param {FileSystemEntry} entry
 * @returns {Promise<Chosen[]>}
 */
async function filesOfEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
    return [{ path: entry.fullPath.replace(/^\//, ""), source: file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return found.flat();
    found.push(...(await Promise.all(some.map(filesOfEntry))));
  }
}

/** @param {File} file */
function withoutHandle(file) {
  return { path: file.webkitRelativePath || file.name, source: file };
}

/**
 * An item can be asked only while its event lasts, so all three ways to it are taken at once.
 * @param {DataTransferItem} item
 * @returns {Promise<Chosen[]>}
 */
async function filesOfItem(item) {
  const file = item.getAsFile();
  const entry = item.webkitGetAsEntry();
  const handle = hasHandles && (await item.getAsFileSystemHandle().catch(() => null));
  if (handle) return filesOfHandle(handle);
  if (entry?.isDirectory) return filesOfEntry(entry);
  return file ? [withoutHandle(file)] : [];
}

/** @param {Promise<Chosen[]>[]} coming */
async function open(coming) {
  askToPersist();
  notify("opening", say("app.site.open.reading"), "plain");
  try {
    const chosen = (await Promise.all(coming)).flat();
    const { paths, place, isCollection, isWholeLibrary, problems, renamed } = await call("importFiles", chosen);
    const names = new Set(paths.map((path) => path.split("/")[0]));
    if (place !== null) location.hash = link({ file: place, game: 0, node: 0 });
    else if (isCollection) await showTable(names.size === 1 && !isWholeLibrary ? [...names][0] : "");
    else if (paths.length > 0) renewPage();
    const told = problems.slice(0, MOST_PROBLEMS_TOLD).map(wordMessage);
    if (problems.length > told.length)
      told.push(say("app.site.open.more-problems", { count: problems.length - told.length }));
    if (paths.length + problems.length === 0) told.push(say("app.site.open.nothing"));
    const kind = told.length > 0 ? "error" : "plain";
    for (const { name, other } of renamed.slice(0, 1)) told.push(say("app.site.open.renamed", { name, other }));
    notifyAcrossPages("opening", told.join(" "), kind);
  } catch (error) {
    notify("opening", null);
    complain(error);
  }
}

/** @param {Promise<FileSystemHandle[]>} picking */
function openPicked(picking) {
  picking.then(
    (handles) => open(handles.map((handle) => filesOfHandle(handle))),
    (error) => error.name !== "AbortError" && complain(error),
  );
}

/** @param {File[]} files */
function openFiles(files) {
  open([Promise.resolve(files.map(withoutHandle))]);
}

/** @type {Device} */
export const device = {
  chooseFiles() {
    if (hasHandles) openPicked(showOpenFilePicker({ multiple: true }));
    else askForFiles({ multiple: true }, openFiles);
  },
  chooseFolder() {
    if (hasHandles) openPicked(showDirectoryPicker().then((folder) => [folder]));
    else askForFiles({ webkitdirectory: true }, openFiles);
  },
  chooseAliases: () => new Promise((resolve) => askForFiles({}, ([file]) => resolve(call("setAliases", file)))),
  take: (transfer) => open([...transfer.items].filter(({ kind }) => kind === "file").map(filesOfItem)),
  takeLink(text) {
    // Mail programs break long lines, put brackets around a link, and add a signature after an empty line.
    const [paragraph] = text.trim().split(/\n\s*\n/);
    const [, fragment] = paragraph.replace(/\s*\n[\s>]*/g, "").match(/^[<「]?https?:\S*?(#\S*)$/) ?? [];
    if (!fragment || !isRecordLink(fragment)) return false;
    location.hash = fragment;
    return true;
  },
  get hint() {
    return say(hasHandles ? "app.site.open.in-place" : "app.site.open.as-copy");
  },
};

/** Once the site is installed, the system may hand it the files that are opened with it. */
export function acceptLaunches() {
  const { launchQueue } = /** @type {{ launchQueue?: { setConsumer: Function } }} */ (self);
  launchQueue?.setConsumer((/** @type {{ files: FileSystemHandle[] }} */ { files }) => {
    if (files.length > 0) openPicked(Promise.resolve([...files]));
  });
}

/** @returns {Promise<void>} */
export function chooseFont() {
  return new Promise((resolve) => askForFiles({}, ([file]) => resolve(call("addFont", file))));
}
