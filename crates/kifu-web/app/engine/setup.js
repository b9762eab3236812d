// The engine panel: which KataGo has been found, how it is run, and whether it works.

import { failureParagraphs } from "kifu/app/engine/failure.js";
import { SpeedTest } from "kifu/app/engine/speed-test.js";
import { engineChanges } from "kifu/app/engine/watch.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { field } from "kifu/app/widgets/field.js";
import { segments } from "kifu/app/widgets/segments.js";
import { numeral, say, wordMessage } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { KataGo } from "kifu/backend/backend.js" */
/** @import { EngineChoices, EngineSetup, Network } from "kifu/backend/data.js" */

/** @typedef {(choices: EngineChoices) => void} Choose */

/**
 * Each choice counts at once.
 * @param {KataGo} kataGo
 * @param {string | null} [failure] What has led here.
 */
export function showEngineSetup(kataGo, failure = null) {
  const content = html("div", { class: "setup" }, html("p", {}, say("app.engine.setup.looking")));
  const test = new SpeedTest(kataGo);
  const buttons = html("div", { class: "buttons" });
  const dialog = openDialog(say("app.engine.setup.title"), content, test.status, buttons);
  dialog.classList.add("engine");
  dialog.addEventListener("close", () => test.stop());
  const tellFailure = (/** @type {unknown} */ error) => test.showFailure(messageOf(error));

  /** @type {Choose} */
  function choose(choices) {
    test.stop();
    kataGo.choose(choices).then(() => engineChanges.dispatchEvent(new Event("change")), tellFailure);
  }

  /** @param {EngineSetup} setup */
  function show(setup) {
    const problem = setup.problem_message && wordMessage(setup.problem_message);
    fill(content, [
      setup.program && found(setup),
      problem && html("div", { class: "problem" }, ...failureParagraphs(problem)),
      setup.networks.length > 0 && networkField(setup, choose),
      ...(problem ? [] : effortFields(setup.choices, choose)),
    ]);
    fill(buttons, [
      button(say("app.engine.setup.look-again"), lookAgain, problem ? "primary" : ""),
      !problem && button(say("app.engine.test.start"), () => test.start(), "primary"),
    ]);
    return problem;
  }

  async function lookAgain() {
    test.stop();
    const setup = await kataGo.setup().catch(tellFailure);
    if (!setup) return;
    if (show(setup)) test.showFailure(say("app.engine.setup.still-missing"));
    else engineChanges.dispatchEvent(new Event("change"));
  }

  kataGo.setup().then((setup) => !show(setup) && failure && test.showFailure(failure), tellFailure);
}

/** @param {EngineSetup} setup */
function found({ program, version, backend, is_on_cpu: isOnCpu }) {
  let words = say("app.engine.setup.found");
  if (version && backend) {
    words = say(isOnCpu ? "app.engine.setup.found-cpu" : "app.engine.setup.found-gpu", { version, backend });
  }
  return html("div", {}, html("p", {}, html("b", {}, words)), html("p", { class: "aside" }, program));
}

/**
 * @param {EngineSetup} setup
 * @param {Choose} choose
 */
function networkField({ networks, choices }, choose) {
  const option = (/** @type {Network} */ { path, name, bytes, is_slow: isSlow }) =>
    html(
      "option",
      { value: path, title: path, selected: path === choices.network },
      say(isSlow ? "app.engine.setup.slow-network" : "app.engine.setup.usable-network", {
        name,
        megabytes: Math.ceil(bytes / 1e6),
      }),
    );
  /** @type {HTMLSelectElement} */
  const list = html("select", { onchange: () => choose({ network: list.value }) }, ...networks.map(option));
  return html(
    "div",
    {},
    field(say("app.engine.setup.network"), list),
    html("p", { class: "aside" }, say("app.engine.setup.more-networks")),
  );
}

/**
 * @param {EngineChoices} choices
 * @param {Choose} choose
 */
function effortFields({ visits, threads, batch }, choose) {
  const strengths = {
    [String(visits)]: numeral(visits ?? 0),
    50: say("app.engine.setup.quick"),
    200: say("app.engine.setup.thorough"),
    800: say("app.engine.setup.deep"),
  };
  const strength = segments(say("app.engine.setup.strength"), strengths, String(visits), (chosen) =>
    choose({ visits: Number(chosen) }),
  );
  const number = (/** @type {"threads" | "batch"} */ name, /** @type {number | null | undefined} */ value) => {
    const onchange = () => choose({ [name]: Math.max(0, Math.round(input.valueAsNumber) || 0) });
    /** @type {HTMLInputElement} */
    const input = html("input", { type: "number", min: 1, required: true, value, onchange });
    return input;
  };
  return [
    html("div", {}, strength, html("p", { class: "aside" }, say("app.engine.setup.strength-hint"))),
    html(
      "div",
      { class: "fields" },
      field(say("app.engine.setup.threads"), number("threads", threads)),
      field(say("app.engine.setup.batch"), number("batch", batch)),
    ),
  ];
}
