// The explorer on ten copies of the 50,000 games, beside one `kifu check` of them. It reads the server's memory from Linux.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { PROGRAM, percentile, serve } from "./viewing.js";

const [COPIES, GAMES, ROUNDS, DEPTH] = [10, 50_000, 3, 30];
/** As many as the app asks for. */
const MOST_LISTED = 200;

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {string} url */
async function answer(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return response.json();
}

/** @param {string} url */
async function untilListed(url) {
  while (!(await answer(`${url}files?from=${COPIES * GAMES}`)).is_complete) await sleep(20);
}

/**
 * Follows the most frequent move from the empty board.
 * @param {string} url
 * @param {Record<string, string>} filter
 */
async function stepTimes(url, filter) {
  /** @type {string[]} */
  const line = [];
  const times = [];
  while (line.length < DEPTH) {
    const query = new URLSearchParams({ node: "0", most: String(MOST_LISTED), ...filter });
    if (line.length > 0) query.set("after", line.join(" "));
    const start = performance.now();
    const { next } = await answer(`${url}files/0/games/1/matches?${query}`);
    times.push(performance.now() - start);
    line.push(next[0].text);
  }
  return times;
}

/** @param {string} folder */
async function round(folder) {
  const check = await timed(() => execFileSync(PROGRAM, ["check", "--quiet", folder], { stdio: "ignore" }));
  const start = performance.now();
  const { server, url } = await serve(folder);
  await untilListed(url);
  const table = performance.now() - start;
  const opening = await timed(() => answer(`${url}files/0/games/1`));
  const plain = await stepTimes(url, {});
  const filtered = await stepTimes(url, { result: "black" });
  const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8")) ?? [];
  server.kill();
  return {
    "`kifu check`": check,
    "Listing the games, with the table": table,
    "Opening a game, of a file of 70 MB": opening,
    "A step, median": percentile(plain, 0.5),
    "A step, slowest": Math.max(...plain),
    "Under a filter, median": percentile(filtered, 0.5),
    "Under a filter, slowest": Math.max(...filtered),
    megabytes: (Number(peak) * 1024) / 1e6,
  };
}

const folder = mkdtempSync(join(tmpdir(), "kifu-explorer-"));
const games = gunzipSync(readFileSync(join(process.env.KIFU_CORPUS ?? "", "tygem-50k.sgf.gz")));
for (let copy = 0; copy < COPIES; copy++) writeFileSync(join(folder, `${copy}.sgf`), games);
/** @type {Record<string, number>[]} */
const rounds = [];
while (rounds.length < ROUNDS) rounds.push(await round(folder));
rmSync(folder, { recursive: true });

/** @param {string} key */
function median(key) {
  const figures = rounds.map((each) => each[key]);
  return percentile(figures, 0.5);
}

console.log("| Work | Time | `check` takes so many times as long |\n|---|---|---|");
for (const work of Object.keys(rounds[0]).filter((key) => key !== "megabytes")) {
  console.log(`| ${work} | ${median(work).toFixed(1)} ms | ${(median("`kifu check`") / median(work)).toFixed(2)} |`);
}
console.log(`\nThe server peaks at ${median("megabytes").toFixed(0)} MB.`);
