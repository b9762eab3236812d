// Writes a count into the record: the territory at its node, and the result.

import { undo } from "kifu/app/edit/undoing.js";
import { button } from "kifu/app/widgets/buttons.js";
import { showMenu } from "kifu/app/widgets/dialog.js";
import { complain, hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { resultWords } from "kifu/app/words/facts.js";
import { SIDES } from "kifu/app/words/values.js";
import { rectangle } from "kifu/board/go/points.js";
import { wholeBoard } from "kifu/board/go/view.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { CountData, EditRequest } from "kifu/backend/data.js" */
/** @import { GoGrid } from "kifu/board/go/view.js" */

/** @type {Record<string, string>} As SGF names them. */
const RULES = {
  japanese: "Japanese",
  korean: "Korean",
  chinese: "Chinese",
  aga: "AGA",
  "new-zealand": "NZ",
  ing: "GOE",
  "tromp-taylor": "Tromp-Taylor",
};

/**
 * @param {GoGrid} grid
 * @param {CountData} count
 * @param {boolean} withResult
 */
export function countEdits(grid, count, withResult) {
  /** @type {EditRequest[]} */
  const edits = [{ territory: [rectangle(...wholeBoard(grid)), null] }];
  for (const side of SIDES) if (count.territories[side]) edits.push({ territory: [count.territories[side], side] });
  if (!withResult) return edits;
  if (!count.is_by_record)
    edits.push({ info: ["rules", RULES[count.rules]] }, { info: ["komi", String(count.white.komi)] });
  edits.push({ info: ["result", count.result] });
  return edits;
}

/**
 * It asks before it replaces a result, the rules or the komi, or writes an estimate as the result.
 * @param {Session} session
 * @param {CountData} count
 */
export function writeCount(session, count) {
  const { go, data } = session.reader.game;
  if (!go) return;
  const { grid } = go;
  const spot = session.spot();

  async function write(/** @type {boolean} */ withResult) {
    await session.edit(() => countEdits(grid, count, withResult), spot);
    const { revision } = session.state;
    const takeBack = () => {
      hint(null);
      if (session.state.revision === revision) undo(session);
    };
    hint(
      say(withResult ? "app.edit.count.written" : "app.edit.count.territory-written"),
      button(say("app.edit.toolbar.undo"), takeBack),
    );
  }
  const writing = (/** @type {boolean} */ withResult) => () => write(withResult).catch(complain);

  const recorded = data.info.typed.result;
  if (!count.is_final || (recorded === count.result && count.is_by_record)) writing(false)();
  else if (!recorded && !count.is_estimate && count.is_by_record) writing(true)();
  else {
    showMenu(say("app.edit.count.title"), [
      ["whole", say("app.edit.count.only-territory"), writing(false)],
      ["check", offerOfResult(count, recorded), writing(true)],
    ]);
  }
}

/**
 * @param {CountData} count
 * @param {string | undefined} recorded
 */
function offerOfResult(count, recorded) {
  const result = resultWords(count.result);
  if (!count.is_by_record) return say("app.edit.count.with-terms", { result });
  return recorded
    ? say("app.edit.count.replace", { recorded: resultWords(recorded), result })
    : say("app.edit.count.with-estimate", { result });
}
