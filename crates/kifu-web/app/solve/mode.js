// Solving one problem: a touch is the student's move until there is a verdict, and after that it explores.

import { gungiParts } from "kifu/app/read/gungi.js";
import { ReadingMode } from "kifu/app/read/mode.js";
import { Attempt } from "kifu/app/solve/attempt.js";
import { Lines } from "kifu/app/solve/lines.js";
import { Clue } from "kifu/app/study/clue.js";
import { MoveInput } from "kifu/app/study/input.js";

/** @import { Mode, Touch } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { TriedMove } from "kifu/app/state/scratch.js" */
/** @import { StudyBackend } from "kifu/app/study/view.js" */
/** @import { ProblemData } from "kifu/backend/data.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/**
 * @typedef {object} Sitting
 * @property {StudyBackend} backend
 * @property {Map<number, number>} replies As for an `Attempt`.
 * @property {number} turns Of a Go board, besides the user's setting.
 * @property {(outcome: "miss" | "success") => void} onOutcome A hint and a look at the answer are misses too.
 */

/** In milliseconds: long enough to see one's own move. */
const REPLY_PAUSE = 450;

/** @implements {Mode} */
export class SolvingMode {
  isExploring;
  /** @type {Clue | null} */
  clue = null;
  #timer = 0;
  #sitting;
  #lines;
  #input;
  #reading;

  /**
   * @param {Reader} reader
   * @param {ProblemData} problem
   * @param {Sitting} sitting
   */
  constructor(reader, problem, sitting) {
    this.reader = reader;
    this.problem = problem;
    this.#sitting = sitting;
    this.#lines = new Lines(reader.game, problem);
    this.#input = new MoveInput(reader, sitting.backend, this);
    this.#reading = new ReadingMode(reader, reader.gungi && gungiParts(sitting.backend, reader));
    this.attempt = new Attempt(reader, problem, this.#lines, sitting.replies);
    this.isExploring = problem.answer === null;
    reader.lifetime.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get side() {
    return !this.isExploring && this.attempt.state === "asking" ? this.problem.to_play : null;
  }

  /** Whether a pass is among the solver's moves anywhere in a right line. */
  get needsPass() {
    const { game } = this.reader;
    const isOwnPass = (/** @type {number} */ node) => game.at(node)[this.problem.to_play] === "pass";
    return [...this.#lines.toSuccess].some((node) => node > this.problem.node && isOwnPass(node));
  }

  /**
   * @param {number[]} nodes
   * @param {TriedMove | null} tried
   */
  take(nodes, tried) {
    this.attempt.play(nodes, tried);
    this.#follow();
  }

  pass() {
    this.#input.pass();
  }

  /** A wrong line is a miss even if the student leaves it before the verdict. */
  leaveLine() {
    const { state, isLost } = this.attempt;
    const isUnderWay = state === "asking" || state === "replying";
    if (!this.isExploring && isUnderWay && isLost && this.#lines.toFailure.has(this.reader.node)) {
      this.#sitting.onOutcome("miss");
    }
  }

  retry() {
    this.leaveLine();
    this.#interrupt();
    this.attempt = new Attempt(this.reader, this.problem, this.#lines, this.#sitting.replies);
    this.isExploring = this.problem.answer === null;
  }

  hint() {
    if (!this.side) return;
    this.#sitting.onOutcome("miss");
    if (this.attempt.isLost) return this.attempt.end();
    const { game } = this.reader;
    // A second hint in Go goes a long way, so that the third is the point itself.
    if (this.clue && game.go) this.clue.narrow();
    this.clue ??= new Clue(game, this.attempt.bestMoves[0]);
    this.clue.narrow();
    this.reader.changed();
  }

  /** Plays the answer out. */
  showAnswer() {
    const { reader, problem } = this;
    if (problem.answer === null) return;
    if (this.attempt.state !== "right") this.#sitting.onOutcome("miss");
    this.explore();
    reader.enter(problem.answer);
    reader.goTo(problem.node);
    reader.togglePlaying();
  }

  explore() {
    this.#interrupt();
    this.isExploring = true;
    this.reader.changed();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { reader } = this;
    if (direction > 0 || reader.scratch.isOn || reader.node > this.problem.node) reader.step(direction);
  }

  #interrupt() {
    clearTimeout(this.#timer);
    this.clue = null;
    if (this.reader.isPlaying) this.reader.togglePlaying();
  }

  #follow() {
    const { state } = this.attempt;
    const reply = () => {
      this.attempt.reply();
      this.#follow();
    };
    this.clue = null;
    if (state === "replying") this.#timer = setTimeout(reply, REPLY_PAUSE);
    else if (state === "right") this.#sitting.onOutcome("success");
    else if (state === "wrong" || state === "lacking") this.#sitting.onOutcome("miss");
    else if (state === "aside" && !this.problem.is_marked) this.#sitting.onOutcome("miss");
  }

  /** @param {Touch} touch */
  touch(touch) {
    if (this.isExploring) this.#reading.touch(touch);
    else this.#input.touch(touch);
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const { game, scratch } = this.reader;
    const turned = { ...view, turns: ((view.turns ?? 0) + this.#sitting.turns) % 4 };
    if (this.isExploring) return this.#reading.goView(scratch.isOn ? turned : { ...turned, numbers: this.#numbers() });
    // In a reviewed game, the marks point at the better move.
    const showsMarks = game.isProblem || this.attempt.state === "right";
    const bare = this.#input.goView({ ...turned, numbers: [], badge: undefined, marks: showsMarks ? view.marks : {} });
    return this.clue?.goView(bare) ?? bare;
  }

  /** The moves since the start, from 1. */
  #numbers() {
    const { game, node } = this.reader;
    const movers = [...(game.go?.at(node).movers ?? [])].filter((mover) => mover > this.problem.node);
    return movers.flatMap((mover) => {
      const point = game.go?.played(mover);
      return point ? { point, number: game.moveNumber[mover] - game.moveNumber[this.problem.node] } : [];
    });
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const seated = { ...view, seat: this.problem.to_play };
    if (this.isExploring) return this.#reading.gungiView(seated);
    const bare = this.#input.gungiView({ ...seated, badge: undefined });
    return this.clue?.gungiView(bare) ?? bare;
  }
}
