import * as records from "kifu-modules/records.js";
import { readRecord } from "kifu-wasm/package/parse/record.js";
import { once, start } from "kifu-wasm/shared/loading.js";

/** @import * as api from "kifu-wasm/package/index.js" */

/**
 * @param {() => Promise<BufferSource>} readModule Called at the first parse, so that importing costs nothing.
 * @returns {typeof api.parse}
 */
export function parser(readModule) {
  const load = once(async () => {
    await start(await readModule(), "records", records);
  });
  return async (input, options = {}) => {
    await load();
    return readRecord(input, options);
  };
}
