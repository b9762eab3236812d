// What the site's and the package's scripts and styles are built with.

import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { MODULES, ROOT } from "./wasm.js";

export const WEB = join(ROOT, "crates/kifu-web");
export const CRATE = join(ROOT, "crates/kifu-wasm");

/** @param {import("esbuild").BuildOptions} options */
export function bundle(options) {
  // The types of a module's bindings are in NAME.d.ts, and their code in NAME_bg.js.
  const bindings = ["workbench", "press", "records", "board"].map((name) => [
    `kifu-modules/${name}.js`,
    join(MODULES, `${name}_bg.js`),
  ]);
  return build({
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    tsconfig: join(CRATE, "tsconfig.json"),
    alias: Object.fromEntries(bindings),
    ...options,
  });
}

/**
 * The app's style sheets, in the order in which the program's page has them.
 * @param {string[]} folders
 */
export function styleSheets(...folders) {
  const inFolder = (/** @type {string} */ folder) =>
    readdirSync(join(WEB, folder))
      .filter((name) => name.endsWith(".css"))
      .sort()
      .map((name) => join(WEB, folder, name));
  return folders.flatMap(inFolder);
}

/** @param {string} rules */
export async function minifiedStyles(rules) {
  return (await transform(rules, { loader: "css", minify: true, charset: "utf8" })).code;
}

/** @param {string} folder */
export function copyLicenses(folder) {
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-FONT"])
    copyFileSync(join(WEB, name), join(folder, name));
}
