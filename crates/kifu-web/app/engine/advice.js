// An analysis, as the data that a board is given.

import { say } from "kifu/app/words/catalogue.js";
import { point } from "kifu/board/go/points.js";

/** @import { Analysis, AnalyzedMove } from "kifu/backend/data.js" */
/** @import { Candidate } from "kifu/board/board.js" */
/** @import { GoAdvice } from "kifu/board/go/view.js" */
/** @import { GungiAdvice } from "kifu/board/gungi/view.js" */

/** The least loss, in points, that gets each colour. The three darkest begin where a review's marks do. */
const GRADES = /** @type {const} */ ([
  [12, "very-bad"],
  [6, "bad"],
  [3, "doubtful"],
  [1, "interesting"],
  [0, "good"],
]);
/** A soldier of Gungi weighs as much as this many points. */
const SOLDIER = 2;

/**
 * What a candidate loses, and the colour for that.
 * @param {AnalyzedMove} move
 * @param {number} rank From 0 for the best.
 * @returns {Candidate}
 */
export function candidateLook({ loss, ways }, rank) {
  const points = ways ? loss * SOLDIER : loss;
  const size = loss.toFixed(loss < 9.95 ? 1 : 0);
  return {
    text: Number(size) === 0 ? "0" : say("app.engine.loss", { size }),
    grade: rank === 0 ? "best" : (GRADES.find(([least]) => points >= least)?.[1] ?? "good"),
  };
}

/**
 * @param {Pick<Analysis, "to_play" | "candidates" | "ownership">} analysis
 * @returns {GoAdvice}
 */
export function goAdvice({ to_play: side, candidates, ownership }) {
  return {
    side,
    candidates: candidates.map((move, rank) => ({
      ...candidateLook(move, rank),
      line: move.line.map((text) => (text === "pass" ? null : point(text))),
    })),
    ownership: ownership?.flat(),
  };
}

/**
 * @param {Pick<Analysis, "candidates">} analysis
 * @returns {GungiAdvice}
 */
export function gungiAdvice({ candidates }) {
  return { candidates: candidates.map((move, rank) => ({ ...candidateLook(move, rank), line: move.ways ?? [] })) };
}
