// How long the frames take while a table of 100,000 games is scrolled.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { percentile, serve } from "./viewing.js";

const [COPIES, FRAMES, FRAME] = [2, 600, 1000 / 60];
/** The pixels of one frame. With the second, every row in sight is new each time. */
const PACES = { "A fling": 150, "Dragging the scroll bar": 6000 };

/**
 * A frame's time runs from its scroll event through its style, layout and paint. Its interval is the time since the frame
 * before, which also shows what rasterising costs.
 * @param {{ pixels: number, count: number }} scrolling
 */
async function timeFrames({ pixels, count }) {
  const list = /** @type {Element} */ (document.querySelector(".games kifu-virtual-list"));
  const frames = [];
  let [start, before] = [0, performance.now()];
  addEventListener("scroll", () => (start = performance.now()), { capture: true });
  while (frames.length < count) {
    list.scrollTop = (list.scrollTop + pixels) % (list.scrollHeight - list.clientHeight);
    const now = await new Promise(requestAnimationFrame);
    await new Promise((drawn) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = drawn;
      port2.postMessage(null);
    });
    frames.push({ time: performance.now() - start, interval: now - before });
    before = now;
  }
  return frames;
}

const folder = mkdtempSync(join(tmpdir(), "kifu-table-"));
const games = gunzipSync(readFileSync(join(process.env.KIFU_CORPUS ?? "", "tygem-50k.sgf.gz")));
for (let copy = 0; copy < COPIES; copy++) writeFileSync(join(folder, `${copy}.sgf`), games);
const { server, url } = await serve(folder);
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(url);
await page.getByText("100,000 games", { exact: true }).waitFor();

console.log(
  "| Scrolling | Median | 95th percentile | Within 16.7 ms | Shown without a skipped frame |\n|---|---|---|---|---|",
);
for (const [pace, pixels] of Object.entries(PACES)) {
  const frames = await page.evaluate(timeFrames, { pixels, count: FRAMES });
  const times = frames.map(({ time }) => time);
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  const counts = [frames.filter(({ time }) => time <= FRAME), frames.filter(({ interval }) => interval < 1.5 * FRAME)];
  const [inTime, unskipped] = counts.map(({ length }) => ((100 * length) / FRAMES).toFixed(1));
  console.log(`| ${pace} | ${median} ms | ${slow} ms | ${inTime}% | ${unskipped}% |`);
}
await browser.close();
server.kill();
rmSync(folder, { recursive: true });
