import { Board, drawBadge, drawTarget } from "kifu/board/board.js";
import { fill, group, svg } from "kifu/board/dom.js";
import { CELL, LAST_MOVE_RADIUS, NUMBER_SIZE, NUMBER_WIDTH } from "kifu/board/geometry.js";
import { candidateAt, drawCandidates, drawLine, drawOwnership, followedCandidate } from "kifu/board/go/advice.js";
import { drawAim } from "kifu/board/go/aim.js";
import { at, coordinates, cover, lines, stoneDefinitions } from "kifu/board/go/grid.js";
import { drawLabels, Ruler } from "kifu/board/go/labels.js";
import { drawSegments, drawShapes, markedPoints, segment } from "kifu/board/go/marks.js";
import { Pointer } from "kifu/board/go/pointer.js";
import { isWithin, key, points, rectangle } from "kifu/board/go/points.js";
import { turned, unturnedPoint } from "kifu/board/go/turning.js";
import { frameOf, pointName, stoneAt, wholeBoard } from "kifu/board/go/view.js";

/** @import { Target } from "kifu/board/board.js" */
/** @import { Ground } from "kifu/board/go/marks.js" */
/** @import { Pair, Point } from "kifu/board/go/points.js" */
/** @import { GoGrid, GoTouch, GoView } from "kifu/board/go/view.js" */

/** The width of a bold digit at a font size of 1. */
const DIGIT_WIDTH = 0.627;
/** From the outermost lines to the edge of the wood, in cells, where there are no coordinates. */
const BARE_MARGIN = 0.62;
/** Zooming in makes points this many pixels apart, and at least so many times as far as before. */
const ZOOMED_CELL = 34;
const ZOOM = 1.6;

export class GoBoard extends Board {
  /** The ids in an SVG hold for the whole page, so each board has its own. */
  #idPrefix = `kifu-${Math.random().toString(36).slice(2)}`;
  #visibleArea = svg("path");
  #hiddenLines = group("hidden-grid", []);
  #lines = svg("g");
  #coordinates = svg("g");
  #stones = group("stones", []);
  #ownership = group("advice", []);
  #overlay = group("overlay", []);
  #candidates = group("advice", []);
  #region = group("found", []);
  #nextMoves = group("found", []);
  #preview = group("input", []);
  /** @type {Map<number, SVGElement>} The stones that are drawn, by their points' keys. */
  #placed = new Map();
  #hasFaded = false;
  #ruler = new Ruler(this.picture);
  #pointer;
  /** @type {GoView | null} As it is drawn, and so perhaps turned. */
  #view = null;
  /** @type {Ground | null} */
  #ground = null;
  /** @type {GoGrid | null} The unturned one. */
  #grid = null;
  /** What the lines and coordinates were drawn for. */
  #layoutKey = "";

