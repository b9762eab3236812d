// Compiles the WebAssembly modules, and writes their JavaScript and its types to target/wasm-modules.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const MODULES = join(ROOT, "target/wasm-modules");

const TARGET = "wasm32-unknown-unknown";

/**
 * The environment with some of conda-forge's packages on its path, for a machine that lacks them but has micromamba.
 * @param {string} folder Where they are kept.
 * @param {string[]} packages
 * @param {string} advice What to say without micromamba.
 */
export function withConda(folder, packages, advice) {
  const prefix = join(ROOT, "target", folder);
  const create = ["create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", ...packages];
  if (!existsSync(join(prefix, "bin")) && spawnSync("micromamba", create, { stdio: "inherit" }).status !== 0) {
    console.error(advice);
    process.exit(1);
  }
  return { ...process.env, PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}` };
}

/** The environment in which cargo has the target. */
function environment() {
  const library = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (existsSync(library.trim())) return process.env;
  const advice = `Rust cannot compile to WebAssembly yet. Run: rustup target add ${TARGET}`;
  return withConda("wasm-rust", ["rust=1.96", `rust-std-${TARGET}`], advice);
}

/**
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} env
 */
function cargo(words, env = process.env) {
  if (spawnSync("cargo", words, { cwd: ROOT, env, stdio: "inherit" }).status !== 0) process.exit(1);
}

/** @param {string[]} names Those of the programs in src/bin. */
export function buildModules(...names) {
  const folder = join(ROOT, "target/wasm-build");
  const programs = names.flatMap((name) => ["--bin", name]);
  const options = ["--locked", "--profile", "wasm", "--target", TARGET, "--target-dir", folder];
  // The reader looks at many bytes at a time. Every browser that the app's styles allow has these instructions.
  const vectors = ["--config", `target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`];
  cargo(["build", "--package", "kifu-wasm", ...programs, ...options, ...vectors], environment());
  const compiled = names.map((name) => join(folder, TARGET, "wasm", `${name}.wasm`));
  cargo(["run", "--locked", "--quiet", "--package", "kifu-wasm-tools", "--", MODULES, ...compiled]);
}
