// The mode, the game, the node and the filter in the URL, so that reloading and bookmarks work.

import { KINDS, NO_CRITERIA } from "kifu/app/state/filter.js";
import { SIDES } from "kifu/app/words/values.js";

/** @import { Criteria } from "kifu/app/state/filter.js" */
/** @import { Level, Side } from "kifu/backend/data.js" */

/** @typedef {{ side: Side, level: Level }} Terms Those of a game against the engine. `side` is the user's. */

/**
 * @typedef {object} Address
 * @property {number} file Its place among the open files. The URL counts from 1, and leaves the first out.
 * @property {number} game Its number in the file, or 0 for the first that can be shown.
 * @property {number} node
 * @property {Criteria} [criteria]
 * @property {"read" | "solve" | "guess"} [mode]
 * @property {string | null} [set] The problems to solve are those of the table's games that fit this text.
 * @property {Terms | null} [terms] The game is being played.
 */

/** @type {Level[]} */
const LEVELS = ["beginner", "casual", "club", "full"];

let pending = 0;

/**
 * @param {string} hash With its `#`.
 * @returns {Required<Address>}
 */
export function readAddress(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const count = (/** @type {string} */ name) => Math.max(0, Number.parseInt(fields.get(name) ?? "", 10) || 0);
  const side = (/** @type {string} */ name) => SIDES.find((known) => known === fields.get(name)) ?? null;
  const player = side("play");
  const level = LEVELS.find((known) => known === fields.get("level"));
  const mode = fields.get("mode");
  return {
    mode: mode === "solve" || mode === "guess" ? mode : "read",
    set: fields.get("set"),
    terms: player && level ? { side: player, level } : null,
    file: Math.max(0, count("file") - 1),
    game: count("game"),
    node: count("node"),
    criteria: {
      kinds: KINDS.filter((kind) => fields.getAll("kind").includes(kind)),
      needsEveryKind: fields.get("kinds") === "all",
      side: side("side"),
      text: fields.get("text") ?? "",
      everywhere: fields.get("lines") === "all",
    },
  };
}

/** @param {Address} address */
export function link({ file, game, node, criteria = NO_CRITERIA, mode = "read", set = null, terms = null }) {
  const fields = new URLSearchParams();
  if (mode !== "read") fields.append("mode", mode);
  if (set !== null) fields.append("set", set);
  if (file > 0) fields.append("file", String(file + 1));
  fields.append("game", String(game));
  if (terms) {
    fields.append("play", terms.side);
    fields.append("level", terms.level);
  }
  for (const kind of criteria.kinds) fields.append("kind", kind);
  if (criteria.needsEveryKind) fields.append("kinds", "all");
  if (criteria.side) fields.append("side", criteria.side);
  if (criteria.text) fields.append("text", criteria.text);
  if (criteria.everywhere) fields.append("lines", "all");
  fields.append("node", String(node));
  return `#${fields}`;
}

/**
 * @param {import("kifu/backend/data.js").CatalogEntry} entry
 * @returns {Address}
 */
export function addressOf({ place, number }, node = 0) {
  return { file: place, game: number, node };
}

/**
 * @param {Address} address
 * @param {unknown} [state] What `history.state` is to be.
 */
export function writeAddress(address, state = null) {
  clearTimeout(pending);
  // Browsers limit how often the history may be rewritten, and a held key would pass that limit.
  const before = location.hash;
  pending = setTimeout(() => {
    try {
      if (location.hash === before) history.replaceState(state, "", link(address));
    } catch {
      // A frame may have no address of its own.
    }
  }, 100);
}
