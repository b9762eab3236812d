// Goes the ways to a first board with the site's own worker, in a module that notes which of its functions run.

import * as workbench from "kifu-modules/workbench.js";
import { start } from "kifu-wasm/shared/loading.js";
import { Database } from "kifu-wasm/site/worker/database.js";
import { workerFunctions } from "kifu-wasm/site/worker/functions.js";
import { Host } from "kifu-wasm/site/worker/host.js";

const PAGE_BYTES = 1 << 16;

/**
 * Returns the profile that wasm-split takes.
 * @param {BufferSource} instrumented
 * @param {File[]} files
 */
export async function rehearse(instrumented, files) {
  const exports = await start(instrumented, "workbench", workbench);
  // Node has no IndexedDB, so the library stays in memory.
  const host = new Host(new Database(), () => {});
  const { ask, newGame, importFiles, hasOthers } = workerFunctions(host, async () => {});
  await ask("shelf");
  const places = [await newGame({ go: { columns: 19, rows: 19, handicap: 2, komi: 0.5 } })];
  for (const sample of /** @type {const} */ (["reviewed", "tour", "gungi"])) places.push(await newGame({ sample }));
  for (const source of files) places.push((await importFiles([{ path: source.name, source }])).place ?? 0);
  host.startAnew();
  for (const place of places) {
    for (const request of ["data", "siblings"]) await ask({ game: [{ file_id: place, number: 0 }, request] });
    await hasOthers(place);
  }

  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const writeProfile = /** @type {(at: number, room: number) => number} */ (exports.__write_profile);
  const length = writeProfile(0, 0);
  const at = memory.grow(Math.ceil(length / PAGE_BYTES)) * PAGE_BYTES;
  writeProfile(at, length);
  return new Uint8Array(memory.buffer, at, length);
}
