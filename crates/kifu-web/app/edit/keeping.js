import { undo } from "kifu/app/edit/undoing.js";
import { button } from "kifu/app/widgets/buttons.js";
import { complain, hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";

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
   */
  async keep(nodeId, moves) {
    const session = this.#session;
    if (this.#isKeeping) return;
    this.#isKeeping = true;
    /** @type {EditRequest[]} */
    const edits = moves.map((text) => ({ move: { how: "play", text } }));
    const takeOut = () => {
      hint(null);
      undo(session);
    };
    try {
      await session.lead(() => edits, { ...session.spot(), nodeId });
      session.reader.enter(session.reader.node);
      const notice = hint(say("app.edit.kept", { count: moves.length }), button(say("app.edit.toolbar.undo"), takeOut));
      this.#offer = { notice, revision: session.state.revision };
    } catch (error) {
      complain(error);
    }
    this.#isKeeping = false;
  }
}
