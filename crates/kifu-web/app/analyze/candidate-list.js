import { MOST_CANDIDATES } from "kifu/app/analyze/analyst.js";
import { moveLabel } from "kifu/app/analyze/comparison.js";
import { candidateLook } from "kifu/app/engine/advice.js";
import { say } from "kifu/app/words/catalogue.js";
import { withoutEndSign } from "kifu/app/words/values.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Analyst } from "kifu/app/analyze/analyst.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */

/** The best moves. Its rows stay while their words change, or a report would take one from under a finger. */
export class CandidateList {
  element = html("div", { class: "candidates chips", role: "group", "aria-label": say("app.analyze.candidates") });
  #rows;
  #reader;
  #analyst;

  /**
   * @param {Reader} reader
   * @param {Analyst} analyst
   */
  constructor(reader, analyst) {
    this.#reader = reader;
    this.#analyst = analyst;
    this.#rows = Array.from({ length: MOST_CANDIDATES }, (_, rank) => this.#row(rank));
    this.element.append(...this.#rows.map(({ row }) => row));
  }

  /** @param {number} rank */
  #row(rank) {
    const parts = { loss: html("span"), move: html("b"), line: html("span", { class: "line" }) };
    const row = html("button", { type: "button", class: "candidate" }, parts.loss, parts.move, parts.line);
    row.addEventListener("click", () => this.#analyst.togglePin(row.value));
    row.addEventListener("pointerenter", ({ pointerType }) => this.#pointAt(pointerType === "mouse" ? rank : -1));
    row.addEventListener("pointerleave", () => this.#pointAt(-1));
    return { row, ...parts };
  }

  /** @param {number} rank */
  #pointAt(rank) {
    this.#analyst.pointedRank = rank;
    this.#reader.changed();
  }

  render() {
    const { game, scratch } = this.#reader;
    const { analysis, pinned, recordedMove } = this.#analyst;
    const played = scratch.isOn || recordedMove === undefined ? "" : (game.move(recordedMove)?.text ?? "");
    for (const [rank, { row, loss, move, line }] of this.#rows.entries()) {
      const candidate = analysis?.candidates[rank];
      update(row, { hidden: !candidate });
      if (!candidate) continue;
      const { text, grade } = candidateLook(candidate, rank);
      const label = moveLabel(game, candidate.text);
      const isPlayed = withoutEndSign(candidate.text) === withoutEndSign(played);
      update(row, { value: candidate.text, ariaPressed: String(candidate.text === pinned?.text) });
      update(loss, { className: `loss ${grade}`, textContent: text });
      update(move, { textContent: isPlayed ? say("app.analyze.played", { move: label }) : label });
      const later = candidate.line.slice(1).map((next) => moveLabel(game, next));
      update(line, { textContent: later.join(" ") });
    }
  }
}
