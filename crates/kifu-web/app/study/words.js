// Words that solving and guessing share.

import { say } from "kifu/app/words/catalogue.js";
import { SIDES, sideName } from "kifu/app/words/values.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { CardAction } from "kifu/app/study/card.js" */
/** @import { Side } from "kifu/backend/data.js" */

/** @typedef {Side | "both"} Sides */

const MOST_LISTED = 30;

/**
 * The names and comments of the nodes after `earlier`, up to and with `node`.
 * @param {Game} game
 * @param {number} earlier
 * @param {number} node
 */
export function wordsSince(game, earlier, node) {
  const words = [];
  for (let step = node; step > earlier; step = game.parent[step]) {
    const { name, comment } = game.at(step);
    words.push(comment ?? "", name ?? "");
  }
  return words.filter((text) => text.trim()).reverse();
}

/**
 * @param {Sides} chosen
 * @param {(sides: Sides) => void} choose
 * @returns {CardAction[]}
 */
export function sideChoices(chosen, choose) {
  return [...SIDES, /** @type {const} */ ("both")].map((sides) => ({
    label: sides === "both" ? say("app.study.both") : sideName(sides),
    isChosen: sides === chosen,
    run: () => choose(sides),
  }));
}

/**
 * Such as "2, 5, 7".
 * @param {number[]} numbers
 */
export function numberList(numbers) {
  return [...numbers.slice(0, MOST_LISTED), ...(numbers.length > MOST_LISTED ? ["…"] : [])].join(", ");
}
