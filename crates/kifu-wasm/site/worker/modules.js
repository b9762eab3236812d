// The site's WebAssembly. The workbench comes in two parts: what a first board needs, and the rest. The press comes when
// something is first drawn or exported.

import * as press from "kifu-modules/press.js";
import * as workbench from "kifu-modules/workbench.js";
import { refusal } from "kifu-wasm/shared/calls.js";
import { download, once, start } from "kifu-wasm/shared/loading.js";

const FIRST = new URL("workbench.wasm", import.meta.url);
const REST = new URL("workbench-rest.wasm", import.meta.url);
const PRESS = new URL("press.wasm", import.meta.url);

/** @type {WebAssembly.Exports} */
let firstPart;
let hasRest = false;

/** @param {URL} address */
function fetched(address) {
  return download(address).catch(() => Promise.reject(refusal("app.site.not-loaded")));
}

/** @param {WebAssembly.Module} module It puts its functions into the first part's table. */
function linkRest(module) {
  if (!hasRest) new WebAssembly.Instance(module, { primary: firstPart });
  hasRest = true;
}

/**
 * Stands in for a function of the rest. An unusual record may call for one before its first board, and the workbench cannot
 * wait, so this is the one request that blocks the worker.
 * @param {string} slot The function's place in the table.
 */
function placeholder(slot) {
  return (/** @type {unknown[]} */ ...args) => {
    const request = new XMLHttpRequest();
    try {
      request.open("GET", REST, false);
      request.responseType = "arraybuffer";
      request.send();
      linkRest(new WebAssembly.Module(request.response));
    } catch (cause) {
      // The workbench is left in the middle of its work.
      throw new WebAssembly.RuntimeError(String(cause));
    }
    const tables = Object.values(firstPart).filter((item) => item instanceof WebAssembly.Table);
    return tables.at(-1)?.get(Number(slot))(...args);
  };
}

export const loadFirstPart = once(async () => {
  const placeholders = new Proxy({}, { get: (_, slot) => placeholder(String(slot)) });
  firstPart = await start(await fetched(FIRST), "workbench", workbench, { placeholder: placeholders });
  // With the rest on the device there is nothing to gain by going without it.
  if (await self.caches?.match(REST).catch(() => null)) await loadRest();
});

export const loadRest = once(async () => {
  if (!hasRest) linkRest(await WebAssembly.compile(await fetched(REST)));
});

export const loadPress = once(async () => {
  await start(await fetched(PRESS), "press", press);
});
