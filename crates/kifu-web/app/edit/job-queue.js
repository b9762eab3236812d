// A tab's changes that wait to be sent, and the typed text in them.

import { NONE } from "kifu/app/state/game.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Action, ChangeRequest, Field, Update } from "kifu/backend/data.js" */

/**
 * A node as someone saw it. A dialog holds one, since others may edit the game while it is open.
 * @typedef {object} Spot
 * @property {number} nodeId
 * @property {number} seen The revision. The backend replaces nothing that others have written since.
 */

/**
 * @typedef {object} Typed
 * @property {Field} field
 * @property {string} base What the field had before these keys.
 * @property {string} text
 * @property {boolean} isAddition It was typed on the way to a node, and goes after the text that is there.
 */

/**
 * A request that waits for its turn.
 * @typedef {object} Job
 * @property {Spot} spot
 * @property {(node: number, continues: boolean) => Action} action
 * @property {boolean} [leads] It may lead to another node.
 * @property {boolean} [insists] It may take others' work along.
 * @property {string} [run] Jobs of one run that follow one another quickly are undone together.
 * @property {Typed} [typed]
 * @property {ChangeRequest} [request] Once it has been sent. If no answer comes, the very same is sent again.
 * @property {(update: Update | null) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/**
 * It is empty if the node is gone.
 * @param {Game} game
 * @param {Spot} spot
 * @param {Field} field
 */
export function textAt(game, spot, field) {
  return game.at(game.withId(spot.nodeId))?.[field] ?? "";
}

export class JobQueue {
  /** @type {Job[]} */
  #jobs = [];

  /** @returns {Job | undefined} It may be on its way. */
  get first() {
    return this.#jobs[0];
  }

  get isEmpty() {
    return this.#jobs.length === 0;
  }

  get hasTyping() {
    return this.#jobs.some((job) => job.run);
  }

  /** @param {Job} job */
  add(job) {
    this.#jobs.push(job);
  }

  /** @param {Job} job */
  has(job) {
    return this.#jobs.includes(job);
  }

  /** @param {Job} job */
  remove(job) {
    this.#jobs = this.#jobs.filter((other) => other !== job);
  }

  /** @param {number} nodeId */
  isLeaving(nodeId) {
    return this.#jobs.some((job) => job.leads && job.spot.nodeId === nodeId);
  }

  /**
   * The text that further keys can join, since it is the last in line and has not been sent.
   * @param {Field} field
   * @param {number} nodeId
   */
  unsentText(field, nodeId) {
    const last = this.#jobs.at(-1);
    return last?.typed?.field === field && last.spot.nodeId === nodeId && !last.request ? last.typed : null;
  }

  /**
   * A field's text, with what is still on its way. While its node is being left, only what has been typed since.
   * @param {Game} game
   * @param {Field} field
   * @param {number} node
   */
  text(game, field, node) {
    const nodeId = game.id(node);
    const isLeaving = this.isLeaving(nodeId);
    const waiting = this.#jobs.findLast(
      ({ typed, spot }) => typed?.field === field && spot.nodeId === nodeId && typed.isAddition === isLeaving,
    );
    return waiting?.typed?.text ?? (isLeaving ? "" : (game.at(node)[field] ?? ""));
  }

  /**
   * Makes whole texts of the additions whose node is now known.
   * @param {Game} game
   */
  completeAdditions(game) {
    for (const { typed, spot, leads } of this.#jobs) {
      if (leads) break;
      if (!typed?.isAddition) continue;
      const held = textAt(game, spot, typed.field);
      Object.assign(typed, { base: held + typed.base, text: held + typed.text, isAddition: false });
    }
  }

  /**
   * Keeps the jobs at their nodes, and takes out the texts whose nodes are gone.
   * @param {Game} before
   * @param {(node: number) => { node: number, isSame: boolean }} moved
   * @param {Game} after
   */
  followNodes(before, moved, after) {
    /** @type {Map<string, { field: Field, text: string }>} */
    const orphans = new Map();
    for (const job of [...this.#jobs]) {
      const node = before.withId(job.spot.nodeId);
      const there = node === NONE ? null : moved(node);
      if (there?.isSame) job.spot.nodeId = after.id(there.node);
      else if (job.typed) {
        orphans.set(`${job.typed.field} ${job.spot.nodeId}`, job.typed);
        this.remove(job);
        job.resolve(null);
      }
    }
    return [...orphans.values()];
  }

  /**
   * Gives up a job, and the moves that were to follow it, since they would get the other colour.
   * @param {Job} job
   * @param {unknown} error
   */
  fail(job, error) {
    const hangsOnIt = (/** @type {Job} */ other) => job.leads && other.leads && other.spot.nodeId === job.spot.nodeId;
    const followers = this.#jobs.filter((other) => other !== job && hangsOnIt(other));
    for (const follower of followers) {
      this.remove(follower);
      follower.resolve(null);
    }
    this.remove(job);
    job.reject(error);
  }

  /**
   * Typed text waits for the backend to come back, and so does what may have arrived already. Anything else would come
   * as a surprise then.
   * @param {unknown} error
   */
  keepWhatCanWait(error) {
    for (const job of this.#jobs) if (!job.run) job.reject(error);
    this.#jobs = this.#jobs.filter((job) => job.run || job.request);
  }
}
