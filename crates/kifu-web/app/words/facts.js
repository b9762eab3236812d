// A game's ranks, dates and results, from their notation into words. In English they stay as they are.

import { say, wordMessage } from "kifu/app/words/catalogue.js";

/** @import { Side } from "kifu/backend/data.js" */

const VICTORIES = /** @type {const} */ ({
  R: "app.result.resignation",
  T: "app.result.time",
  F: "app.result.forfeit",
  "": "app.result.win",
});

/**
 * Any spelling but one like "3d" is the record's own text.
 * @param {string} rank
 */
export function rankWords(rank) {
  if (/^[1-9]p$/i.test(rank)) return wordMessage({ id: `rank.pro.${rank[0]}` });
  if (!/^\d\d?[kd]$/i.test(rank)) return rank;
  return say(/k/i.test(rank) ? "rank.kyu" : "rank.dan", { count: Number.parseInt(rank, 10) });
}

/**
 * @param {string} player As a catalog has it, such as "Ada (3d)". A rank alone has its colour for a name.
 * @param {Side} side
 */
export function playerWords(player, side) {
  const [, name, rank] = player.match(/^(.*) \(([^()]*)\)$/s) ?? [];
  if (rank === undefined) return player;
  return `${name.toLowerCase() === side ? say(`side.${side}`) : name} (${rankWords(rank)})`;
}

/**
 * Whether a single digit gets a zero before it depends on the language.
 * @param {string} digits Two of them.
 */
function monthOrDay(digits) {
  return digits.startsWith("0") ? say("date.one-digit", { digit: digits.slice(1) }) : digits;
}

/** @param {string} date Such as "2019-03-09", "2019-03" or "2019". */
export function dateWords(date) {
  const [year, ...rest] = date.split("-");
  const [month, day] = rest.map(monthOrDay);
  if (day) return say("date.day", { year, month, day });
  return month ? say("date.month", { year, month }) : say("date.year", { year });
}

/** @param {string} result SGF's short form, such as "B+R". */
export function resultWords(result) {
  if (result === "0") return say("app.result.draw");
  if (result === "Void") return say("app.result.void");
  const [, winner, victory] = result.match(/^([BW])\+([RTF]|[\d.]*)$/) ?? [];
  if (!winner) return result;
  const side = say(winner === "B" ? "app.sign.black" : "app.sign.white");
  if (victory in VICTORIES) return say(VICTORIES[/** @type {keyof typeof VICTORIES} */ (victory)], { side });
  return say("app.result.points", { side, points: victory });
}
