// The site's backend: the workbench in a worker.

import { notify } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { isSaving, Refused } from "kifu/backend/backend.js";
import { call } from "kifu-wasm/site/page/connection.js";
import { chooseFont, device } from "kifu-wasm/site/page/device.js";
import { handOver } from "kifu-wasm/site/page/handing-over.js";
import { askToPersist } from "kifu-wasm/site/page/storage.js";

/** @import { AnalysisQuery, Backend, Drawing, GameId, Reports } from "kifu/backend/backend.js" */
/** @import { Catalog, ChangeRequest } from "kifu/backend/data.js" */
/** @import { Answer, Request } from "kifu-wasm/site/worker/functions.js" */

/** In milliseconds. */
const SLOW = 500;

/**
 * @param {GameId} id
 * @param {unknown} request The workbench's `GameRequest`.
 * @returns {Request}
 */
function about({ place, number }, request) {
  return { game: [{ file_id: place, number }, request] };
}

/** @param {Answer} answer */
function parsed({ bytes, isGoneFromDisk }) {
  const data = JSON.parse(new TextDecoder().decode(bytes));
  // To the workbench the file is there, since the library has it.
  if (isGoneFromDisk) {
    for (const state of [data?.state, data?.overview?.state, data?.update?.overview.state]) {
      if (state) state.is_gone_from_disk = true;
    }
  }
  return data;
}

/** @param {Answer} answer */
function asBlob({ bytes, type }) {
  return new Blob([bytes], { type });
}

/** @param {Request} request */
async function json(request) {
  return parsed(await call("ask", request));
}

function token() {
  return crypto.getRandomValues(new Uint32Array(4)).join("");
}

/**
 * Has the browser ask whether the file may be written. A new file may go to the library alone.
 * @param {GameId} id
 * @param {boolean} isNewFile
 */
async function askForAccess({ place }, isNewFile) {
  const link = await call("linkOf", place);
  const handle = link?.folder ?? (isNewFile ? undefined : link?.file);
  const state = await handle?.requestPermission({ mode: "readwrite" }).catch(() => "denied");
  if (link && state !== "granted" && !isNewFile) {
    throw new Refused("other", { id: "app.site.save.not-allowed", args: { name: link.file.name } });
  }
}

/**
 * A browser may scan a file for seconds before it lets a write end.
 * @template T
 * @param {Promise<T>} saving
 */
function toldIfSlow(saving) {
  const timer = setTimeout(() => notify("saving", say("app.site.save.slow"), "plain"), SLOW);
  return saving.finally(() => {
    clearTimeout(timer);
    notify("saving", null);
  });
}

/**
 * @param {GameId} id
 * @param {ChangeRequest} request
 */
async function change(id, request) {
  const { action } = request;
  askToPersist();
  if (!isSaving(action)) return json(about(id, { change: request }));
  await askForAccess(id, !(typeof action === "object" && "save" in action));
  const { answer, copy, wasGone } = await toldIfSlow(call("save", about(id, { change: request })));
  const update = parsed(answer);
  if (!copy || !update) return update;
  const note = {
    id: handOver(copy) ? "app.site.save.handed-over" : "app.site.save.kept",
    args: { saved: wasGone ? { id: "app.site.save.gone", args: { name: copy.name } } : update.note_message },
  };
  return { ...update, note_message: note };
}

/**
 * The program's advice is to install a font, which would not help a page.
 * @param {Answer} answer
 * @returns {Drawing}
 */
function asDrawing(answer) {
  const { advice } = answer;
  if (!advice?.id.startsWith("draw.missing.")) return { picture: asBlob(answer), advice };
  const remedy = { label: say("app.site.font.choose"), apply: chooseFont };
  return { picture: asBlob(answer), advice: { id: "app.site.font.missing" }, remedy };
}

/**
 * @param {GameId} id
 * @param {AnalysisQuery} query
 * @param {AbortSignal} signal
 * @returns {Reports}
 */
async function* analysis(id, query, signal) {
  const watch = token();
  // A worker that has stopped has no watches.
  const end = () => call("endWatch", watch).catch(() => {});
  signal.addEventListener("abort", end);
  try {
    await call("startWatch", about(id, { analysis: query }), watch);
    for (;;) {
      const report = await call("nextReport", watch);
      yield report;
      if (report.is_last) return;
    }
  } finally {
    signal.removeEventListener("abort", end);
    end();
  }
}

/**
 * The games of one file.
 * @param {GameId} id
 * @returns {Promise<Catalog>}
 */
export function siblings(id) {
  return json(about(id, "siblings"));
}

/** @type {Backend} */
export const backend = {
  isReadOnly: false,
  device,
  catalog: (from) => json({ catalog: { from } }),
  admitted: (filter) => json({ admitted: filter }),
  shelf: () => json("shelf"),
  game: (id) => json(about(id, "data")),
  record: async (id, nodeId) => asBlob(await call("ask", about(id, { record: { node_id: nodeId } }))),
  exportedPage: async (id, language) => asBlob(await call("ask", about(id, { page: { language, nonce: token() } }))),
  news: (id, since) => json(about(id, { news: { since } })),
  freeName: (id, stem) => json(about(id, { free_name: stem })),
  change,
  legalMoves: (id, nodeId) => json(about(id, { legal_moves: { node_id: nodeId } })),
  trial: (id, nodeId, moves) => json(about(id, { trial: { node_id: nodeId, after: moves.join(" ") } })),
  count: (id, query) => json(about(id, { count: query })),
  analysis,
  opening: async (id, nodeId, moves) =>
    asBlob(await call("ask", about(id, { opening: { node_id: nodeId, after: moves.join(" ") } }))).text(),
  async matches(id, query, signal) {
    const search = token();
    const end = () => call("endSearch", search);
    signal.addEventListener("abort", end);
    try {
      return parsed(await call("ask", about(id, { matches: query }), search));
    } finally {
      signal.removeEventListener("abort", end);
    }
  },
  novelty: (id, nodeId, filter) => json(about(id, { novelty: { node_id: nodeId, ...filter } })),
  drawing: async (id, query) => asDrawing(await call("ask", about(id, { drawing: query }))),
  problemSet: async (query) => asDrawing(await call("ask", { set: { query, nonce: token() } })),
  reviewState: (id) => json(about(id, { review: null })),
  startReview: (id, writer) => json(about(id, { review: { start_for: writer } })),
  cancelReview: (id) => json(about(id, { review: "cancel" })),
  markReviewSeen: (id) => json(about(id, { review: "seen" })),
  openFile: async (file) => call("openUnnamed", file.name, new Uint8Array(await file.arrayBuffer())),
  newGame: (game) => call("newGame", game),
};
