import { CELL } from "kifu/board/geometry.js";
import { candidateAt } from "kifu/board/go/advice.js";
import { key } from "kifu/board/go/points.js";
import { frameOf } from "kifu/board/go/view.js";
import { SLOP } from "kifu/board/viewport.js";

/** @import { Point } from "kifu/board/go/points.js" */
/** @import { Gesture, GoTouch, GoView } from "kifu/board/go/view.js" */
/** @import { Viewport } from "kifu/board/viewport.js" */

/** @type {(Gesture | undefined)[]} */
const DRAGGED = ["area", "arrow", "line", "region"];
/** In pixels. Points that lie closer are smaller than a finger. */
const FINGER = 28;
/** In cells. A second touch this near the point that was aimed at means that point, even if another is nearer. */
const AIM_REACH = 0.72;

/** Follows a mouse or a finger over a Go board. */
export class Pointer {
  /** @type {Point | null} Where it was pressed, while it is down. */
  from = null;
  /** @type {Point | null} Where it is. */
  to = null;
  /** @type {Point | null} Where a finger has touched once, and must touch again. */
  aim = null;
  /** @type {GoView | null} */
  #view = null;
  /** @type {PointerEvent | null} A finger's press, until it has moved away. */
  #resting = null;
  #picture;
  #viewport;
  #onMove;
  #onTouch;

  /**
   * @param {SVGSVGElement} picture
   * @param {Viewport} viewport
   * @param {() => void} onMove
   * @param {(touch: GoTouch) => void} onTouch
   */
  constructor(picture, viewport, onMove, onTouch) {
    this.#picture = picture;
    this.#viewport = viewport;
    this.#onMove = onMove;
    this.#onTouch = onTouch;
    picture.addEventListener("pointerdown", (event) => this.#press(event));
    picture.addEventListener("pointermove", (event) => this.#move(event));
    picture.addEventListener("pointerup", (event) => this.#release(event));
    for (const type of ["pointercancel", "pointerleave"]) picture.addEventListener(type, () => this.#leave());
  }

  /** @param {GoView} view */
  follow(view) {
    const purpose = (/** @type {GoView} */ { label, gesture, turns }) => `${label} ${gesture} ${turns}`;
    if (this.#view && purpose(this.#view) !== purpose(view)) this.aim = null;
    this.#view = view;
    this.#viewport.isDragTaken = DRAGGED.includes(view.gesture);
  }

  get isDragging() {
    return this.from !== null && this.#viewport.isDragTaken;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    // A second finger is a pinch.
    this.from = event.isPrimary ? this.#pointAt(event, this.#view?.gesture === "region") : null;
    this.to = this.from;
    this.#resting = event.pointerType === "touch" ? event : null;
    if (this.isDragging) {
      // The page must not take it for a swipe.
      event.stopPropagation();
      this.#picture.setPointerCapture(event.pointerId);
    }
    this.#onMove();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const resting = this.#resting;
    if (resting && Math.hypot(event.clientX - resting.clientX, event.clientY - resting.clientY) <= SLOP) return;
    this.#resting = null;
    // A finger that moves without dragging is swiping, or moving the board.
    const isElsewhere = event.pointerType === "touch" && !this.isDragging;
    const to = isElsewhere ? null : this.#pointAt(event, this.isDragging);
    if (to && this.to && key(to) === key(this.to)) return;
    this.to = to;
    this.#onMove();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const { from, to, isDragging } = this;
    if (from && to && !this.#viewport.hasMoved) {
      if (key(from) === key(to)) this.#tap(to, event);
      else if (isDragging) this.#report(from, to, event);
    }
    this.#leave();
  }

  /**
   * @param {Point} point
   * @param {PointerEvent} event
   */
  #tap(point, event) {
    const { aim } = this;
    const { x, y } = this.#viewport.placeOf(event);
    const { targets = [], areTargetsInert } = this.#view ?? {};
    const target = targets.find((candidate) => !areTargetsInert && key(candidate.point) === key(point));
    const isOnAim = aim && Math.max(Math.abs(x / CELL - aim.x), Math.abs(y / CELL - aim.y)) <= AIM_REACH;
    this.aim = null;
    if (!isOnAim && this.#showsLineFirst(point, event)) this.aim = point;
    else if (target) this.#onTouch({ kind: "target", id: target.id });
    else if (isOnAim) this.#report(aim, aim, event);
    else if (this.#needsSecondTouch(event)) this.aim = point;
    else this.#report(point, point, event);
  }

  /**
   * A finger cannot hover, so its first touch on a candidate only shows the line.
   * @param {Point} point
   * @param {PointerEvent} event
   */
  #showsLineFirst(point, { pointerType }) {
    const view = this.#view;
    return pointerType === "touch" && view?.gesture === "stone" && (candidateAt(view, point)?.line.length ?? 0) > 1;
  }

  /** @param {PointerEvent} event */
  #needsSecondTouch({ pointerType }) {
    const { gesture, touches = "auto" } = this.#view ?? {};
    const takesPoint = gesture === "stone" || gesture === "point" || gesture === "area";
    if (pointerType !== "touch" || !takesPoint) return false;
    return touches === "auto" ? this.#viewport.cell < FINGER : touches === "two";
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {PointerEvent} event
   */
  #report(from, to, event) {
    this.aim = null;
    this.#onTouch({ kind: "points", from, to, isFinger: event.pointerType === "touch" });
  }

  #leave() {
    this.from = null;
    this.to = null;
    this.#resting = null;
    this.#onMove();
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isNearest A place beyond the edge then means the edge.
   */
  #pointAt(event, isNearest) {
    if (!this.#view) return null;
    const place = this.#viewport.placeOf(event);
    const x = Math.round(place.x / CELL);
    const y = Math.round(place.y / CELL);
    const [first, last] = frameOf(this.#view);
    const point = { x: Math.max(first.x, Math.min(last.x, x)), y: Math.max(first.y, Math.min(last.y, y)) };
    // A finger that wants the edge often lands just beyond it.
    const isClumsy = this.#needsSecondTouch(event);
    return isNearest || isClumsy || (point.x === x && point.y === y) ? point : null;
  }
}
