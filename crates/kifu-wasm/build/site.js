// `npm run site`: writes the static site to dist/site.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, CRATE, copyLicenses, minifiedStyles, styleSheets, WEB } from "./bundling.js";
import { catalogues } from "./catalogues.js";
import { splitWorkbench } from "./splitting.js";
import { buildModules, MODULES, ROOT } from "./wasm.js";

const SOURCE = join(CRATE, "site");
const SITE = join(ROOT, "dist/site");
const ON_DEMAND = ["press.wasm"];
const UNUSED_WORDS = /^(app\.element|booklet|page|tree|worksheet)\./;

/** @param {string} path */
function read(path) {
  return readFileSync(path, "utf8");
}

/** @param {string} folder */
async function writeRelease(folder) {
  buildModules("workbench", "press");
  await splitWorkbench(folder);
  copyFileSync(join(MODULES, "press_bg.wasm"), join(folder, "press.wasm"));
  for (const name of readdirSync(MODULES).filter((name) => name.endsWith(".png"))) {
    copyFileSync(join(MODULES, name), join(folder, name));
  }
  const languages = catalogues(UNUSED_WORDS);
  for (const [tag, entries] of Object.entries(languages))
    writeFileSync(join(folder, `${tag}.json`), JSON.stringify(entries));
  await bundle({
    entryPoints: { main: join(SOURCE, "page/main.js"), worker: join(SOURCE, "worker/main.js") },
    outdir: folder,
    define: { LANGUAGE_TAGS: JSON.stringify(Object.keys(languages)) },
  });
  const sheets = [
    ...styleSheets("app/styles", "board", "board/go", "board/gungi", "app/styles/live"),
    join(SOURCE, "page/site.css"),
  ];
  writeFileSync(join(folder, "main.css"), await minifiedStyles(sheets.map(read).join("")));
}

rmSync(SITE, { recursive: true, force: true });
const unnamed = join(SITE, "release");
mkdirSync(unnamed, { recursive: true });
await writeRelease(unnamed);

const page = read(join(WEB, "index.html"))
  .replace("<!-- styles and scripts -->", read(join(SOURCE, "head.html")))
  .replace("<!-- until the app starts -->", read(join(SOURCE, "body.html")));
const manifest = read(join(SOURCE, "manifest.webmanifest"));
const names = readdirSync(unnamed).sort();
const hash = createHash("sha256").update(page).update(manifest);
for (const name of names) hash.update(readFileSync(join(unnamed, name)));
const folder = `kifu-${hash.digest("hex").slice(0, 12)}`;
renameSync(unnamed, join(SITE, folder));

writeFileSync(join(SITE, "index.html"), page.replaceAll("RELEASE", folder));
writeFileSync(join(SITE, "manifest.webmanifest"), manifest.replaceAll("RELEASE", folder));
const release = { folder, files: names.filter((name) => !ON_DEMAND.includes(name)), onDemand: ON_DEMAND };
await bundle({
  entryPoints: { "service-worker": join(SOURCE, "service-worker/main.js") },
  outdir: SITE,
  format: "iife",
  define: { RELEASE: JSON.stringify(release) },
});
copyLicenses(SITE);
console.log("The site is in dist/site.");
