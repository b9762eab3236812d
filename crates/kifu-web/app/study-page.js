// The pages for solving and guessing. They are apart from the reader's, whose lists and keys would give the answers away.

import { startGuessing } from "kifu/app/guess/guessing.js";
import { gungiFont } from "kifu/app/read/gungi-font.js";
import { fileStem, GameCache, problemItems } from "kifu/app/solve/items.js";
import { deviceStore, Progress } from "kifu/app/solve/progress.js";
import { mistakeItems, Solving } from "kifu/app/solve/solving.js";
import { addressOf, link, writeAddress } from "kifu/app/state/address.js";
import { StudyView } from "kifu/app/study/view.js";
import { wayBack } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { withoutEnding } from "kifu/app/widgets/download.js";
import { icon, iconButton } from "kifu/app/widgets/icons.js";
import { languageChoice } from "kifu/app/widgets/language-choice.js";
import { clearNotices } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Neighbours } from "kifu/app/panels/header.js" */
/** @import { Item } from "kifu/app/solve/items.js" */
/** @import { Address } from "kifu/app/state/address.js" */
/** @import { Backend } from "kifu/backend/backend.js" */

/** @typedef {{ backend: Backend, games: GameCache, address: Required<Address>, neighbours: Neighbours }} Setting */

/**
 * @param {Backend} backend
 * @param {Required<Address>} address
 * @param {Neighbours} neighbours
 */
export async function openStudy(backend, address, neighbours) {
  const games = new GameCache(async (id) => {
    const data = await backend.game(id);
    if (data.gungi) await gungiFont();
    return data;
  });
  const view = new StudyView();
  const heading = html("h1", { dir: "auto" });
  const reading = html("a", { class: "worded", title: say("app.mode.read-hint") }, icon("book"), say("app.mode.read"));
  // The browser keeps this through a reload, and for the way back.
  view.earlier = history.state?.study;
  // In an exported set the reader shows the answers and has no other use.
  reading.addEventListener("click", () => backend.isReadOnly && view.onPeek());
  view.onPlace = ({ data }, node, study) => {
    const place = addressOf(data.entry, node);
    document.documentElement.classList.toggle("of-gungi", Boolean(data.gungi));
    reading.href = link(place);
    writeAddress({ ...place, mode: address.mode, set: address.set }, { study });
  };
  const start = address.mode === "guess" ? guess : solve;
  try {
    heading.textContent = await start(view, { backend, games, address, neighbours });
  } catch (error) {
    view.close();
    throw error;
  }
  clearNotices();
  const back = Array.isArray(neighbours)
    ? html("span", { class: "logo", "aria-hidden": "true" }, "kifu")
    : wayBack(neighbours);
  view.parts.role = "main";
  const title = say("app.settings.language");
  const language = iconButton("settings", title, () => openDialog(title, languageChoice()).classList.add("narrow"));
  view.element.prepend(html("header", {}, back, heading, reading, language));
  return { view, title: heading.textContent };
}

/**
 * Gives the page's title.
 * @param {StudyView} view
 * @param {Setting} setting
 */
async function guess(view, { backend, games, address }) {
  const game = await games.get({ place: address.file, number: address.game });
  startGuessing(view, backend, game, address.node);
  return game.title;
}

/**
 * Gives the page's title.
 * @param {StudyView} view
 * @param {Setting} setting
 */
async function solve(view, setting) {
  const { backend, games, address } = setting;
  const [{ title, items }, progress] = await Promise.all([setOf(setting), new Progress(deviceStore(backend)).load()]);
  if (items.length === 0) throw new Error(say("app.solve.none"));
  await new Solving(view, { title, items, games, progress, backend }).start(itemAt(address, items));
  return title;
}

/**
 * A game's mistakes or else, for a problem or where no game is named, the problems around it.
 * @param {Setting} setting
 * @returns {Promise<{ title: string, items: Item[] }>}
 */
async function setOf({ backend, games, address, neighbours }) {
  const id = { place: address.file, number: address.game };
  const named = address.game > 0 && address.set === null ? await games.get(id) : null;
  if (named && !named.isProblem) {
    return { title: say("app.solve.mistakes-of", { title: named.title }), items: mistakeItems(named) };
  }
  if (address.set !== null || !Array.isArray(neighbours)) {
    return (await import("kifu/app/collection/problem-sets.js")).listedSet(backend, address.set, id);
  }
  const entries = named && neighbours.length < 2 ? [named.data.entry] : neighbours;
  const items = problemItems(entries);
  if (items.length > 0) return { title: setTitle(backend, items), items };
  const all = await Promise.all(entries.map((entry) => games.get(entry)));
  const title = all.length === 1 ? all[0].title : pageName();
  return { title: say("app.solve.mistakes-of", { title }), items: all.flatMap(mistakeItems) };
}

/** An exported set's own title, or else its file's name. */
function pageName() {
  const title = JSON.parse(document.getElementById("kifu-title")?.textContent ?? "null");
  if (title) return String(title);
  const name = location.pathname.split("/").at(-1) ?? "";
  const stem = new URLSearchParams(`name=${name.replace(/[&+]/g, encodeURIComponent)}`).get("name") ?? "";
  return (/\.html?$/i.test(stem) && stem !== "index.html" && withoutEnding(stem)) || say("app.solve.title");
}

/**
 * @param {Backend} backend
 * @param {Item[]} items
 */
function setTitle(backend, items) {
  if (backend.isReadOnly) return pageName();
  const [{ entry }] = items;
  return items.every((item) => item.entry.place === entry.place) ? fileStem(entry) : say("app.solve.title");
}

/**
 * The problem that an address lies in, if it names one.
 * @param {Required<Address>} address
 * @param {Item[]} items
 */
function itemAt({ file, game, node }, items) {
  const isOfGame = (/** @type {Item} */ { entry }) => entry.place === file && entry.number === (game || 1);
  if (game === 0 && node === 0) return undefined;
  if (items.filter(isOfGame).length === 1) return items.find(isOfGame);
  return items.findLast((item) => isOfGame(item) && item.node <= node);
}
