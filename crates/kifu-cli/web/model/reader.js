import { NONE } from "kifu/model/game.js";

/** @import { Game } from "kifu/model/game.js" */

/** Where someone is in a game, and the ways to go from there. */
export class Reader {
  node = 0;
  /**
   * The nodes from the root, through the current one, to the end of its variation. A new array whenever it changes.
   * @type {number[]}
   */
  line = [0];
  /** @type {Map<number, number>} The child that was last taken at each fork. */
  #taken = new Map();
  /** @type {(() => void)[]} */
  #watchers = [];
  #frame = 0;

  /**
   * @param {Game} game
   * @param {number} node
   */
  constructor(game, node) {
    this.game = game;
    this.node = node < game.count ? node : 0;
    this.#layLine();
  }

  /**
   * Calls back after changes, at most once a frame.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  changed() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      for (const watcher of this.#watchers) watcher();
    });
  }

  close() {
    this.#watchers = [];
  }

  get depth() {
    return this.game.depth[this.node];
  }

  get isOnMainLine() {
    return this.node <= this.game.mainEnd;
  }

  /** @param {number} node */
  isOnLine(node) {
    return this.line[this.game.depth[node]] === node;
  }

  /** @param {number} node */
  goTo(node) {
    if (!(node >= 0 && node < this.game.count) || node === this.node) return;
    this.node = node;
    if (!this.isOnLine(node)) this.#layLine();
    this.changed();
  }

  /** @param {number} count How many nodes to go along the line; negative for back. */
  step(count) {
    this.goTo(this.line[Math.max(0, Math.min(this.line.length - 1, this.depth + count))]);
  }

  /**
   * The start of the neighbouring variation, at the nearest fork that has one.
   * @param {1 | -1} direction
   */
  neighbour(direction) {
    const siblings = direction > 0 ? this.game.nextSibling : this.game.previousSibling;
    for (let depth = Math.min(this.depth + 1, this.line.length - 1), ahead = NONE; depth >= 0; depth--) {
      const sibling = siblings[this.line[depth]];
      if (depth > this.depth) ahead = sibling;
      else if (sibling !== NONE) return sibling;
      else if (depth === 0 || (ahead !== NONE && this.#hasNoSiblings(this.node))) return ahead;
    }
    return NONE;
  }

  /** @param {number} node */
  #hasNoSiblings(node) {
    return this.game.nextSibling[node] === NONE && this.game.previousSibling[node] === NONE;
  }

  /**
   * Goes to the same depth in the neighbouring variation, or as deep as that goes.
   * @param {1 | -1} direction
   */
  changeVariation(direction) {
    const [start, depth] = [this.neighbour(direction), this.depth];
    if (start === NONE) return;
    this.goTo(start);
    this.step(Math.max(0, depth - this.depth));
  }

  /** Goes to where this variation left the main line, and takes the main line on from there. */
  returnToMainLine() {
    while (!this.isOnMainLine) this.node = this.game.parent[this.node];
    for (const fork of this.#taken.keys()) if (fork <= this.game.mainEnd) this.#taken.delete(fork);
    this.#layLine();
    this.changed();
  }

  /** The variations to offer here, as the record's ST asks: the moves that may follow, or this one's alternatives. */
  variations() {
    const [siblings] = this.game.data.go?.style ?? [false];
    const fork = siblings ? this.game.parent[this.node] : this.node;
    const nodes = fork === NONE ? [] : this.game.children(fork);
    return { siblings, nodes: nodes.length > 1 ? nodes : [] };
  }

  get marksVariations() {
    return this.game.data.go?.style?.[1] ?? true;
  }

  #layLine() {
    const { parent, firstChild, nextSibling } = this.game;
    const line = [];
    for (let node = this.node; node !== NONE; node = parent[node]) {
      line.push(node);
      if (node > 0 && nextSibling[firstChild[parent[node]]] !== NONE) this.#taken.set(parent[node], node);
    }
    line.reverse();
    for (let node = this.node; firstChild[node] !== NONE; line.push(node)) {
      node = this.#taken.get(node) ?? firstChild[node];
    }
    this.line = line;
  }
}
