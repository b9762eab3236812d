// Which problems the user has solved, kept on the device. docs/stored-forms.md describes the stored form.

/** @import { Backend, ProgressStore } from "kifu/backend/backend.js" */

/**
 * `solved` is at the first try. `retried` is after a miss, and comes back like `missed`; solved cleanly then, it is `learned`.
 * @typedef {"open" | "solved" | "missed" | "retried" | "learned"} Standing
 */

/** @type {Standing[]} */
const STANDINGS = ["solved", "missed", "retried", "learned"];
const VERSION = 1;
const NAME = "kifu-progress";

/** @type {ProgressStore} */
const inBrowser = {
  read: async () => JSON.parse(localStorage.getItem(NAME) ?? "null"),
  write: async (value) => localStorage.setItem(NAME, JSON.stringify(value)),
};

/**
 * Each start of the program has a new port, and so a new localStorage. So it keeps the progress of its own computer itself.
 * @param {Pick<Backend, "progress">} backend
 */
export function deviceStore({ progress }) {
  return progress && ["127.0.0.1", "localhost"].includes(location.hostname) ? progress : inBrowser;
}

export class Progress {
  /** Whether it will outlast the page. A sandboxed frame has no storage, and a later version's is left alone. */
  isKept = true;
  /** @type {Record<string, string>} */
  #standings = {};
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();
  #store;

  /** @param {ProgressStore} store */
  constructor(store) {
    this.#store = store;
  }

  async load() {
    await this.#writing;
    const writing = this.#writing;
    const stored = this.isKept ? await this.#read().catch(() => this.#fail()) : null;
    // A change that was made meanwhile is not in what has been read.
    if (stored && writing === this.#writing) this.#standings = stored;
    return this;
  }

  /** @param {string} key */
  standing(key) {
    return STANDINGS.find((standing) => standing === this.#standings[key]) ?? "open";
  }

  /**
   * Resolves once it is stored.
   * @param {string[]} keys
   * @param {Standing} standing
   */
  set(keys, standing) {
    const change = (/** @type {Record<string, string>} */ standings) => {
      for (const key of keys) {
        if (standing === "open") delete standings[key];
        else standings[key] = standing;
      }
      return standings;
    };
    change(this.#standings);
    // Another tab may have stored other problems meanwhile.
    const write = async () => this.#store.write({ version: VERSION, problems: change(await this.#read()) });
    this.#writing = this.#writing.then(write).catch(() => this.#fail());
    return this.#writing;
  }

  /** @returns {Promise<Record<string, string>>} */
  async #read() {
    const stored = /** @type {{ version?: number, problems?: object } | null} */ (await this.#store.read());
    if (stored && stored.version !== VERSION) throw new Error("the progress is of another version");
    return { ...stored?.problems };
  }

  #fail() {
    this.isKept = false;
    return null;
  }
}
