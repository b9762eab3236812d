import { JobQueue, textAt } from "kifu/app/edit/job-queue.js";
import { counterpart, patched } from "kifu/app/edit/revisions.js";
import { nextWriter } from "kifu/app/edit/writer.js";
import { addressOf, link } from "kifu/app/state/address.js";
import { isSaving, Refused } from "kifu/backend/backend.js";

/** @import { Job, Spot, Typed } from "kifu/app/edit/job-queue.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend, GameId } from "kifu/backend/backend.js" */
/** @import { Action, ChangeRequest, EditRequest, Field, FileState, Update } from "kifu/backend/data.js" */

/**
 * What the fields have to be told at once, since a key may come before the next frame.
 * @typedef {object} Fields
 * @property {() => void} refill Nodes or their texts are no longer what the fields were filled for.
 * @property {(field: Field, text: string) => void} orphan The node that this text was for is gone.
 * @property {(typed: Typed, isStart: boolean) => void} merge The text now has another writer's words too.
 * @property {() => Field | undefined} focused
 * @property {boolean} hasUnsendable Something is typed that is no value yet.
 */

const POLLING = 1000;
/** Typing that rests this long is undone apart from what came before. */
const PAUSE = 2000;

/** Sends one tab's changes to the backend, one at a time and in order, and follows what changes elsewhere. */
export class Session {
  #jobs = new JobQueue();
  /** @type {Promise<Update | null>} */
  #latest = Promise.resolve(null);
  #isBusy = false;
  /** The run of the latest job, if that has changed the record. */
  #lastRun = { key: "", time: 0 };
  /** @type {"unreachable" | "absent" | null} Why nothing can be changed: the backend or the record is not there. */
  stoppage = null;
  /** The file's name after this tab's latest save. */
  ownName = "";
  /** @type {Fields | null} */
  fields = null;

