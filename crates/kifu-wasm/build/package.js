// `npm run package`: packs the npm package as dist/kifu-VERSION.tgz.

import { execSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, CRATE, copyLicenses } from "./bundling.js";
import { catalogues } from "./catalogues.js";
import { elementStyles } from "./element-styles.js";
import { buildModules, MODULES, ROOT } from "./wasm.js";

const SOURCE = join(CRATE, "package");
const FOLDER = join(ROOT, "dist/package");
/** `parse` draws and counts nothing, and a board edits nothing, so each has a module of its own. */
const WASM = ["records", "board"];
/** The element carries every language, so it leaves out the words of all that it cannot do. */
const UNUSED_WORDS = new RegExp(
  "^(app\\.(analyze|collection|edit|engine|findings|header|overview|play|settings|site)" +
    "|booklet|finding|note|page|review|saved|tree|worksheet)\\.|^refusal\\.katago",
);

buildModules(...WASM);
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
await bundle({
  entryPoints: {
    index: join(SOURCE, "for-browsers.js"),
    node: join(SOURCE, "for-node.js"),
    element: join(SOURCE, "element/main.js"),
    "element-node": join(SOURCE, "element/for-node.js"),
    "element-worker": join(SOURCE, "element/worker.js"),
  },
  outdir: FOLDER,
  external: ["node:*"],
  // A program may print an object, and its class should have a name then.
  keepNames: true,
  define: {
    ELEMENT_STYLES: JSON.stringify(await elementStyles()),
    CATALOGUES: JSON.stringify(catalogues(UNUSED_WORDS)),
  },
});
for (const name of WASM) copyFileSync(join(MODULES, `${name}_bg.wasm`), join(FOLDER, `${name}.wasm`));
for (const name of ["index.d.ts", "element.d.ts"]) copyFileSync(join(SOURCE, name), join(FOLDER, name));
copyFileSync(join(ROOT, "docs/javascript.md"), join(FOLDER, "README.md"));
cpSync(join(SOURCE, "demo"), join(FOLDER, "demo"), { recursive: true });
for (const name of ["reviewed.sgf", "gungi.pgn"]) copyFileSync(join(ROOT, "samples", name), join(FOLDER, "demo", name));
copyLicenses(FOLDER);

const version = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m)?.[1];
const { name, ...rest } = JSON.parse(readFileSync(join(SOURCE, "manifest.json"), "utf8"));
writeFileSync(join(FOLDER, "package.json"), JSON.stringify({ name, version, ...rest }, null, 2));
execSync("npm pack --silent --pack-destination ..", { cwd: FOLDER });
console.log(`The package is dist/${name}-${version}.tgz, and unpacked in dist/package.`);
