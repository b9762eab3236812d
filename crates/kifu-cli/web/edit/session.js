import { counterpart, patched } from "kifu/edit/revisions.js";
import { addressOf, link } from "kifu/model/address.js";
import { Game } from "kifu/model/game.js";
import { gamePath, loadGame, Refused, request } from "kifu/source.js";

/** @import { Action, FileState, Update, Wish } from "kifu/data.js" */
/** @import { Reader } from "kifu/model/reader.js" */

/** @typedef {"name" | "comment"} Field */

/**
 * A request that waits for its turn. Its node is kept up to date as the requests before it change the game.
 * @typedef {object} Job
 * @property {number} node
 * @property {(node: number) => Action} action
 * @property {{ field: Field, text: string }} [typed]
 * @property {(update: Update | null) => void} resolve
 * @property {(error: unknown) => void} reject
 */

const POLLING = 1000;
/** Typing that rests this long is undone apart from what came before. */
const PAUSE = 2000;

/** Sends one tab's changes to the server, one at a time and in order, and follows what changes elsewhere. */
export class Session {
  /** @type {Job[]} The first may be on its way. */
  #jobs = [];
  /** @type {Promise<Update | null>} */
  #latest = Promise.resolve(null);
  #isBusy = false;
  #lastTyped = { key: "", revision: -1, time: 0 };
  /** Grows whenever a field that is being typed in has to show another text. */
  epoch = 0;
  isUnreachable = false;

