// Guessing: a touch is a guess at the next move of the game, which goes on only when that is found.

import { questionsOf, Round } from "kifu/app/guess/round.js";
import { Clue } from "kifu/app/study/clue.js";
import { MoveInput } from "kifu/app/study/input.js";

/** @import { Mode, Touch } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { TriedMove } from "kifu/app/state/scratch.js" */
/** @import { StudyBackend, StudyState } from "kifu/app/study/view.js" */
/** @import { Sides } from "kifu/app/study/words.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/** In milliseconds: before the moves that are not asked, and before a jump to the next miss. */
const REPLY_PAUSE = 450;
const JUMP_PAUSE = 1200;

/** @implements {Mode} */
export class GuessingMode {
  /** @type {Sides} */
  sides = "both";
  /** Whether the round is of an earlier one's misses. */
  isReview = false;
  /** @type {"found" | "shown" | "missed" | "variation" | null} What became of the latest guess. */
  latest = null;
  /** The comments after this node are new to the student. */
  told = -1;
  round = new Round([]);
  /** @type {Clue | null} */
  clue = null;
  /** @type {string[]} The points of Go that were guessed in vain. */
  #tried = [];
  #timer = 0;
  #from;
  #line;
  #input;

  /**
   * @param {Reader} reader The guessing starts at its node, and follows its line.
   * @param {StudyBackend} backend
   */
  constructor(reader, backend) {
    this.reader = reader;
    this.#line = reader.line;
    // At the end of a game, it is the whole game that is meant.
    this.#from = questionsOf(reader.game, reader.line, reader.node, "both").length > 0 ? reader.node : 0;
    this.#input = new MoveInput(reader, backend, this);
    reader.lifetime.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.start("both");
  }

  get side() {
    const { question } = this.round;
    return question === undefined || this.#timer ? null : (this.reader.game.move(question)?.side ?? null);
  }

  /** @param {Sides} sides */
  start(sides) {
    this.sides = sides;
    this.#begin(questionsOf(this.reader.game, this.#line, this.#from, sides), false);
  }

  /** @returns {StudyState} */
  get state() {
    const { questions, done, misses } = this.round;
    const round = { nodes: this.reader.game.count, from: this.#from, isReview: this.isReview, questions, done, misses };
    return { sides: this.sides, round };
  }

  /** @param {StudyState} state It is ignored if the game has changed since. */
  resume({ sides, round }) {
    if (round?.nodes !== this.reader.game.count) return;
    this.sides = sides;
    this.isReview = round.isReview;
    this.#from = round.from;
    this.round = Object.assign(new Round(round.questions), { done: round.done, misses: round.misses });
    this.#ask();
    this.told = this.reader.game.parent[this.reader.node];
  }

  reviewMisses() {
    this.#begin(this.round.misses, true);
  }

  stop() {
    this.round.isStopped = true;
    this.#clear();
    this.reader.changed();
  }

  goOn() {
    this.round.isStopped = false;
    this.#ask();
  }

  /**
   * @param {number[]} nodes
   * @param {TriedMove | null} tried
   */
  take(nodes, tried) {
    const { question } = this.round;
    if (question !== undefined && nodes.includes(question)) return this.#reveal("found");
    const text = nodes.length > 0 ? this.reader.game.move(nodes[0])?.text : tried?.text;
    // A second touch on the same point is a slip.
    if (this.reader.game.go && text && this.#tried.includes(text)) return;
    if (text) this.#tried.push(text);
    this.hint();
    this.latest = nodes.length > 0 ? "variation" : "missed";
  }

  hint() {
    if (!this.side) return;
    this.round.miss();
    this.latest = null;
    this.clue?.narrow();
    this.reader.changed();
  }

  showMove() {
    if (!this.side) return;
    this.round.miss();
    this.#reveal("shown");
  }

  /**
   * @param {number[]} questions
   * @param {boolean} isReview
   */
  #begin(questions, isReview) {
    this.round = new Round(questions);
    this.isReview = isReview;
    this.latest = null;
    this.told = isReview ? Infinity : this.reader.game.parent[this.#from];
    this.#ask();
  }

  /** @param {"found" | "shown"} how */
  #reveal(how) {
    const { reader, round } = this;
    const { question } = round;
    if (question === undefined) return;
    this.#clear();
    this.latest = how;
    this.told = reader.node;
    round.done++;
    reader.goTo(question);
    if (this.#nextStop === question) this.#ask();
    else this.#timer = setTimeout(() => this.#ask(), this.isReview ? JUMP_PAUSE : REPLY_PAUSE);
  }

  /** The node before the next question or, after the last, where the round ends. */
  get #nextStop() {
    const { question } = this.round;
    if (question !== undefined) return this.reader.game.parent[question];
    return this.isReview ? this.reader.node : this.#line[this.#line.length - 1];
  }

  #ask() {
    const { question } = this.round;
    this.#clear();
    // The comments between two misses were read the first time.
    if (this.isReview && question !== undefined) this.told = Infinity;
    if (question !== undefined) this.clue = new Clue(this.reader.game, question);
    this.reader.goTo(this.#nextStop);
  }

  #clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.clue = null;
    this.#tried = [];
  }

  /** @param {Touch} touch */
  touch(touch) {
    this.#input.touch(touch);
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const crosses = this.#tried.map((text) => text + text).join("");
    const marks = { ...view.marks, cross: (view.marks?.cross ?? "") + crosses };
    const shown = this.#input.goView({ ...view, marks });
    return this.clue?.goView(shown) ?? shown;
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const shown = this.#input.gungiView(this.sides === "both" ? view : { ...view, seat: this.sides });
    return this.clue?.gungiView(shown) ?? shown;
  }
}
