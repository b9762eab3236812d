// The page's entry: it shows what the address names. It imports little, so that the game is asked for while the browser
// is still loading the modules that will show it.

import { readAddress } from "kifu/app/state/address.js";
import { followScreen } from "kifu/app/widgets/screen.js";
import { say, useCatalogue } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { httpBackend } from "kifu/backend/http.js";
import { inPageBackend } from "kifu/backend/in-page.js";
import { html } from "kifu/board/dom.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Address } from "kifu/app/state/address.js" */

const home = document.querySelector("meta[name=kifu-home]")?.getAttribute("content") ?? "game";
const backend = inPageBackend(document) ?? httpBackend();
useCatalogue(document.documentElement.lang, JSON.parse(document.getElementById("kifu-messages")?.textContent ?? "{}"));

/** @type {Workspace | undefined} */
let shown;
let latestRequest = 0;

/**
 * @param {Workspace | undefined} workspace
 * @param {string} title
 * @param {Element[]} content
 */
function show(workspace, title, ...content) {
  shown?.reader.close();
  shown = workspace;
  document.title = title;
  document.body.replaceChildren(...content);
}

/**
 * @param {Required<Address>} address
 * @param {() => boolean} isWanted
 */
async function showGame(address, isWanted) {
  const [data, catalog, { addLiveModes, openGame }] = await Promise.all([
    backend.game({ place: address.file, number: address.game }),
    home === "table" ? null : backend.catalog(0),
    import("kifu/app/game-page.js"),
  ]);
  const workspace = await openGame(backend, data, address, catalog?.games ?? null);
  if (!isWanted()) return workspace.reader.close();
  const title = say("app.page.title", { title: workspace.reader.game.title });
  show(workspace, title, workspace.element);
  if (!backend.isReadOnly) await addLiveModes(workspace, catalog?.games.length !== 1);
}

/** @param {() => boolean} isWanted */
async function showHome(isWanted) {
  const page =
    home === "table"
      ? (await import("kifu/app/collection/table.js")).tablePage(backend)
      : await (await import("kifu/app/edit/start.js")).startPage(backend);
  if (isWanted()) show(undefined, "kifu", page);
}

async function followAddress() {
  const address = readAddress(location.hash);
  const request = ++latestRequest;
  const isWanted = () => request === latestRequest;
  const entry = shown?.reader.game.data.entry;
  const isShownGame = entry?.place === address.file && entry.number === (address.game || 1);
  try {
    if (home !== "game" && location.hash.length <= 1) await showHome(isWanted);
    else if (isShownGame) shown?.reader.follow(address);
    else await showGame(address, isWanted);
  } catch (error) {
    const back = location.hash.length > 1 && html("a", { href: "#" }, say("app.page.to-start"));
    show(undefined, "kifu", html("main", { class: "notice", role: "alert" }, html("p", {}, messageOf(error)), back));
  }
}

followScreen();
addEventListener("hashchange", followAddress);
followAddress();
