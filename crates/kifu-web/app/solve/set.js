// Some problems in their order: which comes next, and how the student has done.

import { numberList } from "kifu/app/study/words.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Item } from "kifu/app/solve/items.js" */
/** @import { Progress, Standing } from "kifu/app/solve/progress.js" */

/** @type {Standing[]} Those that come back. */
const DUE = ["missed", "retried"];
/** With more, the bar has a part for each standing and not for each problem. */
const MOST_APART = 40;

export class ProblemSet {
  index = -1;
  /** Whether the problem has come back after a miss. */
  isRepeated = false;
  /** @type {Set<number>} In this round. */
  #seen = new Set();
  /** @type {Set<number>} */
  #repeated = new Set();
  #hasMissed = false;
  #hasSolved = false;

  /**
   * @param {Item[]} items
   * @param {Progress} progress
   */
  constructor(items, progress) {
    this.items = items;
    this.progress = progress;
  }

  /** @param {number} index */
  standing(index) {
    return this.progress.standing(this.items[index].key);
  }

  /** The problem to go on with: first those not tried, and then each missed one once more. -1 at the end of the round. */
  get next() {
    const { length } = this.items;
    const others = Array.from(
      { length: this.index < 0 ? length : length - 1 },
      (_, step) => (this.index + 1 + step) % length,
    );
    const fresh = others.find((index) => this.standing(index) === "open" && !this.#seen.has(index));
    return fresh ?? others.find((index) => DUE.includes(this.standing(index)) && !this.#repeated.has(index)) ?? -1;
  }

  /** Whether any is left for another round. */
  get hasRest() {
    return this.#numbers("open", ...DUE).length > 0;
  }

  /** @param {number} index */
  open(index) {
    this.index = index;
    this.isRepeated = DUE.includes(this.standing(index));
    this.#seen.add(index);
    if (this.isRepeated) this.#repeated.add(index);
    this.#hasMissed = false;
    this.#hasSolved = false;
  }

  startRound() {
    this.index = -1;
    this.#seen.clear();
    this.#repeated.clear();
  }

  forget() {
    const keys = this.items.map(({ key }) => key);
    this.progress.set(keys, "open");
    this.startRound();
  }

  /** @param {"miss" | "success"} outcome What is tried after a success is only curiosity. */
  note(outcome) {
    if (this.#hasSolved) return;
    const isFirstTry = ["open", "solved"].includes(this.standing(this.index));
    /** @type {Standing} */
    let standing = isFirstTry ? "solved" : "learned";
    if (this.#hasMissed) standing = "retried";
    if (outcome === "miss") standing = "missed";
    this.#hasMissed ||= outcome === "miss";
    this.#hasSolved = outcome === "success";
    this.progress.set([this.items[this.index].key], standing);
  }

  /** @returns {[string, number][]} */
  get bar() {
    if (this.items.length <= MOST_APART) {
      return this.items.map((_, index) => [`${this.standing(index)}${index === this.index ? " current" : ""}`, 1]);
    }
    /** @type {Standing[]} */
    const order = ["solved", "learned", "retried", "missed", "open"];
    /** @type {[string, number][]} */
    const parts = order.map((standing) => [standing, this.#numbers(standing).length]);
    return parts.filter(([, count]) => count > 0);
  }

  /**
   * A few lines to send to a teacher.
   * @param {string} title
   */
  result(title) {
    const late = this.#numbers("retried", "learned");
    const missed = this.#numbers("missed");
    const open = this.#numbers("open");
    return [
      say("app.solve.result.first", { title, solved: this.#numbers("solved").length, count: this.items.length }),
      ...(late.length > 0 ? [say("app.solve.result.late", { numbers: numberList(late), count: late.length })] : []),
      ...(missed.length > 0
        ? [say("app.solve.result.missed", { numbers: numberList(missed), count: missed.length })]
        : []),
      ...(open.length > 0 ? [say("app.solve.result.open", { numbers: numberList(open), count: open.length })] : []),
    ];
  }

  /**
   * The numbers, from 1, of the problems that stand so.
   * @param {Standing[]} standings
   */
  #numbers(...standings) {
    return this.items.flatMap((_, index) => (standings.includes(this.standing(index)) ? index + 1 : []));
  }
}
