import { Panel } from "kifu/app/panels/panel.js";
import { TreeLayout } from "kifu/app/state/tree-layout.js";
import { say } from "kifu/app/words/catalogue.js";
import { grade } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

const CELL = matchMedia("(pointer: coarse)").matches ? 44 : 32;
const RADIUS = CELL * 0.34;
/** A pointer that moves less than this between down and up has clicked. */
const SLOP = 6;

/** The tree of variations. It is a canvas on which only what is in sight is drawn, so its size costs nothing. */
export class Tree extends Panel {
  #canvas = html("canvas", { role: "img", "aria-label": say("app.overview.tree-label") });
  /** @type {TreeLayout | null} */
  #layout = null;
  /** The point of the tree at the top left of the canvas. */
  #offset = { x: 0, y: 0 };
  #size = { width: 0, height: 0 };
  #followed = -1;

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.append(this.#canvas);
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#canvas.width = Math.round(contentRect.width * devicePixelRatio);
      this.#canvas.height = Math.round(contentRect.height * devicePixelRatio);
      this.#followed = -1;
      this.render();
    }).observe(this);
    const onWheel = (/** @type {WheelEvent} */ event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      // A tree with few rows can only scroll along.
      const sideways = event.shiftKey || this.layout.rowCount * CELL <= this.#size.height;
      const [x, y] = sideways ? [event.deltaX + event.deltaY, 0] : [event.deltaX, event.deltaY];
      this.#pan(x, y);
    };
    this.addEventListener("wheel", onWheel, { passive: false });
    this.addEventListener("pointerdown", (event) => this.#drag(event));
  }

  renew() {
    this.#layout = null;
  }

  get layout() {
    this.#layout ??= new TreeLayout(this.reader.game);
    return this.#layout;
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    let last = down;
    let travelled = 0;
    this.setPointerCapture(down.pointerId);
    this.onpointermove = (/** @type {PointerEvent} */ event) => {
      travelled += Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
      if (travelled > SLOP) this.#pan(last.clientX - event.clientX, last.clientY - event.clientY);
      last = event;
    };
    this.onpointercancel = this.onpointerup = (/** @type {PointerEvent} */ event) => {
      this.onpointermove = this.onpointerup = null;
      if (travelled > SLOP || event.type !== "pointerup") return;
      const { left, top } = this.getBoundingClientRect();
      const [column, row] = [down.clientX - left + this.#offset.x, down.clientY - top + this.#offset.y].map((length) =>
        Math.floor(length / CELL),
      );
      const node = this.layout.around(column, row, row).find((near) => this.layout.row[near] === row);
      if (node !== undefined) this.reader.enter(node);
    };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #pan(x, y) {
    const within = (/** @type {number} */ offset, /** @type {number} */ cells, /** @type {number} */ sight) =>
      Math.round(Math.max(-8, Math.min(offset, cells * CELL - sight + 8)));
    this.#offset = {
      x: within(this.#offset.x + x, this.layout.columns.length, this.#size.width),
      y: within(this.#offset.y + y, this.layout.rowCount, this.#size.height),
    };
    this.#draw();
  }

  render() {
    const { game, node } = this.reader;
    if (this.#size.width === 0) return;
    if (node === this.#followed) return this.#draw();
    this.#followed = node;
    /** How far to pan for a place to be in sight, with a margin. */
    const toReveal = (/** @type {number} */ place, /** @type {number} */ sight) => {
      const margin = Math.min(sight / 2, 3.5 * CELL);
      return Math.min(0, place - margin) + Math.max(0, place - sight + margin);
    };
    const { x, y } = this.#centre(node, game.depth[node]);
    this.#pan(toReveal(x, this.#size.width), toReveal(y, this.#size.height));
  }

  /**
   * @param {number} node
   * @param {number} column
   */
  #centre(node, column) {
    return { x: (column + 0.5) * CELL - this.#offset.x, y: (this.layout.row[node] + 0.5) * CELL - this.#offset.y };
  }

  #draw() {
    const pen = this.#canvas.getContext("2d");
    if (!pen) return;
    const style = getComputedStyle(this);
    const color = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    const { width, height } = this.#size;
    const { x, y } = this.#offset;
    const nodes = [];
    for (let column = Math.floor(x / CELL) - 1; column <= (x + width) / CELL + 1; column++) {
      nodes.push(...this.layout.around(column, Math.floor(y / CELL) - 1, Math.ceil((y + height) / CELL) + 1));
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      font: `600 ${Math.min(12, CELL * 0.33)}px ${style.fontFamily}`,
    });
    this.#drawLinks(pen, nodes, color);
    for (const node of nodes) this.#drawNode(pen, node, color);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number[]} nodes
   * @param {(name: string) => string} color
   */
  #drawLinks(pen, nodes, color) {
    const { game, line } = this.reader;
    const { row, forkEnd } = this.layout;
    const others = new Path2D();
    const current = new Path2D();
    for (const node of nodes) {
      const { x, y } = this.#centre(node, game.depth[node]);
      const isOnLine = this.reader.isOnLine(node);
      const down = (/** @type {Path2D} */ path, /** @type {number} */ toRow) => {
        if (toRow <= row[node]) return;
        path.moveTo(x, Math.max(y, -CELL));
        path.lineTo(x, Math.min(y + (toRow - 1 - row[node]) * CELL, this.#size.height + CELL));
      };
      down(others, forkEnd[node]);
      if (isOnLine) down(current, row[line[game.depth[node] + 1] ?? node]);
      if (node === 0) continue;
      const path = isOnLine ? current : others;
      path.moveTo(x - CELL, row[node] === row[game.parent[node]] ? y : y - CELL);
      path.lineTo(x, y);
    }
    Object.assign(pen, { strokeStyle: color("link"), lineWidth: 1.5 }).stroke(others);
    Object.assign(pen, { strokeStyle: color("accent"), lineWidth: 2.5 }).stroke(current);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} node
   * @param {(name: string) => string} color
   */
  #drawNode(pen, node, color) {
    const { game } = this.reader;
    const { x, y } = this.#centre(node, game.depth[node]);
    const side = game.move(node)?.side;
    const { move_valuation: judgement, hotspot, comment, name } = game.at(node);
    /** @type {(fillStyle: string, dx: number, dy: number, radius: number, corner?: number) => void} */
    const disc = (fillStyle, dx, dy, radius, corner = radius) => {
      pen.beginPath();
      pen.roundRect(x + dx - radius, y + dy - radius, 2 * radius, 2 * radius, corner);
      Object.assign(pen, { fillStyle }).fill();
    };
    if (node === this.reader.node) disc(color("accent"), 0, 0, CELL / 2 - 1, 8);
    if (hotspot) disc(color("flame"), 0, 0, RADIUS + 1.5 + hotspot);
    disc(
      side ? { black: "#1c1c1f", white: "#ffffff" }[side] : color("wood"),
      0,
      0,
      side ? RADIUS : RADIUS * 0.75,
      side ? RADIUS : 3,
    );
    Object.assign(pen, { strokeStyle: "#8d8677", lineWidth: 1 }).stroke();
    const badge = judgement && !this.reader.isSpoiler(node) ? grade(judgement) : undefined;
    if (badge) disc(color(badge.key), 0, 0, RADIUS - 2.5);
    const isDark = badge ? !["doubtful", "interesting"].includes(badge.key) : side === "black";
    pen.fillStyle = isDark ? "#ffffff" : "#1c1c1f";
    pen.fillText(
      badge?.sign ?? (Number.parseInt(game.numberLabel(node), 10) || "").toString(),
      x,
      y + 0.5,
      2 * RADIUS - 4,
    );
    if (comment || name) disc(node === this.reader.node ? color("card") : color("accent"), RADIUS, RADIUS, 3);
  }
}

customElements.define("kifu-tree", Tree);
