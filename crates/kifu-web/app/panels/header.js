import { findingsTool } from "kifu/app/panels/findings.js";
import { showGameInfo } from "kifu/app/panels/game-info.js";
import { ModeSwitch } from "kifu/app/panels/mode-switch.js";
import { Panel } from "kifu/app/panels/panel.js";
import { flip, isShown, togglePanel } from "kifu/app/panels/toggles.js";
import { settings } from "kifu/app/state/settings.js";
import { wayBack, wordedButton } from "kifu/app/widgets/buttons.js";
import { showMenu } from "kifu/app/widgets/dialog.js";
import { download, withoutEnding } from "kifu/app/widgets/download.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { complain } from "kifu/app/widgets/notices.js";
import { currentLanguage, say, wordArgument } from "kifu/app/words/catalogue.js";
import { fill, html, update } from "kifu/board/dom.js";

/** @import { ModeEntry } from "kifu/app/panels/mode-switch.js" */
/** @import { Stage } from "kifu/app/panels/stage.js" */
/** @import { Modes } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Way } from "kifu/app/widgets/buttons.js" */
/** @import { Tool } from "kifu/app/widgets/dialog.js" */
/** @import { Keys } from "kifu/app/widgets/keys.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { CatalogEntry } from "kifu/backend/data.js" */

/** @typedef {CatalogEntry[] | Way} Neighbours The games to choose from, or the way to a page that lists them. */

/** The game's title, the modes, the main actions with their words, and a menu of the rest. */
export class Header extends Panel {
  #title = html("h1", { dir: "auto" });
  #result = html("span", { class: "result" });
  #findings = html("span", { class: "findings" });
  #spread = html("div", { class: "spread" });
  /** @type {{ tool: Tool, button: HTMLElement }[]} Where the styles leave a button no room, its tool is in the menu. */
  #mainTools = [];
  /** @type {(() => Tool | false)[]} */
  #menuTools = [];
  /** @type {() => Element | null} */
  #fileControls = () => null;
  #page;
  #modeSwitch;
  #overview;
  #more;
  /** The title's place, which the players take where they have no cards. */
  titles = html("div", { class: "titles" }, this.#title, this.#result);
  /** The buttons that are always in sight. */
  buttons = html("div", { class: "tools" });

  /**
   * @param {{ backend: Backend, reader: Reader, modes: Modes, keys: Keys, stage: Stage }} page
   * @param {Neighbours} neighbours
   */
  constructor(page, neighbours) {
    const { reader, modes } = page;
    super(reader);
    this.role = "banner";
    this.#page = page;
    this.#modeSwitch = new ModeSwitch(reader, modes);
    this.#overview = wordedButton(["list", say("app.overview.title"), () => togglePanel(reader, "overview"), "O"]);
    this.#overview.classList.add("overview");
    this.#more = wordedButton(["more", say("app.header.more"), () => this.#showMenu()]);
    this.buttons.append(this.#findings, this.#modeSwitch, this.#spread, this.#overview, this.#more);
    this.append(
      html("span", { class: "logo", "aria-hidden": "true" }, "kifu"),
      Array.isArray(neighbours) ? chooser(reader, neighbours) : wayBack(neighbours),
      this.titles,
      this.buttons,
    );
    // Half a result would mislead, and the game's information has the whole.
    const result = this.#result;
    new ResizeObserver(() => result.classList.toggle("cut", result.scrollWidth > result.clientWidth)).observe(result);
  }

  /** @param {ModeEntry} entry */
  addMode(entry) {
    this.#modeSwitch.add(entry);
  }

  /**
   * @param {Tool} tool
   * @param {string} word The short form of its label.
   */
  addMainTool(tool, word) {
    this.#mainTools.push({ tool, button: this.#spread.appendChild(wordedButton(tool, word)) });
  }

  /** @param {Tool | (() => Tool | false)} tool A function is asked each time that the menu opens. */
  addMenuTool(tool) {
    this.#menuTools.push(typeof tool === "function" ? tool : () => tool);
  }

  /** @param {() => Element} make Makes what the dialogs about the file offer for changing it. */
  offerFileControls(make) {
    this.#fileControls = make;
  }

  showGameInfo() {
    showGameInfo(this.reader, this.#fileControls());
  }

  #showMenu() {
    const { backend, reader, keys, stage } = this.#page;
    const { go, data } = reader.game;
    const toggleCrop = () => {
      reader.showsWholeBoard = !reader.showsWholeBoard;
      reader.changed();
    };
    const infoBoxLabel = say(isShown("infoBox") ? "app.header.hide-info-box" : "app.header.show-info-box");
    const downloadLabel = say(backend.isReadOnly ? "app.header.download" : "app.header.export");
    showMenu(say("app.header.more"), [
      this.#findings.offsetWidth === 0 && this.#findingsTool(),
      ...this.#mainTools.filter(({ button }) => button.offsetWidth === 0).map(({ tool }) => tool),
      ...this.#menuTools.map((tool) => tool()),
      ["info", say("app.info.title"), () => this.showGameInfo(), "G"],
      ["download", downloadLabel, () => downloadFile(backend, data.entry).catch(complain)],
      ["flip", say("app.header.flip"), () => flip(reader), "F"],
      go && ["zoomIn", say("app.board.zoom"), () => stage.toggleZoom()],
      go?.isCropped && ["whole", say(reader.showsWholeBoard ? "app.header.crop" : "app.header.uncrop"), toggleCrop],
      ["note", infoBoxLabel, () => togglePanel(reader, "infoBox"), "I"],
      [
        "settings",
        say("app.settings.title"),
        async () => (await import("kifu/app/panels/settings-dialog.js")).showSettings(reader),
      ],
      ["keys", say("app.keys.title"), () => keys.showList(), "?"],
    ]);
  }

  #findingsTool() {
    return findingsTool(this.reader, () => this.#fileControls());
  }

  renew() {
    const { title, data } = this.reader.game;
    const tool = this.#findingsTool();
    Object.assign(this.#title, { title, textContent: title });
    fill(this.#findings, [tool && iconButton(...tool)]);
    this.#findings.classList.toggle(
      "error",
      data.findings.some(({ severity }) => severity === "error"),
    );
    this.#more.classList.toggle("warns", Boolean(tool));
  }

  render() {
    const { game, node, filter } = this.reader;
    const result = settings.result === "shown" && !game.isProblem && game.info(node).result_message;
    update(this.#result, { textContent: result ? wordArgument(result) : "" });
    update(this.#overview, { ariaPressed: String(isShown("overview")) });
    this.#overview.classList.toggle("filtered", filter.isOn);
  }
}

/**
 * @param {Reader} reader
 * @param {CatalogEntry[]} games
 */
function chooser(reader, games) {
  if (games.length < 2) return "";
  const { entry } = reader.game.data;
  const index = games.findIndex(({ place, number }) => place === entry.place && number === entry.number);
  const choose = async () => {
    const { chooseGame } = await import("kifu/app/panels/game-chooser.js");
    chooseGame(games.with(index, reader.game.data.entry), index);
  };
  const button = wordedButton(["games", say("app.games.current", { number: index + 1, total: games.length }), choose]);
  button.classList.add("chooser");
  return button;
}

/**
 * Saves the file of a game as a web page or, from such a page, as the original record.
 * @param {Backend} backend
 * @param {CatalogEntry} entry
 */
async function downloadFile(backend, entry) {
  if (backend.isReadOnly) download(await backend.record(entry, null), entry.file);
  else download(await backend.exportedPage(entry, currentLanguage()), `${withoutEnding(entry.file)}.html`);
}

customElements.define("kifu-header", Header);
