// Takes a student through a game, and says how the guesses went.

import { GuessingMode } from "kifu/app/guess/mode.js";
import { Reader } from "kifu/app/state/reader.js";
import { copying } from "kifu/app/study/copying.js";
import { numberList, sideChoices, wordsSince } from "kifu/app/study/words.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Card, CardContent } from "kifu/app/study/card.js" */
/** @import { StudyBackend, StudyView } from "kifu/app/study/view.js" */

/**
 * @param {StudyView} view
 * @param {StudyBackend} backend
 * @param {Game} game
 * @param {number} node Where the guessing starts.
 */
export function startGuessing(view, backend, game, node) {
  const reader = new Reader(game);
  reader.goTo(node);
  const mode = new GuessingMode(reader, backend);
  if (mode.round.questions.length === 0) throw new Error(say("app.guess.no-moves"));
  if (view.earlier) mode.resume(view.earlier);
  view.show(reader, mode, () => (mode.round.question === undefined ? result(mode, view.card) : question(mode)));
  reader.watch(() => view.onPlace(game, reader.node, mode.state));
  view.onPlace(game, reader.node, mode.state);
}

/**
 * @param {GuessingMode} mode
 * @returns {Pick<CardContent, "progress">}
 */
function bar({ round }) {
  /** @type {[string, number][]} */
  const parts = [
    ["solved", round.found],
    ["missed", round.misses.length],
    ["open", round.questions.length - round.tried],
  ];
  return { progress: parts.filter(([, count]) => count > 0) };
}

/**
 * @param {GuessingMode} mode
 * @returns {CardContent}
 */
function question(mode) {
  const { reader, round, latest } = mode;
  const { game, node } = reader;
  const asked = round.question ?? node;
  const side = game.move(asked)?.side ?? "black";
  const isFirst = round.tried === 0 && !mode.isReview;
  const move = game.label(round.questions[round.done - 1] ?? 0);
  const remarks = {
    found: say("app.guess.found", { move }),
    shown: say("app.guess.shown", { move }),
    missed: say("app.guess.missed"),
    variation: say("app.guess.variation"),
  };
  const score = { label: say("app.guess.score", { found: round.found, tried: round.tried }), run: () => mode.stop() };
  return {
    ...bar(mode),
    sign: side,
    isBusy: mode.side === null,
    headline: say(`app.guess.ask.${side}`, { number: game.moveNumber[asked] }),
    corner: round.tried > 0 ? score : undefined,
    remarks: [[latest && remarks[latest], mode.clue?.words].filter(Boolean).join(" ")].filter(Boolean),
    choices: isFirst ? sideChoices(mode.sides, (sides) => mode.start(sides)) : [],
    // The first comment may tell how the game ends.
    words: wordsSince(game, Math.max(0, mode.told), node),
    actions: [
      { label: say("app.study.hint"), key: "h", run: () => mode.hint() },
      { label: say("app.guess.show"), key: "a", run: () => mode.showMove() },
      { label: say("app.guess.stop"), run: () => mode.stop() },
    ],
  };
}

/**
 * @param {GuessingMode} mode
 * @param {Card} card
 * @returns {CardContent}
 */
function result(mode, card) {
  const { reader, round } = mode;
  const { game, node } = reader;
  const { found, tried, misses, isStopped } = round;
  const percent = Math.round((100 * found) / Math.max(1, tried));
  const numbers = numberList(misses.map((miss) => game.moveNumber[miss]));
  const lines = [
    say(mode.isReview ? "app.guess.result.review" : "app.guess.result.first", {
      title: game.title,
      found,
      count: tried,
      percent,
    }),
    ...(misses.length > 0 ? [say("app.guess.result.missed", { numbers, count: misses.length })] : []),
  ];
  const resuming = isStopped
    ? { label: say("app.guess.go-on"), run: () => mode.goOn() }
    : { label: say("app.study.again"), run: () => mode.start(mode.sides) };
  const review = { label: say("app.guess.review"), isPrimary: true, run: () => mode.reviewMisses() };
  return {
    ...bar(mode),
    sign: misses.length === 0 && tried > 0 ? "right" : "plain",
    headline: say("app.guess.result.title", { found, tried }),
    words: [lines.join("\n"), ...(isStopped ? [] : wordsSince(game, mode.told, node))],
    actions: [resuming, copying(card, lines), ...(misses.length > 0 ? [review] : [])],
  };
}
