import { undo } from "kifu/app/edit/undoing.js";
import { button } from "kifu/app/widgets/buttons.js";
import { complain, hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { lead } from "kifu/app/words/values.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { EditRequest } from "kifu/backend/data.js" */

/** Writes tried moves into the record. */
export class Keeper {
  /** A second press, while the first is on its way, would play the moves again after themselves. */
  #isKeeping = false;
  /** @type {{ notice: Element | null, revision: number } | null} */
  #offer = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // After another change, the notice's Undo would take back that one.
    session.reader.watch(() => this.#offer?.revision !== session.state.revision && this.#offer?.notice?.remove());
  }

  /**
   * They are one edit.
   * @param {number} nodeId Where they were tried from.
   * @param {string[]} moves
   * @param {number} [value] What an engine thinks of the position after them.
   */
  async keep(nodeId, moves, value) {
    const session = this.#session;
    if (this.#isKeeping) return;
    this.#isKeeping = true;
    /** @type {EditRequest[]} */
    const edits = moves.map((text) => ({ move: { how: "play", text } }));
    const count = moves.length;
    let words = say("app.edit.kept", { count });
    if (value !== undefined) {
      const rounded = Number(value.toFixed(1));
      edits.push({ value: rounded });
      words = say("app.edit.kept-with-value", { count, value: lead(rounded) });
    }
    const takeOut = () => {
      hint(null);
      undo(session);
    };
    try {
      await session.lead(() => edits, { ...session.spot(), nodeId });
      session.reader.enter(session.reader.node);
      const notice = hint(words, button(say("app.edit.toolbar.undo"), takeOut));
      this.#offer = { notice, revision: session.state.revision };
    } catch (error) {
      complain(error);
    }
    this.#isKeeping = false;
  }
}
