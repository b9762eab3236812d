// The size of the pages that are printed. A choice holds until the page is closed.

import { segments } from "kifu/app/widgets/segments.js";
import { say } from "kifu/app/words/catalogue.js";

/** @type {"a4" | "letter"} */
let paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

export function chosenPaper() {
  return paper;
}

export function paperChoice() {
  const names = { a4: "A4", letter: say("app.edit.pictures.letter") };
  return segments(say("app.edit.pictures.paper"), names, paper, (chosen) => {
    paper = chosen;
  });
}
