// The problems of some games, before their records are loaded.

import { Game } from "kifu/app/state/game.js";
import { withoutEnding } from "kifu/app/widgets/download.js";

/** @import { Backend, GameId } from "kifu/backend/backend.js" */
/** @import { CatalogEntry, GameData } from "kifu/backend/data.js" */

/** @typedef {{ entry: CatalogEntry, node: number, key: string }} Item A problem starts at that node of the entry's game. */

/** A set of thousands must not keep them all. */
const MOST_KEPT = 200;

/**
 * @param {CatalogEntry[]} entries
 * @returns {Item[]}
 */
export function problemItems(entries) {
  return entries.flatMap((entry) => entry.problems?.map(([node, key]) => ({ entry, node, key })) ?? []);
}

/** @param {CatalogEntry} entry */
export function fileStem({ file }) {
  return withoutEnding(file.split(/[/\\]/).at(-1) ?? "");
}

/**
 * @param {GameData} data
 * @param {Item} item
 */
export function problemOf({ problems, mistakes }, { node, key }) {
  const all = [...problems, ...mistakes];
  // The record may have been edited since it was listed.
  return all.find((one) => one.key === key && one.node === node) ?? all.find((one) => one.key === key) ?? all.at(0);
}

/** Loads each game once. */
export class GameCache {
  /** @type {Map<string, Promise<Game>>} */
  #games = new Map();
  #load;

  /** @param {Backend["game"]} load */
  constructor(load) {
    this.#load = load;
  }

  /** @param {GameId} id */
  get({ place, number }) {
    const key = `${place} ${number}`;
    const known = this.#games.get(key);
    if (known) return known;
    if (this.#games.size >= MOST_KEPT) this.#games.clear();
    const game = this.#load({ place, number }).then((data) => new Game(data));
    this.#games.set(key, game);
    game.catch(() => this.#games.delete(key));
    return game;
  }
}
