// The worker's entry. It is one worker for all tabs where the browser has shared workers, and else one for each.

import { answer, asRefusal } from "kifu-wasm/shared/calls.js";
import { Database, randomId } from "kifu-wasm/site/worker/database.js";
import { workerFunctions } from "kifu-wasm/site/worker/functions.js";
import { Host } from "kifu-wasm/site/worker/host.js";
import { loadFirstPart, loadPress, loadRest } from "kifu-wasm/site/worker/modules.js";

/** @import { Call, Reply } from "kifu-wasm/shared/calls.js" */
/** @import { Trouble } from "kifu-wasm/site/worker/database.js" */
/** @import { Request } from "kifu-wasm/site/worker/functions.js" */

/**
 * `life` names a lock that the worker holds for as long as it runs. `isLast` is its word that it stops.
 * @typedef {Reply & { trouble: Trouble | null, life: string | null, isLast: boolean }} WorkerReply
 */

const database = new Database();
const host = new Host(database, () => {
  hasCrashed = true;
});
const functions = workerFunctions(host, loadPress);
/** @type {Set<Pick<MessagePort, "postMessage">>} */
const ports = new Set();
let hasCrashed = false;

/** @type {Promise<string | null>} */
const life = new Promise((resolve) => {
  const name = `kifu-worker ${randomId()}`;
  const holdForGood = () => new Promise(() => resolve(name));
  if (navigator.locks) navigator.locks.request(name, holdForGood).catch(() => resolve(null));
  else resolve(null);
});

/**
 * Whether a call is one of those that lead to a first board, for which the first part of the workbench mostly does.
 * @param {Call} call
 */
function isOnWayToBoard({ name, args }) {
  if (name !== "ask")
    return ["entries", "placeOf", "newGame", "openUnnamed", "importFiles", "hasOthers"].includes(name);
  const request = /** @type {Request} */ (args[0]);
  if (request === "shelf") return true;
  return "game" in request && (request.game[1] === "data" || request.game[1] === "siblings");
}

/**
 * @param {Call} call
 * @returns {Promise<Reply>}
 */
async function reply(call) {
  try {
    await loadFirstPart();
    if (!isOnWayToBoard(call)) await loadRest();
  } catch (thrown) {
    return { id: call.id, refusal: asRefusal(thrown) };
  }
  return answer(functions, call);
}

/** @param {Pick<MessagePort, "postMessage" | "onmessage">} port */
function serve(port) {
  ports.add(port);
  port.onmessage = async ({ data: call }) => {
    const replied = await reply(call);
    const about = { trouble: database.trouble, life: await life, isLast: false };
    port.postMessage({ ...replied, ...about });
    if (!hasCrashed) return;
    // Its memory can no longer be trusted. The pages start another, which goes on from the drafts.
    for (const other of ports) other.postMessage({ id: 0, ...about, isLast: true });
    self.close();
  };
}

if ("onconnect" in self) self.onconnect = (/** @type {MessageEvent} */ event) => serve(event.ports[0]);
else serve(/** @type {any} */ (self));
// It would otherwise wait for the first call.
loadFirstPart().catch(() => {});