  /**
   * @param {HTMLElement} element
   * @param {(touch: GoTouch) => void} onTouch
   */
  constructor(element, onTouch) {
    super(element, "go");
    const clip = svg("clipPath", { id: `${this.#idPrefix}-visible` }, this.#visibleArea);
    this.picture.append(
      svg("defs", {}, ...stoneDefinitions(this.#idPrefix), clip),
      this.#hiddenLines,
      this.#lines,
      this.#coordinates,
      this.#stones,
      this.#ownership,
      this.#overlay,
      this.#candidates,
      this.#region,
      this.#nextMoves,
      this.#preview,
    );
    const report = (/** @type {GoTouch} */ touch) => {
      if (touch.kind === "target") onTouch(touch);
      else onTouch({ ...touch, from: this.#unturned(touch.from), to: this.#unturned(touch.to) });
    };
    this.#pointer = new Pointer(this.picture, this.viewport, () => this.#followPointer(), report);
  }

  /** Zooms in on where the user is at work. */
  zoomIn() {
    const point = this.#pointer.aim ?? this.#view?.lastMove;
    this.viewport.zoomTo(Math.max(ZOOM, ZOOMED_CELL / this.viewport.cell), point ? placeOf(point) : undefined);
    this.#followPointer();
  }

  /** @param {GoView} given */
  show(given) {
    const view = turned(given);
    this.#grid = given.grid;
    const { grid, marks = {}, visible = "", dimmed, highlight } = view;
    const frame = frameOf(view);
    this.#layOut(view, frame);
    if (visible !== (this.#view?.visible ?? "")) {
      this.#visibleArea.setAttribute("d", cover(visible));
      this.#lines.style.clipPath = visible && `url(#${this.#idPrefix}-visible)`;
    }
    fill(this.#hiddenLines, [view.showsHiddenLines && visible && lines(grid, frame)]);
    if (view.lastMove && view.label !== this.#view?.label) this.viewport.reveal(placeOf(view.lastMove));
    this.#view = view;
    this.#pointer.follow(view);

    const visibleKeys = visible ? new Set(points(visible).map(key)) : null;
    /** @type {Ground} */
    const ground = {
      stone: (point) => stoneAt(view, point),
      shows: (point) => isWithin(frame, point) && (visibleKeys?.has(key(point)) ?? true),
      frame,
    };
    this.#ground = ground;
    this.#placeStones(ground);
    fill(this.#ownership, drawOwnership(view, ground));
    if (view.faded || this.#hasFaded) this.#fade(view.faded);

    const marked = markedPoints(marks);
    const numbers = drawNumbers(view, ground, marked);
    fill(this.#overlay, [
      ...drawTargets(view, "better", ground.shows, marked),
      ...drawTargets(view, "variation", ground.shows, marked),
      ...numbers,
      ...drawShapes(marks, ground),
      dimmed && svg("path", { class: "dimmed", d: cover(dimmed) }),
      ...drawSegments(marks),
      ...drawLabels(marks, ground, this.#ruler),
      ...drawLastMove(view, ground, marked),
      highlight && svg("circle", { class: "pointed", r: 56, transform: at(highlight) }),
    ]);
    fill(
      this.#nextMoves,
      drawTargets(view, "next-move", () => true, new Set()),
    );
    this.#followPointer();
    this.showLook(view);
  }

  /**
   * Draws what depends on the grid and the frame, if they have changed.
   * @param {GoView} view
   * @param {Pair} frame
   */
  #layOut({ grid, isPlain, hidesCoordinates }, frame) {
    const layoutKey = JSON.stringify([grid, frame, isPlain, hidesCoordinates]);
    if (layoutKey === this.#layoutKey) return;
    this.#layoutKey = layoutKey;
    const [from, to] = frame;
    const lineCount = Math.max(to.x - from.x, to.y - from.y) + 1;
    // The coordinates keep about the same size on the screen, whatever the number of lines.
    const margin = hidesCoordinates ? BARE_MARGIN : 0.5 + Math.min(1.25, Math.max(0.34, lineCount / 25));
    const centre = { x: ((from.x + to.x) * CELL) / 2, y: ((from.y + to.y) * CELL) / 2 };
    this.viewport.outline(centre, (to.x - from.x + 2 * margin) * CELL, (to.y - from.y + 2 * margin) * CELL);
    fill(this.#lines, [lines(grid, frame)]);
    fill(this.#coordinates, [!hidesCoordinates && coordinates(grid, frame, margin)]);
    fill(this.#stones, []);
    this.#placed.clear();
  }

  /**
   * Touches only the points that differ from what is drawn.
   * @param {Ground} ground
   */
  #placeStones(ground) {
    const [from, to] = ground.frame;
    for (let y = from.y; y <= to.y; y++) {
      for (let x = from.x; x <= to.x; x++) {
        const point = { x, y };
        const side = ground.shows(point) ? ground.stone(point) : null;
        const drawn = this.#placed.get(key(point));
        if ((drawn?.dataset.side ?? null) === side) continue;
        drawn?.remove();
        this.#placed.delete(key(point));
        if (!side) continue;
        const stone = svg("use", {
          href: this.#stoneLink(side),
          transform: at(point),
          "data-side": side,
          "data-point": this.#nameOf(point),
        });
        this.#placed.set(key(point), this.#stones.appendChild(stone));
      }
    }
  }

  /** @param {string | undefined} faded */
  #fade(faded) {
    const keys = new Set(points(faded).map(key));
    for (const [place, stone] of this.#placed) stone.classList.toggle("faded", keys.has(place));
    this.#hasFaded = keys.size > 0;
  }

  /** @param {string} side */
  #stoneLink(side) {
    return `#${this.#idPrefix}-${this.#view?.isPlain ? "plain-" : ""}${side}`;
  }

  /** @param {Point} drawn */
  #unturned(drawn) {
    return this.#view ? unturnedPoint(this.#view, drawn) : drawn;
  }

  /** @param {Point} drawn */
  #nameOf(drawn) {
    return this.#grid ? pointName(this.#grid, this.#unturned(drawn)) : "";
  }

  /** Draws the region, and what a touch or the end of a drag would do. */
  #followPointer() {
    const view = this.#view;
    if (!view) return;
    const { from, to } = this.#pointer;
    const dragged = view.gesture === "region" && from && to && key(from) !== key(to) && rectangle(from, to);
    const region = dragged || view.region;
    fill(this.#region, [
      region && svg("path", { class: "outside", d: cover(rectangle(...wholeBoard(view.grid)) + region) }),
      region && svg("path", { class: "region", d: cover(region) }),
    ]);
    this.#nextMoves.classList.toggle("dragging", Boolean(dragged));
    const { aim } = this.#pointer;
    this.#advise(view, aim ?? to);
    const words = aim && view.aimWords?.(this.#nameOf(aim));
    fill(this.#preview, [
      aim && drawAim(aim, frameOf(view), { words: words ?? "", ruler: this.#ruler, cell: this.viewport.cell }),
      this.#drawPreview(view),
    ]);
  }

  /**
   * @param {GoView} view
   * @param {Point | null} pointed
   */
  #advise(view, pointed) {
    const { advice } = view;
    const ground = this.#ground;
    if (!advice || !ground) return fill(this.#candidates, []);
    const followed = followedCandidate(view, view.gesture === "stone" ? pointed : null);
    const link = (/** @type {string} */ side) => this.#stoneLink(side);
    fill(
      this.#candidates,
      followed ? drawLine(followed.line, advice.side, ground, link) : drawCandidates(advice, ground),
    );
  }

  /** @param {GoView} view */
  #drawPreview(view) {
    const { gesture, toPlay = "black" } = view;
    const { isDragging, aim } = this.#pointer;
    const to = isDragging ? this.#pointer.to : (aim ?? this.#pointer.to);
    if (!to || !gesture || gesture === "region") return null;
    if (gesture === "stone") {
      if (candidateAt(view, to)) return null;
      const isTarget = view.targets?.some(({ point, text }) => text !== null && key(point) === key(to));
      if (stoneAt(view, to) || (isTarget && !view.areTargetsInert)) return null;
      return svg("use", { class: "ghost", href: this.#stoneLink(toPlay), transform: at(to) });
    }
    const from = (isDragging && this.#pointer.from) || to;
    if (gesture !== "area" && key(from) !== key(to)) return segment([from, to], gesture === "arrow");
    return svg("path", { class: "reach", d: cover(rectangle(from, to)) });
  }
}

/** @param {Point} point */
function placeOf({ x, y }) {
  return { x: x * CELL, y: y * CELL };
}

/**
 * @param {GoView} view
 * @param {Ground} ground
 * @param {Set<number>} marked The numbered points are added to it.
 */
function drawNumbers({ numbers = [] }, ground, marked) {
  return numbers.map(({ point, number }) => {
    if (!ground.shows(point) || marked.has(key(point))) return null;
    marked.add(key(point));
    const digits = String(number);
    const fontSize = Math.min(NUMBER_SIZE, NUMBER_WIDTH / (DIGIT_WIDTH * digits.length));
    const attributes = {
      class: `label numeral on-${ground.stone(point)}`,
      "font-size": fontSize,
      transform: at(point),
    };
    return svg("text", attributes, digits);
  });
}

/**
 * @param {GoView} view
 * @param {Ground} ground
 * @param {Set<number>} marked
 */
function drawLastMove({ lastMove, badge }, ground, marked) {
  if (!lastMove || !ground.shows(lastMove)) return [];
  const isFree = ground.stone(lastMove) && !marked.has(key(lastMove));
  const aside = isFree ? 0.38 : 0.48;
  const radius = isFree ? LAST_MOVE_RADIUS : 48;
  return [
    svg("circle", { class: `last-move ${isFree ? "dot" : "ring"}`, r: radius, transform: at(lastMove) }),
    badge && drawBadge(badge, at({ x: lastMove.x + aside, y: lastMove.y - aside })),
  ];
}

/**
 * @param {GoView} view
 * @param {Target["kind"]} kind
 * @param {Ground["shows"]} shows
 * @param {Set<number>} marked On these points a target loses its text, so that it leaves the mark in sight.
 */
function drawTargets({ targets = [] }, kind, shows, marked) {
  const taken = new Set();
  return targets.map((target) => {
    const { point } = target;
    const isFirst = !taken.has(key(point));
    taken.add(key(point));
    // The opponent often takes the very point that was better, and its ring must not go missing then.
    const isHidden = !isFirst && kind !== "better";
    if (target.kind !== kind || !shows(point) || isHidden) return null;
    const hasText = isFirst && !marked.has(key(point));
    return drawTarget(hasText ? target : { ...target, text: null }, at(point));
  });
}
