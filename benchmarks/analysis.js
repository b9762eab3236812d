// How soon the app shows candidates after 50 quick steps, beside the time that a KataGo of its own takes for that position.
// `KIFU_KATAGO` and `KIFU_KATAGO_MODEL` name the engine.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { percentile, serve } from "./viewing.js";

const RECORD = join(import.meta.dirname, "../samples/self-play.sgf");
const [ROUNDS, STEPS, FRAME] = [15, 50, 1000 / 60];
/** In milliseconds, as a held key repeats. */
const REPEAT = 33;
/** As kifu asks for live analysis. */
const LIVE = { maxVisits: 2000, firstReportDuringSearchAfter: 0.03, reportDuringSearchEvery: 0.1 };

/**
 * Runs in the page. The time is from the last key to the end of the frame that draws a candidate.
 * @param {[steps: number, repeat: number]} pace
 */
async function timeAfterSteps([steps, repeat]) {
  for (let step = 0; step < steps; step++) {
    await new Promise((repeated) => setTimeout(repeated, repeat));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  }
  const start = performance.now();
  // The first frame takes the last position's candidates away.
  await new Promise(requestAnimationFrame);
  await new Promise((shown) => {
    const look = () => document.querySelector(".board .candidate") && shown(null);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    look();
  });
  await new Promise((drawn) => setTimeout(drawn));
  return performance.now() - start;
}

/**
 * A KataGo that is set up as kifu's, and gives the time to the first report that has a candidate.
 * @param {{ threads: number, batch: number }} choices
 */
function startKataGo({ threads, batch }) {
  const settings = `reportAnalysisWinratesAs=BLACK,numAnalysisThreads=2,numSearchThreadsPerAnalysisThread=${threads / 2},nnMaxBatchSize=${batch},nnCacheSizePowerOfTwo=18,nnMutexPoolSizePowerOfTwo=14,nnRandomize=true`;
  const { KIFU_KATAGO: program = "katago", KIFU_KATAGO_MODEL: model = "" } = process.env;
  const flags = ["-config", "/dev/null", "-override-config", settings, "-model", model];
  const engine = spawn(program, ["analysis", ...flags], { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const send = (/** @type {object} */ query) => engine.stdin.write(`${JSON.stringify(query)}\n`);
  let count = 0;

  async function time(/** @type {string[][]} */ moves, /** @type {object} */ effort) {
    const id = String(++count);
    await sleep(300);
    const start = performance.now();
    send({
      id,
      moves,
      rules: "japanese",
      komi: 6.5,
      boardXSize: 19,
      boardYSize: 19,
      includeOwnership: true,
      ...effort,
    });
    for (;;) {
      const reply = JSON.parse((await lines.next()).value);
      if (reply.error) throw new Error(reply.error);
      if (reply.id === id && reply.moveInfos?.length > 0) break;
    }
    const taken = performance.now() - start;
    send({ id: "end", action: "terminate", terminateId: id });
    return taken;
  }
  return { engine, time };
}

/** @param {{ black?: string, white?: string }} node */
function asMove({ black, white }) {
  const [x, y] = [...(black ?? white ?? "")].map((letter) => letter.charCodeAt(0) - 97);
  return [black ? "B" : "W", `(${x},${y})`];
}

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const [ours, own, least] = [[], [], []];
let kataGo;
for (let round = 0; round < ROUNDS; round++) {
  // Each round has a new server, which remembers no position.
  const first = 10 * round;
  const { server, url } = await serve(RECORD);
  await page.goto(`${url}#node=${first}`);
  await page.getByRole("button", { name: "Analysis", exact: true }).click();
  await page.locator(".board .candidate").first().waitFor({ timeout: 600_000 });
  ours.push(await page.evaluate(timeAfterSteps, [STEPS, REPEAT]));
  const [{ nodes }, { choices }] = await Promise.all(
    ["files/0/games/1", "engine"].map(async (route) => (await fetch(url + route)).json()),
  );
  await page.goto("about:blank");
  server.kill();

  if (!kataGo) {
    kataGo = startKataGo(choices);
    await kataGo.time([], LIVE);
  }
  const moves = nodes.slice(1, first + STEPS + 1).map(asMove);
  own.push(await kataGo.time(moves, LIVE));
  // With another komi it finds nothing in its cache.
  least.push(await kataGo.time(moves, { maxVisits: 2, komi: 7.5 }));
}
kataGo?.engine.kill();
await browser.close();

const [shown, reported, searched] = [ours, own, least].map((times) => percentile(times, 0.5));
const allowed = 1.5 * reported + 2 * FRAME;
console.log(
  `Candidates shown after ${shown.toFixed(0)} ms; the slowest of ${ROUNDS} took ${Math.max(...ours).toFixed(0)} ms`,
);
console.log(
  `KataGo alone, same query: ${reported.toFixed(0)} ms; 1.5 times that and two frames: ${allowed.toFixed(0)} ms`,
);
console.log(`KataGo alone, a search of two visits: ${searched.toFixed(0)} ms`);
