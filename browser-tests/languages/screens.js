// Goes through the app in one language, and checks each screen for English and for text that is cut.

import { readdirSync, readFileSync } from "node:fs";
import { drawn, expect } from "../app.js";
import { EXCERPTS, expectSound } from "../layout.js";

const FOLDER = "crates/kifu-messages/catalogues";

/** Those besides English, with a browser's setting for each. */
export const LOCALES = { ja: "ja-JP", ko: "ko-KR", "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" };
for (const name of readdirSync(FOLDER).filter((name) => name !== "en.json")) {
  LOCALES[name.replace(".json", "")] ??= name.replace(".json", "");
}

/** Latin letters that are the same in every language. */
const NOT_ENGLISH = [
  /conda install.*|brew install.*|https?:\S+|~?\/?\.katago|KIFU_\w+|[\w-]*\/\S*/g,
  // The folder of a test's records.
  /languages-app-[\w-]+/g,
  /kifu|KataGo|Safari|Tromp-Taylor|Unicode|Big5|Shift_JIS|windows-\d+|gb18030|\.(sgf|pgn)/g,
  /Ctrl|Shift|Esc|Home|End|Delete|Page (Up|Down)/g,
  /\b(AGA|SGF|GIB|NGF|UGF|PGN|PNG|TXT|SVG|PDF|ZIP|FEN|UTF|GBK?|EUC|JP|KR|KOI|ISO|LE|BE|KB|MB)(?![A-Za-z])/g,
];

/** Runs in the page: all that it shows or speaks, but for a finding's detail and the letters that stand for pieces. */
export function allWords() {
  const texts = [document.title];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    if (node instanceof Element) {
      if (node.matches("script, style, .finding [lang=en], option[lang], .legend b, .romaji")) return;
      for (const name of ["aria-label", "aria-valuetext", "aria-roledescription", "title", "placeholder", "alt"]) {
        texts.push(node.getAttribute(name) ?? "");
      }
    }
    for (const child of (node.shadowRoot ?? node).childNodes) visit(child);
  };
  visit(document.body);
  return texts;
}

export function englishAmong(texts) {
  const rest = (text) => NOT_ENGLISH.reduce((left, pattern) => left.replace(pattern, " "), text);
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(rest(text))))];
}

export class Tour {
  #page;
  #tag;
  #catalogue;

  constructor(page, tag) {
    this.#page = page;
    this.#tag = tag;
    this.#catalogue = JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, "utf8"));
  }

  /** A pattern for a message, with anything for its arguments. */
  words(id, end = "$") {
    const parts = this.#catalogue[id].split(/\{\w+\}/).map((part) => part.replace(/[.*+?^$()[\]\\|]/g, "\\$&"));
    return new RegExp(`^${parts.join(".*")}${end}`);
  }

  /** In the dialog, if one is open. The label may go on with a key or a hint. */
  async press(id) {
    await drawn(this.#page);
    const dialog = this.#page.getByRole("dialog").last();
    const isInDialog = await dialog.isVisible();
    const name = this.words(id, isInDialog ? "( |$)" : "$");
    await (isInDialog ? dialog : this.#page).getByRole("button", { name }).first().click();
  }

  async fromMenu(id) {
    await this.press("app.header.more");
    await this.press(id);
  }

  async enter(modeId) {
    await this.press("app.mode.current");
    await this.press(modeId);
  }

  /** `SCREENSHOTS` names a folder for a picture of each screen. */
  async check(name, mayShorten = EXCERPTS) {
    await drawn(this.#page);
    if (process.env.SCREENSHOTS)
      await this.#page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.${this.#tag}.png` });
    expect.soft(englishAmong(await this.#page.evaluate(allWords)), name).toEqual([]);
    await expectSound(this.#page, name, mayShorten);
  }

  async checkDialog(name, opening) {
    await opening;
    await this.#page.getByRole("dialog").last().waitFor();
    await this.check(name, `${EXCERPTS}, .field > span`);
    await this.#page.keyboard.press("Escape");
  }
}
