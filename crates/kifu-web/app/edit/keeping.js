import { undo } from "kifu/app/edit/undoing.js";
import { button } from "kifu/app/widgets/buttons.js";
import { complain, hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { EditRequest } from "kifu/backend/data.js" */

/** A second press, while the first is on its way, would play the moves again after themselves. */
let isKeeping = false;

/**
 * Writes tried moves into the record, as one edit.
 * @param {Session} session
 * @param {number} nodeId Where they were tried from.
 * @param {string[]} moves
 */
export async function keepMoves(session, nodeId, moves) {
  if (isKeeping) return;
  isKeeping = true;
  /** @type {EditRequest[]} */
  const edits = moves.map((text) => ({ move: { how: "play", text } }));
  const takeOut = () => {
    hint(null);
    undo(session);
  };
  try {
    await session.lead(() => edits, { ...session.spot(), nodeId });
    session.reader.enter(session.reader.node);
    hint(say("app.edit.kept", { count: moves.length }), button(say("app.edit.toolbar.undo"), takeOut));
  } catch (error) {
    complain(error);
  }
  isKeeping = false;
}
