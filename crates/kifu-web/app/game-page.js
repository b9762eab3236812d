// Puts the page of one game together: its state, its panels and its modes.

import { createWorkspace } from "kifu/app/panels/workspace.js";
import { gungiFont } from "kifu/app/read/gungi-font.js";
import { ReadingMode } from "kifu/app/read/mode.js";
import { addressOf, link, writeAddress } from "kifu/app/state/address.js";
import { Game } from "kifu/app/state/game.js";
import { Modes } from "kifu/app/state/modes.js";
import { Reader } from "kifu/app/state/reader.js";
import { say } from "kifu/app/words/catalogue.js";
import { GoBoard } from "kifu/board/go/board.js";

/** @import { Neighbours } from "kifu/app/panels/header.js" */
/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Address, Visit } from "kifu/app/state/address.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { CatalogEntry, GameData } from "kifu/backend/data.js" */

/**
 * @param {Backend} backend
 * @param {GameData} data
 * @param {Required<Address>} address
 * @param {Neighbours} neighbours
 */
export async function openGame(backend, data, address, neighbours) {
  const reader = new Reader(new Game(data));
  if (address.blank) reader.game.title = say("app.games.explorer");
  reader.follow(address);
  if (address.node === 0 && reader.game.isProblem) reader.goTo(reader.game.opening);
  const gungi = data.gungi ? (await loadGungi()).gungiParts(backend, reader) : undefined;
  const reading = new ReadingMode(reader, gungi);
  const modes = new Modes(reading, () => reader.changed());
  const { terms, exploring, games, blank } = address;
  /** @type {Visit} */
  const visit = { games, blank, awaited: backend.isReadOnly ? null : { terms, exploring, blank }, followers: [] };
  reader.watch(() => {
    const { game, node, filter, turned } = reader;
    const ofMode = visit.awaited ?? modes.current.address;
    writeAddress({
      ...addressOf(game.data.entry, node),
      criteria: filter.criteria,
      games: visit.games,
      turned,
      ...ofMode,
    });
  });
  /** @param {Required<Address>} next Another address in the same game. */
  const follow = (next) => {
    visit.games = next.games;
    reader.follow(next);
    for (const follower of visit.followers) follower(next);
  };
  const workspace = createWorkspace({ backend, reader, modes }, gungi?.Board ?? GoBoard, neighbours);
  workspace.header.addMode({
    mode: reading,
    icon: "book",
    name: say("app.mode.read"),
    does: say("app.mode.read-hint"),
  });
  reading.addTo(workspace);
  offerStudying(workspace);
  return { ...workspace, reading, visit, follow };
}

async function loadGungi() {
  const [parts] = await Promise.all([import("kifu/app/read/gungi.js"), gungiFont()]);
  return parts;
}

/**
 * Solving and guessing have pages of their own.
 * @param {Workspace} workspace
 */
function offerStudying({ reader, header }) {
  const going = (/** @type {"solve" | "guess"} */ mode, /** @type {() => number} */ node) => () => {
    location.hash = link({ ...addressOf(reader.game.data.entry, node()), mode });
  };
  header.addMode({
    mode: going("solve", () => reader.node),
    icon: "check",
    name: say("app.mode.solve"),
    does: say("app.mode.solve-hint"),
    suitsRecord: () => reader.game.isProblem,
  });
  header.addMode({
    mode: going("guess", () => reader.node),
    icon: "question",
    name: say("app.mode.guess"),
    does: say("app.mode.guess-hint"),
    suitsRecord: () => !reader.game.isProblem && reader.game.lastMove > 0,
  });
  header.addMode({
    mode: going("solve", () => 0),
    icon: "check",
    name: say("app.mode.mistakes"),
    does: say("app.mode.mistakes-hint"),
    suitsRecord: () => reader.game.data.mistakes.length > 0,
  });
}

/**
 * Adds the modes that an exported page lacks. Their modules are loaded once the board is up.
 * @param {Awaited<ReturnType<typeof openGame>>} workspace
 * @param {{ neighbours: Neighbours, canFind: boolean }} surroundings
 */
export async function addLiveModes(workspace, { neighbours, canFind }) {
  // The panels learn their sizes in the first frame, and settle in the second.
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [editing, analyzing, playing, finding] = await Promise.all([
    import("kifu/app/edit/mode.js"),
    import("kifu/app/analyze/switch.js"),
    import("kifu/app/play/mode.js"),
    canFind && import("kifu/app/collection/finder.js"),
  ]);
  if (workspace.reader.lifetime.signal.aborted) return;
  const { backend, reader, header, reading, visit } = workspace;
  const editor = editing.addEditing(workspace);
  const analyst = analyzing.addAnalysis(workspace, reading);
  reading.offerKeeping((nodeId, moves) => editor.keeper.keep(nodeId, moves, analyst.valueAfter(nodeId, moves)));
  playing.addPlaying(workspace, editor, visit.awaited?.terms ?? null);
  if (finding) await finding.addFinding(workspace, reading, visit);
  visit.awaited = null;
  reader.changed();
  const chooseProblems = async () => {
    const { entry } = reader.game.data;
    const isOther = (/** @type {CatalogEntry} */ other) => other.place !== entry.place || other.number !== entry.number;
    const listed = Array.isArray(neighbours) ? neighbours.map((other) => (isOther(other) ? other : entry)) : [entry];
    (await import("kifu/app/collection/problem-chooser.js")).showChooser(backend, listed);
  };
  if (reader.game.isProblem) header.addMenuTool(["games", say("app.solve.hand-out"), chooseProblems]);
}
