// Makes a game fit for showing one of its problems.

import { Game } from "kifu/app/state/game.js";
import { Reader } from "kifu/app/state/reader.js";
import { opponent } from "kifu/app/words/values.js";
import { pairs } from "kifu/board/go/points.js";

/** @import { GameData, NodeData, ProblemData } from "kifu/backend/data.js" */

/** The colours' names in an author's words. 黒 is Japanese, and 黑 Chinese. */
const COLOR_WORDS = /\b(?:[Bb]lack|[Ww]hite)\b|[黑黒白]|(?<![가-힣])[흑백]/g;
const OTHER_COLOR = new Map(
  ["Black White", "black white", "흑 백", "黒 白", "黑 白"].flatMap((names) => {
    const [black, white] = names.split(" ");
    return /** @type {[string, string][]} */ ([
      [black, white],
      [white, black],
    ]);
  }),
);

/**
 * A reader at the problem's start, cropped to it, and with the solver to play whatever the record's `PL` says.
 * @param {GameData} data
 * @param {ProblemData} problem
 */
export function readerFor(data, problem) {
  const nodes = data.nodes.with(problem.node, { ...data.nodes[problem.node], to_play: problem.to_play });
  const game = new Game({ ...data, nodes });
  if (game.go && problem.frame) game.go.frame = pairs(problem.frame)[0];
  const reader = new Reader(game);
  reader.goTo(problem.node);
  return reader;
}

/**
 * A problem of Go with its colours swapped, in the author's words too.
 * @param {GameData} data
 * @param {ProblemData} problem
 * @returns {[GameData, ProblemData]}
 */
export function withColorsSwapped(data, problem) {
  return [
    { ...data, nodes: data.nodes.map(swappedNode) },
    { ...problem, to_play: opponent(problem.to_play) },
  ];
}

/**
 * @param {NodeData} node
 * @returns {NodeData}
 */
function swappedNode(node) {
  const { go, to_play: turn, name, comment } = node;
  return {
    ...swapped(node),
    to_play: turn && opponent(turn),
    name: name && swappedWords(name),
    comment: comment && swappedWords(comment),
    go: go && { ...swapped(go), marks: go.marks && swapped(go.marks), captures: go.captures && swapped(go.captures) },
  };
}

/**
 * @template {{ black?: unknown, white?: unknown }} T
 * @param {T} both
 * @returns {T}
 */
function swapped(both) {
  return { ...both, black: both.white, white: both.black };
}

/** @param {string} text */
function swappedWords(text) {
  const isJapanese = /[ぁ-ヿ黒]/.test(text);
  return text.replace(COLOR_WORDS, (name) => (name === "白" && isJapanese ? "黒" : (OTHER_COLOR.get(name) ?? name)));
}
