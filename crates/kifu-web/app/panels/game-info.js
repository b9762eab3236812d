import { findingsChip } from "kifu/app/panels/findings.js";
import { settings } from "kifu/app/state/settings.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { withLinks } from "kifu/app/widgets/links.js";
import { say, wordArgument } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/**
 * @param {Reader} reader
 * @param {Element | null} fileControls
 */
export function showGameInfo(reader, fileControls) {
  const { game, node } = reader;
  const file = { key: null, heading: say("app.info.file"), value: game.data.entry.file };
  const rows = [...game.info(node).item_messages, file].flatMap((item) => {
    const text = wordArgument(item.value);
    const value = html("dd", { dir: "auto" }, ...withLinks(text));
    const tellsResult = item.key === "result" || item.key === "game_comment";
    if (tellsResult && settings.result === "hidden") {
      const onclick = () => value.replaceChildren(...withLinks(text));
      value.replaceChildren(html("button", { type: "button", class: "chip", onclick }, say("app.info.reveal")));
    }
    return [html("dt", {}, wordArgument(item.heading)), value];
  });
  if (game.data.findings.length > 0) {
    const chip = findingsChip(reader, () => dialog.close());
    rows.push(html("dt", {}, say("app.info.findings")), html("dd", {}, chip));
  }
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("app.info.title"), html("dl", { class: "table", tabindex: 0 }, ...rows), fileControls);
}

/** These say what they are, so a short summary leaves out their headings. */
const PLAIN_ITEMS = ["game_name", "event", "date", "place", "result"];
const SUMMARY_ITEMS = [...PLAIN_ITEMS, "round", "komi", "handicap", "rules"];

/**
 * The few items that say which game this is, if it has any.
 * @param {Reader} reader
 */
export function gameSummary({ game, node }) {
  const items = game.info(node).item_messages.flatMap(({ key, heading, value }) => {
    const text = wordArgument(value);
    const isHidden = key === "result" && settings.result === "hidden";
    const isServersNumber = key === "game_name" && !/\p{L}/u.test(text);
    if (!key || !SUMMARY_ITEMS.includes(key) || isHidden || isServersNumber || text === game.title) return [];
    const attributes = { class: PLAIN_ITEMS.includes(key) && "plain" };
    return html("div", attributes, html("dt", {}, wordArgument(heading)), html("dd", { dir: "auto" }, text));
  });
  return items.length > 0 && html("dl", { class: "summary" }, ...items);
}
