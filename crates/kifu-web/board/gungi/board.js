import { Board, drawBadge, drawTarget } from "kifu/board/board.js";
import { fill, group, svg } from "kifu/board/dom.js";
import { CELL } from "kifu/board/geometry.js";
import { drawAdvice } from "kifu/board/gungi/advice.js";
import { chooseLayout, SIDE } from "kifu/board/gungi/layout.js";
import { drawTower } from "kifu/board/gungi/pieces.js";
import { drawTray, touchedInTray } from "kifu/board/gungi/trays.js";
import { squareName } from "kifu/board/gungi/view.js";

/** @import { Side } from "kifu/backend/data.js" */
/** @import { TargetTouch } from "kifu/board/board.js" */
/** @import { Layout } from "kifu/board/gungi/layout.js" */
/** @import { GungiTouch, GungiView, PieceTouch, Square } from "kifu/board/gungi/view.js" */

const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** @type {Side[]} */
const SIDES = ["black", "white"];

export class GungiBoard extends Board {
  #scene = group("scene", []);
  #advice = group("advice", []);
  /** @type {Square | null} Where a mouse has come to since the last touch. */
  #pointed = null;
  /** @type {Side} */
  #seat = "white";
  /** @type {GungiView | null} */
  #view = null;
  /** The box of the layout that is drawn. */
  #boxKey = "";

