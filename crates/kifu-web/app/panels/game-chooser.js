import { addressOf, link } from "kifu/app/state/address.js";
import { folded, textSearch } from "kifu/app/state/text-search.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { VirtualList } from "kifu/app/widgets/virtual-list.js";
import { say } from "kifu/app/words/catalogue.js";
import { dateWords } from "kifu/app/words/facts.js";
import { entryTitle, pairing } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { CatalogEntry } from "kifu/backend/data.js" */

/** @param {CatalogEntry} entry */
export function gameRow(entry) {
  const details = [
    pairing(entry) && entry.title,
    entry.date && dateWords(entry.date),
    say("app.game.moves", { count: entry.moves }),
    entry.file,
  ];
  return html(
    "a",
    { class: "row two-lines", href: link(addressOf(entry)) },
    html("span", { class: "number" }, String(entry.number)),
    html("b", {}, entryTitle(entry)),
    html("small", {}, details.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {CatalogEntry[]} games
 * @param {number} current
 */
export function chooseGame(games, current) {
  const list = new VirtualList((index) => gameRow(games[index]));
  list.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && dialog.close());
  const search = html("input", {
    type: "search",
    placeholder: say("app.games.search-hint"),
    "aria-label": say("app.games.search"),
    oninput: filter,
  });
  const dialog = openDialog(say("app.games.count", { count: games.length }), games.length > 8 && search, list);

  function filter() {
    const hasWords = textSearch(search.value);
    const matches = [...games.keys()].filter((index) => {
      const { title, players, date, file } = games[index];
      return hasWords(folded([title, players.black, players.white, date, file].join(" ")));
    });
    list.show(matches, current, Math.max(0, matches.indexOf(current)));
  }
  filter();
}
