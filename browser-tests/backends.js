// Looking at the backend and holding its requests up, whether it is the server or the site's worker.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "@playwright/test";

/** For each kind of request, what tells it in an address and in the worker's JSON. */
const KINDS = {
  change: [/games\/1$/, '{"change":'],
  freeName: [/[?&]stem=/, '{"free_name":'],
  drawing: [/drawing\?/, '{"drawing":'],
  startReview: [/review$/, '{"start_for":'],
};

let holds = 0;

export function isSite(page) {
  return page.evaluate(() => Boolean(document.querySelector("link[rel=manifest]")));
}

/** Runs in the page: calls the worker that the page itself has, and gives the bytes of an answer or a file. */
function callWorker([name, ...args]) {
  const script = new URL("worker.js", document.querySelector("script[src]").src);
  const { port } = new SharedWorker(script, { type: "module", name: "kifu", extendedLifetime: true });
  port.postMessage({ id: 1, name, args });
  return new Promise((resolve, reject) => {
    port.onmessage = async ({ data: { value, refusal } }) => {
      if (refusal) reject(new Error(refusal.id));
      else resolve([...(value instanceof Blob ? await value.bytes() : value.bytes)]);
    };
  });
}

async function ask(page, route, request) {
  const place = Number(page.url().match(/[#&]file=(\d+)/)?.[1] ?? 1) - 1;
  if (await isSite(page))
    return String(
      Buffer.from(await page.evaluate(callWorker, ["ask", { game: [{ file_id: place, number: 1 }, request] }])),
    );
  return page.evaluate((address) => fetch(address).then((answer) => answer.text()), `files/${place}/games/1${route}`);
}

/** That of the first game in the file that is shown. */
export async function gameData(page) {
  return JSON.parse(await ask(page, "", "data"));
}

/** Waits until the backend's record has this text, and so its draft has. */
export function expectRecord(page, text) {
  return expect.poll(() => ask(page, "/record", { record: {} })).toContain(text);
}

/** From now on, each request of a kind waits for `hold` before it leaves the page. */
export async function holdUp(page, kind, hold) {
  const [route, json] = KINDS[kind];
  if (!(await isSite(page))) {
    return page.route(route, async (held) => {
      if (kind === "freeName" || held.request().method() === "POST") await hold();
      await held.continue();
    });
  }
  const name = `hold${++holds}`;
  await page.exposeFunction(name, hold);
  await page.evaluate(
    ([sign, holding]) => {
      const send = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = async function (call) {
        if (JSON.stringify(call)?.includes(sign)) await window[holding](call);
        send.call(this, call);
      };
    },
    [json, name],
  );
}

/** A file that a save has made. Beside one that came without its folder, the site can only use its library. */
export async function madeBytes(page, path) {
  if (!(await isSite(page))) return readFileSync(path);
  return Buffer.from(await page.evaluate(callWorker, ["packed", basename(path)]));
}

export async function madeFile(page, path) {
  return String(await madeBytes(page, path));
}

/** From now on, collects the queries of the drawings that are asked for, with their values as text. */
export async function drawingQueries(page) {
  const queries = [];
  if (!(await isSite(page))) {
    const note = ({ pathname, searchParams }) =>
      pathname.endsWith("/drawing") && queries.push(Object.fromEntries(searchParams));
    page.on("request", (request) => note(new URL(request.url())));
    return queries;
  }
  const asText = (query) =>
    Object.entries(query).flatMap(([key, value]) => (value == null ? [] : [[key, String(value)]]));
  await holdUp(page, "drawing", (call) => queries.push(Object.fromEntries(asText(call.args[0].game[1].drawing))));
  return queries;
}

/** The tab hears of no change until it makes one of its own, or the returned function is called. */
export async function deafen(page) {
  const news = { state: (await gameData(page)).state, update: null };
  let isDeaf = true;
  if (await isSite(page)) {
    await page.exposeFunction("isDeaf", () => isDeaf);
    await page.evaluate((nothingNew) => {
      const send = MessagePort.prototype.postMessage;
      const value = { bytes: new TextEncoder().encode(JSON.stringify(nothingNew)) };
      MessagePort.prototype.postMessage = async function (call) {
        const isUnheard = JSON.stringify(call)?.includes('{"news":') && (await window.isDeaf());
        if (isUnheard) this.onmessage({ data: { id: call.id, value, trouble: null } });
        else send.call(this, call);
      };
    }, news);
  } else {
    await page.route("**/news*", (route) => (isDeaf ? route.fulfill({ json: news }) : route.continue()));
  }
  return () => {
    isDeaf = false;
  };
}
