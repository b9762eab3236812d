// From one revision of a game to the next.

import { Game, NONE } from "kifu/model/game.js";

/** @import { Update } from "kifu/data.js" */

/**
 * @param {Game} game
 * @param {Update} update
 */
export function patched({ data }, { overview, nodes: { count, same, changed } }) {
  const shift = data.nodes.length - count;
  const nodes = Array.from(
    { length: count },
    (_, node) => changed[node] ?? data.nodes[node < same ? node : node + shift],
  );
  return new Game({ ...overview, nodes });
}

/**
 * The node that the same moves lead to in another revision or, where they are gone, the last that they reach.
 * @param {Game} before
 * @param {number} node
 * @param {Game} after
 */
export function counterpart(before, node, after) {
  const path = [];
  for (let step = node; step > 0; step = before.parent[step]) path.push(step);
  let reached = 0;
  for (const step of path.reverse()) {
    const alike = (/** @type {Game} */ game, /** @type {number} */ parent) =>
      game.children(parent).filter((child) => moveKey(game, child) === moveKey(before, step));
    const next = alike(after, reached)[alike(before, before.parent[step]).indexOf(step)] ?? NONE;
    if (next === NONE) return { node: reached, isSame: false };
    reached = next;
  }
  return { node: reached, isSame: true };
}

/**
 * @param {Game} game
 * @param {number} node
 */
function moveKey(game, node) {
  const { black, white } = game.at(node);
  return `${black} ${white}`;
}
