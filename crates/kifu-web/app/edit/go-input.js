import { askText } from "kifu/app/edit/forms.js";
import { FREE_LABEL, PLAY } from "kifu/app/edit/go-tools.js";
import { marksVariations, offeredVariations, offersSiblings } from "kifu/app/state/variations.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { labelsOf } from "kifu/board/go/marks.js";
import { key, letters } from "kifu/board/go/points.js";

/** @import { GoTool } from "kifu/app/edit/go-tools.js" */
/** @import { Mover } from "kifu/app/edit/mover.js" */
/** @import { PointsTouch } from "kifu/board/go/view.js" */

/** Turns touches and drags on a Go board into edits, by the tool that is chosen. */
export class GoInput {
  #chosen = PLAY;
  #mover;

  /** @param {Mover} mover */
  constructor(mover) {
    this.#mover = mover;
  }

  get tool() {
    return this.#mover.asked ? PLAY : this.#chosen;
  }

  /** @param {GoTool} tool */
  choose(tool) {
    this.#chosen = tool;
    this.#mover.cancel();
  }

  /** @param {PointsTouch} touch */
  touch(touch) {
    if (this.tool === PLAY) this.#play(touch);
    else if (this.tool === FREE_LABEL) this.#askForLabel(touch);
    else this.#apply(this.tool, touch);
  }

  /** @param {PointsTouch} touch */
  #play(touch) {
    const { reader, asked } = this.#mover;
    const move = letters(touch.to);
    const { game } = reader;
    // A marked alternative to the current move is gone to, and not played after it.
    const alternatives = offersSiblings(game) && marksVariations(game) && !asked ? offeredVariations(reader) : [];
    const touched = alternatives.find(({ node }) => node !== reader.node && game.move(node)?.text === move);
    if (touched === undefined) afterClick(touch, () => this.#mover.move(move).catch(complain));
    else reader.enter(touched.node);
  }

  /** @param {PointsTouch} touch */
  #askForLabel(touch) {
    const { reader, session } = this.#mover;
    const { game, node } = reader;
    const held = labelsOf(game.at(node).go?.marks ?? {}).find(({ place }) => key(place) === key(touch.to));
    const title = say("app.edit.label.title", { point: game.go?.name(touch.to) });
    const spot = session.spot();
    const submit = (/** @type {string} */ text) =>
      session.edit(() => [{ label: [letters(touch.to), text.trim()] }], spot);
    afterClick(touch, () => askText(title, say("app.edit.label.text"), held?.text ?? "", submit));
  }

  /**
   * @param {GoTool} tool
   * @param {PointsTouch} touch
   */
  #apply(tool, { from, to }) {
    const { reader, session } = this.#mover;
    const edits = (/** @type {number} */ node) => {
      const { go } = reader.game;
      if (!go || !tool.edits) return [];
      const position = go.at(node);
      const marks = reader.game.at(node).go?.marks ?? {};
      return tool.edits({ from, to, marks, dimmed: position.dimmed, stone: (point) => go.stone(position, point) });
    };
    if (tool.setsUp) this.#mover.edit(edits);
    else session.edit(edits).catch(complain);
  }
}

/**
 * A dialog that opened at once would take the click that follows a finger's touch.
 * @param {PointsTouch} touch
 * @param {() => void} action
 */
function afterClick({ isFinger }, action) {
  if (isFinger) setTimeout(action, 60);
  else action();
}
