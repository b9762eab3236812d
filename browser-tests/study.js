// Solving and guessing, for the tests of the app and of the package.

import { expect } from "@playwright/test";
import { drawn } from "./app.js";
import { touchPoints } from "./editor.js";

export function headline(page) {
  return page.locator(".study-card h2");
}

export function words(page) {
  return page.locator(".study-card .words");
}

/** Plays a student's moves, each once the opponent has replied. */
export async function play(page, ...points) {
  for (const point of points) {
    await drawn(page);
    await page.locator(".study-card:not([aria-busy=true])").waitFor();
    await touchPoints(page, point);
  }
}

export async function expectProblem(page, place) {
  await expect(page.locator(".study-card .corner")).toHaveText(place);
}

/** A finished game on 7×7, with a dead white stone on B4: Black has 21 points and a prisoner, and White 14. */
export function finishedGame(root = "") {
  const walls = [..."abcdefg"].map((row) => `;B[d${row}];W[e${row}]`).join("");
  return `(;SZ[7]KM[0.5]RU[Japanese]${root}${walls};B[];W[bd];B[];W[])`;
}
