// Asking the engine and playing against it, for both games.

import { enterMode, expect, useTool } from "./app.js";
import { press } from "./editor.js";

/** What only starts in the engine's panels, and is whole elsewhere. */
export const PREVIEWS = ".row > *, .candidate .line, .remark, .who > *, h1, .review-bar p";

export async function toggleAnalysis(page) {
  const button = page.getByRole("button", { name: "Analysis", exact: true });
  await page.locator(".analysis-switch").waitFor({ state: "attached" });
  if (await button.isVisible()) await button.click();
  else await useTool(page, /^(Show|Hide) the analysis/);
}

export function candidates(page) {
  return page.locator("kifu-analysis .candidate:not([hidden])");
}

export function remark(page) {
  return page.locator("kifu-analysis .remark");
}

/** Black's lead, once it is shown. */
export async function score(page) {
  const text = await page.locator("kifu-analysis .score:not(:empty)").textContent();
  return Number(text.replace("B+", "").replace("W+", "-"));
}

export function standing(page) {
  return page.locator("kifu-play h2");
}

export function pressInGame(page, name) {
  return page.locator("kifu-play").getByRole("button", { name, exact: true }).click();
}

/** Picks radio buttons by their names. */
export async function pick(page, ...names) {
  for (const name of names) await page.getByRole("radio", { name, exact: true }).check();
}

export async function playFromHere(page, ...terms) {
  await enterMode(page, "Play");
  await pick(page, ...terms);
  await press(page, "Play from here");
  await standing(page).waitFor();
}

export function expectMoves(page, count) {
  return expect(page.locator(".counter")).toHaveText(`${count} / ${count}`, { timeout: 30_000 });
}