  /**
   * @param {HTMLElement} element
   * @param {(touch: GungiTouch) => void} onTouch
   */
  constructor(element, onTouch) {
    super(element, "gungi");
    this.picture.append(this.#scene, this.#advice);
    this.picture.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.#pointAt(this.#squareAt(event));
    });
    this.picture.addEventListener("pointerleave", () => this.#pointAt(null));
    this.picture.addEventListener("click", (event) => {
      this.#pointAt(null);
      if (!this.viewport.hasMoved) onTouch(touchedTarget(event) ?? this.#pieceTouch(event));
    });
  }

  /** @protected */
  resized() {
    if (this.#view) this.show(this.#view);
  }

  /** @param {GungiView} view */
  show(view) {
    const { position, seat, lastMove, badge, numbers = [] } = view;
    this.#seat = seat;
    this.#view = view;
    const layout = this.#layOut(view);
    const homes = SIDES.filter((side) => position.drafting[side]).map((side) =>
      svg("rect", { class: "home", y: side === seat ? 6 * CELL : 0, width: SIDE, height: 3 * CELL }),
    );
    const towers = position.towers.map(({ rank, file, pieces }) =>
      svg(
        "g",
        { class: "tower", transform: this.#at([rank, file]), "data-square": squareName([rank, file]) },
        ...drawTower(view, pieces),
      ),
    );
    fill(this.#scene, [
      ...homes,
      this.#wash("origin", view.origin),
      this.#wash("last-move", lastMove),
      this.#wash("check", view.check),
      drawGrid(),
      this.#coordinates(layout),
      ...towers,
      ...SIDES.map((side) => drawTray(view, side, layout)),
      ...numbers.map(({ square, text }) =>
        svg("text", { class: "numeral", x: -46, y: -38, transform: this.#at(square) }, text),
      ),
      ...this.#betterMoves(view),
      ...this.#variations(view),
      this.#wash("pointed", view.highlight),
      badge && lastMove && drawBadge(badge, `${this.#at(lastMove)} translate(38 -38) scale(0.68)`),
      group("found", this.#nextMoves(view)),
      group("input", [this.#wash("chosen", view.chosenSquare), ...this.#destinations(view)]),
    ]);
    this.picture.classList.toggle("inert-targets", Boolean(view.areTargetsInert));
    this.#advise();
    this.showLook(view);
  }

  /** @param {Square | null} square */
  #pointAt(square) {
    if (String(square) === String(this.#pointed)) return;
    this.#pointed = square;
    this.#advise();
  }

  /** Whoever holds a piece is pointing at where it may go. */
  #advise() {
    const view = this.#view;
    if (!view) return;
    const centre = (/** @type {Square} */ square) => this.#centre(square);
    fill(this.#advice, drawAdvice(view, view.destinations ? null : this.#pointed, centre));
  }

  /** @param {GungiView} view */
  #layOut(view) {
    const layout = chooseLayout(this.viewport.room, !view.hidesCoordinates);
    const { x, y, width, height } = layout.box;
    const boxKey = JSON.stringify(layout.box);
    if (boxKey !== this.#boxKey) this.viewport.outline({ x: x + width / 2, y: y + height / 2 }, width, height);
    this.#boxKey = boxKey;
    return layout;
  }

  /**
   * @param {MouseEvent} event
   * @returns {PieceTouch}
   */
  #pieceTouch(event) {
    return {
      kind: "piece",
      square: this.#squareAt(event),
      ...touchedInTray(event),
      onScreen: { x: event.clientX, y: event.clientY, cell: this.viewport.cell },
    };
  }

  /** @param {MouseEvent} event */
  #squareAt(event) {
    const { x, y } = this.viewport.placeOf(event);
    const column = Math.ceil(x / CELL);
    const row = Math.ceil(y / CELL);
    /** @type {Square} */
    const square = this.#seat === "white" ? [row, 10 - column] : [10 - row, column];
    return square.every((line) => NINE.includes(line)) ? square : null;
  }

  /** @param {Square} square */
  #centre([rank, file]) {
    const [column, row] = this.#seat === "white" ? [10 - file, rank] : [file, 10 - rank];
    return { x: (column - 0.5) * CELL, y: (row - 0.5) * CELL };
  }

  /** @param {Square} square */
  #at(square) {
    const { x, y } = this.#centre(square);
    return `translate(${x} ${y})`;
  }

  /**
   * @param {string} className
   * @param {Square | null | undefined} square
   */
  #wash(className, square) {
    if (!square) return null;
    return svg("rect", {
      class: className,
      x: -CELL / 2,
      y: -CELL / 2,
      width: CELL,
      height: CELL,
      transform: this.#at(square),
    });
  }

  /** @param {Layout} layout */
  #coordinates({ columnRims, rowRims }) {
    const names = NINE.flatMap((line) => {
      const { x, y } = this.#centre([line, line]);
      const places = [...rowRims.map((rim) => ({ x, y: rim })), ...columnRims.map((rim) => ({ x: rim, y }))];
      return places.map((place) => svg("text", place, String(line)));
    });
    return svg("g", { class: "coordinates", "font-size": 24 }, ...names);
  }

  /**
   * The way of each move that would have been better.
   * @param {GungiView} view
   */
  #betterMoves({ targets = [] }) {
    return targets.map(({ kind, origin, square }) => {
      if (kind !== "better") return null;
      const to = this.#centre(square);
      const from = origin ? this.#centre(origin) : to;
      // It stops at the square, so that what stands there can be read.
      const inset = CELL / 2 / Math.max(CELL / 2, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      const along = (/** @type {number} */ share) =>
        `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
      const way = origin && svg("path", { d: `M${along(0.6 * inset)}L${along(1 - inset)}` });
      return group("better-way", [way, this.#wash("goal", square)]);
    });
  }

  /** @param {GungiView} view */
  #variations({ targets = [] }) {
    /** @type {Map<string, number>} */
    const countOn = new Map();
    return targets.map((target) => {
      const earlier = countOn.get(squareName(target.square)) ?? 0;
      if (target.kind === "next-move" || earlier >= 2) return null;
      countOn.set(squareName(target.square), earlier + 1);
      return drawTarget(target, `${this.#at(target.square)} translate(${earlier ? 33 : -33} -33) scale(0.52)`);
    });
  }

  /** @param {GungiView} view */
  #nextMoves({ targets = [] }) {
    const taken = new Set();
    return targets.map((target) => {
      if (target.kind !== "next-move" || taken.has(squareName(target.square))) return null;
      taken.add(squareName(target.square));
      return drawTarget(target, `${this.#at(target.square)} scale(0.8)`);
    });
  }

  /** @param {GungiView} view */
  #destinations({ position, destinations = [], isChosenWaiting }) {
    const occupied = new Set(position.towers.map(({ rank, file }) => squareName([rank, file])));
    return destinations.map(({ square, isCapture }) => {
      const name = squareName(square);
      let kind = "free";
      if (isCapture) kind = "capture";
      else if (occupied.has(name)) kind = "stack";
      return svg("circle", {
        class: `target ${kind}${isChosenWaiting ? " waiting" : ""}`,
        r: kind === "free" ? 15 : 45,
        transform: this.#at(square),
        "data-target": name,
      });
    });
  }
}

/**
 * @param {Event} event
 * @returns {TargetTouch | null}
 */
function touchedTarget({ target }) {
  const drawn = target instanceof Element ? target.closest(".kifu-board [data-id]") : null;
  return drawn && { kind: "target", id: Number(drawn.getAttribute("data-id")) };
}

function drawGrid() {
  const lines = (/** @type {number[]} */ places) =>
    places.map((place) => `M${place * CELL} 0V${SIDE}M0 ${place * CELL}H${SIDE}`).join("");
  return group("grid", [
    svg("path", { class: "inner", d: lines(NINE.slice(0, 8)) }),
    svg("path", { class: "edge", d: lines([0, 9]) }),
  ]);
}
