// Why an engine does not work, and what to do about it.

import { withLinks } from "kifu/app/widgets/links.js";
import { currentLanguage } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @param {string} failure Its further lines are commands, addresses or the engine's own words. */
export function failureParagraphs(failure) {
  const [first, ...details] = failure.split("\n");
  return [
    html("p", {}, ...withLinks(first)),
    ...details.map((line) => html("p", { class: "detail" }, ...withLinks(line.trim()))),
  ];
}

/**
 * Its first sentence, for a panel that has a button for the rest.
 * @param {string} failure
 */
export function briefFailure(failure) {
  const [line] = failure.split("\n");
  const [first] = new Intl.Segmenter(currentLanguage(), { granularity: "sentence" }).segment(line);
  return first?.segment.trim() ?? line;
}
