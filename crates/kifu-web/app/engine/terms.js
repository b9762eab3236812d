// On what terms someone plays against the engine.

import { segments } from "kifu/app/widgets/segments.js";
import { say } from "kifu/app/words/catalogue.js";
import { sideName } from "kifu/app/words/values.js";

/** @import { Terms } from "kifu/app/state/address.js" */
/** @import { Level } from "kifu/backend/data.js" */

/** @returns {Record<Level, string>} */
export function levelNames() {
  return {
    beginner: say("app.engine.level.beginner"),
    casual: say("app.engine.level.casual"),
    club: say("app.engine.level.club"),
    full: say("app.engine.level.full"),
  };
}

/**
 * The choices of a form, which change `terms`.
 * @param {Terms} terms
 */
export function termsFields(terms) {
  const sides = { black: sideName("black"), white: sideName("white") };
  return [
    segments(say("app.engine.your-side"), sides, terms.side, (side) => Object.assign(terms, { side })),
    segments(say("app.engine.level.title"), levelNames(), terms.level, (level) => Object.assign(terms, { level })),
  ];
}
