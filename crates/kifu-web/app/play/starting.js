// Beginning a game against the engine from the position on the board. The record that is being read stays as it is.

import { form, openForm } from "kifu/app/edit/forms.js";
import { askForNewGame, showNewGame } from "kifu/app/edit/new-game.js";
import { explainFailure, isKataGoReady } from "kifu/app/engine/help.js";
import { termsFields } from "kifu/app/engine/terms.js";
import { askForDeadStones } from "kifu/app/engine/watch.js";
import { boardHeadline } from "kifu/app/panels/board-views.js";
import { button } from "kifu/app/widgets/buttons.js";
import { say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { html } from "kifu/board/dom.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Terms } from "kifu/app/state/address.js" */

/** Only a special build of KataGo takes a larger board. */
const LARGEST_USUAL = 19;

/**
 * If not, it has said why.
 * @param {Session} session
 */
async function canPlayOnBoard({ backend, reader }) {
  try {
    await askForDeadStones(backend, reader);
    return true;
  } catch (error) {
    explainFailure(null, messageOf(error));
    return false;
  }
}

/**
 * @param {Session} session
 * @param {Terms | null} earlier Those of the last game.
 */
export async function askToPlay(session, earlier) {
  const { backend, reader, gameId } = session;
  const { game, node, scratch, toPlay, gungi } = reader;
  const nodeId = game.id(node);
  const { texts } = scratch;
  /** @type {Terms} */
  const terms = { side: toPlay, level: "casual", ...earlier };
  if (gungi?.ending) return askForNewGame(backend, { terms, game });
  if (game.go && !(await isKataGoReady(backend))) return;
  if (game.go && Math.max(game.go.width, game.go.height) > LARGEST_USUAL && !(await canPlayOnBoard(session))) return;
  // The first half of a double click has opened it.
  if (document.querySelector("dialog[open]")) return;

  const start = async () => {
    await session.settled();
    await showNewGame(backend, { opening: await backend.opening(gameId, nodeId, texts) }, terms);
  };
  const fromStart = button(say("app.play.new-game"), () => {
    dialog.close();
    askForNewGame(backend, { terms, game });
  });
  const about = html("p", { class: "aside" }, say("app.play.from", { headline: boardHeadline(reader) }));
  /** @type {HTMLDialogElement} */
  const dialog = openForm(
    say("app.play.title"),
    form([...termsFields(terms), about], say("app.play.from-here"), start, fromStart),
  );
}
