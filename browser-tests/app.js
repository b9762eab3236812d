// Opens records for a test, in `kifu view` or on the static site, and fails the test on any error in the browser's console.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { openProfile, SITE, viewOnSite } from "./site.js";

export const PROGRAM = process.env.KIFU ?? "target/debug/kifu";

export const test = base.extend({
  /** Whether the project tests the site instead of the program. */
  onSite: [false, { option: true }],

  /** Further variables for the program. */
  environment: [{}, { option: true }],

  /** The folder of the browser's profile on the site. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  profile: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "kifu-profile-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  context: async ({ context, onSite, playwright, profile, launchOptions }, use) => {
    const used = onSite ? await openProfile(playwright, profile, launchOptions) : context;
    await use(used);
    await used.close();
  },

  /** `file(contents, name)` writes a record and returns its path. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  file: async ({}, use, { outputDir }) => {
    await use((contents, name = "game.sgf") => {
      mkdirSync(outputDir, { recursive: true });
      writeFileSync(`${outputDir}/${name}`, contents);
      return `${outputDir}/${name}`;
    });
  },

  /** `view(paths, hash)` opens records, waits until the page is ready, and returns the server's process or the site's host. */
  view: async ({ page, onSite, environment }, use, { outputDir }) => {
    const servers = [];
    const hosts = [];
    const errors = [];
    // The browser logs every refusal of an edit, and every look for a server that a test has killed.
    const isExpected = (text) =>
      /status of (409|422)/.test(text) ||
      ([...servers, ...hosts].some(({ killed, isDown }) => killed || isDown) && /net::ERR/.test(text));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && !isExpected(message.text()) && errors.push(message.text()),
    );
    async function inProgram(paths, hash) {
      const server = spawn(resolve(PROGRAM), ["view", ...paths.map((path) => resolve(path)), "--no-open"], {
        stdio: ["ignore", "pipe", "ignore"],
        cwd: outputDir,
        env: {
          ...process.env,
          KIFU_DRAFTS: `${outputDir}/drafts`,
          KIFU_RECENT: `${outputDir}/recent.json`,
          KIFU_PROGRESS: `${outputDir}/progress.json`,
          KIFU_ENGINE_CHOICES: `${outputDir}/engine.json`,
          ...environment,
        },
      });
      servers.push(server);
      const [url] = await once(createInterface(server.stdout), "line");
      await page.goto(`${url}#${hash}`);
      return server;
    }
    /** Each host has a port, and so a library, of its own. */
    async function onHost(paths, hash) {
      const host = await startHost(SITE);
      hosts.push(host);
      // The site writes to what is dropped on it, and the samples must stay as they are.
      const copy = (path) => {
        cpSync(path, `${outputDir}/${path}`);
        return `${outputDir}/${path}`;
      };
      await viewOnSite(
        page,
        host.url,
        paths.map((path) => (path.startsWith("samples/") ? copy(path) : path)),
        hash,
      );
      return host;
    }
    await use(async (paths, hash = "") => {
      mkdirSync(outputDir, { recursive: true });
      const backend = await (onSite ? onHost : inProgram)([paths].flat(), hash);
      await page.locator("kifu-file-status, .start, .collection").waitFor({ state: "attached" });
      return backend;
    });
    for (const server of servers) server.kill();
    for (const host of hosts) host.close();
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
  const mode = page
    .locator("kifu-mode-switch .tabs, dialog.modes")
    .getByRole("button", { name: new RegExp(`^${name}`) });
  if (await list.isVisible()) await list.click();
  else if (["Guess", "Mistakes", "Count"].includes(name))
    await page.locator("kifu-mode-switch .tabs > :last-child").click();
  await mode.last().click();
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
