import { hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Card, CardAction } from "kifu/app/study/card.js" */

/**
 * Copies a result, for the student to send.
 * @param {Card} card It shows the result.
 * @param {string[]} lines
 * @returns {CardAction}
 */
export function copying(card, lines) {
  async function run() {
    try {
      await navigator.clipboard.writeText(lines.join("\n"));
      hint(say("app.study.copied"));
    } catch {
      // A frame, or a page over plain HTTP, may not use the clipboard.
      card.selectWords();
      hint(say("app.study.copy-yourself"));
    }
  }
  return { label: say("app.study.copy"), run };
}
