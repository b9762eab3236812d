// Shows what the address names. It imports little, so that the game is asked for while the browser is still loading the
// modules that will show it.

import { dropUnwrittenAddress, readAddress } from "kifu/app/state/address.js";
import { followLanguage } from "kifu/app/state/language.js";
import { followScreen } from "kifu/app/widgets/screen.js";
import { say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { Refused } from "kifu/backend/backend.js";
import { html } from "kifu/board/dom.js";

/** @import { Neighbours } from "kifu/app/panels/header.js" */
/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Address } from "kifu/app/state/address.js" */
/** @import { StudyView } from "kifu/app/study/view.js" */
/** @import { Backend, GameId } from "kifu/backend/backend.js" */
/** @import { NewGame } from "kifu/backend/data.js" */

/**
 * What the program, an exported page and the site each decide for themselves.
 * @typedef {object} Front
 * @property {Backend} backend
 * @property {(hash: string) => Promise<Element | null> | null} page That of an address which names no game. It is promised
 *   as `null` if the address has led on to another.
 * @property {string} [opening] The address that stands for an empty one.
 * @property {(id: GameId, isFromTable?: boolean) => Promise<{ neighbours: Neighbours, canFind: boolean }>} surroundings
 * @property {() => string} [whyAbsent] What to add when an address names a file that is not there.
 * @property {() => void} [onPage] Called once such a page is shown.
 * @property {(workspace: Workspace) => void} [onGame] Called once a game can be edited.
 */

/** @typedef {Awaited<ReturnType<typeof import("kifu/app/game-page.js").openGame>>} GamePage */

/** @type {GamePage | undefined} */
let shown;
/** @type {StudyView | undefined} */
let studied;
let latestRequest = 0;

/**
 * @param {GamePage | undefined} workspace
 * @param {string} title
 * @param {Element[]} content
 */
function show(workspace, title, ...content) {
  shown = workspace;
  document.title = title;
  document.body.replaceChildren(...content);
}

/**
 * @param {string} blank As an address has it.
 * @returns {NewGame}
 */
function emptyBoard(blank) {
  const [columns, rows] = blank.split("x").map(Number);
  return rows ? { go: { columns, rows, handicap: 0, komi: 6.5 } } : { gungi: { mode: blank } };
}

/**
 * @param {Front} front
 * @param {Required<Address>} address
 * @param {() => boolean} isWanted
 */
async function showGame({ backend, surroundings, onGame }, address, isWanted) {
  const place = address.blank ? await backend.newGame(emptyBoard(address.blank)) : address.file;
  const id = { place, number: address.game };
  const [data, around, { addLiveModes, openGame }] = await Promise.all([
    backend.game(id),
    surroundings(id),
    import("kifu/app/game-page.js"),
  ]);
  const workspace = await openGame(backend, data, address, around.neighbours);
  if (!isWanted()) return workspace.reader.close();
  const title = say("app.page.title", { title: workspace.reader.game.title });
  show(workspace, title, workspace.element);
  if (backend.isReadOnly) return;
  await addLiveModes(workspace, around);
  if (shown === workspace) onGame?.(workspace);
}

/**
 * @param {Front} front
 * @param {Required<Address>} address
 * @param {() => boolean} isWanted
 */
async function showStudy({ backend, surroundings, onPage }, address, isWanted) {
  const [{ neighbours }, { openStudy }] = await Promise.all([
    surroundings({ place: address.file, number: address.game }, address.set !== null),
    import("kifu/app/study-page.js"),
  ]);
  const { view, title } = await openStudy(backend, address, neighbours);
  if (!isWanted()) return view.close();
  studied = view;
  show(undefined, say("app.page.title", { title }), view.element);
  onPage?.();
}

/** At once, or it would write its own address over the new one while the next page is coming. */
function leaveGame() {
  shown?.reader.close();
  shown = undefined;
  studied?.close();
  studied = undefined;
  dropUnwrittenAddress();
}

/** @param {Front} front */
async function followAddress(front) {
  const address = readAddress(location.hash.length > 1 ? location.hash : (front.opening ?? ""));
  const request = ++latestRequest;
  const isWanted = () => request === latestRequest;
  const entry = shown?.reader.game.data.entry;
  const isShownFile = address.blank ? shown?.visit.blank === address.blank : entry?.place === address.file;
  const isShownGame = address.mode === "read" && isShownFile && entry?.number === (address.game || 1);
  try {
    const coming = front.page(location.hash);
    if (coming || !isShownGame) leaveGame();
    const page = coming && (await coming);
    if (page && isWanted()) {
      show(undefined, "kifu", page);
      front.onPage?.();
    }
    if (coming) return;
    if (isShownGame) shown?.follow(address);
    else if (address.mode !== "read") await showStudy(front, address, isWanted);
    else await showGame(front, address, isWanted);
  } catch (error) {
    if (!isWanted()) return;
    leaveGame();
    const back = location.hash.length > 1 && html("a", { href: "#" }, say("app.page.to-start"));
    const why = error instanceof Refused && error.reason === "absent" && front.whyAbsent?.();
    const words = [html("p", {}, messageOf(error)), why && html("p", {}, why)];
    show(undefined, "kifu", html("main", { class: "notice", role: "alert" }, ...words, back));
  }
}

/**
 * The page is made anew from its address, which has the tried moves only while exploring.
 * @param {Front} front
 */
async function changeLanguage(front) {
  await followLanguage();
  const tried = readAddress(location.hash).exploring ? [] : (shown?.reader.scratch.moves ?? []);
  const node = shown?.reader.node;
  leaveGame();
  await followAddress(front);
  const reader = shown?.reader;
  if (!reader || reader.node !== node || reader.scratch.isOn) return;
  for (const move of tried) reader.tryMove(move);
}

/** @param {Front} front */
export function showPages(front) {
  followScreen();
  addEventListener("hashchange", () => followAddress(front));
  addEventListener("languagechange", () => changeLanguage(front));
  followAddress(front);
}
