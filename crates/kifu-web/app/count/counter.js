// The count of the reader's position, as the user wants it counted. The backend does the counting.

import { deadAfterTouch } from "kifu/app/count/groups.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { CountData } from "kifu/backend/data.js" */
/** @import { Point } from "kifu/board/go/points.js" */

export class Counter {
  /** @type {string | null} */
  rules = null;
  /** @type {number | null} */
  komi = null;
  /** @type {CountData | null} It may be of an earlier position, until the next has come. */
  latest = null;
  /** @type {unknown} */
  failure = null;
  /** @type {{ position: string, points: string[] } | null} The user's own verdict. */
  #dead = null;
  /** @type {unknown} The latest verdict that was another's. */
  #consulted = null;
  isConsulting = false;
  /** What the latest answer is for. */
  #answered = { position: "", question: "" };
  #isAsking = false;
  #reader;
  #count;

  /**
   * @param {Reader} reader
   * @param {Backend["count"]} count
   */
  constructor(reader, count) {
    this.#reader = reader;
    this.#count = count;
  }

  /** The count of the stones that are on the board, if it has come. */
  get current() {
    return this.#answered.position === this.#position ? this.latest : null;
  }

  /** Whether that count has all of the user's choices too. */
  get isSettled() {
    return this.#answered.question === this.#question && this.latest !== null;
  }

  get #position() {
    return this.#reader.stones?.stones.join("") ?? "";
  }

  get #ownDead() {
    return this.#dead?.position === this.#position ? this.#dead.points : null;
  }

  get #query() {
    const { game, node } = this.#reader;
    return { node_id: game.id(node), rules: this.rules, komi: this.komi, dead: this.#ownDead?.join() ?? null };
  }

  get #question() {
    return JSON.stringify([this.#query, this.#reader.game.data.state?.revision]);
  }

  /** @param {Point} point */
  toggle(point) {
    const { game, stones } = this.#reader;
    const { current } = this;
    if (!current || !game.go || !stones) return;
    const board = { grid: game.go.grid, stones: stones.stones };
    const points = deadAfterTouch(board, { ...current, dead: this.#ownDead ?? current.dead }, point);
    this.#dead = { position: this.#position, points };
    this.#reader.changed();
  }

  /**
   * Takes another's verdict on this position, unless the user gives their own meanwhile.
   * @param {() => Promise<string[]>} judge Gives the dead stones.
   */
  async consult(judge) {
    const position = this.#position;
    const earlier = this.#dead;
    this.#consulted = null;
    this.isConsulting = true;
    this.#reader.changed();
    try {
      const points = await judge();
      if (this.#dead === earlier) this.#dead = this.#consulted = { position, points };
    } finally {
      this.isConsulting = false;
      this.#reader.changed();
    }
  }

  /** Whether the dead stones on the board are those of that verdict. */
  get isByJudge() {
    return this.#ownDead !== null && this.#dead === this.#consulted;
  }

  /** Asks if anything has changed. One question is under way at a time, so that a held key builds no queue. */
  async follow() {
    const asked = { position: this.#position, question: this.#question };
    if (this.#isAsking || asked.question === this.#answered.question) return;
    this.#isAsking = true;
    try {
      this.latest = await this.#count(this.#reader.game.data.entry, this.#query);
      this.failure = null;
    } catch (error) {
      this.latest = null;
      this.failure = error;
    }
    this.#answered = asked;
    this.#isAsking = false;
    this.#reader.changed();
  }

  /** Asks again at the next change, as after a failure. */
  forgetAnswer() {
    this.#answered = { position: "", question: "" };
  }
}
