// Reading: a recorded move is followed, and any other is tried on a scratch line.

import { tryPass, tryStone } from "kifu/app/read/go-trying.js";
import { ScratchBar } from "kifu/app/read/scratch-bar.js";
import { goTargets, gungiTargets } from "kifu/app/read/targets.js";
import { recordedMoves } from "kifu/app/state/variations.js";
import { button } from "kifu/app/widgets/buttons.js";
import { hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { point } from "kifu/board/go/points.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Mode, Modes, Touch } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { GungiParts } from "kifu/app/read/gungi.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/** @typedef {(nodeId: number, moves: string[]) => void} Keep Writes tried moves into the record. */

/** @implements {Mode} */
export class ReadingMode {
  keepsTriedMoves = true;
  #reader;
  #picker;
  #card;
  #gungiMoves;
  #bar;
  /** @type {Keep | null} */
  #keep = null;

  /**
   * @param {Reader} reader
   * @param {GungiParts | undefined} gungi
   */
  constructor(reader, gungi) {
    this.#reader = reader;
    this.#picker = gungi?.picker;
    this.#card = gungi?.card;
    this.#gungiMoves = gungi?.moves;
    this.#bar = new ScratchBar(reader);
  }

  /** @param {Pick<Workspace, "modes" | "keys" | "main" | "notes">} workspace */
  addTo({ modes, keys, main, notes }) {
    const reader = this.#reader;
    notes.append(this.#bar);
    if (this.#card) main.append(this.#card);
    const leaveOff = () => (this.#picker?.touched ? this.#picker.putDown() : reader.goTo(reader.node));
    keys.add([{ name: "Escape", cap: say("app.cap.escape"), does: say("app.keys.return"), action: leaveOff }]);
    this.#guardTriedMoves(modes);
  }

  /**
   * A stray touch on a list or a hotspot must not cost a line that was worked out, so it is offered back.
   * @param {Modes} modes
   */
  #guardTriedMoves(modes) {
    const reader = this.#reader;
    let shown = { game: reader.game, node: reader.node, moves: reader.scratch.moves };
    reader.watch(() => {
      const { game, node, moves } = shown;
      shown = { game: reader.game, node: reader.node, moves: reader.scratch.moves };
      if (moves.length < 2 || reader.game !== game || reader.node === node) return;
      const bringBack = () => {
        hint(null);
        if (reader.game !== game) return;
        modes.enter(this);
        reader.goTo(node);
        for (const move of moves) reader.tryMove(move);
      };
      hint(say("app.scratch.put-away", { count: moves.length }), button(say("app.scratch.bring-back"), bringBack));
    });
  }

  /** @param {Keep} keep */
  offerKeeping(keep) {
    const reader = this.#reader;
    this.#keep = keep;
    const keepShown = () => reader.scratch.isOn && keep(reader.game.id(reader.node), reader.scratch.texts);
    this.#bar.append(button(say("app.scratch.keep"), keepShown, "primary"));
  }

  /**
   * As if each move were made on the board, and so along the record for as long as that has them.
   * @param {string[]} moves
   */
  async tryLine(moves) {
    const reader = this.#reader;
    const reached = () => reader.depth + reader.scratch.moves.length;
    for (const text of moves) {
      const before = reached();
      if (this.#gungiMoves) await this.#gungiMoves.move(text);
      else this.#tryGoMove(text);
      // It was refused, or the user has gone elsewhere meanwhile.
      if (reached() <= before) return;
    }
  }

  /** @param {string} text */
  #tryGoMove(text) {
    const reader = this.#reader;
    const isSame = (/** @type {number} */ node) =>
      reader.game.move(node)?.text === text && reader.game.move(node)?.side === reader.toPlay;
    const recorded = reader.scratch.isOn ? undefined : recordedMoves(reader).find(isSame);
    if (recorded !== undefined) reader.enter(recorded);
    else if (text === "pass") tryPass(reader);
    else tryStone(reader, point(text));
  }

  /** @param {Mode} next */
  leave(next) {
    const { game, node, scratch } = this.#reader;
    const { texts } = scratch;
    this.#picker?.putDown();
    if (next.keepsTriedMoves) return;
    scratch.clear();
    if (texts.length === 0) return;
    const keep = () => {
      hint(null);
      this.#keep?.(game.id(node), texts);
    };
    hint(say("app.scratch.put-away", { count: texts.length }), this.#keep && button(say("app.scratch.keep"), keep));
  }

  /** @param {Touch} touch */
  touch(touch) {
    if (touch.kind === "target") this.#reader.enter(touch.id);
    if (touch.kind === "points") tryStone(this.#reader, touch.to);
    if (touch.kind === "piece") this.#picker?.touch(touch);
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    return { ...view, targets: goTargets(this.#reader), gesture: "stone", toPlay: this.#reader.toPlay };
  }

  /**
   * While a piece is held, a touch on a variation's letter is one on its square.
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const { choice, touched } = this.#picker ?? {};
    return { ...view, targets: gungiTargets(this.#reader), areTargetsInert: Boolean(touched), ...choice };
  }
}
