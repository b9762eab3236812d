import { readFilter } from "kifu/app/collection/filter.js";
import { dateWords, playerWords, resultWords } from "kifu/app/words/facts.js";

/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { CatalogEntry } from "kifu/backend/data.js" */

/**
 * @typedef {object} Column
 * @property {string} name Its class in the styles.
 * @property {MessageId} heading
 * @property {MessageId} sorting What its heading's button does.
 * @property {(entry: CatalogEntry, index: number) => string | number | null} value What it is sorted by.
 * @property {(value: string) => string} [words] What is shown for a value.
 */

/** @type {Column[]} */
export const COLUMNS = [
  {
    name: "order",
    heading: "app.collection.column.order",
    sorting: "app.collection.sort.order",
    value: (_, index) => index + 1,
  },
  {
    name: "black",
    heading: "app.collection.column.black",
    sorting: "app.collection.sort.black",
    value: ({ players }) => players.black,
    words: (player) => playerWords(player, "black"),
  },
  {
    name: "white",
    heading: "app.collection.column.white",
    sorting: "app.collection.sort.white",
    value: ({ players }) => players.white,
    words: (player) => playerWords(player, "white"),
  },
  {
    name: "result",
    heading: "app.collection.column.result",
    sorting: "app.collection.sort.result",
    value: ({ result }) => result,
    words: resultWords,
  },
  {
    name: "date",
    heading: "app.collection.column.date",
    sorting: "app.collection.sort.date",
    value: ({ date }) => date,
    words: dateWords,
  },
  {
    name: "moves",
    heading: "app.collection.column.moves",
    sorting: "app.collection.sort.moves",
    value: ({ moves }) => moves,
  },
  {
    name: "title",
    heading: "app.collection.column.title",
    sorting: "app.collection.sort.title",
    value: ({ title }) => title,
  },
  {
    name: "file",
    heading: "app.collection.column.file",
    sorting: "app.collection.sort.file",
    value: ({ file }) => file,
  },
];

const WAIT = 150;

/** The games of a collection as far as they have been read, and the order and filter that they are shown in. */
export class GameList {
  /** @type {CatalogEntry[]} */
  entries = [];
  /** @type {string[]} */
  problems = [];
  isComplete = false;
  /** @type {Error | null} */
  failure = null;
  /** As an address has it. */
  filter = "";
  column = COLUMNS[0];
  isDescending = false;
  /** The game that was opened last. */
  opened = -1;
  onChange = () => {};
  /** @type {{ filter: string, games: string, version: number | null }} The backend's latest answer, perhaps for an earlier filter. */
  #admitted = { filter: "", games: "", version: null };
  /** @type {Promise<void> | null} */
  #filtering = null;
  /** @type {Error | null} Why the filter cannot be applied. */
  filterFailure = null;
  /** @type {Map<Column, { count: number, order: Int32Array, filled: number }>} */
  #orders = new Map();

  /** @type {number | null} That of the backend's list. */
  #version = null;
  #isLoading = false;

  /**
   * Takes the games that the backend has listed since the last call. If earlier ones have changed, it takes all again.
   * @param {Pick<Backend, "catalog" | "admitted">} backend
   */
  async load(backend) {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      await this.#loadPages(backend);
    } catch (error) {
      this.failure = error instanceof Error ? error : new Error(String(error));
      this.onChange();
    }
    this.#isLoading = false;
  }

  /** @param {Pick<Backend, "catalog" | "admitted">} backend */
  async #loadPages(backend) {
    for (;;) {
      const page = await backend.catalog(this.entries.length);
      if (this.#version !== null && page.version !== this.#version) {
        // The old rows lead to files that they may no longer stand for.
        Object.assign(this, { entries: [], isComplete: false });
        this.#orders.clear();
        this.#version = null;
        continue;
      }
      const hasNews = page.games.length > 0 || page.is_complete !== this.isComplete || this.failure !== null;
      for (const entry of page.games) this.entries.push(entry);
      this.#version = page.version;
      Object.assign(this, { isComplete: page.is_complete, problems: page.problems, failure: null });
      await this.refilter(backend);
      if (hasNews) this.onChange();
      if (page.is_complete) return;
      if (page.games.length === 0) await new Promise((resolve) => setTimeout(resolve, WAIT));
    }
  }

  /**
   * Has the backend try the filter, unless its last answer still holds. One question is under way at a time.
   * @param {Pick<Backend, "admitted">} backend
   */
  refilter(backend) {
    this.#filtering ??= this.#askUntilCurrent(backend).finally(() => {
      this.#filtering = null;
    });
    return this.#filtering;
  }

  /** @param {Pick<Backend, "admitted">} backend */
  async #askUntilCurrent(backend) {
    for (let asked = null; asked !== this.filter; ) {
      const { filter, games, version } = this.#admitted;
      asked = this.filter;
      if (filter === asked && (!asked || (version === this.#version && games.length >= this.entries.length))) return;
      try {
        const answer = asked ? await backend.admitted(readFilter(asked)) : { games: "", version: null };
        this.#admitted = { filter: asked, ...answer };
        this.filterFailure = null;
      } catch (error) {
        this.#admitted = { filter: asked, games: "", version: null };
        this.filterFailure = error instanceof Error ? error : new Error(String(error));
      }
      this.onChange();
    }
  }

  /** Whether what is shown is for the filter as it is now. */
  get isFiltered() {
    return this.#admitted.filter === this.filter;
  }

  /** The places of the games that are to be shown. Those without a value in the sorted column come last either way. */
  shown() {
    const { filter, games, version } = this.#admitted;
    const admitted = version === this.#version ? games : "";
    const { order, filled } = this.#order();
    const shown = [];
    for (let at = 0; at < order.length; at++) {
      const index = order[this.isDescending && at < filled ? filled - 1 - at : at];
      if (!filter || admitted[index] === "1") shown.push(index);
    }
    return shown;
  }

  #order() {
    const { column, entries } = this;
    const known = this.#orders.get(column);
    if (known?.count === entries.length) return known;
    // Each value is sorted once, however many games have it.
    /** @type {Map<string | number | null, number[]>} */
    const groups = new Map();
    for (const [index, entry] of entries.entries()) {
      const value = column.value(entry, index);
      if (!groups.get(value)?.push(index)) groups.set(value, [index]);
    }
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const values = [...groups.keys()].filter((value) => value !== null);
    values.sort((a, b) => (typeof a === "number" ? a - Number(b) : compare(a, String(b))));
    const order = Int32Array.from([...values, null].flatMap((value) => groups.get(value) ?? []));
    const sorted = { count: entries.length, order, filled: entries.length - (groups.get(null)?.length ?? 0) };
    this.#orders.set(column, sorted);
    return sorted;
  }
}
