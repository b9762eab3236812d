import { html } from "kifu/dom.js";
import { readAddress, writeAddress } from "kifu/model/address.js";
import { Game } from "kifu/model/game.js";
import { Reader } from "kifu/model/reader.js";
import { loadCatalog, loadGame } from "kifu/source.js";
import { listenToKeys } from "kifu/ui/keys.js";
import { workspace } from "kifu/ui/workspace.js";

/** @import { Catalog } from "kifu/data.js" */

/** @type {{ index: number, encoding: string, catalog: Catalog, reader: Reader } | null} */
let shown = null;
let latestRequest = 0;

async function followAddress() {
  const { game: index, node, encoding } = readAddress();
  const request = ++latestRequest;
  const known = shown?.encoding === encoding ? shown : null;
  if (known?.index === index) return known.reader.goTo(node);
  try {
    const [data, catalog] = await Promise.all([loadGame(index, encoding), known?.catalog ?? loadCatalog(encoding)]);
    if (request !== latestRequest) return;
    shown?.reader.close();
    const reader = new Reader(new Game(data), node);
    reader.watch(() => writeAddress({ game: index, node: reader.node, encoding }));
    shown = { index, encoding, catalog, reader };
    document.title = `${reader.game.title} – kifu`;
    document.body.replaceChildren(...workspace(reader, catalog.games, index));
  } catch (error) {
    shown?.reader.close();
    shown = null;
    const message = error instanceof Error ? error.message : String(error);
    const back = (index > 0 || encoding) && html("a", { href: "#game=1" }, "Open the first game");
    document.body.replaceChildren(html("main", { class: "notice", role: "alert" }, html("p", {}, message), back));
  }
}

addEventListener("hashchange", followAddress);
// The tree is a canvas, and the overview's default depends on the window.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => shown?.reader.changed());
addEventListener("resize", () => shown?.reader.changed());
listenToKeys(() => shown?.reader);
followAddress();
