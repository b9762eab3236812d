import { remember, settings } from "kifu/app/state/settings.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { languageChoice } from "kifu/app/widgets/language-choice.js";
import { segments } from "kifu/app/widgets/segments.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Settings } from "kifu/app/state/settings.js" */

/**
 * @template {keyof Settings} K
 * @param {Reader} reader
 * @param {K} key
 * @param {string} heading
 * @param {Record<Settings[K], string>} options
 */
function choice(reader, key, heading, options) {
  return segments(heading, options, settings[key], (value) => {
    remember(key, value);
    reader.changed();
  });
}

/** @param {Reader} reader */
export function showSettings(reader) {
  const { gungi } = reader.game.data;
  const legend = gungi?.pieces.map((kind) => {
    const abbreviation = wordMessage(kind.abbreviation_message);
    return html("li", {}, html("b", {}, kind.kanji), html("b", {}, abbreviation), wordMessage(kind.name_message));
  });
  const dialog = openDialog(
    say("app.settings.title"),
    languageChoice(),
    html("h3", {}, say("app.settings.board")),
    choice(reader, "board", say("app.settings.look"), {
      wood: say("app.settings.look-wood"),
      plain: say("app.settings.look-plain"),
    }),
    choice(reader, "coordinates", say("app.settings.coordinates"), {
      shown: say("app.settings.shown"),
      hidden: say("app.settings.hidden"),
    }),
    !gungi && choice(reader, "turns", say("app.settings.turns"), { 0: "0°", 1: "90°", 2: "180°", 3: "270°" }),
    gungi &&
      choice(reader, "seat", say("app.settings.seat"), {
        white: say("app.settings.seat-white"),
        black: say("app.settings.seat-black"),
      }),
    gungi &&
      choice(reader, "pieces", say("app.settings.pieces"), {
        kanji: say("app.settings.pieces-kanji"),
        letters: say("app.settings.pieces-letters"),
      }),
    choice(reader, "sound", say("app.settings.sound"), {
      off: say("app.settings.sound-off"),
      on: say("app.settings.sound-on"),
    }),
    !gungi &&
      navigator.maxTouchPoints > 0 &&
      choice(reader, "touches", say("app.settings.touches"), {
        auto: say("app.settings.touches-auto"),
        one: say("app.settings.touches-one"),
        two: say("app.settings.touches-two"),
      }),
    html("h3", {}, say("app.settings.record")),
    choice(reader, "numbers", say("app.settings.numbers"), {
      none: say("app.settings.numbers-none"),
      recent: say("app.settings.numbers-recent"),
      all: say("app.settings.numbers-all"),
    }),
    choice(reader, "variations", say("app.settings.variations"), {
      record: say("app.settings.variations-record"),
      children: say("app.settings.variations-children"),
      siblings: say("app.settings.variations-siblings"),
    }),
    choice(reader, "marks", say("app.settings.marks"), {
      record: say("app.settings.marks-record"),
      marked: say("app.settings.marks-marked"),
      unmarked: say("app.settings.marks-unmarked"),
    }),
    choice(reader, "result", say("app.settings.result"), {
      shown: say("app.settings.shown"),
      hidden: say("app.settings.hidden"),
    }),
    choice(reader, "pace", say("app.settings.pace"), {
      slow: say("app.settings.pace-slow"),
      medium: say("app.settings.pace-medium"),
      fast: say("app.settings.pace-fast"),
    }),
    legend && html("ul", { class: "legend", "aria-label": say("app.settings.legend") }, ...legend),
  );
  dialog.classList.add("settings");
}
