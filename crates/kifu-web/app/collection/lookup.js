// What the collection says of the position on the board, and of the reader's line.

import { readFilter } from "kifu/app/collection/filter.js";
import { positionKey } from "kifu/app/state/reader.js";
import { symmetryOf } from "kifu/app/state/symmetry.js";

/** @import { Visit } from "kifu/app/state/address.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { Matches, Novelty } from "kifu/backend/data.js" */

const MOST_LISTED = 200;
/** In milliseconds: how often it asks again while the games are still being listed. */
const POLLING = 600;
/** And how often it looks whether games have been saved, added or deleted. */
const WATCHING = 2000;
/** Beyond the last game, so that the catalog comes without any. */
const PAST_THE_END = 2 ** 31;

export class Lookup {
  /** @type {string | null} Two corners. */
  region = null;
  /** @type {Matches | null} It may be of an earlier position, until the next has come. */
  latest = null;
  /** @type {unknown} */
  failure = null;
  #search = { asked: "", answered: "", ended: new AbortController() };
  /** @type {{ asked: string, answer: Novelty | null }} */
  #novelty = { asked: "", answer: null };
  /** @type {number | null} That of the catalog, when it was last looked at. */
  #version = null;
  #watching = 0;
  #backend;
  #reader;
  #visit;

  /**
   * @param {Backend} backend
   * @param {Reader} reader
   * @param {Visit} visit
   */
  constructor(backend, reader, visit) {
    this.#backend = backend;
    this.#reader = reader;
    this.#visit = visit;
    reader.lifetime.signal.addEventListener("abort", () => this.stop());
  }

  /** The same for searches that find the same games. */
  get #searchKey() {
    const { game, node, scratch, turned } = this.#reader;
    return JSON.stringify([positionKey(game, node), scratch.texts, turned, this.region, this.#visit.games]);
  }

  get #lineKey() {
    const { game, line } = this.#reader;
    return JSON.stringify([game.data.state?.revision, line.at(-1), this.#visit.games]);
  }

  /** Whether the latest answer is for what is on the board. */
  get isCurrent() {
    return this.#search.answered === this.#searchKey;
  }

  get novelty() {
    return this.#novelty.asked === this.#lineKey ? this.#novelty.answer : null;
  }

  /** Asks if anything has changed. A search that is no longer wanted is ended. */
  follow() {
    if (this.#watching === 0) {
      this.#watching = setInterval(() => this.#watchCatalog(), WATCHING);
      this.#watchCatalog();
    }
    if (this.#search.asked !== this.#searchKey) this.#ask();
    if (this.#novelty.asked !== this.#lineKey) this.#askForNovelty();
  }

  /** It asks anew when it next follows. */
  stop() {
    this.#search.ended.abort();
    this.#search.asked = "";
    this.#novelty.asked = "";
    clearInterval(this.#watching);
    this.#watching = 0;
  }

  async #watchCatalog() {
    // A failure is told by the search.
    const catalog = document.hidden ? null : await this.#backend.catalog(PAST_THE_END).catch(() => null);
    if (!catalog?.is_complete) return;
    const hasChanged = this.#version !== null && this.#version !== catalog.version;
    this.#version = catalog.version;
    if (!hasChanged) return;
    this.stop();
    this.#reader.changed();
  }

  async #ask() {
    const { game, node, scratch, turned } = this.#reader;
    this.#search.ended.abort();
    const search = { ...this.#search, asked: this.#searchKey, ended: new AbortController() };
    const { signal } = search.ended;
    this.#search = search;
    const place = { node, node_id: game.id(node), after: scratch.texts.join(" ") || null, region: this.region };
    const query = {
      ...place,
      ...symmetryOf(turned),
      most: MOST_LISTED,
      partial: true,
      ...readFilter(this.#visit.games),
    };
    const outcome = await this.#backend.matches(game.data.entry, query, signal).then(
      (latest) => ({ latest, failure: null }),
      (failure) => ({ latest: null, failure }),
    );
    if (signal.aborted) return;
    Object.assign(this, outcome);
    search.answered = search.asked;
    this.#reader.changed();
    if (outcome.latest?.is_partial) setTimeout(() => !signal.aborted && this.#ask(), POLLING);
  }

  async #askForNovelty() {
    const { game, line } = this.#reader;
    /** @type {{ asked: string, answer: Novelty | null }} */
    const novelty = { asked: this.#lineKey, answer: null };
    this.#novelty = novelty;
    if (line.length < 2) return;
    const end = game.id(line[line.length - 1]);
    // A failure is told by the search.
    const answer = await this.#backend.novelty(game.data.entry, end, readFilter(this.#visit.games)).catch(() => null);
    if (answer?.is_partial)
      setTimeout(() => this.#novelty === novelty && novelty.asked && this.#askForNovelty(), 2 * POLLING);
    else novelty.answer = answer;
    this.#reader.changed();
  }
}
