// Solving and guessing in a board's frame.

import { startGuessing } from "kifu/app/guess/guessing.js";
import { fileStem, GameCache, problemItems } from "kifu/app/solve/items.js";
import { deviceStore, Progress } from "kifu/app/solve/progress.js";
import { mistakeItems, Solving } from "kifu/app/solve/solving.js";
import { Game } from "kifu/app/state/game.js";
import { StudyView } from "kifu/app/study/view.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Opened, View } from "kifu-wasm/package/element/view.js" */

/**
 * @param {HTMLElement} frame
 * @param {(view: StudyView) => Promise<string>} start Gives the title.
 * @returns {Promise<View>}
 */
async function studyView(frame, start) {
  const view = new StudyView(frame);
  const title = await start(view).catch((error) => {
    view.close();
    throw error;
  });
  return { content: view.element, title, hasKeys: true, close: () => view.close() };
}

/**
 * The problems of the file or of the game that is named, or else the game's mistakes.
 * @param {Opened} opened
 */
export function solvingView({ data, excerpt, backend, frame, namesGame }) {
  return studyView(frame, async (view) => {
    const game = new Game(data);
    const problems = problemItems(namesGame ? [data.entry] : await backend.entries());
    const items = problems.length > 0 ? problems : mistakeItems(game);
    if (items.length === 0) throw new Error(say("app.solve.none"));
    const title = items.some(({ entry }) => entry.number !== data.entry.number) ? fileStem(data.entry) : game.title;
    const progress = await new Progress(deviceStore({})).load();
    const solving = new Solving(view, { title, items, games: new GameCache(backend.game), progress, backend });
    const named = items.findLast(({ entry, node }) => entry.number === data.entry.number && node <= excerpt.node);
    // A lone problem is shown again even if it was solved before.
    await solving.start(excerpt.node > 0 || items.length === 1 ? (named ?? items[0]) : undefined);
    return title;
  });
}

/** @param {Opened} opened */
export function guessingView({ data, excerpt, backend, frame }) {
  return studyView(frame, async (view) => {
    const game = new Game(data);
    startGuessing(view, backend, game, excerpt.node);
    return game.title;
  });
}
