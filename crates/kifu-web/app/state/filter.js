import { folded, textSearch } from "kifu/app/state/text-search.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Side } from "kifu/backend/data.js" */

/** @typedef {"hotspot" | "comment" | "name" | "position" | "mistake" | "good" | "markup" | "branch"} Kind */

/** @type {Record<Kind, (game: Game, node: number) => unknown>} */
const IS_OF_KIND = {
  hotspot: (game, node) => game.at(node).hotspot,
  comment: (game, node) => game.at(node).comment,
  name: (game, node) => game.at(node).name,
  position: (game, node) => game.at(node).position_valuation,
  mistake: (game, node) => isMistake(game, node),
  good: (game, node) => game.at(node).move_valuation?.kind === "good",
  markup: (game, node) => {
    const { go } = game.at(node);
    return go && (go.marks || go.dimmed !== undefined || go.view !== undefined);
  },
  branch: (game, node) => game.childCount[node] > 1,
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(IS_OF_KIND));

/**
 * @param {Game} game
 * @param {number} node
 */
export function isMistake(game, node) {
  const kind = game.at(node).move_valuation?.kind;
  return kind === "bad" || kind === "doubtful";
}

/**
 * Whether any node of a game is of a kind.
 * @param {Game} game
 * @param {Kind} kind
 */
export function hasKind(game, kind) {
  return game.data.nodes.some((_, node) => IS_OF_KIND[kind](game, node));
}

/**
 * @typedef {object} Criteria A colour and a text narrow whatever the kinds let through.
 * @property {Kind[]} kinds
 * @property {boolean} needsEveryKind
 * @property {Side | null} side
 * @property {string} text
 * @property {boolean} everywhere All variations, rather than this line.
 */

/**
 * @typedef {object} Selection
 * @property {number[]} nodes In the order of their numbers, which along a line is the order of play.
 * @property {Record<string, number>} counts For each kind and each side, how many nodes it has under the other criteria.
 * @property {number} total
 */

/** @type {Criteria} */
export const NO_CRITERIA = { kinds: [], needsEveryKind: false, side: null, text: "", everywhere: false };

/** Chooses the nodes of the position list. */
export class Filter {
  criteria = NO_CRITERIA;
  /** @type {{ criteria: Criteria, line: number[], selection: Selection } | null} */
  #latest = null;
  /** @type {string[]} */
  #texts = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  get isOn() {
    const { kinds, side, text } = this.criteria;
    return kinds.length > 0 || side !== null || text.trim() !== "";
  }

  /** @param {number[]} line */
  select(line) {
    const { criteria } = this;
    if (this.#latest?.criteria !== criteria || (!criteria.everywhere && this.#latest.line !== line)) {
      const scope = criteria.everywhere ? Array.from({ length: this.game.count }, (_, node) => node) : line;
      this.#latest = { criteria, line, selection: this.#sift(scope) };
    }
    return this.#latest.selection;
  }

  /**
   * @param {number[]} scope
   * @returns {Selection}
   */
  #sift(scope) {
    const { game } = this;
    const { kinds, needsEveryKind, side, text } = this.criteria;
    const hasWords = textSearch(text);
    const counts = Object.fromEntries([...KINDS, "black", "white"].map((name) => [name, 0]));
    const nodes = scope.filter((node) => {
      if (text !== "" && !hasWords(this.#text(node))) return false;
      const mover = game.move(node)?.side;
      const has = KINDS.filter((kind) => IS_OF_KIND[kind](game, node));
      const fitsSide = side === null || side === mover;
      const fitsKinds = kinds.length === 0 || kinds[needsEveryKind ? "every" : "some"]((kind) => has.includes(kind));
      if (fitsSide) for (const kind of has) counts[kind]++;
      if (fitsKinds && mover) counts[mover]++;
      return fitsSide && fitsKinds;
    });
    return { nodes, counts, total: scope.length };
  }

  /** @param {number} node */
  #text(node) {
    const { name = "", comment = "" } = this.game.at(node);
    this.#texts[node] ??= folded(`${name} ${comment}`);
    return this.#texts[node];
  }
}
