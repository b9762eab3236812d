// Reading: the board offers the variations, and a touch on one goes there.

import { marksVariations, offeredVariations } from "kifu/app/state/variations.js";

/** @import { Mode } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Target } from "kifu/board/board.js" */

/**
 * @param {Reader} reader
 * @returns {Mode}
 */
export function readingMode(reader) {
  return {
    touch(touch) {
      if (touch.kind === "target") reader.enter(touch.id);
    },
    goView(view) {
      const targets = variationTargets(reader).flatMap((target) => {
        const point = reader.game.go?.played(target.id);
        // An unmarked variation can still be chosen.
        return point ? { ...target, point, text: marksVariations(reader.game) ? target.text : null } : [];
      });
      return { ...view, targets };
    },
    gungiView(view) {
      if (!marksVariations(reader.game)) return view;
      const targets = variationTargets(reader).flatMap((target) => {
        const square = reader.game.at(target.id).gungi?.to;
        return square ? { ...target, square } : [];
      });
      return { ...view, targets };
    },
  };
}

/**
 * @param {Reader} reader
 * @returns {Target[]} Their ids are their nodes.
 */
function variationTargets(reader) {
  return offeredVariations(reader).flatMap(({ node, letter }) => {
    const side = reader.game.move(node)?.side;
    if (!side || node === reader.node) return [];
    return { id: node, kind: "variation", side, text: letter, isChosen: reader.isOnLine(node) };
  });
}
