// Short messages over the top of the page.

import { iconButton } from "kifu/app/widgets/icons.js";
import { overlay } from "kifu/app/widgets/overlay.js";
import { say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { Refused } from "kifu/backend/backend.js";
import { html } from "kifu/board/dom.js";

/** @import { Child } from "kifu/board/dom.js" */

const BRIEF = 3500;
const area = html("div", { class: "notices" });
/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Shows a notice in place of the last one of its topic, or with no text takes that away.
 * @param {string} topic
 * @param {string | null | false} text
 * @param {Child[]} buttons
 */
export function notify(topic, text, kind = "warning", ...buttons) {
  shown.get(topic)?.remove();
  if (!text) return null;
  const close = iconButton("close", say("app.notice.dismiss"), () => notice.remove());
  /** @type {HTMLElement} */
  const notice = html(
    "div",
    { class: `toast ${kind}`, role: kind === "done" || kind === "plain" ? "status" : "alert" },
    html("p", {}, text),
    ...buttons,
    close,
  );
  shown.set(topic, notice);
  if (area.parentElement !== overlay()) overlay().append(area);
  return area.appendChild(notice);
}

/** @param {string | null | undefined} text */
export function tell(text) {
  const notice = text && notify("outcome", text, "done");
  if (notice) setTimeout(() => notice.remove(), BRIEF + 30 * text.length);
}

/**
 * A brief answer to a touch, or with no text its end.
 * @param {string | null} text
 * @param {Child} [offer] A button, for which it stays longer.
 */
export function hint(text, offer) {
  const notice = notify("hint", text, "plain", offer);
  if (notice) setTimeout(() => notice.remove(), offer ? 2 * BRIEF : BRIEF);
  return notice;
}

/** @param {unknown} error */
export function complain(error) {
  const notice = notify("outcome", messageOf(error), "error");
  // Another notice stays for as long as that lasts.
  if (error instanceof Refused && error.reason === "unreachable") setTimeout(() => notice?.remove(), BRIEF);
}

/** For another page. That the last game was saved is still worth knowing there, and so is a notice of the class `lasting`. */
export function clearNotices() {
  const outcome = shown.get("outcome");
  const stays = (/** @type {Element} */ notice) => notice.matches(notice === outcome ? ".done" : ".lasting");
  area.replaceChildren(...[...area.children].filter(stays));
  overlay().append(area);
}
