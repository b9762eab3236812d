// Runs the workbench on the library: requests take turns at it, and long work goes on between them.

import { Bench } from "kifu-modules/workbench.js";
import { refusal } from "kifu-wasm/shared/calls.js";
import { Library } from "kifu-wasm/site/worker/library.js";

/** @import { Database } from "kifu-wasm/site/worker/database.js" */

/**
 * What a turn works with.
 * @typedef {{ bench: Bench, library: Library, database: Database }} Desk
 */

/** In milliseconds: how long the work goes on before the requests that wait get their turn. */
const SLICE = 30;

/**
 * Repeats a step until it returns something, or a slice of time is over.
 * @template T
 * @param {() => T} step
 */
export function forASlice(step) {
  const end = performance.now() + SLICE;
  let outcome = step();
  while (!outcome && performance.now() < end) outcome = step();
  return outcome;
}

/** Lets the messages that have come be heard. */
export function pause() {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * All tabs share a worker where the browser allows it, but one from before an update has its own.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function apartFromOtherWorkers(work) {
  return globalThis.navigator?.locks ? navigator.locks.request("kifu-library", work) : work();
}

export class Host {
  #database;
  #onCrash;
  /** @type {Desk | null} */
  #desk = null;
  /** @type {Promise<unknown>} */
  #latestTurn = Promise.resolve();
  #isWorking = false;

  /**
   * @param {Database} database
   * @param {() => void} onCrash Called when WebAssembly has stopped halfway, as it does without memory.
   */
  constructor(database, onCrash) {
    this.#database = database;
    this.#onCrash = onCrash;
  }

  /**
   * Does some work after all that was asked before, and stores what it has changed before it returns.
   * @template T
   * @param {(desk: Desk) => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  turn(work) {
    const turn = this.#latestTurn.then(() => apartFromOtherWorkers(() => this.#take(work)));
    this.#latestTurn = turn.catch(() => {});
    return turn;
  }

  /** For a turn that has changed the library behind the workbench's back. The next one gets a new workbench, with the drafts. */
  startAnew() {
    this.#desk?.bench.free();
    this.#desk = null;
  }

  /**
   * @template T
   * @param {(desk: Desk) => T | Promise<T>} work
   */
  async #take(work) {
    const database = this.#database;
    if (await database.follow()) this.startAnew();
    this.#desk ??= this.#newDesk();
    try {
      return await work(this.#desk);
    } catch (thrown) {
      // The workbench and the library refuse with plain data, and the browser with exceptions of its own.
      const hasCrashed = thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError;
      if (!hasCrashed) throw thrown;
      this.#desk = null;
      this.#onCrash();
      throw refusal("app.site.crashed");
    } finally {
      const places = this.#desk?.bench.takePlaces();
      if (places) database.set("places", places);
      await database.commit();
      if (this.#desk?.bench.hasWork()) this.#keepWorking();
    }
  }

  /** @returns {Desk} */
  #newDesk() {
    const database = this.#database;
    const library = new Library(database);
    const [start] = crypto.getRandomValues(new Uint16Array(1));
    const bench = new Bench(library, database.values.get("places") ?? "[]", start);
    if (database.values.has("aliases")) bench.setAliases(database.values.get("aliases"));
    return { database, library, bench };
  }

  async #keepWorking() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    const stepUntilDone = (/** @type {Bench} */ bench) => {
      bench.step();
      return !bench.hasWork();
    };
    try {
      do await pause();
      while (!(await this.turn(({ bench }) => forASlice(() => stepUntilDone(bench)))));
    } finally {
      this.#isWorking = false;
    }
  }
}
