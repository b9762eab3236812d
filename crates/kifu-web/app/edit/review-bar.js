// How far a review has come, or that it has ended. It has a row of its own, and so covers nothing.

import { waitingWords } from "kifu/app/engine/watch.js";
import { button } from "kifu/app/widgets/buttons.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { ReviewState } from "kifu/backend/data.js" */

/** In seconds. The pace of a shorter time says little. */
const LEAST_SAMPLE = 2;

export class ReviewBar {
  #words = html("p");
  #progress = html("progress", { "aria-label": say("app.edit.review.progress") });
  /** @type {{ time: number, done: number } | null} The first progress that this page has seen. */
  #since = null;
  #cancel;
  #open;
  #dismiss;
  #element;
  #page;

  /**
   * @param {Pick<Workspace, "element" | "notes">} page
   * @param {Record<"cancel" | "open" | "dismiss", () => void>} actions
   */
  constructor(page, { cancel, open, dismiss }) {
    this.#page = page;
    this.#cancel = button(say("app.edit.form.cancel"), cancel);
    this.#open = button("", open);
    this.#dismiss = iconButton("close", say("app.notice.dismiss"), dismiss);
    this.#element = html(
      "div",
      { class: "review-bar", role: "group", "aria-label": say("app.edit.review.title") },
      html("div", {}, this.#words, this.#progress),
      this.#cancel,
      this.#open,
      this.#dismiss,
    );
  }

  /** @param {ReviewState | null} state */
  show(state) {
    const isShown = state !== null && (state.is_running || state.is_unseen);
    this.#page.element.classList.toggle("reviewing", isShown);
    if (!state?.is_running) this.#since = null;
    if (!isShown) return this.#element.remove();
    if (!this.#element.isConnected) this.#page.notes.prepend(this.#element);

    const { is_running: isRunning, done, total, summary } = state;
    const outcome = say(summary ? "app.edit.review.done" : "app.edit.review.failed");
    const words = isRunning ? waitingWords(state.starting, this.#timeLeft(state)) : outcome;
    update(this.#words, { textContent: words, title: words, role: isRunning ? null : "status" });
    if (done > 0) Object.assign(this.#progress, { max: total, value: done });
    else this.#progress.removeAttribute("value");
    for (const part of [this.#progress, this.#cancel]) part.hidden = !isRunning;
    for (const part of [this.#open, this.#dismiss]) part.hidden = isRunning;
    update(this.#open, { textContent: say(summary ? "app.edit.review.summary" : "app.edit.review.details") });
  }

  /** @param {ReviewState} state */
  #timeLeft({ done, total }) {
    const time = performance.now() / 1000;
    if (done === 0 || done < (this.#since?.done ?? 0)) this.#since = null;
    else this.#since ??= { time, done };
    const since = this.#since;
    if (!since || time - since.time < LEAST_SAMPLE || done === since.done) return say("app.edit.review.running");
    const seconds = ((time - since.time) / (done - since.done)) * (total - done);
    if (seconds > 55) return say("app.edit.review.minutes-left", { count: Math.round(seconds / 60) });
    return say("app.edit.review.seconds-left", { count: 5 * Math.max(1, Math.ceil(seconds / 5)) });
  }
}
