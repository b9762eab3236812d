// The npm package's `parse` beside @sabaki/sgf's, in one process. Both are given the same text, already in memory.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import sabaki from "@sabaki/sgf";
import { parse } from "../dist/package/node.js";

const ROUNDS = 7;

/**
 * In milliseconds.
 * @param {() => unknown} work
 */
async function time(work) {
  globalThis.gc?.();
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number[]} times */
function median(times) {
  return times.toSorted((a, b) => a - b)[times.length >> 1];
}

/** @param {string} name */
function corpus(name) {
  return readFileSync(join(process.env.KIFU_CORPUS ?? "", name));
}

// @sabaki/sgf would need gigabytes for all 50,000, so both get every tenth game.
const tygem = String(gunzipSync(corpus("tygem-50k.sgf.gz"))).split(/(?<=\)\n)/);
const texts = { Tygem: tygem.filter((_, index) => index % 10 === 0).join(""), Kogo: String(corpus("kogo.sgf")) };

for (const [name, text] of Object.entries(texts)) {
  const bytes = new TextEncoder().encode(text);
  const works = {
    "@sabaki/sgf": () => sabaki.parse(text),
    "parse, of the text": () => parse(text),
    "parse, of its bytes": () => parse(bytes),
    "and each game's info": async () => (await parse(bytes)).games.map((game) => game.info),
    "and each game's nodes": async () => (await parse(bytes)).games.map((game) => game.nodes),
  };
  const [ours, theirs] = [(await parse(text)).games.length, sabaki.parse(text).length];
  if (ours !== theirs) throw new Error(`${name}: kifu finds ${ours} games, and @sabaki/sgf ${theirs}`);

  /** @type {number[][]} */
  const times = Object.keys(works).map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of Object.values(works).entries()) times[index].push(await time(work));
  }
  console.log(`${name}: ${ours} games, ${(bytes.length / 1e6).toFixed(1)} MB`);
  for (const [index, label] of Object.keys(works).entries()) {
    const taken = median(times[index]);
    console.log(
      `  ${label.padEnd(24)}${taken.toFixed(1).padStart(9)} ms${(median(times[0]) / taken).toFixed(1).padStart(8)} times as fast`,
    );
  }
}
