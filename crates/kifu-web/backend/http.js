// The backend of `kifu view`. docs/interfaces.md lists its routes, which are relative to the page.

import { Refused } from "kifu/backend/backend.js";

/** @import { Backend, GameId, Reports } from "kifu/backend/backend.js" */
/** @import { Message, Refusal } from "kifu/backend/data.js" */

/** In milliseconds. A request that a network has swallowed must fail, so that it can be sent again. */
const PATIENCE = 30_000;

/** @returns {Backend} */
export function httpBackend() {
  return {
    isReadOnly: false,
    catalog: (from) => json(`files${query({ from })}`),
    admitted: (filter) => json(`admitted${query(filter)}`),
    shelf: () => json("shelf"),
    game: (id) => json(gamePath(id)),
    record: (id, nodeId) => blob(`${gamePath(id)}/record${query({ node_id: nodeId })}`),
    exportedPage: (id, language) => blob(`${gamePath(id)}/page${query({ language })}`),
    news: (id, since) => json(`${gamePath(id)}/news${query({ since })}`, undefined, AbortSignal.timeout(PATIENCE)),
    freeName: (id, stem) => json(`${gamePath(id)}/free-name${query({ stem })}`),
    change: (id, request) => json(gamePath(id), JSON.stringify(request), AbortSignal.timeout(PATIENCE)),
    legalMoves: (id, nodeId) => json(`${gamePath(id)}/moves${query({ node_id: nodeId })}`),
    trial: (id, nodeId, moves) =>
      json(`${gamePath(id)}/trial${query({ node_id: nodeId, after: moves.join(" ") || null })}`),
    count: (id, fields) => json(`${gamePath(id)}/count${query(fields)}`),
    analysis: (id, fields, signal) => reports(`${gamePath(id)}/analysis${query(fields)}`, undefined, signal),
    opening: async (id, nodeId, moves) =>
      (await send(`${gamePath(id)}/opening${query({ node_id: nodeId, after: moves.join(" ") || null })}`)).text(),
    kataGo: {
      setup: () => json("engine"),
      choose: (choices) => json("engine", JSON.stringify(choices)),
      test: (signal) => reports("engine/test", "", signal),
    },
    matches: (id, fields, signal) => json(`${gamePath(id)}/matches${query(fields)}`, undefined, signal),
    novelty: (id, nodeId, filter) => json(`${gamePath(id)}/novelty${query({ node_id: nodeId, ...filter })}`),
    drawing: async (id, fields) => asDrawing(await send(`${gamePath(id)}/drawing${query(fields)}`)),
    problemSet: async (fields) => asDrawing(await send("set", JSON.stringify(fields))),
    progress: { read: () => json("progress"), write: (value) => json("progress", JSON.stringify(value)) },
    reviewState: (id) => json(`${gamePath(id)}/review`),
    startReview: (id, writer) => json(`${gamePath(id)}/review`, JSON.stringify({ start_for: writer })),
    cancelReview: (id) => json(`${gamePath(id)}/review`, JSON.stringify("cancel")),
    markReviewSeen: (id) => json(`${gamePath(id)}/review`, JSON.stringify("seen")),
    openFile: (file) => json(`files${query({ name: file.name })}`, file),
    newGame: (game) => json("files", JSON.stringify(game)),
  };
}

/** @param {Response} response */
async function asDrawing(response) {
  return { picture: await response.blob(), advice: JSON.parse(response.headers.get("kifu-advice-message") ?? "null") };
}

/** @param {GameId} id */
function gamePath({ place, number }) {
  return `files/${place}/games/${number}`;
}

/** @param {Record<string, string | number | boolean | null | undefined>} fields Those without a value are left out. */
function query(fields) {
  const given = Object.entries(fields).filter(([, value]) => value != null);
  return given.length > 0 ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : "";
}

/**
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {AbortSignal} [signal]
 */
async function json(path, body, signal) {
  const response = await send(path, body, signal);
  return response.json().catch(() => Promise.reject(unreachable()));
}

/**
 * Each is a line of the response.
 * @param {string} path
 * @param {BodyInit | undefined} body
 * @param {AbortSignal} signal
 * @returns {Reports}
 */
async function* reports(path, body, signal) {
  const response = await send(path, body, signal);
  const text = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const piece = await text?.read().catch(() => null);
    if (!piece || piece.done) throw unreachable();
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const report = JSON.parse(line);
      yield report;
      if (report.is_last) return;
    }
  }
}

function unreachable() {
  return new Refused("unreachable", { id: "app.refusal.unreachable" });
}

/** @param {string} path */
async function blob(path) {
  return (await send(path)).blob();
}

/**
 * @param {string} path
 * @param {BodyInit} [body] With one, the request is a POST.
 * @param {AbortSignal} [signal]
 */
async function send(path, body, signal) {
  const response = await fetch(path, { method: body === undefined ? "GET" : "POST", body, signal }).catch(() => null);
  // Another start of kifu on the same port has another token.
  if (!response || response.status === 403) throw unreachable();
  if (response.ok) return response;
  /** @type {(Refusal & Message) | null} */
  const refusal = await response.json().catch(() => null);
  if (!refusal) throw new Refused("other", { id: "refusal.failed", args: { cause: response.statusText } });
  throw new Refused(refusal.reason, { id: refusal.id, args: refusal.args }, refusal.others_work);
}
