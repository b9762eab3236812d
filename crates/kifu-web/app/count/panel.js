// The arithmetic of a count, and the choices of how to count.

import { Panel } from "kifu/app/panels/panel.js";
import { settings } from "kifu/app/state/settings.js";
import { stone } from "kifu/app/widgets/signs.js";
import { say, wordArgument, wordMessage } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { SIDES, sideName } from "kifu/app/words/values.js";
import { fill, html, update } from "kifu/board/dom.js";

/** @import { Counter } from "kifu/app/count/counter.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { CountData, ScoreParts } from "kifu/backend/data.js" */

/**
 * @typedef {object} CountControls
 * @property {Element[]} [buttons] What can be done with the count.
 * @property {boolean} [hasFixedTerms] The rules and the komi cannot be chosen.
 */

/** @type {Record<string, MessageId>} */
const RULES = {
  japanese: "rules.japanese",
  korean: "rules.korean",
  chinese: "rules.chinese",
  aga: "app.count.rules.aga",
  "new-zealand": "app.count.rules.new-zealand",
  ing: "app.count.rules.ing",
  "tromp-taylor": "app.count.rules.tromp-taylor",
};

/** @type {[keyof ScoreParts, MessageId][]} */
const PARTS = [
  ["territory", "app.count.territory"],
  ["stones", "app.count.stones"],
  ["prisoners", "app.count.prisoners"],
  ["pass_stones", "app.count.passes"],
  ["compensation", "app.count.handicap"],
  ["komi", "app.count.komi"],
];

export class CountPanel extends Panel {
  #headline = html("h2", { role: "status" });
  #sums = html("div", { class: "sums", tabindex: 0 });
  /** Says if the dead stones are an engine's. */
  #source = html("p");
  #rules = html(
    "select",
    { "aria-label": say("app.count.rules.title") },
    ...Object.entries(RULES).map(([value, id]) => html("option", { value }, say(id))),
  );
  #komi = html("input", { type: "number", step: 0.5 });
  #choices = html("div", { class: "choices" }, this.#rules, html("label", {}, say("app.count.komi"), this.#komi));
  /** @type {CountData | null | undefined} */
  #shown;
  #counter;

  /**
   * @param {Reader} reader
   * @param {Counter} counter
   * @param {CountControls} controls
   */
  constructor(reader, counter, { buttons = [], hasFixedTerms = false }) {
    super(reader);
    Object.assign(this, { role: "region", ariaLabel: say("app.count.mode") });
    this.#counter = counter;
    this.#rules.addEventListener("change", () => {
      counter.rules = this.#rules.value;
      reader.changed();
    });
    this.#komi.addEventListener("input", () => {
      counter.komi = Number.isFinite(this.#komi.valueAsNumber) ? this.#komi.valueAsNumber : null;
      reader.changed();
    });
    this.#komi.addEventListener("blur", () => reader.changed());
    if (hasFixedTerms) fill(this.#choices, []);
    this.#choices.append(...buttons);
    this.append(this.#headline, this.#sums, this.#choices);
  }

  render() {
    const { latest, current, failure, isConsulting, isByJudge } = this.#counter;
    this.classList.toggle("stale", latest !== null && (current === null || isConsulting));
    if (!latest) update(this.#headline, { textContent: failure ? messageOf(failure) : say("app.count.working") });
    if (latest && !this.#komi.matches(":focus")) update(this.#komi, { value: String(latest.white.komi) });
    const source = isConsulting ? say("app.count.asking-engine") : say("app.count.by-engine");
    update(this.#source, { textContent: source, hidden: !isConsulting && !isByJudge });
    if (latest === this.#shown) return;
    this.#shown = latest;
    const remarks = latest ? this.#remarks(latest).map((text) => html("p", {}, text)) : [];
    fill(this.#sums, [latest && table(latest), this.#source, ...remarks]);
    if (!latest) return;
    this.#headline.textContent = headline(latest);
    this.#rules.value = this.#counter.rules ?? latest.rules;
  }

  /** @param {CountData} count */
  #remarks(count) {
    const result = this.reader.game.data.info.result_message;
    const isCompared = result && count.is_final && settings.result === "shown";
    const remarks = [
      count.is_estimate && say("app.count.unfinished"),
      isCompared &&
        (count.is_as_recorded
          ? say("app.count.as-recorded")
          : say("app.count.recorded", { result: wordArgument(result) })),
      isCompared && count.missing_komi !== null && say("app.count.missing-komi", { komi: count.missing_komi }),
      count.is_komi_assumed && say("app.count.no-komi"),
      count.are_rules_assumed && say("app.count.no-rules"),
      say("app.count.touch"),
      count.dead.length > 0 &&
        count.black.prisoners + count.white.prisoners > 0 &&
        say("app.count.dead", { count: count.dead.length }),
    ];
    return remarks.flatMap((remark) => remark || []);
  }
}

/** @param {CountData} count */
function headline({ is_estimate: isEstimate, result_message: result, black, white }) {
  if (!isEstimate) return wordMessage(result);
  const lead = Number(Math.abs(black.total - white.total).toFixed(2));
  if (lead === 0) return say("app.count.estimate.even");
  const side = black.total > white.total ? "black" : "white";
  return say(`app.count.estimate.${side}`, { lead });
}

/**
 * A row for each player, with the parts that either has.
 * @param {CountData} count
 */
function table(count) {
  const parts = PARTS.filter(([part]) => part === "territory" || SIDES.some((side) => count[side][part] !== 0));
  const heading = (/** @type {MessageId} */ id) => html("th", { scope: "col" }, say(id));
  const term = (/** @type {number} */ amount, /** @type {number} */ index) => {
    if (index === 0) return String(amount);
    return amount === 0 ? "" : `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}`;
  };
  const rows = SIDES.map((side) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, stone(side), html("span", { class: "unseen" }, sideName(side))),
      ...parts.map(([part], index) => html("td", {}, term(count[side][part], index))),
      html("td", {}, html("b", {}, `= ${Number(count[side].total.toFixed(6))}`)),
    ),
  );
  const headings = html("tr", {}, html("td"), ...parts.map(([, id]) => heading(id)), heading("app.count.total"));
  return html("table", {}, html("thead", {}, headings), html("tbody", {}, ...rows));
}

customElements.define("kifu-count", CountPanel);
