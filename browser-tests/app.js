// Starts `kifu view` for a test, and fails the test on any error in the browser's console.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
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

  /** `view(paths, hash)` opens records, waits until the page is ready, and returns the server's process. */
  view: async ({ page }, use, { outputDir }) => {
    const servers = [];
    const errors = [];
    // The browser logs every refusal of an edit, and every look for a server that a test has killed.
    const isExpected = (text) =>
      /status of (409|422)/.test(text) || (servers.some(({ killed }) => killed) && /net::ERR/.test(text));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && !isExpected(message.text()) && errors.push(message.text()),
    );
    await use(async (paths, hash = "") => {
      mkdirSync(outputDir, { recursive: true });
      const server = spawn(resolve(PROGRAM), ["view", ...[paths].flat().map((path) => resolve(path)), "--no-open"], {
        stdio: ["ignore", "pipe", "ignore"],
        cwd: outputDir,
        env: { ...process.env, KIFU_DRAFTS: `${outputDir}/drafts`, KIFU_RECENT: `${outputDir}/recent.json` },
      });
      servers.push(server);
      const [url] = await once(createInterface(server.stdout), "line");
      await page.goto(`${url}#${hash}`);
      await page.locator("kifu-file-status, .start, .collection").waitFor({ state: "attached" });
      return server;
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

/** Goes to a node by its address. */
export async function goTo(page, node) {
  await page.evaluate((number) => {
    location.hash = `node=${number}`;
  }, node);
  await expect(page).toHaveURL(new RegExp(`game=1&node=${node}$`));
}

/** Presses keys, and expects a node after each. */
export async function walk(page, steps) {
  for (const [key, node] of steps) {
    await page.keyboard.press(key);
    await expectNode(page, node);
  }
}

/** Uses one of the header's tools, from the menu if it has no button. */
export async function useTool(page, name) {
  const button = page.locator("kifu-header").getByRole("button", { name });
  if (await button.isVisible()) return button.click();
  await page.getByRole("button", { name: "More", exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export async function enterMode(page, name) {
  const list = page.getByRole("button", { name: /^Mode:/ });
  await page.locator("kifu-mode-switch").waitFor();
  if (await list.isVisible()) await list.click();
  await page
    .locator("kifu-mode-switch .tabs, dialog.modes")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
  await drawn(page);
}

/** Writes a record as a web page, and returns that page's address. */
export function exported(record) {
  execFileSync(PROGRAM, ["export", record, "-o", `${record}.html`]);
  return String(pathToFileURL(`${record}.html`));
}

export function drawn(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export async function choose(page, setting, option) {
  await useTool(page, "Settings");
  await page.getByRole("radiogroup", { name: setting }).getByRole("radio", { name: option, exact: true }).check();
  await page.getByRole("button", { name: "Close" }).click();
}

/** Opens the overview, which a phone starts without, at one of its tabs. The graph has a tab only where room is short. */
export async function overview(page, tab = "Positions") {
  await page.locator("kifu-header").waitFor({ state: "attached" });
  if (await page.locator("kifu-explorer").isHidden())
    await page.getByRole("button", { name: "Overview", exact: true }).click();
  await page.getByRole("button", { name: "Positions", exact: true }).click();
  await drawn(page);
  const button = page.getByRole("button", { name: tab, exact: true });
  if (await button.isVisible()) await button.click();
  await drawn(page);
}
