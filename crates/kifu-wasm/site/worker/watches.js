// The positions that pages have the engine think about. A page names each by a token, and asks for one report after another.

import { refusal } from "kifu-wasm/shared/calls.js";

/** @import { AnalysisReport } from "kifu/backend/data.js" */
/** @import { Desk, Host } from "kifu-wasm/site/worker/host.js" */

/** In milliseconds, between two looks for a report. */
const PAUSE = 15;

export class Watches {
  /** @type {Map<string, { bench: Desk["bench"], id: number }>} */
  #open = new Map();
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {string} token
   * @param {(desk: Desk) => Promise<number | undefined>} ask Gives the id that the workbench knows the watch by.
   */
  start(token, ask) {
    return this.#host.turn(async (desk) => {
      const id = await ask(desk);
      if (id !== undefined) this.#open.set(token, { bench: desk.bench, id });
    });
  }

  /**
   * @param {string} token
   * @returns {Promise<AnalysisReport>}
   */
  async next(token) {
    for (;;) {
      const report = await this.#host.turn(({ bench }) => {
        const watch = this.#open.get(token);
        if (watch?.bench !== bench) throw refusal("app.site.engine-stopped");
        return bench.report(watch.id);
      });
      if (report) return report;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  }

  /** @param {string} token */
  end(token) {
    return this.#host.turn(({ bench }) => {
      const watch = this.#open.get(token);
      this.#open.delete(token);
      if (watch?.bench === bench) bench.endWatch(watch.id);
    });
  }
}
