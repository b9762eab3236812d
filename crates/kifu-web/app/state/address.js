// The mode, the game, the node and the filter in the URL, so that reloading and bookmarks work.

import { KINDS, NO_CRITERIA } from "kifu/app/state/filter.js";
import { say } from "kifu/app/words/catalogue.js";
import { SIDES } from "kifu/app/words/values.js";

/** @import { Criteria } from "kifu/app/state/filter.js" */
/** @import { Level, Side } from "kifu/backend/data.js" */

/** @typedef {{ side: Side, level: Level }} Terms Those of a game against the engine. `side` is the user's. */

/** @typedef {{ after: string[], region: string | null }} Exploring Moves that are tried from the node, and two corners. */

/**
 * @typedef {object} Address
 * @property {number} file Its place among the open files. The URL counts from 1, and leaves the first out.
 * @property {number} game Its number in the file, or 0 for the first that can be shown.
 * @property {number} node
 * @property {Criteria} [criteria]
 * @property {"read" | "solve" | "guess"} [mode]
 * @property {string | null} [set] The problems to solve are those of the table's games that fit this filter.
 * @property {Terms | null} [terms] The game is being played.
 * @property {string} [games] The table's filter, as a query string.
 * @property {Exploring | null} [exploring] The collection is being explored.
 * @property {string | null} [blank] An empty board in place of a file: a size such as "19x19", or a mode of Gungi.
 * @property {number} [turned] How a Go board lies. See `symmetry.js`.
 */

/**
 * What the page of a game knows of its address, besides where its reader is.
 * @typedef {object} Visit
 * @property {string} games
 * @property {string | null} blank
 * @property {Partial<Address> | null} awaited The part that is for a mode which is still loading.
 * @property {((address: Required<Address>) => void)[]} followers They are told of each further address in this game.
 */

/** @type {Level[]} */
const LEVELS = ["beginner", "casual", "club", "full"];

let pending = 0;
/** Writes the address that waits, if there is one. */
let writeNow = () => {};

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
  const after = fields.get("explore");
  const mode = fields.get("mode");
  return {
    mode: mode === "solve" || mode === "guess" ? mode : "read",
    set: fields.get("set"),
    terms: player && level ? { side: player, level } : null,
    games: fields.get("games") ?? "",
    exploring: after === null ? null : { after: after.split(" ").filter(Boolean), region: fields.get("region") },
    blank: fields.get("blank"),
    turned: count("turned") % 8,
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
export function link(address) {
  const { file, game, node, criteria = NO_CRITERIA, mode = "read", set = null } = address;
  const { terms, games, exploring, blank, turned } = address;
  const fields = new URLSearchParams();
  if (mode !== "read") fields.append("mode", mode);
  if (set !== null) fields.append("set", set);
  if (blank) fields.append("blank", blank);
  else if (file > 0) fields.append("file", String(file + 1));
  fields.append("game", String(game));
  if (terms) {
    fields.append("play", terms.side);
    fields.append("level", terms.level);
  }
  if (games) fields.append("games", games);
  if (turned) fields.append("turned", String(turned));
  if (exploring) fields.append("explore", exploring.after.join(" "));
  if (exploring?.region) fields.append("region", exploring.region);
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
  writeNow = () => {
    writeNow = () => {};
    try {
      if (location.hash === before) history.replaceState(state, "", link(address));
    } catch {
      // A frame may have no address of its own.
    }
  };
  pending = setTimeout(() => writeNow(), 100);
}

/** A page may ask to write its address after the browser has gone on to another, and before it is told so. */
export function dropUnwrittenAddress() {
  writeNow = () => {};
}

/** Makes the place that is shown one that the browser's Back returns to. */
export function markInHistory() {
  writeNow();
  history.pushState(history.state, "", location.href);
}

/** @param {string} games Its filter. */
export function tableAddress(games) {
  return games ? `#${new URLSearchParams({ games })}` : "#games";
}

/** @param {string} hash */
export function isTableAddress(hash) {
  return /^#games(=|$)/.test(hash);
}

/** It leads to the table with the filter that the page has by then. */
export function wayToTable() {
  return {
    label: say("app.games.all"),
    get href() {
      writeNow();
      const { games, set } = readAddress(location.hash);
      return tableAddress(games || (set ?? ""));
    },
  };
}
