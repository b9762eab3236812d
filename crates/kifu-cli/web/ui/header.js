import { html } from "kifu/dom.js";
import { settings } from "kifu/model/settings.js";
import { download, isExported } from "kifu/source.js";
import { openDialog } from "kifu/ui/dialog.js";
import { findingsButton } from "kifu/ui/findings.js";
import { chooseGame } from "kifu/ui/game-chooser.js";
import { showGameInfo } from "kifu/ui/game-info.js";
import { icon, iconButton } from "kifu/ui/icons.js";
import { showKeys } from "kifu/ui/keys.js";
import { Panel } from "kifu/ui/panel.js";
import { showSettings } from "kifu/ui/settings-dialog.js";
import { flip, isShown, togglePanel } from "kifu/ui/toggles.js";

/** @import { CatalogEntry } from "kifu/data.js" */
/** @import { Reader } from "kifu/model/reader.js" */
/** @import { IconName } from "kifu/ui/icons.js" */

/** @typedef {[icon: IconName, label: string, action: () => void, key?: string]} Tool */

export class Header extends Panel {
  #result = html("span", { class: "result" });

  /**
   * @param {Reader} reader
   * @param {CatalogEntry[]} games
   * @param {number} index
   */
  constructor(reader, games, index) {
    super(reader);
    this.role = "banner";
    const { title, data } = reader.game;
    const chooser = html(
      "button",
      { type: "button", class: "chip chooser", title: "Choose a game", onclick: () => chooseGame(games, index) },
      html("span", { class: "text" }, html("span", { class: "long" }, "Game "), `${index + 1} of ${games.length}`),
      icon("down"),
    );
    this.toggles = {
      infoBox: iconButton("note", "Info box", () => togglePanel(reader, "infoBox"), "I"),
      overview: iconButton("list", "Overview", () => togglePanel(reader, "overview"), "O"),
    };
    /** @type {Tool[]} On a narrow screen they go into a menu. */
    const tools = [
      ["info", "Game information", () => showGameInfo(reader), "G"],
      ["download", isExported ? "Download the record" : "Save as a web page", () => download(index, data.entry.file)],
      ["settings", "Settings", () => showSettings(reader)],
      ["keys", "Keys", showKeys, "?"],
    ];
    if (data.gungi) tools.unshift(["flip", "Flip the board", () => flip(reader), "F"]);
    this.append(
      html("span", { class: "logo", "aria-hidden": "true" }, "kifu"),
      html("h1", { dir: "auto", title }, title),
      games.length > 1 ? chooser : "",
      this.#result,
      html(
        "div",
        { class: "tools" },
        findingsButton(reader),
        ...Object.values(this.toggles),
        html("div", { class: "spread" }, ...tools.map((tool) => iconButton(...tool))),
        iconButton("more", "More", () => showMenu(tools)),
      ),
    );
  }

  render() {
    const { game, node } = this.reader;
    const result = (settings.result === "shown" && game.info(node).result) || "";
    if (this.#result.textContent !== result) this.#result.textContent = result;
    this.toggles.infoBox.ariaPressed = String(isShown("infoBox"));
    this.toggles.overview.ariaPressed = String(isShown("overview"));
  }
}

/** @param {Tool[]} tools */
function showMenu(tools) {
  const rows = tools.map(([name, label, action]) => {
    const onclick = () => {
      dialog.close();
      action();
    };
    return html("button", { type: "button", class: "row menu", onclick }, icon(name), label);
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("More", ...rows);
}

customElements.define("kifu-header", Header);
