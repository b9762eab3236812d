import { icon, iconButton } from "kifu/app/widgets/icons.js";
import { overlay } from "kifu/app/widgets/overlay.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { IconName } from "kifu/app/widgets/icons.js" */
/** @import { Child } from "kifu/board/dom.js" */

/** @typedef {[icon: IconName, label: string, action: () => void, key?: string]} Tool */

/**
 * Shows something over the page until it is closed by its button, by Escape or by a click beside it.
 * The class `held` keeps a stray click or key from taking what was typed.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", say("app.dialog.close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  dialog.append(
    html("div", { class: "dialog-heading" }, html("h2", {}, title), close),
    html("div", { class: "dialog-body", tabindex: -1 }, ...content),
  );
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && !dialog.classList.contains("held")) dialog.close();
  });
  overlay().append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title
 * @param {(Tool | false | null | undefined)[]} tools
 */
export function showMenu(title, tools) {
  const rows = tools
    .filter((tool) => !!tool)
    .map(([name, label, action, key]) => {
      const onclick = () => {
        dialog.close();
        action();
      };
      const shortcut = key && html("kbd", { "aria-hidden": "true" }, key);
      return html(
        "button",
        { type: "button", class: "row menu", onclick },
        icon(name),
        html("span", {}, label),
        shortcut,
      );
    });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title, ...rows);
  dialog.classList.add("narrow", "menu");
}
