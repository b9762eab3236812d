// How soon `kifu view` shows Kogo's Joseki Dictionary, beside the time that @sabaki/sgf takes to parse it, and how long
// a step takes to draw.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import sabaki from "@sabaki/sgf";
import config from "../playwright.config.js";
import { percentile, serve } from "./viewing.js";

/** @import { Page } from "@playwright/test" */

const RECORD = join(process.env.KIFU_CORPUS ?? "", "kogo.sgf");
const [ROUNDS, STEPS, FRAME] = [9, 600, 1000 / 60];
/** Opening or closing a tab keeps the browser busy for a while, which should count against neither side. */
const REST = 1000;
const FIRST_PARSE = `const { parseFile } = require("@sabaki/sgf"), start = performance.now();
parseFile(process.argv[1]);
console.log(performance.now() - start);`;

/**
 * Starts the server, and returns once the frame with the board has been drawn.
 * @param {Page} page
 */
async function view(page) {
  const { server, url } = await serve(RECORD);
  await page.goto(url, { waitUntil: "commit" });
  await page.evaluate(async () => {
    while (!document.querySelector("svg.board[viewBox]")) await new Promise(requestAnimationFrame);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  });
  return server;
}

/**
 * Wanders through the tree as fast as a held key repeats. A step's time is its key's handler, and then its frame's scripts, style, layout
 * and paint; the wait for that frame to begin is left out.
 * @param {number} count
 */
async function timeSteps(count) {
  const keys = [
    "ArrowRight",
    "ArrowRight",
    "ArrowRight",
    "ArrowRight",
    "ArrowDown",
    "ArrowLeft",
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "PageUp",
  ];
  const times = [];
  for (let random = 1; times.length < count; random = (random * 48271) % 2147483647) {
    await new Promise((repeated) => setTimeout(repeated, 30));
    const before = document.querySelector(".unseen")?.firstChild;
    const frame = new Promise((drawn) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => drawn(performance.now() - start);
        port2.postMessage(null);
      });
    });
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[random % keys.length], bubbles: true }));
    const time = performance.now() - start + (await frame);
    // A key that led nowhere is no step.
    if (document.querySelector(".unseen")?.firstChild !== before) times.push(time);
  }
  return times;
}

const browser = await chromium.launch(config.use.launchOptions);
const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
const [ours, first, repeated] = [[], [], []];
for (let round = 0; round < ROUNDS; round++) {
  const page = await context.newPage();
  await sleep(REST);
  let start = performance.now();
  const server = await view(page);
  ours.push(performance.now() - start);
  server.kill();
  await page.close();
  await sleep(REST);
  // Only the parse is timed, not Node's start or the loading of the package.
  first.push(Number(execFileSync(process.execPath, ["-e", FIRST_PARSE, RECORD], { cwd: import.meta.dirname })));
  start = performance.now();
  sabaki.parseFile(RECORD);
  repeated.push(performance.now() - start);
}
const shown = percentile(ours, 0.5);
console.log(`Board shown in ${shown.toFixed(0)} ms`);
for (const [name, times] of Object.entries({ first, repeated })) {
  const parsed = percentile(times, 0.5);
  console.log(`@sabaki/sgf, ${name} parse: ${parsed.toFixed(0)} ms; ratio ${(shown / parsed).toFixed(2)}`);
}

const page = await context.newPage();
const server = await view(page);
for (const tab of ["Positions", "Tree"]) {
  await page.getByRole("button", { name: tab, exact: true }).click();
  const times = await page.evaluate(timeSteps, STEPS);
  const inTime = (100 * times.filter((time) => time <= FRAME).length) / times.length;
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  console.log(
    `Steps with ${tab} open: median ${median} ms, 95th percentile ${slow} ms, ${inTime.toFixed(1)}% within a frame`,
  );
}
server.kill();
await browser.close();
