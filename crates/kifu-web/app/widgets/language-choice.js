import { languageTags } from "kifu/app/state/language.js";
import { remember, settings } from "kifu/app/state/settings.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/**
 * Each language has its own name, so that one can be found from any other.
 * @param {string} tag
 */
function option(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return html("option", { value: tag, lang: tag, selected: tag === settings.language }, name);
}

export function languageChoice() {
  const automatic = html("option", { value: "auto" }, say("app.settings.language-auto"));
  const list = html("select", { name: "language" }, automatic, ...languageTags().map(option));
  list.addEventListener("change", () => {
    remember("language", list.value);
    // The pages follow this, as they do when the browser's own language changes.
    dispatchEvent(new Event("languagechange"));
  });
  return html("label", { class: "choice language" }, html("span", {}, say("app.settings.language")), list);
}
