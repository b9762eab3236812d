// The table's filter, which the explorer follows. An address has it as a query string.

import { say } from "kifu/app/words/catalogue.js";
import { sideName } from "kifu/app/words/values.js";

/** @import { GameFilter, WantedResult } from "kifu/backend/data.js" */

const FIELDS = /** @type {const} */ (["text", "player", "color", "date", "rank", "result", "event", "folder"]);

/** @returns {Record<WantedResult, string>} */
export function resultNames() {
  return {
    black: say("app.collection.filter.black-won"),
    white: say("app.collection.filter.white-won"),
    draw: say("result.draw"),
    won: say("app.collection.filter.won"),
    lost: say("app.collection.filter.lost"),
  };
}

/**
 * @param {string} written
 * @returns {GameFilter}
 */
export function readFilter(written) {
  const fields = new URLSearchParams(written);
  const isKnown = (/** @type {string} */ name, /** @type {string} */ value) =>
    (name !== "color" || value === "black" || value === "white") &&
    (name !== "result" || Object.hasOwn(resultNames(), value));
  const given = FIELDS.map((name) => [name, fields.get(name) ?? ""]);
  return Object.fromEntries(given.filter(([name, value]) => value.trim() && isKnown(name, value)));
}

/** @param {GameFilter} filter */
export function writeFilter(filter) {
  return String(new URLSearchParams(FIELDS.flatMap((name) => (filter[name]?.trim() ? [[name, filter[name]]] : []))));
}

/**
 * Each criterion but the words, as a few words and the filter without it.
 * @param {GameFilter} filter
 * @returns {{ words: string, rest: GameFilter }[]}
 */
export function criteriaOf(filter) {
  const { player, color, date, rank, result, event, folder } = filter;
  const range = (/** @type {string} */ written) => written.replace("..", "–");
  const isOfPlayer = result === "won" || result === "lost";
  /** @type {[string | undefined, GameFilter][]} */
  const criteria = [
    [folder?.split("/").findLast(Boolean), { folder: undefined }],
    [
      player && color ? say("app.collection.filter.player-as", { player, color: sideName(color) }) : player,
      { player: undefined, color: undefined, result: isOfPlayer ? undefined : result },
    ],
    [date && range(date), { date: undefined }],
    [rank && range(rank), { rank: undefined }],
    [result && resultNames()[result], { result: undefined }],
    [event, { event: undefined }],
  ];
  return criteria.flatMap(([words, cleared]) => (words ? { words, rest: { ...filter, ...cleared } } : []));
}
