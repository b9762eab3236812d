// Starts KataGo on an empty board, and says how fast it searches.

import { failureParagraphs } from "kifu/app/engine/failure.js";
import { engineChanges, waitingWords } from "kifu/app/engine/watch.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { KataGo } from "kifu/backend/backend.js" */

/** In seconds, from the first report. */
const DURATION = 3;
/** Visits a second. With fewer, a game's review takes over a quarter of an hour. */
const SLOW = 50;

export class SpeedTest {
  status = html("div", { class: "test", role: "status" });
  #running = new AbortController();
  #kataGo;

  /** @param {KataGo} kataGo */
  constructor(kataGo) {
    this.#kataGo = kataGo;
  }

  stop() {
    this.#running.abort();
    fill(this.status, []);
  }

  /** @param {string} failure */
  showFailure(failure) {
    fill(this.status, [html("div", { class: "problem" }, ...failureParagraphs(failure))]);
  }

  async start() {
    this.stop();
    const running = new AbortController();
    this.#running = running;
    this.#tell(say("app.engine.test.running"));
    try {
      const speed = await this.#measure(running.signal);
      this.#tell(say(speed < SLOW ? "app.engine.test.slow" : "app.engine.test.works", { count: Math.round(speed) }));
      engineChanges.dispatchEvent(new Event("change"));
    } catch (error) {
      if (!running.signal.aborted) this.showFailure(messageOf(error));
    }
    running.abort();
  }

  /** @param {string} text */
  #tell(text) {
    fill(this.status, [html("p", {}, text)]);
  }

  /**
   * The time before the first report is that of starting, so it counts only if there is no second.
   * @param {AbortSignal} signal
   */
  async #measure(signal) {
    let since = { time: performance.now(), visits: 0 };
    for await (const { analysis, starting, failure_message: failure, is_last: isLast } of this.#kataGo.test(signal)) {
      if (failure) throw new Error(wordMessage(failure));
      this.#tell(waitingWords(starting, say("app.engine.test.running")));
      if (!analysis) continue;
      const seconds = (performance.now() - since.time) / 1000;
      if (isLast || (since.visits > 0 && seconds >= DURATION)) return (analysis.visits - since.visits) / seconds;
      if (since.visits === 0) since = { time: performance.now(), visits: analysis.visits };
    }
    throw new Error(say("app.engine.no-answer"));
  }
}
