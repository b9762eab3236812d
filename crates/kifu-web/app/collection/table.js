// The page of a folder or an archive.

import { COLUMNS, GameList } from "kifu/app/collection/catalog.js";
import { FilterBar } from "kifu/app/collection/filter-bar.js";
import { ProblemsView } from "kifu/app/collection/problems-view.js";
import { askForNewGame } from "kifu/app/edit/new-game.js";
import { acceptRecords } from "kifu/app/edit/opening.js";
import { unsavedRow } from "kifu/app/edit/shelf.js";
import { addressOf, link, readAddress, tableAddress } from "kifu/app/state/address.js";
import { settings } from "kifu/app/state/settings.js";
import { button, wayBack } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { icon } from "kifu/app/widgets/icons.js";
import { complain } from "kifu/app/widgets/notices.js";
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
/** In the order in which a FEN numbers them. */
const GUNGI_MODES = ["intro", "beginner", "intermediate", "advanced"];

/** @param {number} index */
function row(index) {
  const entry = games.entries[index];
  // The list is being read again.
  if (!entry) return html("span", { class: "row game" });
  const cells = COLUMNS.map(({ name, value, words }) => {
    const isHidden = name === "result" && settings.result === "hidden";
    const written = isHidden ? "" : String(value(entry, index) ?? "");
    const text = written && words ? words(written) : written;
    return html(
      "span",
      { class: name, title: name === "file" || text.length > 20 ? text : null },
      name === "file" ? (text.split(/[/\\]/).pop() ?? "") : text,
    );
  });
  const onclick = () => {
    games.opened = index;
  };
  return html("a", { class: "row game", href: link({ ...addressOf(entry), games: games.filter }), onclick }, ...cells);
}

function showProblems() {
  const rows = games.problems.map((problem) =>
    html("div", { class: "finding error", tabindex: 0 }, icon("warning"), html("span", { lang: "en" }, problem)),
  );
  openDialog(say("app.collection.table.problems"), ...rows);
}

/** @param {number} shown How many games fit the filter. */
function statusWords(shown) {
  const failure = games.failure ?? games.filterFailure;
  if (failure) return messageOf(failure);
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

/**
 * Opens the explorer on an empty board like that of a typical game: the one of middle length among those shown.
 * @param {Backend} backend
 */
async function explore(backend) {
  const byLength = games.shown().sort((a, b) => games.entries[a].moves - games.entries[b].moves);
  const typical = games.entries[byLength[byLength.length >> 1]];
  const data = typical && (await backend.game(typical));
  const mode = Number(data?.nodes[0].gungi?.fen.split(" ")[3]);
  const blank = data?.gungi ? GUNGI_MODES[mode] : `${data?.go?.columns.length ?? 19}x${data?.go?.rows ?? 19}`;
  location.hash = link({
    file: 0,
    game: 1,
    node: 0,
    blank,
    games: games.filter,
    exploring: { after: [], region: null },
  });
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
  games.filter = readAddress(location.hash).games;
  const filterBar = new FilterBar(backend, games.filter, async (filter) => {
    games.filter = filter;
    history.replaceState(null, "", tableAddress(filter));
    await games.refilter(backend);
    update(0);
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
  const exploreButton = button(say("app.collection.find.mode"), () => explore(backend).catch(complain));
  const thumbnails = new ProblemsView(backend, table, () => update(null));

  let drawn = { entries: games.entries, filter: games.filter };
  /** @param {number | null} reveal The row to bring into sight. */
  function update(reveal) {
    // In a list that has been read again, a row's number may stand for another game. Its link has the filter.
    if (drawn.entries !== games.entries || drawn.filter !== games.filter) list.forget();
    drawn = { entries: games.entries, filter: games.filter };
    const shown = games.shown();
    const all = games.entries.length;
    list.show(shown, games.opened, reveal === -1 ? Math.max(0, shown.indexOf(games.opened)) : reveal);
    status.textContent = statusWords(shown.length);
    status.classList.toggle("busy", !games.isComplete && !games.failure);
    nothing.hidden = shown.length > 0 || !games.isComplete || !games.isFiltered;
    nothing.textContent = all > 0 ? say("app.collection.table.no-match") : say("app.collection.table.empty");
    thumbnails.show(games, shown);
    exploreButton.hidden = all === 0 || !thumbnails.element.hidden;
    problems.hidden = games.problems.length === 0;
    fill(problems, [icon("warning"), say("app.collection.table.unread", { count: games.problems.length })]);
    for (const [index, column] of COLUMNS.entries()) {
      const direction = column === games.column && (games.isDescending ? "down" : "up");
      fill(headings[index], [say(column.heading), direction && icon(direction)]);
      headings[index].ariaLabel = sortingWords(column);
    }
  }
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
      filterBar.element,
      status,
      problems,
      thumbnails.buttons,
      exploreButton,
      !back && button(say("app.edit.file.new-game"), () => askForNewGame(backend), "new-game-button"),
    ),
    filterBar.criteria,
    unsaved,
    table,
    thumbnails.element,
  );
}
