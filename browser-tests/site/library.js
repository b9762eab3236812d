// The library, as a user handles it.

import { readFileSync } from "node:fs";
import { expect } from "../app.js";
import { press } from "../editor.js";

export const RECORD = "(;SZ[9]PB[Ada];B[aa];W[bb])";
export const WITH_COMMENT = RECORD.replace("[Ada]", "[Ada]C[Mine]");

export async function goToLibrary(page) {
  await page.goto(page.url().replace(/#.*/, "#"));
  await page.locator(".start").waitFor();
}

export function expectEntries(page, names) {
  return expect.poll(async () => (await page.locator(".library li b").allTextContents()).sort()).toEqual(names);
}

export function openEntry(page, name) {
  return page.locator(".library .row", { has: page.getByText(name, { exact: true }) }).click();
}

export async function actOn(page, name, action) {
  await press(page, `Rename, download or delete ${name}`);
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
}

/** The name and the bytes of what an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}
