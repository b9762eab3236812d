// The worker that all the boards of a page share. It holds nothing between calls, so a board leaves nothing behind.

import * as records from "kifu-modules/records.js";
import { answer } from "kifu-wasm/shared/calls.js";
import { download, once, start } from "kifu-wasm/shared/loading.js";

/** @typedef {{ name: string, bytes: Uint8Array, encoding: string | undefined }} Source */
/** @typedef {{ game: number | null, node: number | null, move: number | null, crop: string | null, figure: string | null }} Wanted */
/** @typedef {typeof functions} BoardFunctions */

const load = once(async () => {
  await start(await download(new URL("./records.wasm", import.meta.url)), "records", records);
});

/**
 * @template T
 * @param {Source} source
 * @param {(record: records.Record) => T} work
 */
async function withRecord({ name, bytes, encoding }, work) {
  await load();
  const record = new records.Record(name, bytes, encoding);
  try {
    record.ensureGame();
    return work(record);
  } finally {
    record.free();
  }
}

const functions = {
  /**
   * The game's data and its excerpt, as JSON.
   * @param {Source} source
   * @param {Wanted} wanted
   */
  open: (source, wanted) =>
    withRecord(source, (record) => {
      const number = wanted.game ?? record.numbers()[0];
      return { excerpt: record.excerpt(number, JSON.stringify(wanted)), data: record.gameData(number) };
    }),

  /**
   * @param {Source} source
   * @param {number} game
   * @param {number} node
   * @param {string[]} moves
   */
  trial: (source, game, node, moves) => withRecord(source, (record) => record.trial(game, node, moves.join(" "))),
};

self.onmessage = async ({ data: call }) => self.postMessage(await answer(functions, call));
