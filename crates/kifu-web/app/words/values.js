// Values in words.

import { say } from "kifu/app/words/catalogue.js";
import { playerWords } from "kifu/app/words/facts.js";

/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { CatalogEntry, Side, Valuation } from "kifu/backend/data.js" */

/** @type {Side[]} */
export const SIDES = ["black", "white"];

/** @param {Side} side */
export function sideName(side) {
  return say(`side.${side}`);
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export function opponent(side) {
  return side === "black" ? "white" : "black";
}

/** What programs write into a record in place of a player's name. */
const NO_NAME = /^(|\?+|black|white|unknown|[黑黒白][方番棋]?|흑|백)$/i;

/** @param {CatalogEntry} entry */
export function pairing({ players: { black, white } }) {
  if (NO_NAME.test(black ?? "") && NO_NAME.test(white ?? "")) return null;
  return say("app.game.pairing", {
    black: playerWords(black ?? sideName("black"), "black"),
    white: playerWords(white ?? sideName("white"), "white"),
  });
}

/**
 * The players come first, since a server gives its games no better name than a number.
 * @param {CatalogEntry} entry
 */
export function entryTitle(entry) {
  return pairing(entry) ?? entry.title ?? entry.file;
}

/**
 * The size of an estimated score, such as "12.5".
 * @param {number} value
 */
export function leadSize(value) {
  const size = Math.abs(value);
  return size.toFixed(size < 100 ? 2 : 1).replace(/(\.\d)0$/, "$1");
}

/**
 * An estimated score with who leads, such as "B+12.5".
 * @param {number} value
 */
export function lead(value) {
  const size = leadSize(value);
  if (value === 0) return size;
  return value > 0 ? say("lead.black", { size }) : say("lead.white", { size });
}

/**
 * @typedef {object} Grade
 * @property {MessageId} name
 * @property {MessageId} [nameOfMove] For where it is not plain that a move is meant.
 * @property {string} sign
 * @property {string} key Its class in the styles.
 * @property {number} place From 0 to 1 on its scale.
 */

/** @type {Record<string, Grade>} */
const GRADES = {
  good_for_black2: { name: "valuation.good_for_black.2", sign: "", key: "black-2", place: 0 },
  good_for_black1: { name: "valuation.good_for_black.1", sign: "", key: "black-1", place: 0.25 },
  even1: { name: "valuation.even.1", sign: "=", key: "even-1", place: 0.5 },
  even2: { name: "valuation.even.2", sign: "=", key: "even-2", place: 0.5 },
  good_for_white1: { name: "valuation.good_for_white.1", sign: "", key: "white-1", place: 0.75 },
  good_for_white2: { name: "valuation.good_for_white.2", sign: "", key: "white-2", place: 1 },
  unclear1: { name: "valuation.unclear.1", sign: "?", key: "unclear", place: 0.5 },
  unclear2: { name: "valuation.unclear.2", sign: "??", key: "unclear", place: 0.5 },
  bad2: { name: "app.grade.very-bad", nameOfMove: "valuation.bad.2", sign: "??", key: "very-bad", place: 0 },
  bad1: { name: "app.grade.bad", nameOfMove: "valuation.bad.1", sign: "?", key: "bad", place: 0.2 },
  doubtful1: {
    name: "app.grade.doubtful",
    nameOfMove: "valuation.doubtful.1",
    sign: "?!",
    key: "doubtful",
    place: 0.4,
  },
  interesting1: {
    name: "app.grade.interesting",
    nameOfMove: "valuation.interesting.1",
    sign: "!?",
    key: "interesting",
    place: 0.6,
  },
  good1: { name: "app.grade.good", nameOfMove: "valuation.good.1", sign: "!", key: "good", place: 0.8 },
  good2: {
    name: "app.grade.very-good",
    nameOfMove: "valuation.good.2",
    sign: "!!",
    key: "very-good",
    place: 1,
  },
};

/** @param {Valuation} valuation Of a position or of a move. */
export function grade({ kind, emphasis }) {
  return GRADES[`${kind}${emphasis}`];
}

/**
 * Such as "Very bad".
 * @param {Valuation} valuation
 */
export function gradeWords(valuation) {
  return say(grade(valuation).name);
}

/**
 * Such as "Very bad move".
 * @param {Valuation} valuation
 */
export function judgementWords(valuation) {
  const { name, nameOfMove = name } = grade(valuation);
  return say(nameOfMove);
}

/**
 * Enough of a text to fill one line.
 * @param {string} text
 */
export function firstWords(text) {
  return text.trimStart().slice(0, 160).replace(/\s+/g, " ");
}

/** @param {number} level */
export function hotspotWords(level) {
  return say(level === 2 ? "app.hotspot.major" : "app.hotspot.plain");
}

/**
 * The name that comments know a variation by.
 * @param {number} index
 */
export function variationLetter(index) {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}

/**
 * A move of Gungi without the sign that says how it ends the game.
 * @param {string} text
 */
export function withoutEndSign(text) {
  return text.replace(/[#=]$/, "");
}
