import { GoPositions } from "kifu/app/state/go-positions.js";
import { settings } from "kifu/app/state/settings.js";
import { say, wordArgument, wordMessage } from "kifu/app/words/catalogue.js";
import { entryTitle, pairing } from "kifu/app/words/values.js";

/** @import { GameData, GungiNode, Info, NodeData, Side } from "kifu/backend/data.js" */

/** Stands for "no such node" in the links. */
export const NONE = -1;

/**
 * Such as "White to play, in check".
 * @param {Side} side
 * @param {GungiNode | undefined} gungi
 */
export function turnWords(side, gungi) {
  if (gungi?.ending_message) return wordMessage(gungi.ending_message);
  return say(gungi?.check ? `app.turn.in-check.${side}` : `app.turn.${side}`);
}

/** @param {NodeData} node */
function isAnnotated({ name, comment, position_valuation, move_valuation, value, hotspot, go }) {
  const isNoted = name || comment || position_valuation || move_valuation || hotspot;
  return Boolean(isNoted || value !== undefined || go?.marks?.labels || go?.figure !== undefined);
}

/** A game's tree. A node is its number, and the links are in flat arrays, so that large trees stay light. */
export class Game {
  /** @param {GameData} data */
  constructor(data) {
    const count = data.nodes.length;
    this.data = data;
    this.count = count;
    this.isProblem = data.problems.length > 0;
    this.hasPlayers = pairing(data.entry) !== null && !this.isProblem;
    this.title = this.isProblem ? (data.entry.title ?? data.entry.file) : entryTitle(data.entry);
    this.parent = new Int32Array(count).fill(NONE);
    this.firstChild = new Int32Array(count).fill(NONE);
    this.nextSibling = new Int32Array(count).fill(NONE);
    this.previousSibling = new Int32Array(count).fill(NONE);
    this.childCount = new Int32Array(count);
    this.depth = new Int32Array(count);
    this.moveNumber = new Float64Array(count);
    this.whiteToPlay = new Uint8Array(count);
    /** The node whose information describes each node; 0 for the game's own. */
    this.infoNode = new Int32Array(count);
    /** The main line is the nodes from 0 up to this one. */
    this.mainEnd = 0;
    /** @type {number[]} In all variations, in the order of their numbers. */
    this.hotspots = [];
    this.hasValues = false;
    this.hasForks = false;
    /** Whether any node but the root has something for the info box to show. */
    this.hasAnnotations = false;
    /** The last node of the main line that has a move, or else the root. */
    this.lastMove = 0;
    this.#link();
    this.go = data.go && new GoPositions(data.go, data.nodes, this);
  }

