import { CandidateList } from "kifu/app/analyze/candidate-list.js";
import { comparison } from "kifu/app/analyze/comparison.js";
import { briefFailure } from "kifu/app/engine/failure.js";
import { failureButtons } from "kifu/app/engine/help.js";
import { showEngineSetup } from "kifu/app/engine/setup.js";
import { waitingWords } from "kifu/app/engine/watch.js";
import { Panel } from "kifu/app/panels/panel.js";
import { button } from "kifu/app/widgets/buttons.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { lead } from "kifu/app/words/values.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Analyst } from "kifu/app/analyze/analyst.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { KataGo } from "kifu/backend/backend.js" */
/** @import { Analysis } from "kifu/backend/data.js" */

/** The score, what tried moves are worth, and the candidates. Its height is the same for every answer. */
export class AnalysisPanel extends Panel {
  #score = html("b", { class: "score" });
  #chances = html("span", { class: "chances" });
  #bar = html("div", { class: "win-bar", "aria-hidden": "true" });
  #remark = html("p", { class: "remark" });
  #remedies;
  #tryLine;
  #list;
  #analyst;

  /**
   * @param {Reader} reader
   * @param {Analyst} analyst
   * @param {KataGo | null | undefined} kataGo If that is the engine.
   * @param {(moves: string[]) => void} tryLine
   */
  constructor(reader, analyst, kataGo, tryLine) {
    super(reader);
    Object.assign(this, { role: "region", ariaLabel: say("app.analyze.title") });
    this.#analyst = analyst;
    this.#list = new CandidateList(reader, analyst);
    this.#tryLine = button(say("app.analyze.try-line"), () => tryLine(analyst.pinned?.line ?? []), "try-line");
    const failure = () => analyst.answer.failure ?? "";
    this.#remedies = html("div", { class: "remedies" }, ...failureButtons(kataGo, failure, () => analyst.askAgain()));
    // Without a program there is no KataGo to try again.
    if (reader.game.go && !kataGo) this.#remedies.lastElementChild?.remove();
    const setUp = kataGo && iconButton("settings", say("app.engine.setup.open"), () => showEngineSetup(kataGo));
    this.append(
      this.#bar,
      html("div", { class: "verdict" }, this.#score, this.#chances, this.#remark),
      html("div", { class: "moves" }, this.#list.element, this.#remedies, this.#tryLine, setUp),
    );
  }

  render() {
    const { analysis, answer, pinned } = this.#analyst;
    const compared = comparison(this.reader, this.#analyst);
    const remark = answer.failure ? briefFailure(answer.failure) : (compared?.words ?? this.#progress());
    const tone = Math.sign(compared?.gain ?? 0);
    this.classList.toggle("failed", answer.failure !== null);
    update(this.#score, { textContent: analysis ? lead(Number(analysis.value.toFixed(1))) : "" });
    update(this.#chances, { textContent: analysis ? chances(analysis) : "" });
    update(this.#remark, { textContent: remark, title: remark });
    this.#remark.dataset.tone = compared ? ["worse", "same", "better"][tone + 1] : "";
    update(this.#remedies, { hidden: answer.failure === null });
    update(this.#tryLine, { hidden: !pinned });
    this.#bar.style.setProperty("--black", analysis ? `${100 * analysis.win_rate}%` : null);
    this.#bar.classList.toggle("known", analysis !== null);
    this.#list.render();
  }

  #progress() {
    const { analysis, starting } = this.#analyst.answer;
    const { go } = this.reader.game;
    const ending = this.reader.gungi?.ending_message;
    if (ending) return wordMessage(ending);
    if (!analysis) return waitingWords(starting, say("app.analyze.thinking"));
    if (analysis.visits === 0) return say("app.analyze.drafting");
    return say(go ? "app.analyze.visits" : "app.analyze.positions", { count: analysis.visits });
  }
}

/**
 * Those of the player who is likelier to win.
 * @param {Analysis} analysis
 */
function chances({ win_rate: rate }) {
  const side = rate >= 0.5 ? "black" : "white";
  return say(`app.analyze.chances.${side}`, { percent: Math.round(100 * Math.max(rate, 1 - rate)) });
}

customElements.define("kifu-analysis", AnalysisPanel);
