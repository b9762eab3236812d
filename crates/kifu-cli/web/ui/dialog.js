import { html } from "kifu/dom.js";
import { iconButton } from "kifu/ui/icons.js";

/** @import { Child } from "kifu/dom.js" */

/**
 * Shows something over the page until it is closed by its button, by Escape or by a click beside it.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", "Close", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  dialog.append(
    html("div", { class: "dialog-heading" }, html("h2", {}, title), close),
    html("div", { class: "dialog-body", tabindex: -1 }, ...content),
  );
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
