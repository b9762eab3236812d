// Dialogs that ask something.

import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { field } from "kifu/app/widgets/field.js";
import { isOfInputMethod } from "kifu/app/widgets/keys.js";
import { say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { html } from "kifu/board/dom.js";

/** @import { Child } from "kifu/board/dom.js" */

/**
 * A form whose failure is shown in it, so that nothing typed is lost.
 * @param {Child[]} content
 * @param {string} verb
 * @param {() => Promise<unknown>} submit
 * @param {Child[]} otherButtons
 */
export function form(content, verb, submit, ...otherButtons) {
  const failure = html("p", { class: "failure", role: "alert" });
  const confirm = html("button", { type: "submit", class: "button primary" }, verb);
  const element = html("form", {}, ...content, html("div", { class: "buttons" }, failure, ...otherButtons, confirm));
  // A double click must not ask twice. After a success the form is on its way out, and stays deaf.
  let isSubmitted = false;
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSubmitted) return;
    isSubmitted = true;
    failure.textContent = "";
    try {
      await submit();
      element.closest("dialog")?.close();
    } catch (error) {
      failure.textContent = messageOf(error);
      isSubmitted = false;
    }
  });
  return element;
}

/**
 * @param {string} title
 * @param {HTMLFormElement} content
 */
export function openForm(title, content, kind = "narrow") {
  const dialog = openDialog(title, content);
  dialog.classList.add(kind);
  content.addEventListener("input", () => dialog.classList.add("held"));
  // A browser lets only the first Escape be refused as a request to close, so the key itself is stopped.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isOfInputMethod(event) || !dialog.classList.contains("held")) return;
    event.preventDefault();
    content.querySelector(".failure")?.replaceChildren(say("app.edit.form.held"));
  });
  dialog.addEventListener("cancel", (event) => dialog.classList.contains("held") && event.preventDefault());
  const first = content.querySelector("input:not([type=radio])") ?? content.querySelector(".primary");
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLInputElement) first.select();
  return dialog;
}

/**
 * Asks for one line of text.
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => Promise<unknown>} submit
 * @param {Child[]} otherButtons
 */
export function askText(title, label, value, submit, ...otherButtons) {
  const input = html("input", { type: "text", value, autocomplete: "off", autocapitalize: "off" });
  return openForm(
    title,
    form([field(label, input)], say("app.edit.form.ok"), () => submit(input.value), ...otherButtons),
  );
}

/**
 * Asks a question. Closing the dialog is none of the answers.
 * @param {string} title
 * @param {Child[]} content
 * @param {[label: string, action: () => void][]} answers The last is the suggested one.
 */
export function ask(title, content, ...answers) {
  const buttons = answers.map(([label, action], index) => {
    const onclick = () => {
      dialog.close();
      action();
    };
    return button(label, onclick, index === answers.length - 1 ? "primary" : "");
  });
  const paragraphs = content.map((part) => (typeof part === "string" ? html("p", { class: "question" }, part) : part));
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title, ...paragraphs, html("div", { class: "buttons" }, ...buttons));
  dialog.classList.add("narrow");
  buttons.at(-1)?.focus();
}
