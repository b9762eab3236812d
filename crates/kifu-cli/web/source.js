// Where the records come from.

/** @import { Catalog, GameData } from "kifu/data.js" */

/** @param {string} path */
async function request(path) {
  const response = await fetch(path).catch(() => {
    throw new Error("kifu is no longer running. Start it again, and open the address that it prints.");
  });
  if (!response.ok) throw new Error((await response.text()) || "There is no such game.");
  return response.json();
}

/** @returns {Promise<Catalog>} */
export function loadCatalog() {
  return request("games");
}

/**
 * @param {number} index The game's place in the catalog.
 * @returns {Promise<GameData>}
 */
export function loadGame(index) {
  return request(`games/${index}`);
}
