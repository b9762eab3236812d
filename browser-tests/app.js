// Starts `kifu view` for a test, and fails the test on any error in the browser's console.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export const PROGRAM = process.env.KIFU ?? "target/debug/kifu";

export const test = base.extend({
  /** `file(contents, name)` writes a record and returns its path. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  file: async ({}, use, { outputDir }) => {
    await use((contents, name = "game.sgf") => {
      mkdirSync(outputDir, { recursive: true });
      writeFileSync(`${outputDir}/${name}`, contents);
      return `${outputDir}/${name}`;
    });
  },

  /** `view(path, hash)` opens a record and waits for its board. */
  view: async ({ page }, use) => {
    const servers = [];
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(async (path, hash = "") => {
      const server = spawn(PROGRAM, ["view", path, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
      servers.push(server);
      const [url] = await once(createInterface(server.stdout), "line");
      await page.goto(`${url}#${hash}`);
      await page.locator("svg.board").waitFor();
    });
    for (const server of servers) server.kill();
    expect(errors).toEqual([]);
  },
});

export { expect };

/** Waits until the page is at a node. The address is written after everything is drawn. */
export function expectNode(page, node) {
  return expect(page).toHaveURL(new RegExp(`node=${node}$`));
}

/** The stones on a Go board, such as "black A1". */
export function stones(page) {
  const describe = (all) => all.map(({ dataset }) => `${dataset.side} ${dataset.point}`).sort();
  return page.locator(".stones use").evaluateAll(describe);
}
