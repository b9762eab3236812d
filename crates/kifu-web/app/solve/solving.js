// Takes a student through a set of problems.

import { problemOf } from "kifu/app/solve/items.js";
import { showList } from "kifu/app/solve/list.js";
import { SolvingMode } from "kifu/app/solve/mode.js";
import { ProblemSet } from "kifu/app/solve/set.js";
import { readerFor, withColorsSwapped } from "kifu/app/solve/staging.js";
import { tell } from "kifu/app/solve/telling.js";
import { settings } from "kifu/app/state/settings.js";
import { copying } from "kifu/app/study/copying.js";
import { sideChoices } from "kifu/app/study/words.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { GameCache, Item } from "kifu/app/solve/items.js" */
/** @import { Progress } from "kifu/app/solve/progress.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { CardAction, CardContent } from "kifu/app/study/card.js" */
/** @import { StudyBackend, StudyView } from "kifu/app/study/view.js" */
/** @import { Sides } from "kifu/app/study/words.js" */
/** @import { Side } from "kifu/backend/data.js" */

/**
 * @typedef {object} Course
 * @property {string} title
 * @property {(Item & { player?: Side })[]} items A mistake has the player who made it.
 * @property {GameCache} games
 * @property {Progress} progress
 * @property {StudyBackend} backend
 */

/**
 * @param {Game} game
 * @returns {Course["items"]}
 */
export function mistakeItems({ data: { entry, mistakes } }) {
  return mistakes.map(({ node, key, to_play: player }) => ({ entry, node, key, player }));
}

export class Solving {
  #view;
  #course;
  #set;
  /** @type {Sides} Whose mistakes are asked. */
  #sides;
  /** @type {Map<string, Map<number, number>>} For each problem, the replies that the student has seen. */
  #replies = new Map();
  /** @type {SolvingMode | null} */
  #mode = null;
  #showsResult = false;
  #latestRequest = 0;

  /**
   * @param {StudyView} view
   * @param {Course} course
   */
  constructor(view, course) {
    this.#view = view;
    this.#course = course;
    this.#sides = view.earlier?.sides ?? "both";
    this.#set = this.#setOfSides();
    view.onPeek = () => this.#mode?.problem.answer !== null && !this.#showsResult && this.#set.note("miss");
  }

  /** @param {Item} [item] Without one, it goes on where the student has left off, or shows the result of a set that is done. */
  async start(item) {
    const index = item ? this.#set.items.indexOf(item) : -1;
    const wanted = index < 0 ? this.#set.next : index;
    await this.#show(Math.max(0, wanted), true);
    if (wanted < 0) this.showResult();
  }

  /** @param {number} index */
  open(index) {
    this.#show(index, true).catch(complain);
  }

  /** Shows the same problem again, as the settings now say. */
  restage() {
    this.#show(this.#set.index, false).catch(complain);
  }

  showResult() {
    this.#showsResult = true;
    this.#mode?.reader.changed();
    // Another tab may have solved some.
    this.#course.progress.load().then(() => this.#mode?.reader.changed());
  }

  #goOn() {
    const { next } = this.#set;
    if (next < 0) this.showResult();
    else this.open(next);
  }

  /**
   * @param {number} index
   * @param {boolean} isNewVisit
   */
  async #show(index, isNewVisit) {
    const { games, backend } = this.#course;
    const set = this.#set;
    const item = set.items[index];
    const request = ++this.#latestRequest;
    this.#mode?.leaveLine();
    const game = await games.get(item.entry).catch((error) => {
      // The next problem is then the one after it.
      if (this.#mode) set.open(index);
      throw error;
    });
    if (request !== this.#latestRequest || this.#view.lifetime.signal.aborted) return;
    if (isNewVisit) set.open(index);
    const recorded = problemOf(game.data, item);
    if (!recorded) throw new Error(say("app.solve.gone"));

    // A game is remembered as it was played.
    const isDisguised = settings.disguise === "on" && game.isProblem && Boolean(game.go);
    const isSwapped = isDisguised && Math.random() < 0.5;
    const [data, problem] = isSwapped ? withColorsSwapped(game.data, recorded) : [game.data, recorded];
    const replies = this.#replies.get(item.key) ?? new Map();
    this.#replies.set(item.key, replies);
    const mode = new SolvingMode(readerFor(data, problem), problem, {
      backend,
      replies,
      turns: isDisguised ? 1 + Math.floor(Math.random() * 3) : 0,
      onOutcome: (outcome) => set.index === index && set.note(outcome),
    });
    this.#mode = mode;
    this.#showsResult = false;
    this.#view.show(mode.reader, mode, () => this.#describe(mode));
    this.#view.onPlace(game, problem.node, { sides: this.#sides });
  }

  /**
   * @param {SolvingMode} mode
   * @returns {CardContent}
   */
  #describe(mode) {
    const set = this.#set;
    const count = set.items.length;
    const label = say("app.solve.place", { number: set.index + 1, count });
    const ofSet = { progress: set.bar, corner: { label, run: () => showList(set, this.#course.games, this) } };
    if (this.#showsResult) return { ...ofSet, ...this.#result() };

    const told = tell(mode, () => this.#goOn());
    const isAtStart = mode.side !== null && mode.reader.node === mode.problem.node;
    const remarks = [
      ...(told.remarks ?? []),
      ...(isAtStart && set.isRepeated && mode.reader.game.isProblem ? [say("app.solve.repeated")] : []),
    ];
    const hasBothPlayers = new Set(this.#course.items.map(({ player }) => player)).size > 1;
    const choices = isAtStart && hasBothPlayers ? sideChoices(this.#sides, (sides) => this.#choose(sides)) : [];
    const actions = mode.problem.answer === null ? this.#selfJudging(told.actions) : told.actions;
    return { ...told, ...ofSet, remarks, choices, actions };
  }

  /**
   * Where the record has no answer, the student says whether the problem is solved.
   * @param {CardAction[]} actions
   * @returns {CardAction[]}
   */
  #selfJudging(actions) {
    const run = () => {
      this.#set.note("success");
      this.#goOn();
    };
    return [
      ...actions.filter(({ key }) => key === "ArrowLeft" || key === "r"),
      { label: say("app.solve.skip"), key: "n", run: () => this.#goOn() },
      { label: say("app.solve.solved-it"), isPrimary: true, run },
    ];
  }

  /** @param {Sides} sides */
  #choose(sides) {
    this.#sides = sides;
    this.#set = this.#setOfSides();
    this.start().catch(complain);
  }

  #setOfSides() {
    const { items, progress } = this.#course;
    const chosen = items.filter(({ player }) => player === this.#sides);
    return new ProblemSet(chosen.length > 0 ? chosen : items, progress);
  }

  /** @returns {CardContent} */
  #result() {
    const set = this.#set;
    const lines = set.result(this.#course.title);
    const again = () => {
      if (set.hasRest) set.startRound();
      else set.forget();
      this.#goOn();
    };
    return {
      sign: set.hasRest ? "plain" : "right",
      headline: say("app.solve.result.title"),
      words: [lines.join("\n")],
      remarks: set.progress.isKept ? [] : [say("app.solve.not-kept")],
      actions: [
        { label: say(set.hasRest ? "app.solve.result.rest" : "app.study.again"), run: again },
        { ...copying(this.#view.card, lines), isPrimary: true },
      ],
    };
  }
}
