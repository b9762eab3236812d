import { Panel } from "kifu/app/panels/panel.js";
import { isMistake } from "kifu/app/state/filter.js";
import { settings } from "kifu/app/state/settings.js";
import { FLAME } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { grade, lead } from "kifu/app/words/values.js";
import { fill, group, html, svg } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

const MARGIN = 12;
/** The curve keeps clear of the hotspots, which lie along the bottom. */
const FLAME_ROW = 22;
/** A click this near a mistake or a hotspot means it, even if other nodes are nearer. */
const MAGNET = 6;

/** The value along the current line, with Black's lead upwards. */
export class Graph extends Panel {
  #plot = group("plot", []);
  #cursor = svg("path", { class: "cursor" });
  #picture = svg("svg", { role: "img", "aria-label": say("app.overview.graph-label") }, this.#plot, this.#cursor);
  #readout = html("span", { class: "readout", "aria-hidden": "true" });
  #size = { width: 0, height: 0 };
  /** @type {{ line: number[], length: number } | null} */
  #plotted = null;
  /** @type {number[]} */
  #markedDepths = [];

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.append(this.#picture, this.#readout);
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#plotted = null;
      this.render();
    }).observe(this);
    this.addEventListener("pointerdown", (event) => {
      this.setPointerCapture(event.pointerId);
      reader.goTo(this.#nodeAt(event, MAGNET));
    });
    this.addEventListener("pointermove", (event) => {
      if (this.hasPointerCapture(event.pointerId)) reader.goTo(this.#nodeAt(event, 0));
      this.#read(this.#nodeAt(event, MAGNET));
    });
    this.addEventListener("pointerleave", () => this.#readout.replaceChildren());
  }

  /** @param {number} depth */
  #x(depth) {
    return MARGIN + (depth / Math.max(1, this.reader.line.length - 1)) * (this.#size.width - 2 * MARGIN);
  }

  /**
   * @param {PointerEvent} event
   * @param {number} magnet
   */
  #nodeAt(event, magnet) {
    const { line } = this.reader;
    const x = event.clientX - this.getBoundingClientRect().left;
    const distance = (/** @type {number} */ depth) => Math.abs(this.#x(depth) - x);
    const marked = this.#markedDepths
      .filter((depth) => distance(depth) < magnet)
      .sort((a, b) => distance(a) - distance(b));
    const nearest = Math.round(((x - MARGIN) / (this.#size.width - 2 * MARGIN)) * (line.length - 1));
    return line[marked[0] ?? Math.max(0, Math.min(line.length - 1, nearest))];
  }

  /** @param {number} node */
  #read(node) {
    const { game } = this.reader;
    const { value } = game.at(node);
    const isPlotted = value !== undefined && game.depth[node] < (this.#plotted?.length ?? 0);
    this.#readout.textContent = `${game.numberLabel(node)} ${game.label(node)}${isPlotted ? ` · ${lead(value)}` : ""}`;
  }

  render() {
    const { line, depth } = this.reader;
    if (this.#size.width === 0) return;
    // The rest of the curve would give the result away.
    const length = settings.result === "hidden" ? depth + 1 : line.length;
    if (this.#plotted?.line !== line || this.#plotted.length !== length) this.#draw(line.slice(0, length));
    this.#plotted = { line, length };
    this.#cursor.setAttribute("d", `M${this.#x(depth)} 0V${this.#size.height}`);
  }

  /** @param {number[]} nodes */
  #draw(nodes) {
    const { game } = this.reader;
    const { width, height } = this.#size;
    const values = nodes.map((node) => game.at(node).value);
    const extreme = (/** @type {number} */ sign) =>
      values.reduce((/** @type {number} */ most, value = 0) => Math.max(most, sign * value), 0);
    const least = Math.max(1, extreme(1), extreme(-1)) / 3;
    const above = Math.max(least, extreme(1));
    const below = Math.max(least, extreme(-1));
    const y = (/** @type {number} */ value) =>
      MARGIN + ((above - value) / (above + below)) * (height - MARGIN - FLAME_ROW);

    /** @type {[number, number][]} */
    const points = [];
    const marks = [];
    let latest = 0;
    let lastMarkX = -Infinity;
    this.#markedDepths = [];
    for (const [depth, node] of nodes.entries()) {
      const x = this.#x(depth);
      const value = values[depth];
      latest = value ?? latest;
      // A very long line has more nodes than the graph has pixels.
      if (value !== undefined && x - (points.at(-1)?.[0] ?? -Infinity) >= 0.25) points.push([x, y(value)]);
      const { hotspot, move_valuation: judgement } = game.at(node);
      const isMarked = hotspot || isMistake(game, node);
      if (!isMarked || x - lastMarkX < 0.5) continue;
      lastMarkX = x;
      this.#markedDepths.push(depth);
      if (judgement && isMistake(game, node))
        marks.push(
          svg("circle", {
            class: `mistake ${grade(judgement).key}`,
            cx: x,
            cy: y(latest),
            r: 2.5 + judgement.emphasis,
          }),
        );
      const scale = hotspot === 2 ? 0.66 : 0.5;
      if (hotspot)
        marks.push(
          svg("path", {
            class: `heat level-${hotspot}`,
            d: FLAME,
            transform: `translate(${x - 12 * scale} ${height - 1 - 23 * scale}) scale(${scale})`,
          }),
        );
    }
    const zero = y(0);
    const curve = points.map((point) => point.map((length) => length.toFixed(1)).join(" ")).join("L");
    const area = curve && `M${points[0][0]} ${zero}L${curve}V${zero}z`;
    const half = (/** @type {string} */ side, /** @type {number} */ top, /** @type {number} */ tall) =>
      svg(
        "svg",
        { y: top, height: tall, width, viewBox: `0 ${top} ${width} ${tall}` },
        svg("path", { class: `area ${side}`, d: area }),
      );
    fill(this.#plot, [
      half("black", 0, zero),
      half("white", zero, Math.max(1, height - zero)),
      svg("path", { class: "axis", d: `M0 ${zero}H${width}` }),
      curve && svg("path", { class: "curve", d: `M${curve}h0` }),
      svg("text", { x: 6, y: 13 }, lead(Number(above.toFixed(1)))),
      svg("text", { x: 6, y: height - 5 }, lead(-Number(below.toFixed(1)))),
      ...marks,
    ]);
  }
}

customElements.define("kifu-graph", Graph);
