// What the card says of one problem.

import { boardHeadline } from "kifu/app/panels/board-views.js";
import { NONE } from "kifu/app/state/game.js";
import { wordsSince } from "kifu/app/study/words.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { SolvingMode } from "kifu/app/solve/mode.js" */
/** @import { CardAction, CardContent } from "kifu/app/study/card.js" */

/** What goproblems.com and Tsumego Hero write for their programs, and kifu's editor too. */
const SIGNALS = /^\+|^(RIGHT|WRONG)$|(?<![A-Z] ?)(RIGHT|CHOICE|FORCE|NOTTHIS)$/gm;
/** The headline says that already. */
const STATED_TURN = /^(Black|White) to (play|move)\.\s*/;

/**
 * @param {SolvingMode} mode
 * @param {() => void} goOn To the next problem.
 * @returns {CardContent}
 */
export function tell(mode, goOn) {
  const told = mode.isExploring ? ofExploring(mode) : ofAttempt(mode);
  const words = told.words.map((text) => text.replace(SIGNALS, "").replace(STATED_TURN, "").trim()).filter(Boolean);
  return {
    ...told,
    words,
    isBusy: !mode.isExploring && mode.attempt.state === "replying",
    actions: actions(mode, goOn),
  };
}

/** @typedef {Pick<CardContent, "sign" | "headline" | "remarks"> & { words: string[] }} Told */

/**
 * @param {SolvingMode} mode
 * @returns {Told}
 */
function ofExploring(mode) {
  const { reader, problem } = mode;
  const { game, node, scratch } = reader;
  if (node === problem.node && !scratch.isOn) {
    const remarks = [say(problem.answer === null ? "app.solve.no-answer" : "app.solve.exploring")];
    return { sign: problem.to_play, headline: say(`app.turn.${problem.to_play}`), remarks, words: task(mode) };
  }
  if (scratch.isOn) return { sign: reader.toPlay, headline: boardHeadline(reader), words: [] };
  const words = wordsSince(game, game.parent[node], node);
  if (problem.right.includes(node)) return { sign: "right", headline: say("app.solve.right-line"), words };
  if (problem.wrong.includes(node)) return { sign: "wrong", headline: say("app.solve.wrong-line"), words };
  return { sign: reader.toPlay, headline: say(`app.turn.${reader.toPlay}`), words };
}

/**
 * @param {SolvingMode} mode
 * @returns {Told}
 */
function ofAttempt(mode) {
  const { reader, problem, attempt } = mode;
  const { game, node } = reader;
  const latest = wordsSince(game, attempt.asked, node);
  const lastWords = latest.length > 0 ? latest : wordsSince(game, problem.node, node).slice(-1);
  const unmarked = problem.is_marked ? [] : [say("app.solve.unmarked")];
  switch (attempt.state) {
    case "right":
      return {
        sign: "right",
        headline: say("app.solve.right"),
        remarks: [...unmarked, ...played(mode)],
        words: lastWords,
      };
    case "wrong":
      if (game.isProblem) return { sign: "wrong", headline: say("app.solve.wrong"), words: lastWords };
      // The words on the game's own move name the better one.
      return {
        sign: "wrong",
        headline: say("app.solve.wrong"),
        remarks: played(mode),
        words: node === problem.wrong[0] ? [] : lastWords,
      };
    case "lacking":
      return { sign: "plain", headline: say("app.solve.lacking"), remarks: [say("app.solve.lacking-why")], words: [] };
    case "aside": {
      const remarks = problem.is_marked ? [say("app.solve.aside-why")] : unmarked;
      return { sign: "plain", headline: say("app.solve.aside"), remarks, words: lastWords };
    }
    default: {
      const headline = game.isProblem
        ? say(`app.turn.${problem.to_play}`)
        : say(`app.solve.mistake.${problem.to_play}`, { number: game.moveNumber[problem.wrong[0]] });
      const isSpoken = latest.length > 0 && !attempt.isLost;
      return {
        sign: problem.to_play,
        headline,
        remarks: mode.clue ? [mode.clue.words] : [],
        words: isSpoken ? latest : task(mode),
      };
    }
  }
}

/**
 * The author's words at the start, or else the nearest before it that are for this problem alone.
 * @param {SolvingMode} mode
 */
function task({ reader: { game }, problem }) {
  if (!game.isProblem) return [];
  let { node } = problem;
  while (!game.at(node).comment && game.parent[node] !== NONE && game.childCount[game.parent[node]] === 1) {
    node = game.parent[node];
  }
  return [game.at(node).comment ?? ""];
}

/**
 * Of a mistake, what was played in the game.
 * @param {SolvingMode} mode
 */
function played({ reader: { game }, problem }) {
  return game.isProblem ? [] : [say("app.solve.played", { move: game.label(problem.wrong[0]) })];
}

/**
 * @param {SolvingMode} mode
 * @param {() => void} goOn
 * @returns {CardAction[]}
 */
function actions(mode, goOn) {
  const { state } = mode.attempt;
  const retry = { label: say("app.solve.retry"), key: "r", run: () => mode.retry() };
  const answer = { label: say("app.solve.answer"), key: "a", run: () => mode.showAnswer() };
  const explore = { label: say("app.solve.explore"), key: "x", run: () => mode.explore() };
  const next = { label: say("app.solve.next"), key: "n", run: goOn };
  if (mode.isExploring) {
    return [
      { label: say("app.step.previous"), icon: "previous", key: "ArrowLeft", run: () => mode.step(-1) },
      { label: say("app.step.next"), icon: "next", key: "ArrowRight", run: () => mode.step(1) },
      retry,
      { ...next, isPrimary: true },
    ];
  }
  if (state === "right") return [retry, explore, { ...next, isPrimary: true }];
  if (state !== "asking" && state !== "replying") return [{ ...retry, isPrimary: true }, answer, explore, next];
  return [
    { label: say("app.study.hint"), key: "h", run: () => mode.hint() },
    answer,
    ...(mode.needsPass ? [{ label: say("app.scratch.pass"), run: () => mode.pass() }] : []),
    mode.reader.node === mode.problem.node ? { ...next, label: say("app.solve.skip") } : retry,
  ];
}