  #link() {
    const lastChild = new Int32Array(this.count).fill(NONE);
    for (let node = 0; node < this.count; node++) {
      const { back = 1, black, white, move_number: number, to_play: turn, info, hotspot, value } = this.at(node);
      const parent = node - back;
      const moved = black !== undefined || white !== undefined;
      if (hotspot) this.hotspots.push(node);
      if (value !== undefined) this.hasValues = true;
      if (node > 0) {
        const previous = lastChild[parent];
        if (previous === NONE) this.firstChild[parent] = node;
        else this.nextSibling[previous] = node;
        this.hasForks ||= previous !== NONE;
        this.hasAnnotations ||= isAnnotated(this.at(node));
        if (previous === NONE && parent === this.mainEnd) this.mainEnd = node;
        if (moved && node === this.mainEnd) this.lastMove = node;
        this.previousSibling[node] = previous;
        lastChild[parent] = node;
        this.childCount[parent]++;
        this.parent[node] = parent;
        this.depth[node] = this.depth[parent] + 1;
        this.infoNode[node] = info && node > this.mainEnd ? node : this.infoNode[parent];
      }
      this.moveNumber[node] = number ?? (node > 0 ? this.moveNumber[parent] : 0) + Number(moved);
      if (turn) this.whiteToPlay[node] = Number(turn === "white");
      else this.whiteToPlay[node] = moved ? Number(black !== undefined) : this.whiteToPlay[parent];
    }
  }

  /**
   * @param {number} node
   * @returns {NodeData}
   */
  at(node) {
    return this.data.nodes[node];
  }

  /** Where a reader starts: a problem may set its stones up in a later node than the root. */
  get opening() {
    return this.data.problems[0]?.node ?? 0;
  }

  /**
   * A node's id, which stays with it through every edit while its number may not.
   * @param {number} node
   */
  id(node) {
    let rest = node;
    for (const [first, count] of this.data.node_ids) {
      if (rest < count) return first + rest;
      rest -= count;
    }
    return NONE;
  }

  /** @param {number} id */
  withId(id) {
    let before = 0;
    for (const [first, count] of this.data.node_ids) {
      if (id >= first && id < first + count) return before + id - first;
      before += count;
    }
    return NONE;
  }

  /** @param {number} node */
  children(node) {
    const children = [];
    for (let child = this.firstChild[node] ?? NONE; child !== NONE; child = this.nextSibling[child])
      children.push(child);
    return children;
  }

  /**
   * @param {number} node
   * @returns {{ side: Side, text: string } | null}
   */
  move(node) {
    const { black, white } = this.at(node);
    if (black !== undefined) return { side: "black", text: black };
    return white === undefined ? null : { side: "white", text: white };
  }

  /**
   * The node's move as players say it, or else what kind of node it is.
   * @param {number} node
   */
  label(node) {
    const move = this.move(node);
    if (move) return this.go ? this.go.label(move.text) : move.text;
    if (node === 0) return say("app.node.start");
    const { go, to_play: turn } = this.at(node);
    const isSetup = go?.black || go?.white || go?.empty || turn;
    return say(isSetup ? "app.node.setup" : "app.node.note");
  }

  /**
   * The number to print before a move. In Gungi it is the notation's own.
   * @param {number} node
   */
  numberLabel(node) {
    const { gungi, black } = this.at(node);
    if (gungi?.number) return `${gungi.number}${black === undefined ? "." : "…"}`;
    return this.move(node) ? String(this.moveNumber[node]) : "";
  }

  /**
   * Whose turn it is, or how the game has ended.
   * @param {number} node
   */
  state(node) {
    return this.ending(node) ?? turnWords(this.toPlay(node), this.at(node).gungi);
  }

  /**
   * How the game has ended, if it is over at this node.
   * @param {number} node
   */
  ending(node) {
    const { gungi } = this.at(node);
    if (gungi?.ending_message) return wordMessage(gungi.ending_message);
    const isMainEnd = this.lastMove > 0 && node >= this.lastMove && node <= this.mainEnd;
    const isLeaf = this.firstChild[node] === NONE;
    const isMergedEnd = this.infoNode[node] > 0 && isLeaf;
    const { result_message: result, typed } = this.info(node);
    if ((isMainEnd || isMergedEnd) && result && typed.result !== "?" && !this.isProblem) {
      return settings.result === "shown" ? wordArgument(result) : say("app.turn.over");
    }
    const isPass = (/** @type {number} */ step) => step !== NONE && this.move(step)?.text === "pass";
    const isPassedOut = (isMainEnd || isLeaf) && isPass(node) && isPass(this.parent[node]);
    return isPassedOut ? say("app.turn.passed") : null;
  }

  /**
   * Such as "Move 12: White C3".
   * @param {number} node
   */
  headline(node) {
    const move = this.move(node);
    const number = this.moveNumber[node];
    if (move && !this.go) return `${this.numberLabel(node)} ${move.text}`;
    const label = this.label(node);
    if (move) return say(`app.node.move.${move.side}`, { number, label });
    return node > 0 && number > 0 ? say("app.node.after-move", { label, number }) : label;
  }

  /**
   * @param {number} node
   * @returns {Side}
   */
  toPlay(node) {
    return this.whiteToPlay[node] ? "white" : "black";
  }

  /**
   * Where several games are merged into one tree, each branch has its own information.
   * @param {number} node
   * @returns {Info}
   */
  info(node) {
    return this.at(this.infoNode[node]).info ?? this.data.info;
  }
}
