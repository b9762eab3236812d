import { Panel } from "kifu/app/panels/panel.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { icon, withShortcut } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { fill, html, update } from "kifu/board/dom.js";

/** @import { Mode, Modes } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { IconName } from "kifu/app/widgets/icons.js" */

/**
 * @typedef {object} ModeEntry
 * @property {Mode | (() => void)} mode A function goes to a mode that has a page of its own.
 * @property {IconName} icon
 * @property {string} name
 * @property {string} does
 * @property {string} [key]
 * @property {() => boolean} [suitsRecord] The ways of studying have it. Those that suit the record share one tab.
 */

/** The modes side by side or, where the styles find no room for that, one button that lists them. */
export class ModeSwitch extends Panel {
  /** @type {(ModeEntry & { tab: HTMLElement })[]} */
  #entries = [];
  /** @type {ModeEntry[]} */
  #studies = [];
  #studyTab = html("button", { type: "button", onclick: () => this.#study() });
  #tabs = html("div", { class: "tabs" }, this.#studyTab);
  #name = html("span");
  #opener = html(
    "button",
    { type: "button", class: "button opener", onclick: () => this.#list([...this.#entries, ...this.#suitedStudies]) },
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
    if (entry.suitsRecord) this.#studies.push(entry);
    else {
      const title = key ? withShortcut(does, key) : does;
      const tab = html("button", { type: "button", title, onclick: () => this.#enter(mode) }, icon(entry.icon), name);
      this.#studyTab.before(tab);
      this.#entries.push({ ...entry, tab });
    }
    this.render();
  }

  render() {
    const studies = this.#suitedStudies;
    const isOn = (/** @type {ModeEntry} */ { mode }) => mode === this.#modes.current;
    const name = [...this.#entries, ...this.#studies].find(isOn)?.name ?? "";
    update(/** @type {HTMLElement} */ (this), { hidden: this.#entries.length + studies.length < 2 });
    update(this.#name, { textContent: name });
    update(this.#opener, { ariaLabel: say("app.mode.current", { name }) });
    for (const entry of this.#entries) update(entry.tab, { ariaPressed: String(isOn(entry)) });

    const shown = studies.find(isOn) ?? (studies.length === 1 ? studies[0] : null);
    const label = shown?.name ?? say("app.mode.study");
    if (this.#studyTab.textContent !== label) fill(this.#studyTab, [icon(shown?.icon ?? "check"), label]);
    const title = shown?.does ?? say("app.mode.study-hint");
    update(this.#studyTab, { hidden: studies.length === 0, title, ariaPressed: String(studies.some(isOn)) });
  }

  get #suitedStudies() {
    return this.#studies.filter(({ suitsRecord }) => suitsRecord?.());
  }

  #study() {
    const studies = this.#suitedStudies;
    if (studies.length === 1) this.#enter(studies[0].mode);
    else this.#list(studies);
  }

  /** @param {ModeEntry["mode"]} mode */
  #enter(mode) {
    if (typeof mode === "function") mode();
    else this.#modes.enter(mode);
  }

  /** @param {ModeEntry[]} entries */
  #list(entries) {
    const rows = entries.map((entry) => {
      const onclick = () => {
        dialog.close();
        this.#enter(entry.mode);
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
