// Opening another record: by choosing, dropping or pasting it, or as a new game.

import { field, form, openForm } from "kifu/app/edit/forms.js";
import { link } from "kifu/app/state/address.js";
import { remember } from "kifu/app/state/settings.js";
import { complain } from "kifu/app/widgets/notices.js";
import { segments } from "kifu/app/widgets/segments.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { NewGame, Sample } from "kifu/backend/data.js" */

/** @param {number} file */
function show(file) {
  location.hash = link({ file, game: 0, node: 0 });
}

/**
 * @param {Backend} backend
 * @param {Iterable<File>} files
 */
async function open(backend, files) {
  const places = [];
  for (const file of files) places.push(await backend.openFile(file).catch(complain));
  const first = places.find((place) => place !== undefined);
  if (first !== undefined) show(first);
}

/** @param {Backend} backend */
export function chooseFile(backend) {
  if (backend.device) backend.device.chooseFiles();
  else askForFiles({ multiple: true }, (files) => open(backend, files));
}

/**
 * @param {{ multiple?: boolean, webkitdirectory?: boolean }} attributes
 * @param {(files: File[]) => void} take It is not called if the user cancels.
 */
export function askForFiles(attributes, take) {
  document.querySelector("input[type=file]")?.remove();
  /** @type {HTMLInputElement} */
  const input = html("input", {
    type: "file",
    ...attributes,
    hidden: true,
    onchange: () => take([...(input.files ?? [])]),
  });
  // Safari may collect an input that is not in the document before it has answered.
  document.body.appendChild(input).click();
}

/**
 * @param {Backend} backend
 * @param {Sample} sample
 */
export function openSample(backend, sample) {
  remember("editing", "off");
  const solve = (/** @type {number} */ file) => location.assign(link({ mode: "solve", file, game: 1, node: 0 }));
  backend.newGame({ sample }).then(sample === "problems" ? solve : show, complain);
}

/**
 * @param {Backend} backend
 * @param {string} text
 */
function openText(backend, text) {
  if (!backend.device?.takeLink(text)) open(backend, [new File([text], say("app.edit.open.pasted-name"))]);
}

/**
 * For a device without keys, on which nothing can be pasted outside a field.
 * @param {Backend} backend
 */
export function askForText(backend) {
  const text = html("textarea", { rows: 5, required: true, autocapitalize: "off", spellcheck: "false" });
  const label = say(backend.device ? "app.edit.open.text-or-link" : "app.edit.open.text");
  const submit = async () => openText(backend, text.value);
  openForm(say("app.edit.open.title"), form([field(label, text)], say("app.edit.form.ok"), submit));
  text.focus();
}

let isAccepting = false;

/**
 * From now on, a record that is dropped or pasted anywhere on the page is opened.
 * @param {Backend} backend
 */
export function acceptRecords(backend) {
  if (isAccepting) return;
  isAccepting = true;
  const take = backend.device?.take ?? ((transfer) => open(backend, [...transfer.files]));
  // The styles show this attribute's text over the page.
  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.dropHint = say("app.edit.open.drop");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.dropHint;
  });
  addEventListener("drop", (event) => {
    delete dataset.dropHint;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.closest("input, textarea, dialog"))) return;
    const text = clipboardData.getData("text/plain");
    if (clipboardData.files.length > 0) take(clipboardData);
    else if (text) openText(backend, text);
  });
}

/** @param {Backend} backend */
export function newGameForm(backend) {
  const number = (/** @type {number} */ value, /** @type {number} */ min, /** @type {number} */ max, step = 1) =>
    html("input", { type: "number", value, min, max, step, required: true });
  const columns = number(19, 2, 52);
  const rows = number(19, 2, 52);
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
    "19",
    (/** @type {string} */ side) => {
      other.hidden = side !== "other";
      if (other.hidden) columns.value = rows.value = side;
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
  const game = segments(
    say("app.edit.new.game"),
    { go: say("app.edit.new.go"), gungi: say("app.edit.new.gungi") },
    "go",
    (name) => {
      go.hidden = go.disabled = name !== "go";
      gungi.hidden = name !== "gungi";
    },
  );

  return form([game, go, gungi], say("app.edit.new.start"), async () => {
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
    const file = await backend.newGame(wanted);
    remember("editing", "on");
    show(file);
  });
}

/** @param {Backend} backend */
export function askForNewGame(backend) {
  openForm(say("app.edit.new.title"), newGameForm(backend)).querySelector("input")?.focus();
}
