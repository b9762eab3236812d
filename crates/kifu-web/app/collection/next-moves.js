// The rows of the moves that were played next.

import { stone } from "kifu/app/widgets/signs.js";
import { numeral, say } from "kifu/app/words/catalogue.js";
import { sideName } from "kifu/app/words/values.js";
import { html, svg } from "kifu/board/dom.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { NextRow } from "kifu/backend/data.js" */

export const MOST_MOVES = 12;
/** A chart joins years so as to have no more bars. */
const MOST_BARS = 20;

/**
 * Of all the games that go on, as a whole number such as "34", or "<1".
 * @param {NextRow} move
 * @param {NextRow[]} all
 */
export function percentOf({ games }, all) {
  const percent = (100 * games) / all.reduce((sum, other) => sum + other.games, 0);
  return percent < 0.5 ? "<1" : percent.toFixed(0);
}

/**
 * The years of all the moves' games, in spans of equal length.
 * @param {NextRow[]} all
 */
function periodsOf(all) {
  const years = [...new Set(all.flatMap((move) => move.years.map(([year]) => year)))];
  const [first, last] = [Math.min(...years), Math.max(...years)];
  const length = Math.ceil((last - first + 1) / MOST_BARS);
  const count = years.length > 1 ? Math.floor((last - first) / length) + 1 : 0;
  const gamesOf = (/** @type {NextRow[]} */ moves) => {
    const games = new Array(count).fill(0);
    if (count > 0)
      for (const [year, number] of moves.flatMap((move) => move.years))
        games[Math.floor((year - first) / length)] += number;
    return games;
  };
  return { first, last, length, gamesOf, totals: gamesOf(all) };
}

/**
 * A bar for each period, as high as the move's share of that period's games.
 * @param {NextRow} move
 * @param {ReturnType<typeof periodsOf>} periods
 */
function chart(move, { first, length, gamesOf, totals }) {
  if (totals.length === 0) return null;
  const shares = gamesOf([move]).map((games, index) => games / (totals[index] || 1));
  const highest = Math.max(...shares) || 1;
  const bars = shares.flatMap((share, index) => {
    if (totals[index] === 0) return [];
    const words = say("app.collection.find.year", { year: first + index * length, percent: Math.round(100 * share) });
    const height = Math.max(0.04, share / highest);
    return svg("rect", { x: index + 0.1, y: 1 - height, width: 0.8, height }, svg("title", {}, words));
  });
  const box = { viewBox: `0 0 ${shares.length} 1`, preserveAspectRatio: "none" };
  return svg("svg", { class: "years", ...box, "aria-hidden": "true" }, ...bars);
}

/**
 * With a row of headings.
 * @param {Game} game
 * @param {NextRow[]} all
 * @param {(move: NextRow) => void} play
 */
export function nextMoveRows(game, all, play) {
  if (all.length === 0) return [];
  const periods = periodsOf(all);
  const rows = all.slice(0, MOST_MOVES).map((move) => {
    const { color, text, games, win_rate: rate } = move;
    const bar = html("span", { class: "share" });
    bar.style.setProperty("--share", String(games / all[0].games));
    const wins = rate !== null && say("app.collection.find.wins", { percent: Math.round(rate * 100) });
    return html(
      "button",
      { type: "button", class: "row", "aria-description": sideName(color), onclick: () => play(move) },
      stone(color),
      html("b", { class: "move" }, game.go?.label(text) ?? text),
      bar,
      html("span", { class: "number", title: say("app.games.count", { count: games }) }, numeral(games)),
      html("span", { class: "number rate", title: say(`app.collection.find.rate.${color}`) }, wins),
      chart(move, periods),
    );
  });
  const headings = html(
    "div",
    { class: "headings", "aria-hidden": "true" },
    html("span", { class: "what" }, say("app.collection.find.next-moves")),
    html("span", { class: "number" }, say("app.collection.find.games")),
    html("span", { class: "number rate" }),
    periods.totals.length > 0 && html("span", { class: "years" }, `${periods.first}–${periods.last}`),
  );
  return [headings, ...rows];
}
