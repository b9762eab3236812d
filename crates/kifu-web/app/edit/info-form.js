// The game information, as a form.

import { form, openForm } from "kifu/app/edit/forms.js";
import { button } from "kifu/app/widgets/buttons.js";
import { field } from "kifu/app/widgets/field.js";
import { complain, notify } from "kifu/app/widgets/notices.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { EditRequest } from "kifu/backend/data.js" */

/** @typedef {[key: string, label: MessageId, width: string, example?: MessageId]} Item */

/** @type {Item[]} */
const GO_ITEMS = [
  ["black", "app.edit.info.black", "half"],
  ["black_rank", "app.edit.info.black-rank", "quarter"],
  ["black_team", "app.edit.info.black-team", "quarter"],
  ["white", "app.edit.info.white", "half"],
  ["white_rank", "app.edit.info.white-rank", "quarter"],
  ["white_team", "app.edit.info.white-team", "quarter"],
  ["result", "app.edit.info.result", "quarter", "app.edit.info.result-example"],
  ["komi", "app.edit.info.komi", "quarter"],
  ["handicap", "app.edit.info.handicap", "quarter"],
  ["rules", "app.edit.info.rules", "quarter"],
  ["game_name", "app.edit.info.game-name", "half"],
  ["date", "app.edit.info.date", "half", "app.edit.info.date-example"],
  ["event", "app.edit.info.event", "half"],
  ["round", "app.edit.info.round", "quarter"],
  ["place", "app.edit.info.place", "quarter"],
  ["opening", "app.edit.info.opening", "half"],
  ["time_limit", "app.edit.info.time-limit", "quarter"],
  ["overtime", "app.edit.info.overtime", "quarter"],
  ["annotator", "app.edit.info.annotator", "half"],
  ["entered_by", "app.edit.info.entered-by", "half"],
  ["source", "app.edit.info.source", "half"],
  ["copyright", "app.edit.info.copyright", "half"],
  ["game_comment", "app.edit.info.game-comment", "whole"],
];

/** @type {Item[]} */
const GUNGI_ITEMS = [
  ["white", "app.edit.info.white", "half"],
  ["black", "app.edit.info.black", "half"],
  ["event", "app.edit.info.event", "half"],
  ["round", "app.edit.info.round", "quarter"],
  ["place", "app.edit.info.place", "quarter"],
  ["date", "app.edit.info.date", "half", "app.edit.info.date-example"],
  ["result", "app.edit.info.result", "quarter"],
  ["annotator", "app.edit.info.annotator", "quarter"],
];

/** @type {[token: string, typed: string, words: MessageId][]} As PGN writes a result, as the data has it, and in words. */
const GUNGI_RESULTS = [
  ["", "", "app.edit.info.no-result"],
  ["1-0", "W+", "app.edit.info.white-wins"],
  ["0-1", "B+", "app.edit.info.black-wins"],
  ["1/2-1/2", "0", "app.edit.info.draw"],
];

/** @param {Session} session */
export function editGameInfo(session) {
  const { game, node } = session.reader;
  const { typed, tags } = game.info(node);
  /** @type {(() => EditRequest[])[]} */
  const changes = [];
  /**
   * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} C
   * @param {C} control
   * @param {(text: string) => EditRequest} edit
   */
  const watched = (control, edit) => {
    const before = control.value;
    changes.push(() => (control.value === before ? [] : [edit(control.value)]));
    return control;
  };
  const control = (/** @type {Item} */ [key, , , example]) => {
    const placeholder = example && say(example);
    const value = typed[key] ?? "";
    if (key === "game_comment") return html("textarea", { rows: 2, dir: "auto" }, value);
    if (game.go || key !== "result") return html("input", { type: "text", value, placeholder, dir: "auto" });
    const options = GUNGI_RESULTS.map(([token, short, words]) =>
      html("option", { value: token, selected: short === value }, say(words)),
    );
    return html("select", {}, ...options);
  };
  const items = (game.go ? GO_ITEMS : GUNGI_ITEMS).map((item) =>
    field(
      say(item[1]),
      watched(control(item), (text) => ({ info: [item[0], text] })),
      item[2],
    ),
  );
  const otherTags = tags
    .filter(([name]) => !["FEN", "Mode"].includes(name))
    .map(([name, value]) =>
      field(
        name,
        watched(html("input", { type: "text", value }), (text) => ({ tag: [name, text] })),
        "half",
      ),
    );
  const fields = html("div", { class: "fields" }, ...items, ...otherTags);
  const addTag = () => {
    const name = html("input", { type: "text" });
    const value = html("input", { type: "text" });
    watched(value, (text) => ({ tag: [name.value.trim(), text] }));
    fields.append(field(say("app.edit.info.tag"), name, "half"), field(say("app.edit.info.tag-value"), value, "half"));
    name.focus();
  };
  const spot = session.spot();
  const submit = async () => {
    const update = await session.edit(() => changes.flatMap((edits) => edits()), spot);
    if (update?.note_message) notify("outcome", wordMessage(update.note_message));
  };
  openForm(
    say("app.info.title"),
    form([fields], say("app.edit.info.apply"), submit, !game.go && button(say("app.edit.info.add-tag"), addTag)),
    "wide",
  );
}

/** @type {Record<string, MessageId>} */
const ENCODINGS = {
  "UTF-8": "app.edit.encoding.unicode",
  GBK: "app.edit.encoding.simplified-chinese",
  Big5: "app.edit.encoding.traditional-chinese",
  Shift_JIS: "app.edit.encoding.japanese",
  "EUC-JP": "app.edit.encoding.japanese",
  "EUC-KR": "app.edit.encoding.korean",
  "windows-1252": "app.edit.encoding.western-european",
  "windows-1250": "app.edit.encoding.central-european",
  "windows-1251": "app.edit.encoding.cyrillic",
  "KOI8-R": "app.edit.encoding.cyrillic",
};

/**
 * What the dialogs about the file offer for changing it.
 * @param {Session} session
 */
export function fileControls(session) {
  /** @type {HTMLElement} */
  const edit = button(say("app.edit.info.edit"), () => {
    edit.closest("dialog")?.close();
    editGameInfo(session);
  });
  return html("div", { class: "file-controls" }, encodingMenu(session), edit);
}

/** @param {Session} session */
function encodingMenu(session) {
  const { encoding, is_edited } = session.state;
  const options = Object.entries(ENCODINGS).map(([name, script]) =>
    html(
      "option",
      { value: name, selected: name === encoding },
      say("app.edit.encoding.option", { name, script: say(script) }),
    ),
  );
  const automatic = html(
    "option",
    { value: "" },
    encoding
      ? say("app.edit.encoding.automatic")
      : say("app.edit.encoding.guessed", { name: session.reader.game.data.encoding }),
  );
  const menu = html(
    "select",
    { disabled: is_edited, title: is_edited && say("app.edit.encoding.locked") },
    automatic,
    ...options,
  );
  menu.addEventListener("change", () => {
    menu.closest("dialog")?.close();
    session.act({ read_as: menu.value || null }).catch(complain);
  });
  return html("label", { class: "choice" }, say("app.edit.encoding.title"), menu);
}
