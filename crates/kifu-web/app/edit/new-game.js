// Beginning a game, to record it or to play it against the engine.

import { form, openForm } from "kifu/app/edit/forms.js";
import { termsFields } from "kifu/app/engine/terms.js";
import { link } from "kifu/app/state/address.js";
import { remember } from "kifu/app/state/settings.js";
import { field } from "kifu/app/widgets/field.js";
import { segments } from "kifu/app/widgets/segments.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Terms } from "kifu/app/state/address.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { NewGame } from "kifu/backend/data.js" */

/** @typedef {{ terms: Terms, game: Game }} Preset For someone who has asked, in that game, to play against the engine. */

/**
 * @param {Backend} backend
 * @param {NewGame} game
 * @param {Terms | null} terms With them it is played against the engine, and else edited.
 */
export async function showNewGame(backend, game, terms) {
  const file = await backend.newGame(game);
  remember("editing", terms ? "off" : "on");
  location.hash = link({ file, game: 0, node: 0, terms });
}

/**
 * @param {Backend} backend
 * @param {Preset} [preset]
 */
export function newGameForm(backend, preset) {
  const number = (/** @type {number} */ value, /** @type {number} */ min, /** @type {number} */ max, step = 1) =>
    html("input", { type: "number", value, min, max, step, required: true });
  const isGungi = Boolean(preset && !preset.game.go);
  const side = [9, 13].find((usual) => usual === preset?.game.go?.width) ?? 19;
  const columns = number(side, 2, 52);
  const rows = number(side, 2, 52);
  const komi = number(6.5, -500, 500, 0.5);
  const stones = [0, 2, 3, 4, 5, 6, 7, 8, 9].map((count) =>
    html("option", { value: count }, count ? say("app.edit.new.stones", { count }) : say("app.edit.new.no-handicap")),
  );
  const handicap = html("select", {}, ...stones);
  handicap.addEventListener("change", () => {
    komi.value = handicap.value === "0" ? "6.5" : "0.5";
  });
  const other = html(
    "div",
    { class: "fields", hidden: true },
    field(say("app.edit.new.columns"), columns),
    field(say("app.edit.new.rows"), rows),
  );
  const size = segments(
    say("app.edit.new.board"),
    { 9: "9×9", 13: "13×13", 19: "19×19", other: say("app.edit.new.other-size") },
    String(side),
    (/** @type {string} */ chosen) => {
      other.hidden = chosen !== "other";
      if (other.hidden) columns.value = rows.value = chosen;
    },
  );
  const go = html(
    "fieldset",
    {},
    size,
    other,
    html(
      "div",
      { class: "fields" },
      field(say("app.edit.new.handicap"), handicap),
      field(say("app.edit.new.komi"), komi),
    ),
  );

  const modes = {
    intro: say("app.edit.new.intro"),
    beginner: say("app.edit.new.beginner"),
    intermediate: say("app.edit.new.intermediate"),
    advanced: say("app.edit.new.advanced"),
  };
  const mode = html("select", {}, ...Object.entries(modes).map(([value, text]) => html("option", { value }, text)));
  const gungi = html("fieldset", { hidden: true }, field(say("app.edit.new.mode"), mode));
  const chooseGame = (/** @type {string} */ name) => {
    go.hidden = go.disabled = name !== "go";
    gungi.hidden = name !== "gungi";
  };
  const game = segments(
    say("app.edit.new.game"),
    { go: say("app.edit.new.go"), gungi: say("app.edit.new.gungi") },
    isGungi ? "gungi" : "go",
    chooseGame,
  );
  if (isGungi) chooseGame("gungi");

  /** @type {Terms} */
  const terms = { side: "black", level: "casual", ...preset?.terms };
  const engine = html("fieldset", { hidden: !preset }, ...termsFields(terms));
  const opponent = segments(
    say("app.edit.new.opponent"),
    { none: say("app.edit.new.no-opponent"), engine: say("app.edit.new.engine") },
    preset ? "engine" : "none",
    (name) => {
      engine.hidden = name !== "engine";
    },
  );

  return form([game, go, gungi, opponent, engine], say("app.edit.new.start"), async () => {
    /** @type {NewGame} */
    const wanted = go.hidden
      ? { gungi: { mode: mode.value } }
      : {
          go: {
            columns: columns.valueAsNumber,
            rows: rows.valueAsNumber,
            handicap: Number(handicap.value),
            komi: komi.valueAsNumber,
          },
        };
    if (!engine.hidden && !go.hidden && !backend.kataGo) throw new Error(say("refusal.katago-needs-program"));
    await showNewGame(backend, wanted, engine.hidden ? null : terms);
  });
}

/**
 * @param {Backend} backend
 * @param {Preset} [preset]
 */
export function askForNewGame(backend, preset) {
  openForm(say("app.edit.new.title"), newGameForm(backend, preset)).querySelector("input")?.focus();
}
