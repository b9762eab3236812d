// The game and node in the URL, so that reloading and bookmarks work.

/** @typedef {{ game: number, node: number }} Address The game is an index; the URL counts from 1. */

let pending = 0;

/** @returns {Address} */
export function readAddress() {
  clearTimeout(pending);
  const fields = new URLSearchParams(location.hash.slice(1));
  const count = (/** @type {string} */ name) => Math.max(0, Number.parseInt(fields.get(name) ?? "", 10) || 0);
  return { game: Math.max(0, count("game") - 1), node: count("node") };
}

/** @param {Address} address */
export function link({ game, node }) {
  return `#game=${game + 1}&node=${node}`;
}

/** @param {Address} address */
export function writeAddress(address) {
  clearTimeout(pending);
  // Browsers limit how often the history may be rewritten, and a held key would pass that limit.
  pending = setTimeout(() => history.replaceState(null, "", link(address)), 100);
}
