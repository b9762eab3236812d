import { fill, html } from "kifu/dom.js";

/** Browsers cannot lay out anything much taller than this. */
const TALLEST = 8_000_000;

/** A list of rows of one height, of which only those in sight exist. The styles set `--row` to that height. */
export class VirtualList extends HTMLElement {
  #sheet = html("div", { class: "sheet" });
  #rows = html("div", { class: "rows" });
  #count = 0;
  /** @type {(index: number) => HTMLElement} */
  #makeRow = () => html("div");

  constructor() {
    super();
    this.#sheet.append(this.#rows);
    this.append(this.#sheet);
    this.addEventListener("scroll", () => this.draw(), { passive: true });
    new ResizeObserver(() => this.draw()).observe(this);
  }

  /**
   * @param {number} count
   * @param {(index: number) => HTMLElement} makeRow
   */
  setRows(count, makeRow) {
    this.#count = count;
    this.#makeRow = makeRow;
  }

  /** Sizes the sheet. Where the rows would not fit on it, a pixel of scrolling stands for `stretch` pixels of rows. */
  #measure() {
    const row = Number.parseFloat(getComputedStyle(this).getPropertyValue("--row")) || 44;
    const full = this.#count * row;
    this.#sheet.style.height = `${Math.min(full, TALLEST)}px`;
    const sight = this.clientHeight;
    return { row, sight, stretch: full > TALLEST ? (full - sight) / (TALLEST - sight) : 1 };
  }

  /**
   * Scrolls as little as it takes to show a row and its neighbours.
   * @param {number} index
   */
  reveal(index) {
    const { row, sight, stretch } = this.#measure();
    const margin = Math.max(0, Math.min(2 * row, (sight - row) / 2));
    const top = Math.min(index * row - margin, Math.max((index + 1) * row + margin - sight, this.scrollTop * stretch));
    this.scrollTop = top / stretch;
    this.draw();
  }

  draw() {
    const { row, sight, stretch } = this.#measure();
    const top = this.scrollTop * stretch;
    // One more row on each side lets the Tab key go on, which scrolls and so makes the next.
    const first = Math.max(0, Math.floor(top / row) - 1);
    const end = Math.min(this.#count, Math.ceil((top + sight) / row) + 1);
    const focused = [...this.#rows.children]
      .find((child) => child === document.activeElement)
      ?.getAttribute("data-row");
    const rows = [];
    for (let index = first; index < end; index++) {
      rows.push(this.#makeRow(index));
      rows[index - first].dataset.row = String(index);
    }
    this.#rows.style.transform = `translateY(${this.scrollTop + first * row - top}px)`;
    fill(this.#rows, rows);
    if (focused)
      (rows[Number(focused) - first] ?? rows.find((made) => made.ariaCurrent))?.focus({ preventScroll: true });
  }
}

customElements.define("kifu-virtual-list", VirtualList);
