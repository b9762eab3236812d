import { readFileSync } from "node:fs";
import { expect, test, useTool } from "./app.js";
import { holdUp } from "./backends.js";
import { press } from "./editor.js";
import { HUNG_GENERAL } from "./records.js";

test("a review arrives as one edit that can be undone", async ({ page, view, file }) => {
  await view(file(HUNG_GENERAL, "game.pgn"));
  await useTool(page, "Review with an engine");
  const veryBad = page.getByRole("row", { name: "Very bad" }).getByRole("cell");
  await expect(veryBad).toHaveText(["0", "1"], { timeout: 30_000 });
  await page.getByRole("dialog").getByRole("button", { name: "The deciding mistake" }).click();
  await expect(page.locator(".comment")).toContainText("loses about");
  await expect(page.getByRole("button", { name: "Save", exact: true })).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("button", { name: "Save", exact: true })).toBeHidden();
});

test("a review that ends leaves the keys to someone who is writing", async ({ page, view, file }) => {
  await view(file(HUNG_GENERAL, "game.pgn"));
  await holdUp(page, "startReview", () => page.getByRole("textbox", { name: "Comment" }).waitFor());
  await useTool(page, "Review with an engine");
  await page.keyboard.press("c");
  await expect(page.getByText("The review is done.")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("textbox", { name: "Comment" })).toBeFocused();
  await press(page, "Summary");
  await expect(page.getByRole("dialog", { name: "Review" })).toBeVisible();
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
