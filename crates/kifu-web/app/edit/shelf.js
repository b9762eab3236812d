// Rows that lead to the records that someone may want to go on with.

import { drawn } from "kifu/app/edit/icons.js";
import { link } from "kifu/app/state/address.js";
import { icon } from "kifu/app/widgets/icons.js";
import { dateAndTime, say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { ShelfEntry } from "kifu/backend/data.js" */

/**
 * @param {ShelfEntry} entry
 * @param {Element} sign
 * @param {string | null} details
 */
function row({ place, game, name, folder }, sign, details) {
  return html(
    "a",
    { class: details ? "row two-lines" : "row", href: link({ file: place, game, node: 0 }), title: folder },
    sign,
    html("b", {}, name),
    details && html("small", {}, details),
  );
}

/** @param {ShelfEntry} entry */
export function unsavedRow(entry) {
  const { moves, written, is_file_gone: isFileGone } = entry;
  const when = written === null ? "" : dateAndTime(new Date(written * 1000));
  const draftWords = isFileGone ? say("app.edit.shelf.without-file", { when }) : say("app.edit.shelf.draft", { when });
  const openWords = [say("app.edit.shelf.open"), moves && say("app.game.moves", { count: moves })];
  return row(entry, icon(drawn("edit")), written === null ? openWords.filter(Boolean).join(" · ") : draftWords);
}

/** @param {ShelfEntry} entry */
export function recentRow(entry) {
  return row(entry, icon(drawn("file")), entry.folder);
}

/** @param {ShelfEntry} entry */
export function nearbyRow(entry) {
  return row(entry, icon(drawn("file")), null);
}