  /**
   * @param {Backend} backend
   * @param {Reader} reader
   */
  constructor(backend, reader) {
    this.backend = backend;
    this.reader = reader;
    // What is still to be sent outlives the page of its game.
    const ended = new AbortController();
    const timer = setInterval(() => {
      if (this.#isLeft && this.#jobs.isEmpty) ended.abort();
      else if (!this.#jobs.isEmpty || !document.hidden) this.#work();
    }, POLLING);
    ended.signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("focus", () => this.#work(), { signal: reader.lifetime.signal });
    // Whatever has reached the backend is safe in a draft.
    const isAtRisk = () => !this.#jobs.isEmpty || this.hasUnsentText;
    addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault(), { signal: ended.signal });
  }

  get state() {
    return /** @type {FileState} */ (this.reader.game.data.state);
  }

  /** @returns {GameId} */
  get gameId() {
    return this.reader.game.data.entry;
  }

  get hasUnsentText() {
    return this.#jobs.hasTyping || Boolean(this.fields?.hasUnsendable);
  }

  get #isLeft() {
    return this.reader.lifetime.signal.aborted;
  }

  /** @returns {Spot} */
  spot(node = this.reader.node) {
    return { nodeId: this.reader.game.id(node), seen: this.state.revision };
  }

  /** @param {Action} action */
  act(action, spot = this.spot(), insists = false) {
    const leads = ["undo", "redo", "reload", "restore_draft"].some((name) => name === action);
    return this.#queue({ spot, action: () => action, leads, insists });
  }

  /** @param {(node: number) => EditRequest[]} edits Asked for when their turn has come, so that a toggle sees the earlier ones. */
  edit(edits, spot = this.spot(), leads = false) {
    /** @type {EditRequest[] | undefined} */
    let asked;
    /** @type {Job["action"]} */
    const action = (node) => {
      // Only once: a backend may end after storing a toggle, and asking anew for its successor would turn that back.
      asked ??= edits(node);
      return { edit: { node, edits: asked } };
    };
    return this.#queue({ spot, action, leads });
  }

  /**
   * An edit that may lead to another node.
   * @param {(node: number) => EditRequest[]} edits
   */
  lead(edits, spot = this.spot()) {
    return this.edit(edits, spot, true);
  }

  /**
   * @param {number | null} value
   * @param {Spot} spot
   */
  typeValue(value, spot) {
    return this.#queue({
      spot,
      run: "value",
      action: (node, continues) => ({ edit: { node, edits: [{ value }], continues } }),
    });
  }

  /**
   * @param {Field} field
   * @param {string} base What the field had before.
   * @param {string} text
   * @param {Spot} spot
   * @returns {Promise<unknown>}
   */
  async type(field, base, text, spot) {
    const unsent = this.#jobs.unsentText(field, spot.nodeId);
    if (unsent) return Object.assign(unsent, { text });
    const typed = { field, base, text, isAddition: this.#jobs.isLeaving(spot.nodeId) };
    /** @type {Job["action"]} */
    const action = (node, continues) => ({
      edit: { node, edits: [{ typing: { field, base: typed.base, text: typed.text } }], continues },
    });
    return this.#queue({ spot, action, typed, run: field });
  }

  /**
   * A field's text, with what is still on its way.
   * @param {Field} field
   * @param {number} node
   */
  text(field, node) {
    return this.#jobs.text(this.reader.game, field, node);
  }

  /** Takes up any change on the backend now, and not at the next poll. */
  look() {
    return this.#work();
  }

  /** Waits for the changes that are on their way. */
  async settled() {
    await this.#latest.catch(() => {});
  }

  /** @param {Omit<Job, "resolve" | "reject">} job */
  #queue(job) {
    this.#latest = new Promise((resolve, reject) => this.#jobs.add({ ...job, resolve, reject }));
    if (job.leads) this.fields?.refill();
    this.reader.changed();
    this.#work();
    return this.#latest;
  }

  async #work() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      if (this.#jobs.isEmpty) await this.#look();
      while (this.#jobs.first) await this.#send(this.#jobs.first);
      if (this.stoppage) this.reader.changed();
      this.stoppage = null;
    } catch (error) {
      this.stoppage = error instanceof Refused && error.reason === "absent" ? "absent" : "unreachable";
      this.#jobs.keepWhatCanWait(error);
      this.#arrive();
      this.reader.changed();
    }
    this.#isBusy = false;
  }

  async #look() {
    const { state, update } = await this.backend.news(this.gameId, this.state.revision);
    if (update) {
      this.#take(update, null);
      this.#arrive();
    } else if (JSON.stringify(state) !== JSON.stringify(this.state)) {
      this.reader.game.data.state = state;
      this.reader.changed();
    }
  }

  /**
   * @param {Job} job
   * @returns {ChangeRequest}
   */
  #requestFor({ spot, action, run, insists }) {
    const node = this.reader.game.withId(spot.nodeId);
    const continues = this.#lastRun.key === `${run} ${spot.nodeId}` && Date.now() - this.#lastRun.time < PAUSE;
    const writer = { ...nextWriter(spot.seen), node_id: spot.nodeId, insists };
    // For a node that is gone, the backend goes by the id and says so.
    return { revision: this.state.revision, action: action(Math.max(0, node), continues), writer };
  }

  /** @param {Job} job */
  async #send(job) {
    try {
      job.request ??= this.#requestFor(job);
      const update = await this.backend.change(this.gameId, job.request);
      this.#jobs.remove(job);
      if (update && isSaving(job.request.action)) this.ownName = update.overview.state?.name ?? "";
      if (update) this.#take(update, job);
      job.resolve(update);
    } catch (error) {
      if (error instanceof Refused && error.reason === "unreachable") throw error;
      await this.#fail(job, error);
    }
    this.#arrive();
  }

  /**
   * @param {Job} job
   * @param {unknown} error
   */
  async #fail(job, error) {
    const reason = error instanceof Refused && error.reason;
    if (reason === "stale" || reason === "gone" || reason === "others_work") {
      const root = this.reader.game.id(0);
      const sentText = job.typed?.text;
      job.request = undefined;
      await this.#look();
      // Its text has been offered back.
      if (!this.#jobs.has(job)) return;
      // The file has only been opened again.
      if (this.reader.game.id(0) !== root) return this.#leaveOutStored(job, sentText);
      // Whoever asks again has seen what stood in the way.
      job.spot.seen = this.state.revision;
    }
    this.#jobs.fail(job, error);
    this.reader.changed();
  }

  /**
   * A backend may end after it has stored some keys and before it has answered. They must not be typed in twice.
   * @param {Job} job
   * @param {string | undefined} sentText
   */
  #leaveOutStored({ typed, spot }, sentText) {
    if (!typed) return;
    const held = textAt(this.reader.game, spot, typed.field);
    if (held === sentText) typed.base = held;
  }

  #arrive() {
    this.#jobs.completeAdditions(this.reader.game);
    this.fields?.refill();
  }

  /**
   * @param {Update} update
   * @param {Job | null} job The one that it answers. It may have what others have done too.
   */
  #take(update, job) {
    const { reader } = this;
    const before = reader.game;
    const { entry, go } = update.overview;
    if (entry.number !== before.data.entry.number) {
      if (!this.#isLeft) location.hash = link(addressOf(entry, update.node ?? reader.node));
      return;
    }
    if (!go !== !before.go) return location.reload();
    const after = patched(before, update);
    if (job) this.#noteRun(job, after);

    // Whoever has stayed at the node goes where the change leads, and so do the gestures that were made there.
    const ledTo = job && !job.run ? update.node : null;
    const moved = (/** @type {number} */ node) =>
      ledTo !== null && before.id(node) === job?.spot.nodeId
        ? { node: ledTo, isSame: true }
        : counterpart(before, node, after);
    const here = moved(reader.node);
    const orphans = this.#jobs.followNodes(before, moved, after);
    const focused = this.fields?.focused();
    if (focused && !here.isSame && !job?.leads && !orphans.some(({ field }) => field === focused)) {
      orphans.push({ field: focused, text: before.at(reader.node)[focused] ?? "" });
    }
    reader.replaceGame(after, here.node);
    if (orphans.length > 0) this.fields?.refill();
    for (const { field, text } of orphans) this.fields?.orphan(field, text);
  }

  /**
   * @param {Job} job It has been answered.
   * @param {Game} after
   */
  #noteRun({ run, spot, typed, request }, after) {
    const hasChanged = after.data.state?.revision !== this.state.revision;
    this.#lastRun = { key: run && hasChanged ? `${run} ${spot.nodeId}` : "", time: Date.now() };
    const kept = typed && textAt(after, spot, typed.field);
    // The format may change a tab into a blank, but adds nothing.
    if (typed && kept && kept.length > typed.text.length) {
      const continues =
        typeof request?.action === "object" && "edit" in request.action && request.action.edit.continues;
      this.fields?.merge(typed, !continues);
    }
  }
}
