// The static site in a browser with a profile of its own, as a user has it: with storage that lasts, and with real files.

import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

export const SITE = resolve("dist/site");

/** Starts Chromium on a profile, whose user has agreed to let pages write the files that they are given. */
export function openProfile(playwright, folder, options) {
  // Safe Browsing may ask the network about a file that a page has written, and holds the write up meanwhile.
  const agreed = {
    profile: { default_content_setting_values: { file_system_write_guard: 1 } },
    safebrowsing: { enabled: false },
  };
  mkdirSync(`${folder}/Default`, { recursive: true });
  writeFileSync(`${folder}/Default/Preferences`, JSON.stringify(agreed));
  return playwright.chromium.launchPersistentContext(folder, options);
}

/** Drops files and folders of the disk on the page. Unlike a made-up event, this gives it their handles. */
export async function drop(page, ...paths) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
  await browser.detach();
}

/** Makes the browser one without File System Access, as Safari and Firefox are. */
export function withoutFileHandles(page) {
  return page.addInitScript(() => {
    delete window.showOpenFilePicker;
  });
}

/** Opens records on the site as `kifu view` would, and goes to an address there. */
export async function viewOnSite(page, url, paths, hash) {
  await page.goto(url);
  await page.locator(".start").waitFor();
  if (paths.length === 0) return;
  await drop(page, ...paths);
  await page.locator("kifu-file-status, .collection .count:not(.busy)").waitFor({ state: "attached" });
  if (!hash) return;
  await page.evaluate((address) => history.replaceState(null, "", address), `#${hash}`);
  await page.reload();
}
