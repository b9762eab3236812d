// Asking the engine about a position. An exported page has none of this folder.

import { positionKey } from "kifu/app/state/reader.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { AnalysisQuery, Backend } from "kifu/backend/backend.js" */
/** @import { AnalysisReport } from "kifu/backend/data.js" */

/**
 * @typedef {Omit<AnalysisQuery, "node_id"> & { node: number }} Question
 * @typedef {Pick<AnalysisReport, "analysis" | "choice" | "starting" | "failure" | "is_last">} Answer `failure` is worded.
 */

/** @type {Answer} */
const NOTHING_YET = { analysis: null, choice: null, starting: null, failure: null, is_last: false };

/** It fires `change` when KataGo has been given other choices, after which its earlier answers no longer count. */
export const engineChanges = new EventTarget();

/** Keeps the engine at whatever question is wanted at the moment, and at none while the tab is hidden. */
export class Watch {
  #asked = { key: "", answer: NOTHING_YET, ended: new AbortController() };
  #backend;
  #reader;
  #question;

  /**
   * @param {Pick<Backend, "analysis">} backend
   * @param {Reader} reader
   * @param {() => Question | null} question
   */
  constructor(backend, reader, question) {
    this.#backend = backend;
    this.#reader = reader;
    this.#question = question;
    const { signal } = reader.lifetime;
    reader.watchEarly(() => this.#follow());
    document.addEventListener("visibilitychange", () => this.#follow(), { signal });
    engineChanges.addEventListener("change", () => this.askAgain(), { signal });
    signal.addEventListener("abort", () => this.#asked.ended.abort());
  }

  /** It is never that of an earlier question. */
  get answer() {
    return this.#asked.key === this.#keyOf(this.#question()) ? this.#asked.answer : NOTHING_YET;
  }

  askAgain() {
    this.#forget();
    this.#reader.changed();
  }

  #forget() {
    this.#asked.ended.abort();
    this.#asked = { key: "", answer: NOTHING_YET, ended: new AbortController() };
  }

  /**
   * It stays the same through edits that leave the position and its terms alone.
   * @param {Question | null} question
   */
  #keyOf(question) {
    if (!question) return "";
    const { game } = this.#reader;
    const { node, ...rest } = question;
    const { komi, rules, handicap } = game.data.info.typed;
    return JSON.stringify([positionKey(game, node), rest, komi, rules, handicap]);
  }

  #follow() {
    const isUnwatched = document.hidden || this.#reader.lifetime.signal.aborted;
    const question = isUnwatched ? null : this.#question();
    const key = this.#keyOf(question);
    if (key === this.#asked.key) return;
    this.#forget();
    this.#asked.key = key;
    if (question) this.#ask(question);
  }

  /** @param {Question} question */
  async #ask({ node, ...rest }) {
    const asked = this.#asked;
    const { game } = this.#reader;
    const { signal } = asked.ended;
    try {
      for await (const report of this.#backend.analysis(game.data.entry, { ...rest, node_id: game.id(node) }, signal)) {
        asked.answer = { ...report, failure: report.failure_message && wordMessage(report.failure_message) };
        if (!signal.aborted) this.#reader.changed();
      }
    } catch (error) {
      asked.answer = { ...asked.answer, failure: messageOf(error), is_last: true };
      if (!signal.aborted) this.#reader.changed();
    }
  }
}

/**
 * What to say while an answer is awaited.
 * @param {string | null} starting The last words of an engine that is starting.
 * @param {string} otherwise
 */
export function waitingWords(starting, otherwise) {
  if (starting === null) return otherwise;
  return starting ? say("app.engine.starting-with", { line: starting }) : say("app.engine.starting");
}

/**
 * The stones that KataGo takes to be dead.
 * @param {Pick<Backend, "analysis">} backend
 * @param {Reader} reader
 */
export async function askForDeadStones(backend, { game, node, lifetime }) {
  const query = { node_id: game.id(node), once: true };
  for await (const report of backend.analysis(game.data.entry, query, lifetime.signal)) {
    if (report.failure_message) throw new Error(wordMessage(report.failure_message));
    if (report.is_last && report.analysis?.dead) return report.analysis.dead;
  }
  throw new Error(say("app.engine.no-answer"));
}
