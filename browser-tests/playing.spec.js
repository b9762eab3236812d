import { readFileSync } from "node:fs";
import { enterMode, expect, test } from "./app.js";
import { expectRecord, gameData } from "./backends.js";
import { fromFileMenu, press, touchSquares } from "./editor.js";
import { expectMoves, PREVIEWS, pick, playFromHere, pressInGame, standing } from "./engine.js";
import { audit } from "./layout.js";
import { HUNG_GENERAL } from "./records.js";

test("Gungi is played on from a position, which stays as it is in its record @sizes", async ({ page, view, file }) => {
  const path = file(HUNG_GENERAL, "game.pgn");
  await view(path);
  await enterMode(page, "Play");
  // Weaker levels choose by chance, and may leave the general alone.
  await pick(page, "Full");
  await audit(page, "the terms");
  await press(page, "Play from here");
  await expect(standing(page)).toHaveText("Your move");
  await pressInGame(page, "Hint");
  await expect(page.locator("kifu-play p")).toContainText("The engine would play", { timeout: 20_000 });
  await expect(page.locator(".advice .way")).toHaveCount(1);
  await audit(page, "a hint", PREVIEWS);

  await touchSquares(page, "6-5", "5-5");
  await expectMoves(page, 2);
  await expectRecord(page, "取(5-5-1)");
  await pressInGame(page, "Take back");
  await expectMoves(page, 0);
  await touchSquares(page, "6-5", "7-5");
  await expectMoves(page, 2);

  await pressInGame(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(standing(page)).toHaveText("Black wins");
  await expectRecord(page, '[Black "kifu (Full)"]');
  await audit(page, "the end", PREVIEWS);
  await pressInGame(page, "Review");
  await expect(page.getByRole("dialog", { name: "Review" })).toBeVisible({ timeout: 30_000 });
  expect(readFileSync(path, "utf8")).toBe(HUNG_GENERAL);
});

test("a game outlives a reload, and the undo key takes back the user's move", async ({ page, view, file }) => {
  await view(file(HUNG_GENERAL, "game.pgn"));
  await playFromHere(page, "White", "Beginner");
  await touchSquares(page, "6-5", "7-5");
  await expectMoves(page, 2);
  await expect(page).toHaveURL(/play=white&level=beginner&node=2$/);
  await page.reload();
  await expect(standing(page)).toHaveText("Your move");
  await page.keyboard.press("ArrowLeft");
  await pressInGame(page, "Back to the game");
  await page.keyboard.press("Control+z");
  await expectMoves(page, 0);
});

test("taking back never makes a variation the game", async ({ page, view, file }) => {
  await view(file(HUNG_GENERAL, "game.pgn"));
  await playFromHere(page, "White", "Beginner");
  await touchSquares(page, "6-5", "7-5");
  await expectMoves(page, 2);
  await enterMode(page, "Read");
  await page.keyboard.press("Home");
  await touchSquares(page, "6-5", "6-4");
  await press(page, "Keep");
  await expectRecord(page, "(6-4-1)");
  await enterMode(page, "Play");
  await pressInGame(page, "Back to the game");
  await pressInGame(page, "Take back");
  await page.getByRole("dialog").getByRole("button", { name: "Take back" }).click();
  await expectMoves(page, 0);
});

test("a checkmate ends the game, and is its result", async ({ page, view }) => {
  await view("samples/gungi.pgn", "node=74");
  await playFromHere(page, "Black", "Full");
  await expect(standing(page)).toHaveText("White wins by checkmate", { timeout: 30_000 });
  await expect.poll(async () => (await gameData(page)).info.typed.result).toBe("W+");
  await pressInGame(page, "Take back");
  await expect(standing(page)).toContainText("Your move");
  expect((await gameData(page)).info.typed.result).toBeUndefined();
});

test("in a new game the engine begins if it has the first move, and drafts @sizes", async ({ page, view, file }) => {
  await view(file(HUNG_GENERAL, "game.pgn"));
  await fromFileMenu(page, "New game");
  await pick(page, "Gungi", "The engine", "Black");
  await page.getByRole("combobox", { name: "Mode" }).selectOption("advanced");
  await audit(page, "a new game");
  await press(page, "Start the game");
  await expectMoves(page, 1);
  await expectRecord(page, "1. 新帥(9-");
  await expect(standing(page)).toHaveText("Your move");
});
