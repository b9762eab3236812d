// An engine's review, which runs on the server while the game can still be read and edited.

import { html } from "kifu/dom.js";
import { button } from "kifu/edit/forms.js";
import { complain, notify } from "kifu/edit/notices.js";
import { request } from "kifu/source.js";
import { openDialog } from "kifu/ui/dialog.js";

/** @import { ReviewState } from "kifu/data.js" */
/** @import { Session } from "kifu/edit/session.js" */

const POLLING = 300;

/** @param {Session} session */
export async function startReview(session) {
  await session.settled();
  const path = `${session.path}/review`;
  try {
    /** @type {ReviewState} */
    const state = await request(path);
    await follow(session, state.is_running ? state : await request(path, "start"));
  } catch (error) {
    complain(error);
  }
}

/**
 * Takes up a review that was started before the page was loaded.
 * @param {Session} session
 */
export async function resumeReview(session) {
  /** @type {ReviewState | null} */
  const state = await request(`${session.path}/review`).catch(() => null);
  if (state?.is_running) await follow(session, state).catch(complain);
}

/**
 * @param {Session} session
 * @param {ReviewState} first
 */
async function follow(session, first) {
  const path = `${session.path}/review`;
  const bar = html("progress", { "aria-label": "Positions reviewed" });
  const cancel = button("Cancel", () => request(path, "cancel").catch(complain));
  const notice = notify("review", "Reviewing…", "done", bar, cancel);
  let state = first;
  try {
    while (state.is_running) {
      if (state.done > 0) Object.assign(bar, { max: state.total, value: state.done });
      await new Promise((resolve) => setTimeout(resolve, POLLING));
      // Dismissed, or taken over by a later call. The review goes on, and arrives like any change.
      if (!notice?.isConnected) return;
      state = await request(path);
    }
  } finally {
    notice?.remove();
  }
  await session.look();
  const paragraphs = (/** @type {string[]} */ lines) =>
    lines.map((line) => html("p", { class: line.startsWith(" ") ? "detail" : "" }, line.trim()));
  if (state.failure) {
    const words = state.failure[0].toUpperCase() + state.failure.slice(1);
    openDialog("No review", ...paragraphs(words.split("\n"))).classList.add("review");
  } else if (state.lines.length > 0) {
    const undo = html("p", { class: "aside" }, "The annotations are not saved yet. One undo takes them all back.");
    openDialog("Review", ...paragraphs(state.lines), undo).classList.add("review");
  }
}
