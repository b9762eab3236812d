// The page of a folder or an archive.

import { COLUMNS, GameList } from "kifu/app/collection/catalog.js";
import { ProblemsView } from "kifu/app/collection/problems-view.js";
import { askForNewGame } from "kifu/app/edit/new-game.js";
import { acceptRecords } from "kifu/app/edit/opening.js";
import { unsavedRow } from "kifu/app/edit/shelf.js";
import { addressOf, link } from "kifu/app/state/address.js";
import { settings } from "kifu/app/state/settings.js";
import { button, wayBack } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { icon } from "kifu/app/widgets/icons.js";
import { VirtualList } from "kifu/app/widgets/virtual-list.js";
import { numeral, say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { Column } from "kifu/app/collection/catalog.js" */
/** @import { Way } from "kifu/app/widgets/buttons.js" */
/** @import { Backend } from "kifu/backend/backend.js" */

/** It outlives the page, so that coming back from a game finds the table as it was. */
const games = new GameList();
/** In milliseconds: how often the table looks for files that have changed. */
const POLLING = 2000;

/** @param {number} index */
function row(index) {
  const entry = games.entries[index];
  // The list is being read again.
  if (!entry) return html("span", { class: "row game" });
  const cells = COLUMNS.map(({ name, value }) => {
    const isHidden = name === "result" && settings.result === "hidden";
    const text = isHidden ? "" : String(value(entry, index) ?? "");
    return html(
      "span",
      { class: name, title: name === "file" || text.length > 20 ? text : null },
      name === "file" ? (text.split(/[/\\]/).pop() ?? "") : text,
    );
  });
  const onclick = () => {
    games.opened = index;
  };
  return html("a", { class: "row game", href: link(addressOf(entry)), onclick }, ...cells);
}

function showProblems() {
  const rows = games.problems.map((problem) =>
    html("div", { class: "finding error", tabindex: 0 }, icon("warning"), html("span", {}, problem)),
  );
  openDialog(say("app.collection.table.problems"), ...rows);
}

/** @param {number} shown How many games fit the filter. */
function statusWords(shown) {
  if (games.failure) return messageOf(games.failure);
  const count = games.entries.length;
  if (shown === count) return say(games.isComplete ? "app.games.count" : "app.collection.table.reading", { count });
  return say(games.isComplete ? "app.collection.table.some" : "app.collection.table.reading-some", {
    shown: numeral(shown),
    count,
  });
}

/** @param {Column} column */
function sortingWords(column) {
  const sorting = say(column.sorting);
  if (column !== games.column) return sorting;
  return say(games.isDescending ? "app.collection.table.descending" : "app.collection.table.ascending", { sorting });
}

/** @param {string} text What the table is filtered by when it is next shown. */
export function presetFilter(text) {
  games.text = text;
}

/**
 * @param {Backend} backend
 * @param {Way} [back] To the page that it was reached from.
 */
export function tablePage(backend, back) {
  acceptRecords(backend);
  const list = new VirtualList(row);
  const status = html("p", { class: "count", role: "status" });
  const nothing = html("p", { class: "nothing" });
  const unsaved = html("nav", { class: "shelf unsaved", "aria-label": say("app.edit.draft.title"), hidden: true });
  const problems = html("button", { type: "button", class: "chip error", onclick: showProblems });
  const search = html("input", {
    type: "search",
    value: games.text,
    placeholder: say("app.collection.table.search-hint"),
    "aria-label": say("app.games.search"),
  });
  const headings = COLUMNS.map((column) => {
    const onclick = () => {
      Object.assign(games, { column, isDescending: games.column === column && !games.isDescending });
      update(0);
    };
    return html("button", { type: "button", class: column.name, onclick });
  });

  const table = html(
    "div",
    { class: "games" },
    html("div", { class: "row game headings" }, ...headings),
    list,
    nothing,
  );
  const thumbnails = new ProblemsView(backend, table, () => update(null));

  let drawnEntries = games.entries;
  /** @param {number | null} reveal The row to bring into sight. */
  function update(reveal) {
    // In a list that has been read again, a row's number may stand for another game.
    if (drawnEntries !== games.entries) list.forget();
    drawnEntries = games.entries;
    const shown = games.shown();
    const all = games.entries.length;
    list.show(shown, games.opened, reveal === -1 ? Math.max(0, shown.indexOf(games.opened)) : reveal);
    status.textContent = statusWords(shown.length);
    status.classList.toggle("busy", !games.isComplete && !games.failure);
    nothing.hidden = shown.length > 0 || !games.isComplete;
    nothing.textContent = all > 0 ? say("app.collection.table.no-match") : say("app.collection.table.empty");
    thumbnails.show(games, shown);
    problems.hidden = games.problems.length === 0;
    fill(problems, [icon("warning"), say("app.collection.table.unread", { count: games.problems.length })]);
    for (const [index, column] of COLUMNS.entries()) {
      const direction = column === games.column && (games.isDescending ? "down" : "up");
      fill(headings[index], [say(column.heading), direction && icon(direction)]);
      headings[index].ariaLabel = sortingWords(column);
    }
  }
  search.addEventListener("input", () => {
    games.text = search.value;
    update(0);
  });
  games.onChange = () => list.isConnected && update(null);
  update(-1);

  let shownUnsaved = "";
  async function follow() {
    await games.load(backend);
    const shelf = await backend.shelf().catch(() => null);
    if (shelf && JSON.stringify(shelf.unsaved) !== shownUnsaved) {
      shownUnsaved = JSON.stringify(shelf.unsaved);
      fill(unsaved, shelf.unsaved.map(unsavedRow));
      unsaved.hidden = shelf.unsaved.length === 0;
    }
  }
  const timer = setInterval(() => {
    if (!list.isConnected) clearInterval(timer);
    else if (!document.hidden) follow();
  }, POLLING);
  follow();
  return html(
    "main",
    { class: "collection" },
    html(
      "div",
      { class: "bar" },
      html("h1", { class: back ? "unseen" : "logo" }, "kifu"),
      back && wayBack(back),
      search,
      status,
      problems,
      thumbnails.buttons,
      !back && button(say("app.edit.file.new-game"), () => askForNewGame(backend)),
    ),
    unsaved,
    table,
    thumbnails.element,
  );
}
