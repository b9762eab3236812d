// Puts the page of one game together: its state, its panels and its modes.

import { createWorkspace } from "kifu/app/panels/workspace.js";
import { ReadingMode } from "kifu/app/read/mode.js";
import { addressOf, writeAddress } from "kifu/app/state/address.js";
import { Game } from "kifu/app/state/game.js";
import { Modes } from "kifu/app/state/modes.js";
import { Reader } from "kifu/app/state/reader.js";
import { say } from "kifu/app/words/catalogue.js";
import { GoBoard } from "kifu/board/go/board.js";

/** @import { Neighbours } from "kifu/app/panels/header.js" */
/** @import { Address } from "kifu/app/state/address.js" */
/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { GameData } from "kifu/backend/data.js" */

/**
 * @param {Backend} backend
 * @param {GameData} data
 * @param {Required<Address>} address
 * @param {Neighbours} neighbours
 */
export async function openGame(backend, data, address, neighbours) {
  const reader = new Reader(new Game(data));
  reader.follow(address);
  if (address.node === 0 && reader.game.isProblem) reader.goTo(reader.game.firstWithStones);
  reader.watch(() => {
    writeAddress({ ...addressOf(reader.game.data.entry, reader.node), criteria: reader.filter.criteria });
  });
  const gungi = data.gungi ? (await loadGungi()).gungiParts(backend, reader) : undefined;
  const reading = new ReadingMode(reader, gungi);
  const modes = new Modes(reading, () => reader.changed());
  const workspace = createWorkspace({ backend, reader, modes }, gungi?.Board ?? GoBoard, neighbours);
  workspace.header.addMode({
    mode: reading,
    icon: "book",
    name: say("app.mode.read"),
    does: say("app.mode.read-hint"),
  });
  reading.addTo(workspace);
  return { ...workspace, reading };
}

/** Text that is laid out before the font has come may keep its boxes. Without the font, the device's kanji serve. */
async function loadGungi() {
  const font = document.fonts.load('1em "Gungi Kanji"', "帥").catch(() => {});
  const [parts] = await Promise.all([import("kifu/app/read/gungi.js"), font]);
  return parts;
}

/**
 * Adds the modes that an exported page lacks. Their modules are loaded once the board is up.
 * @param {Awaited<ReturnType<typeof openGame>>} workspace
 * @param {boolean} hasOtherGames
 */
export async function addLiveModes(workspace, hasOtherGames) {
  // The panels learn their sizes in the first frame, and settle in the second.
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [editing, finding] = await Promise.all([
    import("kifu/app/edit/mode.js"),
    hasOtherGames && import("kifu/app/collection/finder.js"),
  ]);
  if (workspace.reader.lifetime.signal.aborted) return;
  editing.addEditing(workspace, workspace.reading);
  if (finding) finding.addFinding(workspace);
}
