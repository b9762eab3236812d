// The app with the real KataGo.

import { readFileSync } from "node:fs";
import { enterMode, expect, expectNode, test, useTool } from "../app.js";
import { expectRecord } from "../backends.js";
import { fromFileMenu, press, textbox, touchPoints } from "../editor.js";
import { candidates, PREVIEWS, pick, pressInGame, remark, score, standing, toggleAnalysis } from "../engine.js";
import { audit } from "../layout.js";
import { finishedGame } from "../study.js";

/** Starting it takes seconds on a slow machine. */
const patiently = expect.configure({ timeout: 60_000 });
test.describe.configure({ timeout: 240_000 });

const OPENING = "(;SZ[19]KM[6.5];B[pd];W[dp];B[pq];W[dd];B[qk];W[nc])";

for (const [side, steps, played, sign] of [
  ["Black", 2, "Q3", -1],
  ["White", 3, "D16", 1],
]) {
  test(`${side}'s blunder loses points, and is kept with its value`, async ({ page, view, file }) => {
    await view(file(OPENING));
    await toggleAnalysis(page);
    for (let step = 0; step < steps; step++) await press(page, "Next");
    await expectNode(page, steps);
    await patiently(candidates(page).nth(2)).toBeVisible();
    await expect(page.locator(".advice .owned")).toHaveCount(2);
    const before = await score(page);
    const visits = await remark(page).textContent();
    await patiently(remark(page)).not.toHaveText(visits);

    await touchPoints(page, "aa");
    await patiently(remark(page)).toHaveText(new RegExp(`^[\\d.]+ worse than ${played}$`));
    expect(Number.parseFloat(await remark(page).textContent())).toBeGreaterThan(5);
    expect(sign * ((await score(page)) - before)).toBeGreaterThan(5);
    await audit(page, "a blunder", PREVIEWS);
    await expect(page.getByRole("button", { name: "Save", exact: true })).toBeHidden();

    await press(page, "Keep");
    await expectRecord(page, side === "Black" ? ";B[aa]V[-" : ";W[aa]V[");
    expect(sign * (await page.evaluate(keptValue))).toBeGreaterThan(4);
    await press(page, "Undo");
    await expect(page.getByRole("button", { name: "Save", exact: true })).toBeHidden();
  });
}

async function keptValue() {
  const record = await (await fetch("files/0/games/1/record")).text();
  return Number(record.match(/V\[(.*?)\]/)[1]);
}

test("a 9×9 game is played by its hints to the count, saved and reviewed", async ({ page, view, file }, {
  outputDir,
}) => {
  await view(file(OPENING));
  await fromFileMenu(page, "New game");
  await pick(page, "9×9", "The engine", "Black", "Beginner");
  await press(page, "Start the game");
  const count = page.locator("kifu-count");
  const hint = page.locator("kifu-play p").filter({ hasText: "The engine would" });
  for (let moves = 0; ; moves += 2) {
    const isNext = (number) => Number(document.querySelector(".counter b")?.textContent) >= number;
    await Promise.any([page.waitForFunction(isNext, moves), count.waitFor()]);
    await standing(page).filter({ hasText: "Your move" }).or(count).locator("visible=true").waitFor();
    if (await count.isVisible()) break;
    await pressInGame(page, "Hint");
    const [, column, row] = (await hint.textContent()).match(/play ([A-J])(\d)/) ?? [];
    if (column) await touchPoints(page, "abcdefghi"["ABCDEFGHJ".indexOf(column)] + "abcdefghi"[9 - row]);
    else await pressInGame(page, "Pass");
  }
  await patiently(count).toContainText("The dead stones are as KataGo sees them.");
  await expect(count).not.toHaveClass(/stale/);
  await audit(page, "the count", PREVIEWS);
  await press(page, "Accept the count");
  await expect(standing(page)).toHaveText(/^Black wins by [\d.]+ points?$/);

  await pressInGame(page, "Save");
  await textbox(page, "File name").fill("played.sgf");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(page.locator(".toast.done")).toContainText("Saved");
  const saved = readFileSync(`${outputDir}/played.sgf`, "utf8");
  for (const part of [/PW\[KataGo \(Beginner\)\]/, /RE\[B\+[\d.]+\]/, /[BW]\[\]\s*;[BW]\[\]\s*TB\[/])
    expect(saved).toMatch(part);
  await pressInGame(page, "Review");
  await patiently(page.getByRole("dialog", { name: "Review" })).toContainText("KataGo (Beginner)");
});

test("the engine panel tests KataGo and remembers a choice, and a count can ask it", async ({ page, view, file }) => {
  await view(file(finishedGame()));
  await useTool(page, "Set up KataGo");
  await expect(page.getByRole("dialog")).toContainText(/KataGo 1\.[\d.]+, on the/);
  await pick(page, "Thorough");
  await press(page, "Test");
  await patiently(page.locator(".test")).toContainText(/It works.* [\d,]+ visits a second/);
  await audit(page, "the engine panel");
  await page.reload();
  await page.locator("kifu-file-status").waitFor({ state: "attached" });
  await useTool(page, "Set up KataGo");
  await expect(page.getByRole("radio", { name: "Thorough" })).toBeChecked();
  await press(page, "Close");

  await enterMode(page, "Count");
  await expect(page.locator(".stones .faded")).toHaveCount(1);
  await touchPoints(page, "bd");
  await expect(page.locator(".stones .faded")).toHaveCount(0);
  await press(page, "Ask KataGo");
  await patiently(page.locator(".stones .faded")).toHaveAttribute("data-point", "B4");
});
