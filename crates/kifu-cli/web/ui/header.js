import { html } from "kifu/dom.js";
import { chooseGame } from "kifu/ui/game-chooser.js";
import { showGameInfo } from "kifu/ui/game-info.js";
import { icon, iconButton } from "kifu/ui/icons.js";
import { flip, showSettings } from "kifu/ui/settings-dialog.js";

/** @import { CatalogEntry } from "kifu/data.js" */
/** @import { Reader } from "kifu/model/reader.js" */

/**
 * @param {Reader} reader
 * @param {CatalogEntry[]} games
 * @param {number} index
 */
export function header(reader, games, index) {
  const { title } = reader.game;
  const chooser = html(
    "button",
    { type: "button", class: "chip chooser", title: "Choose a game", onclick: () => chooseGame(games, index) },
    html("span", { class: "text" }, html("span", { class: "long" }, "Game "), `${index + 1} of ${games.length}`),
    icon("down"),
  );
  return html(
    "header",
    {},
    html("span", { class: "logo", "aria-hidden": "true" }, "kifu"),
    html("h1", { dir: "auto", title }, title),
    games.length > 1 && chooser,
    html(
      "div",
      { class: "tools" },
      reader.game.data.gungi && iconButton("flip", "Flip the board", () => flip(reader), "F"),
      iconButton("info", "Game information", () => showGameInfo(reader)),
      reader.game.data.gungi && iconButton("settings", "Settings", () => showSettings(reader)),
    ),
  );
}
