// The page's line to its worker.

import { Refused } from "kifu/backend/backend.js";
import { Calls } from "kifu-wasm/shared/calls.js";

/** @import { Trouble } from "kifu-wasm/site/worker/database.js" */
/** @import { WorkerFunctions } from "kifu-wasm/site/worker/functions.js" */
/** @import { WorkerReply } from "kifu-wasm/site/worker/main.js" */

const SCRIPT = new URL("worker.js", import.meta.url);

const calls = new Calls();
/** @type {MessagePort | Worker | null} */
let port = null;
/** @type {string | null} The lock that tells of the worker's end. */
let watchedLife = null;
/** @type {Trouble | null} Why the latest changes are only in the worker's memory. */
export let trouble = null;
/** It fires `change` when the trouble does. */
export const troubles = new EventTarget();

function connect() {
  // Without the longer life, a reload would cost the steps to undo, and end a review.
  const options = /** @type {WorkerOptions} */ ({ type: "module", name: "kifu", extendedLifetime: true });
  const worker = "SharedWorker" in self ? new SharedWorker(SCRIPT, options) : new Worker(SCRIPT, options);
  const opened = "port" in worker ? worker.port : worker;
  const lose = (/** @type {Refused} */ why) => {
    if (port !== opened) return;
    port = null;
    calls.failAll(why);
  };
  // The next call starts another worker. An edit that was on its way is sent again.
  const stopped = () => lose(new Refused("unreachable", { id: "app.site.stopped" }));
  worker.onerror = () => lose(new Refused("unreachable", { id: "app.site.not-loaded" }));
  opened.onmessage = (/** @type {MessageEvent<WorkerReply>} */ { data: reply }) => {
    if (reply.life && reply.life !== watchedLife) navigator.locks.request(reply.life, { mode: "shared" }, stopped);
    watchedLife = reply.life;
    noteTrouble(reply.trouble);
    calls.take(reply);
    if (reply.isLast) stopped();
  };
  return opened;
}

/** @param {Trouble | null} latest */
function noteTrouble(latest) {
  if (latest === trouble) return;
  trouble = latest;
  troubles.dispatchEvent(new Event("change"));
}

/** The worker then loads beside whatever else the page is waiting for. */
export function startWorker() {
  port ??= connect();
  return port;
}

/**
 * @template {keyof WorkerFunctions} Name
 * @param {Name} name
 * @param {Parameters<WorkerFunctions[Name]>} args
 * @returns {Promise<Awaited<ReturnType<WorkerFunctions[Name]>>>}
 */
export function call(name, ...args) {
  return calls.make(startWorker(), name, args);
}
