// An engine's review, which runs in the backend while the game can still be read and edited.

import { ask } from "kifu/app/edit/forms.js";
import { drawn } from "kifu/app/edit/icons.js";
import { ReviewBar } from "kifu/app/edit/review-bar.js";
import { showSummary } from "kifu/app/edit/review-summary.js";
import { nextWriter } from "kifu/app/edit/writer.js";
import { explainFailure } from "kifu/app/engine/help.js";
import { link } from "kifu/app/state/address.js";
import { settings } from "kifu/app/state/settings.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { OtherReview, ReviewState } from "kifu/backend/data.js" */

const POLLING = 300;

export class Reviewer {
  /** @type {ReviewState | null} */
  #state = null;
  /** A review is being started or followed. Asking for one again, as a double click does, then means the same. */
  #isBusy = false;
  #session;
  #bar;

  /**
   * @param {Session} session
   * @param {Pick<Workspace, "element" | "notes" | "header">} workspace
   */
  constructor(session, workspace) {
    const { backend } = session;
    this.#session = session;
    this.#bar = new ReviewBar(workspace, {
      cancel: () => backend.cancelReview(session.gameId).catch(complain),
      open: () => this.#showOutcome(),
      dismiss: () => this.#markSeen(),
    });
    workspace.header.addMenuTool(() => {
      const hasOutcome = Boolean(this.#state?.summary ?? this.#state?.failure);
      return hasOutcome && [drawn("review"), say("app.edit.review.latest"), () => this.#showOutcome()];
    });
  }

  start() {
    const { backend, gameId } = this.#session;
    return this.#follow(async () => {
      await this.#session.settled();
      const state = await backend.reviewState(gameId);
      if (state.other) this.#askAboutOther(state.other);
      if (state.other || state.is_running) return state;
      return backend.startReview(gameId, nextWriter(this.#session.state.revision));
    }, true);
  }

  /** Takes up a review that was started before the page was loaded, or has ended since. */
  async resume() {
    const { backend, gameId } = this.#session;
    const state = await backend.reviewState(gameId).catch(() => null);
    if (state) await this.#follow(async () => state, state.is_running);
  }

  /**
   * @param {() => Promise<ReviewState>} first
   * @param {boolean} isAwaited Its outcome may then open by itself.
   */
  async #follow(first, isAwaited) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const session = this.#session;
    const { signal } = session.reader.lifetime;
    try {
      let state = await first();
      while (state.is_running && !signal.aborted) {
        this.#take(state);
        await new Promise((resolve) => setTimeout(resolve, POLLING));
        state = await session.backend.reviewState(session.gameId);
      }
      if (isAwaited) await session.look();
      if (signal.aborted) return;
      this.#take(state);
      // A dialog would take the keys from someone who is writing.
      const isWriting = settings.editing === "on" || document.querySelector("dialog[open], :is(input, textarea):focus");
      if (isAwaited && state.is_unseen && !isWriting) this.#showOutcome();
    } catch (error) {
      this.#take(null);
      complain(error);
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {ReviewState | null} state */
  #take(state) {
    this.#state = state;
    this.#bar.show(state);
  }

  #showOutcome() {
    if (!this.#state) return;
    const { backend, reader } = this.#session;
    const { summary, failure_message: failure, has_changed_nothing: hasChangedNothing } = this.#state;
    this.#markSeen();
    if (summary) showSummary(reader, summary, hasChangedNothing);
    else if (failure) {
      const kataGo = failure.id === "refusal.review-outdated" ? null : reader.game.go && backend.kataGo;
      explainFailure(kataGo, wordMessage(failure), say("app.edit.review.failure-title"));
    }
  }

  #markSeen() {
    const { backend, gameId } = this.#session;
    if (!this.#state?.is_unseen) return;
    this.#take({ ...this.#state, is_unseen: false });
    backend.markReviewSeen(gameId).catch(complain);
  }

  /** @param {OtherReview} other */
  #askAboutOther({ place, number, name }) {
    const replace = () => this.#session.backend.cancelReview({ place, number }).then(() => this.start(), complain);
    ask(
      say("app.edit.review.one-at-a-time"),
      [say("app.edit.review.other", { name, number })],
      [say("app.edit.review.cancel-other"), replace],
      [say("app.edit.file.go-there"), () => location.assign(link({ file: place, game: number, node: 0 }))],
    );
  }
}
