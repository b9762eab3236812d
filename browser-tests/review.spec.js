import { readFileSync } from "node:fs";
import { expect, test, useTool } from "./app.js";
import { press } from "./editor.js";

const HUNG = '[FEN "m8/9/9/4d4/9/4G4/9/9/8M -/- w 1 - 1"]\n\n1.大(6-5-1)(5-5-1) *\n';

test("a review arrives as one edit that can be undone", async ({ page, view, file }) => {
  await view(file(HUNG, "game.pgn"), "node=1");
  await useTool(page, "Review with an engine");
  await expect(page.getByRole("dialog", { name: "Review" })).toContainText("White: 1 very bad", { timeout: 30_000 });
  await page.keyboard.press("Escape");
  await expect(page.locator(".comment")).toContainText("loses about");
  await expect(page.getByRole("button", { name: "Save", exact: true })).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("button", { name: "Save", exact: true })).toBeHidden();
});

test("a review outlives a reload, and can be cancelled", async ({ page, view, file }) => {
  await view(file(readFileSync("samples/gungi.pgn"), "game.pgn"));
  await useTool(page, "Review with an engine");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.reload();
  await press(page, "Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 30_000 });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Save", exact: true })).toBeHidden();
});