  /**
   * @param {Reader} reader
   * @param {(field: Field, text: string, node: number | null) => void} onClash Takes typed text whose field has changed
   *   elsewhere meanwhile, or whose node is gone.
   */
  constructor(reader, onClash) {
    this.reader = reader;
    this.onClash = onClash;
    const { signal } = reader.lifetime;
    const timer = setInterval(() => document.hidden || this.#work(), POLLING);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("focus", () => this.#work(), { signal });
    // Whatever has reached the server is safe in a draft.
    addEventListener("beforeunload", (event) => this.#jobs.length > 0 && event.preventDefault(), { signal });
  }

  get state() {
    return /** @type {FileState} */ (this.reader.game.data.state);
  }

  get path() {
    return gamePath(this.reader.game.data.entry);
  }

  get isUnsaved() {
    return this.state.is_edited || this.#jobs.some((job) => job.typed);
  }

  /**
   * @param {Action | ((node: number) => Action)} action
   * @returns {Promise<Update | null>}
   */
  act(action, node = this.reader.node) {
    return this.#queue({ node, action: typeof action === "function" ? action : () => action });
  }

  /** @param {(node: number) => Wish[]} wishes Asked for when their turn has come, so that a toggle sees the earlier ones. */
  edit(wishes, node = this.reader.node) {
    return this.act((at) => ({ edit: { node: at, edits: wishes(at), continues: false } }), node);
  }

  /**
   * @param {Field} field
   * @param {string} text
   * @param {number} node
   * @returns {Promise<unknown>}
   */
  async type(field, text, node) {
    const last = this.#jobs.length > Number(this.#isBusy) ? this.#jobs.at(-1) : undefined;
    if (last?.typed?.field === field && last.node === node) return Object.assign(last.typed, { text });
    const typed = { field, text };
    const action = (/** @type {number} */ at) => {
      const { key, revision, time } = this.#lastTyped;
      const continues = key === `${field} ${at}` && revision === this.state.revision && Date.now() - time < PAUSE;
      return {
        edit: { node: at, edits: [field === "name" ? { name: typed.text } : { comment: typed.text }], continues },
      };
    };
    return this.#queue({ node, action, typed });
  }

  /**
   * A field's text, with what is still on its way.
   * @param {Field} field
   * @param {number} node
   */
  text(field, node) {
    const waiting = this.#jobs.findLast((job) => job.typed?.field === field && job.node === node);
    return waiting?.typed?.text ?? this.reader.game.at(node)[field] ?? "";
  }

  /** Waits for the changes that are on their way. */
  async settled() {
    await this.#latest.catch(() => {});
  }

  /** @param {Omit<Job, "resolve" | "reject">} job */
  #queue(job) {
    this.#latest = new Promise((resolve, reject) => this.#jobs.push({ ...job, resolve, reject }));
    this.#work();
    return this.#latest;
  }

  async #work() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const wasUnreachable = this.isUnreachable;
    try {
      if (this.#jobs.length === 0) await this.#look();
      while (this.#jobs.length > 0) await this.#send(this.#jobs[0]);
      this.isUnreachable = false;
    } catch (error) {
      // Typed text waits for the network to come back. Anything else would come as a surprise then.
      this.isUnreachable = true;
      for (const job of this.#jobs) if (!job.typed) job.reject(error);
      this.#jobs = this.#jobs.filter((job) => job.typed);
    }
    this.#isBusy = false;
    if (this.isUnreachable !== wasUnreachable) this.reader.changed();
  }

  async #look() {
    /** @type {FileState} */
    const state = await request(`${this.path}/state`);
    if (state.revision !== this.state.revision) return this.#catchUp();
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.reader.game.data.state = state;
    this.reader.changed();
  }

  /** @param {Job} job */
  async #send(job) {
    try {
      const body = JSON.stringify({ revision: this.state.revision, action: job.action(job.node) });
      /** @type {Update | null} */
      const update = await request(this.path, body);
      this.#jobs.shift();
      if (update) this.#take(update, job);
      job.resolve(update);
    } catch (error) {
      if (error instanceof Refused && error.reason === "unreachable") throw error;
      if (error instanceof Refused && error.reason === "stale") return this.#catchUp();
      this.#jobs = this.#jobs.filter((other) => other !== job);
      job.reject(error);
    }
  }

  /**
   * @param {Update} update
   * @param {Job} job
   */
  #take(update, job) {
    const { reader } = this;
    const [before, { entry, state }] = [reader.game, update.overview];
    if (entry.number !== before.data.entry.number) {
      location.hash = link(addressOf(entry, update.node ?? 0));
      return;
    }
    if (job.typed && state && state.revision !== this.state.revision) {
      this.#lastTyped = { key: `${job.typed.field} ${job.node}`, revision: state.revision, time: Date.now() };
    }
    const after = patched(before, update);
    // Whoever has stayed at the node goes where the change leads, and so do the gestures that were made there.
    const moved = (/** @type {number} */ node, follows = true) => {
      if (job.typed) return node;
      return (follows && node === job.node ? update.node : null) ?? counterpart(before, node, after).node;
    };
    for (const waiting of this.#jobs) waiting.node = moved(waiting.node, !waiting.typed);
    if (!job.typed && state?.revision !== this.state.revision) this.epoch++;
    reader.replaceGame(after, moved(reader.node));
  }

  /** Takes up what another tab or program has done. */
  async #catchUp() {
    const { reader } = this;
    const { place, number } = reader.game.data.entry;
    const after = new Game(await loadGame(place, number).catch(() => loadGame(place, 0)));
    const before = reader.game;
    if (!after.go !== !before.go) return location.reload();
    /** @type {Map<string, () => void>} */
    const clashes = new Map();
    this.#jobs = this.#jobs.filter((job) => {
      const { typed, node: old } = job;
      const { node, isSame } = counterpart(before, old, after);
      job.node = node;
      if (!typed)
        job.reject(new Refused("stale", "the record has just changed in another tab or on disk. Look, and try again"));
      else if (isSame && before.at(old)[typed.field] === after.at(node)[typed.field]) return true;
      else clashes.set(`${typed.field} ${old}`, () => this.onClash(typed.field, typed.text, isSame ? node : null));
      job.resolve(null);
      return false;
    });
    this.epoch++;
    reader.replaceGame(after, counterpart(before, reader.node, after).node);
    for (const tell of clashes.values()) tell();
  }
}
