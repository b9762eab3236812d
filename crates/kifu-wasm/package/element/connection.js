// The line to the worker, which starts with the first board.

import { Refused } from "kifu/backend/backend.js";
import { Calls } from "kifu-wasm/shared/calls.js";

/** @import { BoardFunctions } from "kifu-wasm/package/element/worker.js" */

const calls = new Calls();
/** @type {Worker | null} */
let worker = null;

function startWorker() {
  // Bundlers look for these very words.
  if (new URL(import.meta.url).origin === location.origin) {
    return new Worker(new URL("./element-worker.js", import.meta.url), { type: "module" });
  }
  // A worker must come from the page's own origin, but may import from another.
  const script = `import ${JSON.stringify(new URL("./element-worker.js", import.meta.url))};`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
}

/**
 * @template {keyof BoardFunctions} Name
 * @param {Name} name
 * @param {Parameters<BoardFunctions[Name]>} args
 * @returns {Promise<Awaited<ReturnType<BoardFunctions[Name]>>>}
 */
export function call(name, ...args) {
  if (!worker) {
    worker = startWorker();
    worker.onmessage = ({ data: reply }) => calls.take(reply);
    worker.onerror = () => {
      worker = null;
      calls.failAll(new Refused("other", { id: "app.element.no-worker" }));
    };
  }
  return calls.make(worker, name, args);
}
