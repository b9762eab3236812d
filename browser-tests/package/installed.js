// The packed tarball, installed in an empty folder that is also a web site.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { startHost } from "../host.js";

export const test = base.extend({
  /** It has the package in node_modules and in kifu/, and the samples. */
  folder: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "kifu-package-"));
      const { version } = JSON.parse(readFileSync("dist/package/package.json", "utf8"));
      const tarball = resolve(`dist/kifu-${version}.tgz`);
      execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", "--prefix", folder, tarball]);
      cpSync(`${folder}/node_modules/kifu`, `${folder}/kifu`, { recursive: true });
      cpSync("samples", folder, { recursive: true });
      cpSync("samples/reviewed.sgf", `${folder}/game.sgf`);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  /** `show(markup)` opens it as a page of that site, and fails the test on any error that the page does not catch. */
  show: async ({ page, folder }, use) => {
    const host = await startHost(folder);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(async (markup) => {
      writeFileSync(`${folder}/index.html`, `<!doctype html><meta charset="utf-8">${markup}`);
      await page.goto(host.url);
      return host;
    });
    host.close();
    expect(errors).toEqual([]);
  },

  /** `run(script)` runs a module in Node there, and returns what it prints. */
  run: async ({ folder }, use) => {
    await use((script) => {
      writeFileSync(`${folder}/script.mjs`, script);
      return execFileSync(process.execPath, ["script.mjs"], {
        cwd: folder,
        encoding: "utf8",
        env: { ...process.env, FORCE_COLOR: "0" },
      });
    });
  },
});

export { expect };

/** The examples of the package's README, in one language. */
export function examples(folder, language) {
  const readme = readFileSync(`${folder}/kifu/README.md`, "utf8");
  return [...readme.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
}
