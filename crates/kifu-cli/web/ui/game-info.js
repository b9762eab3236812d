import { html } from "kifu/dom.js";
import { openDialog } from "kifu/ui/dialog.js";

/** @import { Reader } from "kifu/model/reader.js" */

/** @param {Reader} reader */
export function showGameInfo({ game, node }) {
  const items = [...game.info(node).items, ["File", game.data.entry.file]];
  const rows = items.flatMap(([heading, text]) => [html("dt", {}, heading), html("dd", { dir: "auto" }, text.trim())]);
  openDialog("Game information", html("dl", { class: "table", tabindex: 0 }, ...rows));
}
