// The problems among a collection's games, in the natural order of their files.

import { GameList } from "kifu/app/collection/catalog.js";
import { fileStem, problemItems } from "kifu/app/solve/items.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Backend, GameId } from "kifu/backend/backend.js" */
/** @import { CatalogEntry } from "kifu/backend/data.js" */

/** @param {CatalogEntry} entry */
function folderOf({ file }) {
  return file.replace(/[^/\\]*$/, "");
}

/**
 * 2 comes before 11.
 * @param {CatalogEntry[]} entries
 */
export function inNaturalOrder(entries) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const withProblems = entries.filter(({ problems }) => problems);
  return problemItems(withProblems.sort((first, second) => compare(first.file, second.file)));
}

/**
 * The name of the one file or folder that some games are in.
 * @param {CatalogEntry[]} entries
 */
export function titleOf(entries) {
  const [first] = entries;
  if (first && entries.every(({ place }) => place === first.place)) return fileStem(first);
  const isOneFolder = first && entries.every((entry) => folderOf(entry) === folderOf(first));
  const name = isOneFolder && folderOf(first).split(/[/\\]/).at(-2);
  return name && !/^\.+$/.test(name) ? name : say("app.solve.title");
}

/**
 * @param {Backend} backend
 * @param {string | null} filter What the games must fit. Without it, they are those of one game's file or, if that has no other
 *   problem, of its folder.
 * @param {GameId} id
 */
export async function listedSet(backend, filter, id) {
  const games = Object.assign(new GameList(), { filter: filter ?? "" });
  await games.load(backend);
  if (games.failure) throw games.failure;
  const fitting = games.shown().map((index) => games.entries[index]);
  const ofFile = fitting.filter(({ place }) => place === id.place);
  const entries = filter === null ? around(ofFile, fitting) : fitting;
  // A record that is not saved yet is in no list.
  const items = inNaturalOrder(filter === null && ofFile.length === 0 ? [(await backend.game(id)).entry] : entries);
  return { title: titleOf(items.map(({ entry }) => entry)), items };
}

/**
 * @param {CatalogEntry[]} ofFile
 * @param {CatalogEntry[]} all
 */
function around(ofFile, all) {
  if (problemItems(ofFile).length !== 1) return ofFile;
  return all.filter((entry) => folderOf(entry) === folderOf(ofFile[0]));
}
