// Opening another record: by choosing, dropping or pasting it, or as a sample.

import { form, openForm } from "kifu/app/edit/forms.js";
import { link } from "kifu/app/state/address.js";
import { remember } from "kifu/app/state/settings.js";
import { field } from "kifu/app/widgets/field.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { Sample } from "kifu/backend/data.js" */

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
  const welcome = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.dropHint = say("app.edit.open.drop");
  };
  // Without the first, a drop is lost if the element under it has only just changed.
  addEventListener("dragenter", welcome);
  addEventListener("dragover", welcome);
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
