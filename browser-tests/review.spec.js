import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, useTool } from "./app.js";
import { holdUp } from "./backends.js";
import { press } from "./editor.js";
import { PREVIEWS } from "./engine.js";
import { audit } from "./layout.js";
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

test("a review's bar covers nothing and tells the time left, and a double click starts one @sizes", async ({
  page,
  view,
  file,
}) => {
  await view(file(readFileSync("samples/gungi.pgn"), "game.pgn"));
  await useTool(page, "Review with an engine");
  await useTool(page, "Review with an engine");
  await expect(page.locator(".review-bar")).toContainText(/about .* left/, { timeout: 30_000 });
  await audit(page, "a running review", PREVIEWS);
  await expect(page.locator(".toast, dialog")).toHaveCount(0);
});

test("a summary waits for someone who was at the table, and can be had again", async ({ page, view, file }) => {
  file(HUNG_GENERAL, "other.pgn");
  await view(dirname(file(HUNG_GENERAL, "game.pgn")));
  await page.getByRole("link", { name: /game\.pgn/ }).click();
  await page.locator("kifu-file-status").waitFor({ state: "attached" });
  let leaving;
  await holdUp(page, "startReview", () => {
    leaving ??= page.goBack();
    return leaving;
  });
  await useTool(page, "Review with an engine");
  await page.locator(".collection").waitFor();
  await page.goForward();
  await expect(page.locator(".review-bar, dialog.review")).toContainText(/The review is done|Average loss/, {
    timeout: 30_000,
  });
  await page.getByRole("button", { name: /^(Dismiss|Close)$/ }).click();
  await useTool(page, "The last review's outcome");
  await expect(page.getByRole("dialog", { name: "Review" })).toBeVisible();
});

test("a review of another game is named, and can be cancelled from here", async ({ page, view, file }) => {
  const long = readFileSync("samples/gungi.pgn", "utf8");
  await view(file(`${long}\n\n${HUNG_GENERAL}`, "both.pgn"), "game=1");
  await useTool(page, "Review with an engine");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.evaluate(() => location.assign("#game=2"));
  // On the site each request waits for the position that the review is searching.
  const patiently = { timeout: 20_000 };
  await expect(page.locator(".counter")).toHaveText("0 / 1", patiently);
  await page.locator("kifu-file-status").waitFor({ state: "attached" });
  await useTool(page, "Review with an engine");
  await expect(page.getByRole("dialog")).toContainText("Game 1 of both.pgn is being reviewed.", patiently);
  await press(page, "Cancel that, review this");
  await expect(page.getByRole("row", { name: "Very bad" })).toBeVisible({ timeout: 30_000 });
});
