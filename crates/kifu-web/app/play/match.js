// A game against the engine. It is the main line of a record, so each move is an edit, and is safe in a draft at once.

import { countEdits } from "kifu/app/edit/count-writing.js";
import { levelNames } from "kifu/app/engine/terms.js";
import { NONE } from "kifu/app/state/game.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { opponent } from "kifu/app/words/values.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Terms } from "kifu/app/state/address.js" */
/** @import { CountData, EditRequest, Side } from "kifu/backend/data.js" */

/** As PGN writes who has won. */
const GUNGI_RESULTS = { white: "1-0", black: "0-1", draw: "1/2-1/2" };

export class Match {
  /** How many edits are on their way. Nothing more is done until they have arrived. */
  #sending = 0;
  /** That of the record after the game's latest edit. */
  #revision;
  #session;

  /**
   * @param {Session} session
   * @param {Terms} terms
   */
  constructor(session, terms) {
    this.#session = session;
    this.#revision = session.state.revision;
    this.terms = terms;
  }

  get #game() {
    return this.#session.reader.game;
  }

  /** The node of the latest position. */
  get end() {
    return this.#game.mainEnd;
  }

  get engineName() {
    return say(this.#game.go ? "app.play.katago" : "app.play.built-in", { level: levelNames()[this.terms.level] });
  }

  get isSending() {
    return this.#sending > 0;
  }

  get #hasResult() {
    return Boolean(this.#game.data.info.typed.result);
  }

  /** @returns {"yours" | "engines" | "counting" | "over"} */
  get phase() {
    const game = this.#game;
    const isPass = (/** @type {number} */ node) => node !== NONE && game.move(node)?.text === "pass";
    if (this.#hasResult || game.at(this.end).gungi?.ending) return "over";
    if (isPass(this.end) && isPass(game.parent[this.end])) return "counting";
    return game.toPlay(this.end) === this.terms.side ? "yours" : "engines";
  }

  /** The user's latest move. */
  get #ownMove() {
    let node = this.end;
    while (node > 0 && this.#game.move(node)?.side !== this.terms.side) node--;
    return node > 0 ? node : NONE;
  }

  get canTakeBack() {
    return this.#ownMove !== NONE || this.#hasResult;
  }

  /** Names the engine and the day, unless the game has been begun before. */
  begin() {
    const side = opponent(this.terms.side);
    if (this.#game.data.info.names[side]) return;
    const now = new Date();
    const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    this.#send(0, [{ info: [side, this.engineName] }, { info: ["date", day] }]).catch(complain);
  }

  /**
   * @param {string} text
   * @param {boolean} forced The engine's rules of Go may allow a move that an edit would ask about.
   */
  async play(text, forced = false) {
    await this.#send(this.end, [{ move: { how: "play", text, forced } }]);
    const { ending, winner } = this.#game.at(this.end).gungi ?? {};
    if (ending && !this.#hasResult) await this.#send(this.end, [{ info: ["result", GUNGI_RESULTS[winner ?? "draw"]] }]);
  }

  /** Whether the latest change to the record is a part of the game, and not a review or a comment. */
  get hasChangedLast() {
    return this.#revision === this.#session.state.revision;
  }

  get #hasResigned() {
    const { go, data } = this.#game;
    return this.#hasResult && (go ? data.info.typed.result.endsWith("+R") : !this.#game.at(this.end).gungi?.ending);
  }

  /** The nodes that taking back removes: the user's move, and its alternatives, which would else become the game. */
  get takenBack() {
    const game = this.#game;
    return this.#hasResigned || this.#ownMove === NONE ? [] : game.children(game.parent[this.#ownMove]);
  }

  /** Takes back a resignation, or else the user's latest move with all that has followed. */
  async takeBack() {
    const { takenBack } = this;
    /** @type {EditRequest[]} */
    const reopening = this.#hasResult ? [{ info: ["result", ""] }] : [];
    if (takenBack.length === 0 && this.#hasResult) await this.#send(this.end, reopening);
    // The last goes first, so that the others keep their numbers and the game stays the main line until it goes too.
    for (const [index, node] of [...takenBack.entries()].reverse()) {
      await this.#send(node, index === 0 ? [...reopening, "delete_branch"] : ["delete_branch"]);
    }
    this.#session.reader.goTo(this.end);
  }

  resign() {
    /** @type {Side} */
    const winner = opponent(this.terms.side);
    const result = this.#game.go ? `${winner === "black" ? "B" : "W"}+R` : GUNGI_RESULTS[winner];
    return this.#send(this.end, [{ info: ["result", result] }]);
  }

  /** @param {CountData} count */
  async accept(count) {
    const { go } = this.#game;
    if (go) await this.#send(this.end, countEdits(go.grid, count, true));
  }

  /**
   * @param {number} node
   * @param {EditRequest[]} edits
   */
  async #send(node, edits) {
    const session = this.#session;
    this.#sending++;
    try {
      await session.lead(() => edits, session.spot(node));
      this.#revision = session.state.revision;
    } finally {
      this.#sending--;
      session.reader.changed();
    }
  }
}
