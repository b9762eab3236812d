// The table's search box, its button for the other criteria, and those that are set.

import { criteriaOf, readFilter, writeFilter } from "kifu/app/collection/filter.js";
import { askForFilter } from "kifu/app/collection/filter-form.js";
import { wordedButton } from "kifu/app/widgets/buttons.js";
import { icon } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { Backend } from "kifu/backend/backend.js" */

export class FilterBar {
  #search = html("input", {
    type: "search",
    placeholder: say("app.collection.table.search-hint"),
    "aria-label": say("app.games.search"),
  });
  criteria = html("div", { class: "criteria" });
  #written = "";
  #onChange;

  /**
   * @param {Backend} backend
   * @param {string} written The filter to begin with.
   * @param {(written: string) => void} onChange
   */
  constructor(backend, written, onChange) {
    this.#onChange = onChange;
    const ask = () => askForFilter(backend, this.#written, (wanted) => this.#change(wanted));
    this.element = html(
      "div",
      { class: "filter-bar" },
      this.#search,
      wordedButton(["filter", say("app.collection.filter.title"), ask]),
    );
    this.#search.addEventListener("input", () => {
      this.#written = writeFilter({ ...readFilter(this.#written), text: this.#search.value });
      onChange(this.#written);
    });
    this.#show(written);
  }

  /** @param {string} written */
  #change(written) {
    this.#show(written);
    this.#onChange(written);
  }

  /** @param {string} written */
  #show(written) {
    const filter = readFilter(written);
    this.#written = written;
    this.#search.value = filter.text ?? "";
    const chips = criteriaOf(filter).map(({ words, rest }) => {
      const remove = () => this.#change(writeFilter({ ...rest, text: this.#search.value }));
      const label = say("app.collection.filter.remove", { criterion: words });
      const attributes = { type: "button", class: "chip", "aria-label": label, title: label, onclick: remove };
      return html("button", attributes, html("span", { class: "text" }, words), icon("close"));
    });
    fill(this.criteria, chips);
  }
}
