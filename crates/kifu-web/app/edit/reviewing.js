// An engine's review, which runs in the backend while the game can still be read and edited.

import { showSummary } from "kifu/app/edit/review-summary.js";
import { nextWriter } from "kifu/app/edit/writer.js";
import { settings } from "kifu/app/state/settings.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { complain, notify } from "kifu/app/widgets/notices.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { ReviewState } from "kifu/backend/data.js" */

const POLLING = 300;

/** @param {Session} session */
export async function startReview(session) {
  await session.settled();
  const { backend, gameId } = session;
  try {
    const state = await backend.reviewState(gameId);
    await follow(
      session,
      state.is_running ? state : await backend.startReview(gameId, nextWriter(session.state.revision)),
    );
  } catch (error) {
    complain(error);
  }
}

/**
 * Takes up a review that was started before the page was loaded.
 * @param {Session} session
 */
export async function resumeReview(session) {
  const state = await session.backend.reviewState(session.gameId).catch(() => null);
  if (state?.is_running) await follow(session, state).catch(complain);
}

/**
 * @param {Session} session
 * @param {ReviewState} first
 */
async function follow(session, first) {
  const { backend, gameId } = session;
  const bar = html("progress", { "aria-label": say("app.edit.review.progress") });
  const cancel = button(say("app.edit.form.cancel"), () => backend.cancelReview(gameId).catch(complain));
  const notice = notify("review", say("app.edit.review.running"), "done", bar, cancel);
  let state = first;
  try {
    while (state.is_running) {
      if (state.done > 0) Object.assign(bar, { max: state.total, value: state.done });
      await new Promise((resolve) => setTimeout(resolve, POLLING));
      // Dismissed, or taken over by a later call. The review goes on, and arrives like any change.
      if (!notice?.isConnected) return;
      state = await backend.reviewState(gameId);
    }
  } finally {
    notice?.remove();
  }
  await session.look();
  const { failure_message: failure, summary } = state;
  if (!failure && !summary) return;
  const show = () => {
    notify("review", null);
    if (summary) showSummary(session.reader, summary, state.has_changed_nothing);
    else if (failure) showFailure(wordMessage(failure));
  };
  // A dialog would take the keys from someone who is writing.
  const isBusy = settings.editing === "on" || document.querySelector("dialog[open], :is(input, textarea):focus");
  if (!isBusy) show();
  else if (summary) notify("review", say("app.edit.review.done"), "done", button(say("app.edit.review.summary"), show));
  else notify("review", say("app.edit.review.failed"), "error", button(say("app.edit.review.details"), show));
}

/** @param {string} failure Its further lines are commands, addresses or the engine's own words. */
function showFailure(failure) {
  const [first, ...details] = failure.split("\n");
  openDialog(
    say("app.edit.review.failure-title"),
    html("p", {}, first),
    ...details.map((line) => html("p", { class: "detail" }, line.trim())),
  ).classList.add("review");
}
