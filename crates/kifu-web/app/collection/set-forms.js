// Asks how some problems are to be exported or printed, and has the browser save them.

import { form, openForm } from "kifu/app/edit/forms.js";
import { chosenPaper, paperChoice } from "kifu/app/edit/paper.js";
import { button } from "kifu/app/widgets/buttons.js";
import { download } from "kifu/app/widgets/download.js";
import { field } from "kifu/app/widgets/field.js";
import { complain, notify } from "kifu/app/widgets/notices.js";
import { currentLanguage, say, wordMessage } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Item } from "kifu/app/solve/items.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { Worksheet } from "kifu/backend/data.js" */

/**
 * @param {Backend} backend
 * @param {Item[]} items
 * @param {Worksheet | null} worksheet
 * @param {string} title
 */
async function save(backend, items, worksheet, title) {
  /** @type {[number, number, number][]} */
  const problems = items.map(({ entry, node }) => [entry.place, entry.number, node]);
  const { picture, advice, remedy } = await backend.problemSet({
    problems,
    title,
    worksheet,
    language: currentLanguage(),
  });
  download(picture, `${title.trim() || say("app.solve.title")}.${worksheet ? "pdf" : "html"}`);
  const mend = () =>
    remedy
      ?.apply()
      .then(() => save(backend, items, worksheet, title))
      .catch(complain);
  notify("advice", advice && wordMessage(advice), "warning", remedy && button(remedy.label, mend));
}

/**
 * @param {Backend} backend
 * @param {Item[]} items
 * @param {string} title
 */
export function askForPage(backend, items, title) {
  const name = html("input", { type: "text", value: title });
  const content = [
    field(say("app.edit.pictures.worksheet-field"), name),
    html("p", { class: "aside" }, say("app.collection.set.page-hint")),
  ];
  const submit = () => save(backend, items, null, name.value);
  openForm(
    say("app.collection.set.page-title", { count: items.length }),
    form(content, say("app.collection.set.save-page"), submit),
  );
}

/**
 * @param {Backend} backend
 * @param {Item[]} items
 * @param {string} title
 */
export function askForWorksheet(backend, items, title) {
  const name = html("input", { type: "text", value: title });
  const nameLine = html("input", { type: "checkbox", checked: true });
  const answers = html("input", { type: "checkbox", checked: true });
  const content = [
    field(say("app.edit.pictures.worksheet-field"), name),
    html("label", { class: "tick" }, nameLine, say("app.collection.set.name-line")),
    html("label", { class: "tick" }, answers, say("app.collection.set.answers")),
    paperChoice(),
  ];
  const submit = () => {
    const worksheet = {
      paper: chosenPaper(),
      has_answers: answers.checked,
      has_name_line: nameLine.checked,
    };
    return save(backend, items, worksheet, name.value);
  };
  openForm(
    say("app.collection.set.print-title", { count: items.length }),
    form(content, say("app.edit.pictures.pages"), submit),
  );
}
