import { Panel } from "kifu/app/panels/panel.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { icon, withShortcut } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Mode, Modes } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { IconName } from "kifu/app/widgets/icons.js" */

/** @typedef {{ mode: Mode, icon: IconName, name: string, does: string, key?: string }} ModeEntry */

/** The modes side by side or, where the styles find no room for that, one button that lists them. */
export class ModeSwitch extends Panel {
  /** @type {(ModeEntry & { tab: HTMLElement })[]} */
  #entries = [];
  #tabs = html("div", { class: "tabs" });
  #name = html("span");
  #opener = html(
    "button",
    { type: "button", class: "button opener", onclick: () => this.#list() },
    this.#name,
    icon("down"),
  );
  #modes;

  /**
   * @param {Reader} reader
   * @param {Modes} modes
   */
  constructor(reader, modes) {
    super(reader);
    Object.assign(this, { role: "group", ariaLabel: say("app.mode.title"), hidden: true });
    this.#modes = modes;
    this.append(this.#tabs, this.#opener);
  }

  /** @param {ModeEntry} entry */
  add(entry) {
    const { mode, name, does, key } = entry;
    const title = key ? withShortcut(does, key) : does;
    const tab = html(
      "button",
      { type: "button", title, onclick: () => this.#modes.enter(mode) },
      icon(entry.icon),
      name,
    );
    this.#entries.push({ ...entry, tab: this.#tabs.appendChild(tab) });
    this.hidden = this.#entries.length < 2;
    this.render();
  }

  render() {
    for (const { mode, name, tab } of this.#entries) {
      const isOn = mode === this.#modes.current;
      update(tab, { ariaPressed: String(isOn) });
      if (!isOn) continue;
      update(this.#name, { textContent: name });
      update(this.#opener, { ariaLabel: say("app.mode.current", { name }) });
    }
  }

  #list() {
    const rows = this.#entries.map((entry) => {
      const onclick = () => {
        dialog.close();
        this.#modes.enter(entry.mode);
      };
      const current = entry.mode === this.#modes.current && "true";
      return html(
        "button",
        { type: "button", class: "row two-lines", "aria-current": current, onclick },
        icon(entry.icon),
        html("b", {}, entry.name),
        html("small", {}, entry.does),
      );
    });
    /** @type {HTMLDialogElement} */
    const dialog = openDialog(say("app.mode.title"), ...rows);
    dialog.classList.add("narrow", "modes");
  }
}

customElements.define("kifu-mode-switch", ModeSwitch);
