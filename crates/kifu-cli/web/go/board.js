import { fill, group, svg } from "kifu/dom.js";
import { at, CELL, coordinates, cover, grid, stoneDefinitions } from "kifu/go/grid.js";
import { drawMarks, markedPoints } from "kifu/go/marks.js";
import { key, points } from "kifu/go/points.js";
import { grade } from "kifu/model/words.js";
import { Panel } from "kifu/ui/panel.js";
import { variationLetter } from "kifu/ui/variations.js";

/** @import { Ground } from "kifu/go/marks.js" */
/** @import { GoPositions } from "kifu/go/positions.js" */
/** @import { Reader } from "kifu/model/reader.js" */

export class GoBoard extends Panel {
  #stones = group("stones", []);
  #overlay = group("overlay", []);
  #visibleArea = svg("path");
  /** @type {Map<number, SVGElement>} */
  #placed = new Map();

  /**
   * @param {Reader} reader
   * @param {GoPositions} go
   */
  constructor(reader, go) {
    super(reader);
    this.go = go;
    this.frame = go.frame();
    const [from, to] = this.frame;
    const lines = Math.max(to.x - from.x, to.y - from.y) + 1;
    // The coordinates keep about the same size on the screen, whatever the number of lines.
    const margin = 0.5 + Math.min(1.25, Math.max(0.25, lines / 26));
    const [columns, rows] = [to.x - from.x + 2 * margin, to.y - from.y + 2 * margin];
    this.grid = grid(go, this.frame);
    this.picture = svg(
      "svg",
      { class: "go board", role: "img" },
      svg("defs", {}, ...stoneDefinitions(), svg("clipPath", { id: "visible-area" }, this.#visibleArea)),
      this.grid,
      coordinates(go, this.frame, margin),
      this.#stones,
      this.#overlay,
    );
    this.append(this.picture);
    this.aspect = columns / rows;
    new ResizeObserver(() => this.#fit(columns, rows)).observe(this);
  }

  /**
   * Gives each cell a whole number of pixels, so that the lines are sharp and evenly spaced.
   * @param {number} columns
   * @param {number} rows
   */
  #fit(columns, rows) {
    const exact = Math.min(this.clientWidth / columns, this.clientHeight / rows, 120);
    const pixels = exact * devicePixelRatio;
    const cell = pixels < 24 ? exact : Math.floor(pixels) / devicePixelRatio;
    if (!(cell > 0)) return;
    // What the rounding leaves over goes to the margins, so the wood still fills its room.
    const [width, height] = [columns, rows].map((cells) => Math.floor(cells * exact));
    const [spanX, spanY] = [width, height].map((length) => (length / cell) * CELL);
    const [from, to] = this.frame;
    const corner = [((from.x + to.x) * CELL - spanX) / 2, ((from.y + to.y) * CELL - spanY) / 2];
    this.picture.setAttribute("viewBox", [...corner, spanX, spanY].join(" "));
    Object.assign(this.picture.style, { width: `${width}px`, height: `${height}px` });
    this.picture.classList.toggle("dense", cell < 14);
  }

  render() {
    const { game, node } = this.reader;
    const position = this.go.at(node);
    const visible = position.view ? new Set(points(position.view).map(key)) : null;
    /** @type {Ground} */
    const ground = {
      stone: (place) => this.go.stone(position, place),
      shows: (place) => visible?.has(key(place)) ?? true,
      frame: this.frame,
    };
    this.#visibleArea.setAttribute("d", cover(position.view));
    this.grid.style.clipPath = visible ? "url(#visible-area)" : "";
    this.#placeStones(ground);

    const marks = game.at(node).go?.marks ?? {};
    const marked = markedPoints(marks);
    const { under, segments, texts } = drawMarks(marks, ground);
    fill(this.#overlay, [
      ...this.#variations(ground, marked),
      ...under,
      position.dimmed && svg("path", { class: "dimmed", d: cover(position.dimmed) }),
      ...segments,
      ...texts,
      ...this.#lastMove(ground, marked),
    ]);
    this.picture.setAttribute("aria-label", `Go board, ${this.go.width} by ${this.go.height}. ${game.headline(node)}`);
  }

  /**
   * Touches only the points that differ from what is drawn.
   * @param {Ground} ground
   */
  #placeStones(ground) {
    const [from, to] = this.frame;
    for (let y = from.y; y <= to.y; y++) {
      for (let x = from.x; x <= to.x; x++) {
        const place = { x, y };
        const side = ground.shows(place) ? ground.stone(place) : null;
        const drawn = this.#placed.get(key(place));
        if ((drawn?.dataset.side ?? null) === side) continue;
        drawn?.remove();
        this.#placed.delete(key(place));
        if (!side) continue;
        const stone = svg("use", {
          href: `#${side}-stone`,
          transform: at(place),
          "data-side": side,
          "data-point": this.go.name(place),
        });
        this.#placed.set(key(place), this.#stones.appendChild(stone));
      }
    }
  }

  /**
   * @param {Ground} ground
   * @param {Set<number>} marked
   */
  #lastMove(ground, marked) {
    const { game, node } = this.reader;
    const place = this.go.played(node);
    if (!place || !ground.shows(place)) return [];
    const isFree = ground.stone(place) && !marked.has(key(place));
    const { judgement } = game.at(node);
    const badge = judgement && grade(judgement);
    return [
      svg("circle", { class: `last-move ${isFree ? "dot" : "ring"}`, r: isFree ? 15 : 48, transform: at(place) }),
      badge &&
        svg(
          "g",
          { class: `badge ${badge.key}`, transform: at({ x: place.x + 0.38, y: place.y - 0.38 }) },
          svg("circle", { r: 31 }),
          svg("text", {}, badge.sign),
        ),
    ];
  }

  /**
   * @param {Ground} ground
   * @param {Set<number>} marked
   */
  #variations(ground, marked) {
    const { reader } = this;
    const taken = new Set();
    return reader.variations().nodes.map((node, index) => {
      const place = this.go.played(node);
      if (!place || node === reader.node || !ground.shows(place) || taken.has(key(place))) return null;
      taken.add(key(place));
      // An unmarked variation can still be chosen by a click on its point.
      const isMarked = reader.marksVariations && !marked.has(key(place));
      const kind = `${reader.game.move(node)?.side}${reader.isOnLine(node) ? " chosen" : ""}`;
      return svg(
        "g",
        { class: `variation ${isMarked ? kind : "unmarked"}`, transform: at(place), onclick: () => reader.goTo(node) },
        svg("circle", { r: isMarked ? 35 : 50 }),
        isMarked && svg("text", {}, variationLetter(index)),
      );
    });
  }
}

customElements.define("kifu-go-board", GoBoard);
