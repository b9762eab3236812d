// The worker that all the boards of a page share. It holds nothing between calls, so a board leaves nothing behind.

import * as board from "kifu-modules/board.js";
import { answer } from "kifu-wasm/shared/calls.js";
import { download, once, start } from "kifu-wasm/shared/loading.js";

/** @import { CountQuery } from "kifu/backend/backend.js" */

/** @typedef {{ name: string, bytes: Uint8Array, encoding: string | undefined }} Source */
/** @typedef {{ game: number | null, node: number | null, move: number | null, crop: string | null, figure: string | null }} Wanted */
/** @typedef {typeof functions} BoardFunctions */

const load = once(async () => {
  await start(await download(new URL("./board.wasm", import.meta.url)), "board", board);
});

/**
 * @template T
 * @param {Source} source
 * @param {(record: board.Record) => T} work
 */
async function withRecord({ name, bytes, encoding }, work) {
  await load();
  const record = new board.Record(name, bytes, encoding);
  try {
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
      const number = wanted.game ?? record.firstNumber();
      return { excerpt: record.excerpt(number, JSON.stringify(wanted)), data: record.gameData(number) };
    }),

  /** @param {Source} source */
  entries: (source) => withRecord(source, (record) => record.entries()),

  /**
   * @param {Source} source
   * @param {number} game
   */
  game: (source, game) => withRecord(source, (record) => record.gameData(game)),

  /**
   * @param {Source} source
   * @param {number} game
   * @param {CountQuery} query Its node is named by its number.
   */
  count: (source, game, query) =>
    withRecord(source, (record) => record.count(game, query.node_id, JSON.stringify(query))),

  /**
   * @param {Source} source
   * @param {number} game
   * @param {number} node
   * @param {string[]} moves
   */
  trial: (source, game, node, moves) => withRecord(source, (record) => record.trial(game, node, moves.join(" "))),
};

self.onmessage = async ({ data: call }) => self.postMessage(await answer(functions, call));
