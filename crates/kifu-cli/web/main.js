import { html } from "kifu/dom.js";
import { readAddress, writeAddress } from "kifu/model/address.js";
import { Game } from "kifu/model/game.js";
import { Reader } from "kifu/model/reader.js";
import { loadCatalog, loadGame } from "kifu/source.js";
import { listenToKeys } from "kifu/ui/keys.js";
import { workspace } from "kifu/ui/workspace.js";

const catalog = loadCatalog();
/** @type {{ index: number, reader: Reader } | null} */
let shown = null;
let latestRequest = 0;

async function followAddress() {
  const { game: index, node } = readAddress();
  const request = ++latestRequest;
  if (shown?.index === index) return shown.reader.goTo(node);
  try {
    const [data, { games }] = await Promise.all([loadGame(index), catalog]);
    if (request !== latestRequest) return;
    shown?.reader.close();
    const reader = new Reader(new Game(data), node);
    reader.watch(() => writeAddress({ game: index, node: reader.node }));
    shown = { index, reader };
    document.title = `${reader.game.title} – kifu`;
    document.body.replaceChildren(...workspace(reader, games, index));
  } catch (error) {
    shown?.reader.close();
    shown = null;
    const message = error instanceof Error ? error.message : String(error);
    const back = index > 0 && html("a", { href: "#game=1" }, "Open the first game");
    document.body.replaceChildren(html("main", { class: "notice", role: "alert" }, html("p", {}, message), back));
  }
}

addEventListener("hashchange", followAddress);
listenToKeys(() => shown?.reader);
followAddress();
