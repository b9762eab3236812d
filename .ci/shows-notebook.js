// usage: node shows-notebook.js FILE    Fails unless this output of a notebook's cell shows a reader that steps, and leaves its page alone.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";

const address = pathToFileURL(process.argv[2]).href;
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: 760, height: 700 } });
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(address);
  const reader = page.frameLocator("iframe");
  await reader.getByRole("button", { name: "Next", exact: true }).click();
  await expect(reader.locator(".counter b")).toHaveText("1");
  await reader.getByRole("button", { name: "Study" }).click();
  await reader
    .getByRole("dialog")
    .getByRole("button", { name: /^Guess/ })
    .click();
  await expect(reader.locator(".counter")).toHaveCount(0);
  await expect(reader.locator("svg.board")).toBeVisible();
  expect([page.url(), errors]).toEqual([address, []]);
} finally {
  await browser.close();
}
