// The game and node in the URL, so that reloading and bookmarks work.

/** @typedef {{ game: number, node: number, encoding: string }} Address The game is an index; the URL counts from 1. */

let pending = 0;

/** @returns {Address} */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const count = (/** @type {string} */ name) => Math.max(0, Number.parseInt(fields.get(name) ?? "", 10) || 0);
  return { game: Math.max(0, count("game") - 1), node: count("node"), encoding: fields.get("encoding") ?? "" };
}

/** @param {Address} address */
export function link({ game, node, encoding }) {
  return `#${new URLSearchParams({ ...(encoding && { encoding }), game: String(game + 1), node: String(node) })}`;
}

/** @param {Address} address */
export function writeAddress(address) {
  clearTimeout(pending);
  // Browsers limit how often the history may be rewritten, and a held key would pass that limit.
  const before = location.hash;
  pending = setTimeout(() => {
    try {
      if (location.hash === before) history.replaceState(null, "", link(address));
    } catch {
      // A frame may have no address of its own.
    }
  }, 100);
}
