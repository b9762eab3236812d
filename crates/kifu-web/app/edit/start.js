import { drawn } from "kifu/app/edit/icons.js";
import { newGameForm } from "kifu/app/edit/new-game.js";
import { acceptRecords, askForText, chooseFile, openSample } from "kifu/app/edit/opening.js";
import { nearbyRow, recentRow, unsavedRow } from "kifu/app/edit/shelf.js";
import { gameRow } from "kifu/app/panels/game-chooser.js";
import { button } from "kifu/app/widgets/buttons.js";
import { icon } from "kifu/app/widgets/icons.js";
import { languageChoice } from "kifu/app/widgets/language-choice.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { IconName } from "kifu/app/widgets/icons.js" */
/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { Sample } from "kifu/backend/data.js" */
/** @import { Child } from "kifu/board/dom.js" */

/** @type {[sample: Sample, sign: IconName, name: MessageId, about: MessageId][]} */
const SAMPLES = [
  ["reviewed", drawn("review"), "app.edit.sample.reviewed", "app.edit.sample.reviewed-hint"],
  ["tour", "book", "app.edit.sample.tour", "app.edit.sample.tour-hint"],
  ["problems", "check", "app.edit.sample.problems", "app.edit.sample.problems-hint"],
  ["gungi", drawn("tower"), "app.edit.sample.gungi", "app.edit.sample.gungi-hint"],
];

/**
 * @param {Backend} backend
 * @param {(typeof SAMPLES)[number]} sample
 */
function sampleRow(backend, [sample, sign, name, about]) {
  return html(
    "button",
    { type: "button", class: "row two-lines", onclick: () => openSample(backend, sample) },
    icon(sign),
    html("b", {}, say(name)),
    html("small", {}, say(about)),
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function card(title, ...content) {
  return html("section", { class: "card" }, html("h2", {}, title), ...content);
}

/**
 * @param {string} title
 * @param {Element[]} rows Without any there is no card.
 */
export function listCard(title, rows) {
  return rows.length > 0 && card(title, html("div", { class: "shelf" }, ...rows));
}

/** @param {Backend} backend */
function openingCard(backend) {
  const { device } = backend;
  return card(
    say("app.edit.open.title"),
    html(
      "div",
      { class: "drop-zone" },
      html("p", {}, say(device ? "app.edit.open.hint-folders" : "app.edit.open.hint")),
      html("p", { class: "aside" }, say("app.edit.open.formats")),
      html(
        "div",
        { class: "choosers" },
        button(say("app.edit.open.choose"), () => chooseFile(backend), device && "primary"),
        device && button(say("app.edit.open.choose-folder"), device.chooseFolder),
        button(say("app.edit.open.paste"), () => askForText(backend)),
      ),
      html("p", { class: "aside" }, device?.hint ?? say("app.edit.open.copy-hint")),
    ),
  );
}

/**
 * The ways to begin, between what there is to go on with and further lists.
 * @param {Backend} backend
 * @param {Child[]} above
 * @param {Child[]} below
 */
export function startLayout(backend, above, below) {
  acceptRecords(backend);
  return html(
    "main",
    { class: "start" },
    html("h1", { class: "logo" }, "kifu"),
    ...above,
    card(
      say("app.edit.sample.title"),
      html("div", { class: "samples" }, ...SAMPLES.map((sample) => sampleRow(backend, sample))),
    ),
    openingCard(backend),
    card(say("app.edit.new.title"), newGameForm(backend)),
    ...below,
    languageChoice(),
  );
}

/**
 * The page of `kifu view` without a file.
 * @param {Backend} backend
 */
export async function startPage(backend) {
  const [{ games }, shelf] = await Promise.all([backend.catalog(0), backend.shelf()]);
  const held = new Set(games.map(({ place }) => place));
  const unsaved = shelf.unsaved.filter(({ place }) => !held.has(place));
  const recent = shelf.recent.filter(({ place }) => !held.has(place));
  return startLayout(
    backend,
    [listCard(say("app.edit.open.recent"), [...unsaved.map(unsavedRow), ...games.slice(0, 50).map(gameRow)])],
    [
      listCard(say("app.edit.shelf.recent"), recent.map(recentRow)),
      listCard(say("app.edit.shelf.nearby"), shelf.nearby.map(nearbyRow)),
    ],
  );
}
