// The catalogues of all languages.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./wasm.js";

const FOLDER = join(ROOT, "crates/kifu-messages/catalogues");

/**
 * By their tags.
 * @param {RegExp} unused The ids to leave out.
 * @returns {Record<string, object>}
 */
export function catalogues(unused) {
  const read = (/** @type {string} */ name) => {
    const entries = Object.entries(JSON.parse(readFileSync(join(FOLDER, name), "utf8")));
    return Object.fromEntries(entries.filter(([id]) => !unused.test(id)));
  };
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(names.sort().map((name) => [basename(name, ".json"), read(name)]));
}
