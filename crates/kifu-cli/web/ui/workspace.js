import { html } from "kifu/dom.js";
import { GoBoard } from "kifu/go/board.js";
import { GungiBoard } from "kifu/gungi/board.js";
import { Controls } from "kifu/ui/controls.js";
import { listenToGestures } from "kifu/ui/gestures.js";
import { header } from "kifu/ui/header.js";
import { InfoBox } from "kifu/ui/info-box.js";
import { Players } from "kifu/ui/players.js";

/** @import { CatalogEntry } from "kifu/data.js" */
/** @import { Reader } from "kifu/model/reader.js" */

/**
 * The whole page for one game.
 * @param {Reader} reader
 * @param {CatalogEntry[]} games
 * @param {number} index
 */
export function workspace(reader, games, index) {
  const { go, data } = reader.game;
  const board = go ? new GoBoard(reader, go) : data.gungi && new GungiBoard(reader, data.gungi);
  if (!board) throw new Error("This page cannot show that game.");
  listenToGestures(board, reader);
  const main = html(
    "main",
    { class: "workspace" },
    new Players(reader),
    board,
    new Controls(reader),
    html("div", { class: "side" }, new InfoBox(reader)),
  );
  main.style.setProperty("--aspect", String(board.aspect));
  return [header(reader, games, index), main];
}
