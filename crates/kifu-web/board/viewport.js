// Which part of a board is in sight: all of it, fitted to its room, or a part that was zoomed in on.

import { CELL } from "kifu/board/geometry.js";

/** @typedef {{ x: number, y: number }} Place */

/** In pixels. A cropped problem need not fill a large screen. */
const LARGEST_CELL = 120;
const MOST_ZOOM = 5;
/** In pixels. A finger that moves less than this has stayed where it was. */
export const SLOP = 9;

export class Viewport {
  /** In pixels. It is remembered, since asking for it would force a layout. */
  room = { width: 0, height: 0 };
  /** The distance between two points, in pixels. */
  cell = 0;
  /** Whether the latest touch has moved or zoomed the board, and so means nothing else. */
  hasMoved = false;
  /** Whether a drag with one pointer is the board's own, and must not move it. */
  isDragTaken = false;
  #outline = { centre: { x: 0, y: 0 }, width: CELL, height: CELL };
  #zoom = 1;
  /** @type {Place} What is in the middle. */
  #centre = { x: 0, y: 0 };
  #span = { width: 0, height: 0 };
  /** @type {Map<number, Place>} Where on the screen each pointer that is down last had an effect. */
  #pointers = new Map();
  #element;
  #picture;

  /**
   * @param {HTMLElement} element
   * @param {SVGSVGElement} picture
   * @param {() => void} onResize
   */
  constructor(element, picture, onResize) {
    this.#element = element;
    this.#picture = picture;
    new ResizeObserver(() => {
      this.room = { width: element.clientWidth, height: element.clientHeight };
      this.#fit();
      onResize();
    }).observe(element);
    picture.addEventListener("pointerdown", (event) => this.#press(event));
    picture.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      picture.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
  }

  /** The board's width divided by its height. */
  get aspect() {
    return this.#outline.width / this.#outline.height;
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /**
   * Says which part of the picture is the board.
   * @param {Place} centre
   * @param {number} width
   * @param {number} height
   */
  outline(centre, width, height) {
    this.#outline = { centre, width, height };
    this.zoomTo(1, centre);
  }

  /**
   * @param {number} zoom 1 shows the whole board.
   * @param {Place} centre
   */
  zoomTo(zoom, centre = this.#centre) {
    this.#zoom = Math.max(1, Math.min(MOST_ZOOM, zoom));
    this.#centre = centre;
    this.#element.classList.toggle("zoomed", this.isZoomed);
    this.#fit();
  }

  /** @param {Place} place It is brought to the middle if it is out of sight. */
  reveal(place) {
    const isInSight =
      Math.abs(place.x - this.#centre.x) <= this.#span.width / 2 &&
      Math.abs(place.y - this.#centre.y) <= this.#span.height / 2;
    if (this.isZoomed && !isInSight) this.zoomTo(this.#zoom, place);
  }

  /**
   * Where in the picture a pointer is.
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Place}
   */
  placeOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#picture.getScreenCTM()?.inverse());
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.isPrimary) this.#pointers.clear();
    this.hasMoved = !event.isPrimary;
    this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    // The page must not take it for a swipe.
    if (this.isZoomed) event.stopPropagation();
  }

  /**
   * What lay under the pointers stays under them.
   * @param {PointerEvent} event
   */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.#pointers.values()].find((place) => place !== before);
    const isPanning = this.isZoomed && !this.isDragTaken && (this.hasMoved || distance(before, now) > SLOP);
    if (!other && !isPanning) return;
    this.hasMoved = true;
    this.#pointers.set(event.pointerId, now);

    const between = (/** @type {Place} */ place) => {
      const partner = other ?? place;
      return this.placeOf({ clientX: (place.x + partner.x) / 2, clientY: (place.y + partner.y) / 2 });
    };
    const held = between(before);
    if (other) this.zoomTo((this.#zoom * distance(now, other)) / Math.max(1, distance(before, other)));
    const under = between(now);
    this.zoomTo(this.#zoom, { x: this.#centre.x + held.x - under.x, y: this.#centre.y + held.y - under.y });
  }

  /** Gives each cell a whole number of pixels, so that the lines are sharp and evenly spaced. */
  #fit() {
    const { room } = this;
    const outline = this.#outline;
    const fitted = Math.min((room.width / outline.width) * CELL, (room.height / outline.height) * CELL, LARGEST_CELL);
    const exact = fitted * this.#zoom;
    const pixels = exact * devicePixelRatio;
    const cell = pixels < 24 || this.isZoomed ? exact : Math.floor(pixels) / devicePixelRatio;
    if (!(cell > 0)) return;
    this.cell = cell;
    // What the rounding leaves over goes to the margins, so the wood still fills its room.
    const width = Math.min(room.width, Math.floor((outline.width * exact) / CELL));
    const height = Math.min(room.height, Math.floor((outline.height * exact) / CELL));
    const span = { width: (width / cell) * CELL, height: (height / cell) * CELL };
    this.#span = span;
    this.#centre = {
      x: within(this.#centre.x, outline.centre.x, (outline.width - span.width) / 2),
      y: within(this.#centre.y, outline.centre.y, (outline.height - span.height) / 2),
    };
    const { x, y } = this.#centre;
    this.#picture.setAttribute("viewBox", [x - span.width / 2, y - span.height / 2, span.width, span.height].join(" "));
    Object.assign(this.#picture.style, { width: `${width}px`, height: `${height}px` });
    this.#picture.classList.toggle("dense", cell < 14);
  }
}

/**
 * @param {Place} first
 * @param {Place} second
 */
function distance(first, second) {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

/**
 * @param {number} wanted
 * @param {number} middle
 * @param {number} leeway
 */
function within(wanted, middle, leeway) {
  return leeway > 0 ? Math.max(middle - leeway, Math.min(middle + leeway, wanted)) : middle;
}
