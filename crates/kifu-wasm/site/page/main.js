// The site's entry.

import { drawn } from "kifu/app/edit/icons.js";
import { showPages } from "kifu/app/pages.js";
import { isTableAddress, wayToTable } from "kifu/app/state/address.js";
import { followLanguage } from "kifu/app/state/language.js";
import { clearNotices } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { wayToLibrary } from "kifu-wasm/site/page/addresses.js";
import { backend, siblings } from "kifu-wasm/site/page/backend.js";
import { call, startWorker } from "kifu-wasm/site/page/connection.js";
import { acceptLaunches } from "kifu-wasm/site/page/device.js";
import { copyLink, followLink, isRecordLink } from "kifu-wasm/site/page/links.js";
import { keepForOffline } from "kifu-wasm/site/page/offline.js";
import { startPage } from "kifu-wasm/site/page/start-page.js";
import { tellOfTroubles } from "kifu-wasm/site/page/storage.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { GameId } from "kifu/backend/backend.js" */

/** In milliseconds: how long a visitor may choose a first game before the rest is downloaded beside it. */
const FIRST_CHOICE = 3000;

/** Whether the games were last chosen from the table. */
let isAtTable = false;

async function tablePage() {
  return (await import("kifu/app/collection/table.js")).tablePage(backend, wayToLibrary());
}

/** @param {string} hash */
function page(hash) {
  if (isRecordLink(hash)) return followLink(hash);
  if (!isTableAddress(hash) && hash.length > 1) return null;
  isAtTable = isTableAddress(hash);
  return isAtTable ? tablePage() : startPage();
}

function onPage() {
  clearNotices();
  setTimeout(keepForOffline, FIRST_CHOICE);
}

/** @param {GameId} id */
async function surroundings(id, isFromTable = false) {
  isAtTable ||= isFromTable;
  if (isAtTable) return { neighbours: wayToTable(), canFind: true };
  const [{ games }, hasOthers] = await Promise.all([siblings(id), call("hasOthers", id.place)]);
  return { neighbours: games.length > 1 ? games : wayToLibrary(), canFind: hasOthers || games.length > 1 };
}

/** @param {Workspace} workspace */
function onGame(workspace) {
  const { href, label } = wayToLibrary();
  workspace.header.addMenuTool([drawn("link"), say("app.site.link.copy"), () => copyLink(workspace)]);
  workspace.header.addMenuTool(["games", label, () => location.assign(href)]);
  keepForOffline();
}

startWorker();
await followLanguage({
  tags: LANGUAGE_TAGS,
  load: async (tag) => (await fetch(new URL(`${tag}.json`, import.meta.url))).json(),
});
tellOfTroubles();
showPages({ backend, page, onPage, surroundings, onGame, whyAbsent: () => say("app.site.link.address-is-local") });
acceptLaunches();
