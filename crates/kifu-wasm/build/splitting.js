// Splits the workbench's module in two: the functions that run on the way to a first board, and the rest. Which are the first
// is found by going that way here. A function that this misses only costs a visitor some waiting.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundling.js";
import { MODULES, ROOT, withConda } from "./wasm.js";

/** Records in other encodings and formats than the samples', since people's first files are. */
const SEEDS = join(ROOT, "crates/kifu-cli/tests/released/04bc8f2/records");
const RECORDS = ["go.sgf", "legacy.sgf", "undeclared.sgf", "damaged.sgf", "games/two.sgf", "gungi.pgn"];
const FEATURES = ["simd", "bulk-memory", "reference-types", "multivalue", "sign-ext", "nontrapping-float-to-int"];
const OLDEST_BINARYEN = 121;

function environment() {
  const version = spawnSync("wasm-split", ["--version"], { encoding: "utf8" }).stdout?.match(/\d+/)?.[0];
  if (Number(version) >= OLDEST_BINARYEN) return process.env;
  const advice = `The site needs wasm-split, of Binaryen ${OLDEST_BINARYEN} or later: https://github.com/WebAssembly/binaryen`;
  return withConda("binaryen", [`binaryen=${OLDEST_BINARYEN}`], advice);
}

/** @param {string[]} words */
function wasmSplit(...words) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const input = join(MODULES, "workbench_bg.wasm");
  execFileSync("wasm-split", [input, ...features, ...words], { env: environment(), stdio: "inherit" });
}

/** @param {string} folder It gets `workbench.wasm` and `workbench-rest.wasm`. */
export async function splitWorkbench(folder) {
  const instrumented = join(MODULES, "instrumented.wasm");
  const profile = join(MODULES, "first-board.profile");
  const script = join(MODULES, "rehearsal.mjs");
  wasmSplit("--instrument", "-o", instrumented);
  await bundle({ entryPoints: [join(ROOT, "crates/kifu-wasm/build/rehearsal.js")], outfile: script });
  const { rehearse } = await import(pathToFileURL(script).href);
  const files = RECORDS.map((name) => new File([readFileSync(join(SEEDS, name))], name.replace("/", "-")));
  writeFileSync(profile, await rehearse(readFileSync(instrumented), files));
  wasmSplit("--profile", profile, "-o1", join(folder, "workbench.wasm"), "-o2", join(folder, "workbench-rest.wasm"));
}
