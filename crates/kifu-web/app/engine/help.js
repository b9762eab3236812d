// Where a failure of the engine leads.

import { failureParagraphs } from "kifu/app/engine/failure.js";
import { showEngineSetup } from "kifu/app/engine/setup.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Backend, KataGo } from "kifu/backend/backend.js" */

/**
 * Tells the whole failure, in the engine panel if that may mend it.
 * @param {KataGo | null | undefined} kataGo
 * @param {string} failure
 */
export function explainFailure(kataGo, failure, title = say("app.engine.failed")) {
  if (kataGo) showEngineSetup(kataGo, failure);
  else openDialog(title, html("div", { class: "setup" }, ...failureParagraphs(failure))).classList.add("engine");
}

/**
 * Whether Go can have an opponent. If not, it has said why.
 * @param {Backend} backend
 */
export async function isKataGoReady({ kataGo }) {
  if (!kataGo) explainFailure(null, say("refusal.katago-needs-program"), say("app.engine.setup.title"));
  const setup = await kataGo?.setup();
  if (kataGo && setup?.problem) showEngineSetup(kataGo);
  return Boolean(setup && !setup.problem);
}

/**
 * The buttons for a panel that has room for only the start of a failure.
 * @param {KataGo | null | undefined} kataGo
 * @param {() => string} failure
 * @param {() => void} retry
 */
export function failureButtons(kataGo, failure, retry) {
  return [
    button(say(kataGo ? "app.engine.setup.open" : "app.engine.details"), () => explainFailure(kataGo, failure())),
    button(say("app.engine.retry"), retry),
  ];
}
