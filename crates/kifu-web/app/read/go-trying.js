// A touch on a Go board where the record has no move.

import { placeStone } from "kifu/app/state/go-rules.js";
import { button } from "kifu/app/widgets/buttons.js";
import { hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { letters } from "kifu/board/go/points.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Point } from "kifu/board/go/points.js" */

/**
 * Tries a move, or says why it cannot be played.
 * @param {Reader} reader
 * @param {Point} point
 */
export function tryStone(reader, point) {
  const { game, stones, toPlay: side } = reader;
  if (!game.go || !stones) return;
  const after = placeStone(stones, game.go.width, side, point);
  const name = game.go.name(point);
  hint(null);
  if (after === "occupied") tellOfStone(reader, point, name);
  else if (after === "suicide") hint(say("app.scratch.suicide", { name }));
  else if (after === "ko") hint(say("app.scratch.ko", { name }));
  else reader.tryMove({ side, text: letters(point), go: after });
}

/** @param {Reader} reader */
export function tryPass(reader) {
  const { stones, toPlay: side } = reader;
  if (stones) reader.tryMove({ side, text: "pass", go: { ...stones, loneCapture: null } });
}

/**
 * Says when a stone was played, and offers to go there.
 * @param {Reader} reader
 * @param {Point} point
 * @param {string} name
 */
function tellOfStone(reader, point, name) {
  const { game, node, scratch } = reader;
  const { go } = game;
  if (!go) return;
  const number = scratch.texts.lastIndexOf(letters(point)) + 1;
  const mover = go.at(node).movers[point.y * go.width + point.x];
  if (number > 0) hint(say("app.scratch.tried-stone", { name, number }));
  else if (mover < 0) hint(say("app.scratch.set-up", { name }));
  else {
    const goThere = button(say("app.scratch.go-there"), () => {
      hint(null);
      reader.jumpTo(mover);
    });
    hint(game.headline(mover), mover !== node && goThere);
  }
}
