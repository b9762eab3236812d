import { say } from "kifu/app/words/catalogue.js";
import { pairs, point, points, rectangle } from "kifu/board/go/points.js";
import { pointName, stoneAt, wholeBoard } from "kifu/board/go/view.js";

/** @import { Stones } from "kifu/app/state/go-rules.js" */
/** @import { Both, GoBoard, NodeData } from "kifu/backend/data.js" */
/** @import { Pair, Point } from "kifu/board/go/points.js" */
/** @import { GoGrid } from "kifu/board/go/view.js" */

/**
 * @typedef {object} Position
 * @property {Uint8Array} stones For each point, row by row: 0 empty, 1 black, 2 white.
 * @property {Int32Array} movers For each point, the node whose move put its stone there, or else -1.
 * @property {Both<number>} captures
 * @property {Stones["loneCapture"]} loneCapture
 * @property {string} dimmed
 * @property {string} view
 */

/** A position is kept at every so many nodes of depth, so that a step never replays more than that. */
const CHECKPOINT_SPACING = 256;

/** The positions of a game of Go. The backend has applied the rules; this only adds up the changes. */
export class GoPositions {
  /** @type {Map<number, Position>} */
  #checkpoints = new Map();
  /** @type {{ node: number, position: Position } | null} */
  #latest = null;

  /** @type {Map<string, Point> | null} */
  #pointsByName = null;
  #nodes;
  #links;

  /**
   * @param {GoBoard} board
   * @param {NodeData[]} nodes
   * @param {{ parent: Int32Array, depth: Int32Array }} links
   */
  constructor({ columns, rows, stars, problem }, nodes, links) {
    this.#nodes = nodes;
    this.#links = links;
    this.width = columns.length;
    this.height = rows;
    /** @type {GoGrid} */
    this.grid = { columns, rows: Array.from({ length: rows }, (_, y) => String(rows - y)), stars };
    this.frame = problem && !nodes[0].go?.view ? pairs(problem)[0] : this.#frame();
    this.isCropped = rectangle(...this.frame) !== rectangle(...wholeBoard(this.grid));
  }

  /** @param {string} move */
  label(move) {
    return move === "pass" ? say("app.node.pass") : this.name(point(move));
  }

  /** @param {Point} place */
  name(place) {
    return pointName(this.grid, place);
  }

  /**
   * The point with a name such as "Q16" or "q16", if the board has it.
   * @param {string} name
   */
  named(name) {
    this.#pointsByName ??= new Map(
      points(rectangle(...wholeBoard(this.grid))).map((place) => [this.name(place).toUpperCase(), place]),
    );
    return this.#pointsByName.get(name.toUpperCase()) ?? null;
  }

  /**
   * Where a node's move was played, unless it has none or passes.
   * @param {number} node
   */
  played(node) {
    const { black, white } = this.#nodes[node];
    const move = black ?? white;
    return move === undefined || move === "pass" ? null : point(move);
  }

  /**
   * @param {Stones} position
   * @param {Point} place
   */
  stone({ stones }, place) {
    return stoneAt({ grid: this.grid, stones }, place);
  }

  /**
   * The part of the board that any node shows. It is one for the whole game, so the board keeps still.
   * @returns {Pair}
   */
  #frame() {
    const views = this.#nodes[0].go?.view ? this.#nodes.flatMap(({ go }) => go?.view ?? []) : [""];
    if (views.includes("")) return wholeBoard(this.grid);
    const [end, corner] = wholeBoard(this.grid);
    for (const [from, to] of views.flatMap((view) => pairs(view))) {
      Object.assign(corner, { x: Math.min(corner.x, from.x), y: Math.min(corner.y, from.y) });
      Object.assign(end, { x: Math.max(end.x, to.x), y: Math.max(end.y, to.y) });
    }
    return [corner, end];
  }

  /** @param {number} node */
  at(node) {
    if (this.#latest?.node === node) return this.#latest.position;
    const path = [];
    let start = node;
    for (; start >= 0 && !this.#checkpoints.has(start); start = this.#links.parent[start]) path.push(start);
    const empty = {
      stones: new Uint8Array(this.width * this.height),
      movers: new Int32Array(this.width * this.height).fill(-1),
      captures: { black: 0, white: 0 },
      loneCapture: null,
      dimmed: "",
      view: "",
    };
    const position = copy(this.#checkpoints.get(start) ?? empty);
    for (const step of path.reverse()) {
      this.#apply(position, step);
      if (this.#links.depth[step] % CHECKPOINT_SPACING === 0) this.#checkpoints.set(step, copy(position));
    }
    this.#latest = { node, position };
    return position;
  }

  /**
   * @param {Position} position
   * @param {number} node
   */
  #apply(position, node) {
    const { black, white, go } = this.#nodes[node];
    const played = this.played(node);
    const index = played && played.y * this.width + played.x;
    if (index !== null) position.stones[index] = black === undefined ? 2 : 1;
    [go?.empty, go?.black, go?.white].forEach((changed, stone) => {
      for (const [from, to] of pairs(changed)) {
        for (let row = from.y * this.width; row <= to.y * this.width; row += this.width) {
          position.stones.fill(stone, row + from.x, row + to.x + 1);
          position.movers.fill(-1, row + from.x, row + to.x + 1);
        }
      }
    });
    if (index !== null && position.stones[index] !== 0) position.movers[index] = node;
    const isSetup = go?.black !== undefined || go?.white !== undefined;
    if (isSetup || go?.empty || black || white) position.loneCapture = null;
    if (!go) return;
    const taken = played && go.captures && !isSetup ? points(go.empty) : [];
    if (played && taken.length === 1) position.loneCapture = { played, taken: taken[0] };
    position.captures = go.captures ?? position.captures;
    position.dimmed = go.dimmed ?? position.dimmed;
    position.view = go.view ?? position.view;
  }
}

/** @param {Position} position */
function copy(position) {
  return { ...position, stones: position.stones.slice(), movers: position.movers.slice() };
}
