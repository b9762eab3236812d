// What a board can ask about its record.

import { call } from "kifu-wasm/package/element/connection.js";
import { addGungiFont } from "kifu-wasm/package/element/styles.js";

/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { CatalogEntry, GameData } from "kifu/backend/data.js" */
/** @import { Source } from "kifu-wasm/package/element/worker.js" */

/** @typedef {Pick<Backend, "isReadOnly" | "game" | "trial" | "count"> & { entries(): Promise<CatalogEntry[]> }} BoardBackend */

/**
 * @param {string} json
 * @returns {GameData}
 */
export function readGame(json) {
  const data = JSON.parse(json);
  if (data.gungi) addGungiFont();
  // With no edits, a node's number serves as its id.
  return { ...data, node_ids: [[0, data.nodes.length]] };
}

/**
 * @param {Source} source
 * @returns {BoardBackend}
 */
export function boardBackend(source) {
  return {
    isReadOnly: false,
    entries: async () => JSON.parse(await call("entries", source)),
    game: async ({ number }) => readGame(await call("game", source, number)),
    trial: async ({ number }, node, moves) => JSON.parse(await call("trial", source, number, node, moves)),
    count: async ({ number }, query) => JSON.parse(await call("count", source, number, query)),
  };
}
