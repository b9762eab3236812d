// Touching the board while reading: recorded moves are followed, and others are tried.

import { readFileSync } from "node:fs";
import { enterMode, expect, expectNode, exported, stones, test, useTool, walk } from "./app.js";
import { press, saved, touchPoints, touchSquares } from "./editor.js";

const LINE = "(;SZ[9];B[cc];C[A remark];W[gg](;B[ee])(;B[dd]))";
/** Black's last move has taken a ko, and White's corner point is a suicide for Black. */
const KO = "(;SZ[5];B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[ea];W[bb];B[cb])";
const GUNGI = '[Mode "intro"]\n\n1. 兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1) *\n';

for (const where of ["live", "exported"]) {
  async function open({ page, view, file }, record, hash = "", name = "game.sgf") {
    const path = file(record, name);
    await view(path, hash);
    if (where === "exported") await page.goto(`${exported(path)}#${hash}`);
  }

  test(`a recorded move is followed, at a fork or not, ${where} @phone`, async ({ page, view, file }) => {
    await open({ page, view, file }, LINE);
    await touchPoints(page, "cc", "gg", "dd");
    await expectNode(page, 5);
    await expect(page.getByRole("button", { name: "Take back" })).toBeHidden();
  });

  test(`any other move is tried, numbered, taken back and left, ${where} @phone`, async ({ page, view, file }) => {
    await open({ page, view, file }, LINE, "node=1");
    await touchPoints(page, "cb", "aa", "bc");
    await press(page, "Pass");
    await touchPoints(page, "dc", "gg", "cd");
    await expect(page.locator(".numeral")).toHaveText(["1", "2", "3", "5", "6", "7"]);
    expect(await stones(page)).not.toContain("black C7");
    await expect(page.locator(".player.white")).toContainText("1 prisoner");
    await expect(page.locator("kifu-info-box")).toContainText(/Trying 7: White C6.*not part of the record/);
    await expect(page.getByRole("button", { name: "Keep" })).toHaveCount(where === "live" ? 1 : 0);
    await expect(page).not.toHaveTitle(/^●/);
    await press(page, "Take back");
    await expect.poll(() => stones(page)).toContain("black C7");
    await press(page, "Return");
    await expect.poll(() => stones(page)).toEqual(["black C7"]);
    await walk(page, [["ArrowRight", 2]]);
  });

  test(`a touch that cannot be a move says why, ${where}`, async ({ page, view, file }) => {
    await open({ page, view, file }, KO, "node=9");
    for (const [point, words] of [
      ["bb", "B4 would retake the ko at once."],
      ["aa", "A5 would be a suicide."],
      ["ca", "Move 2: White C5"],
    ]) {
      await touchPoints(page, point);
      await expect(page.locator(".toast")).toContainText(words);
    }
    await press(page, "Go there");
    await expectNode(page, 2);
  });

  test(`a piece of Gungi shows its targets and follows the record, ${where} @phone`, async ({ page, view, file }) => {
    await open({ page, view, file }, GUNGI, "", "game.pgn");
    await touchSquares(page, "7-1");
    await expect(page.locator("[data-target]")).toHaveCount(where === "live" ? 2 : 1);
    await touchSquares(page, "6-1");
    await expectNode(page, 1);
    await touchSquares(page, "3-9");
    await expect(page.locator("kifu-piece-card")).toContainText(
      where === "live" ? "soldier" : "only the recorded moves",
    );
  });
}

for (const [game, record, name, play, kept] of [
  [
    "Go",
    LINE,
    "game.sgf",
    (page) => touchPoints(page, "aa", "bb"),
    "(;SZ[9];B[cc](;C[A remark];W[gg](;B[ee])(;B[dd]))\n(;W[aa];B[bb]))",
  ],
  [
    "Gungi",
    GUNGI,
    "game.pgn",
    (page) => touchSquares(page, "3-9", "4-9", "7-9", "6-9"),
    GUNGI.replace(" *", " (1... 兵(3-9-1)(4-9-1) 2. 兵(7-9-1)(6-9-1)) *"),
  ],
]) {
  test(`${game}: Keep writes the tried moves as one edit @phone`, async ({ page, view, file }) => {
    const path = file(record, name);
    await view(path, "node=1");
    await play(page);
    await expect(page.locator(".numeral")).toHaveCount(2);
    await page.getByRole("button", { name: "Keep" }).dblclick();
    await expect(page.locator("kifu-variations")).toContainText("In a variation");
    expect(await saved(page, path)).toBe(kept);
    await page.keyboard.press("Control+z");
    expect(await saved(page, path)).toBe(record);
  });
}

test("another mode puts the tried moves away, and offers to keep them", async ({ page, view, file }) => {
  await view(file(LINE), "node=1");
  await touchPoints(page, "aa");
  await enterMode(page, "Edit");
  await expect.poll(() => stones(page)).toEqual(["black C7"]);
  await page.locator(".toast").getByRole("button", { name: "Keep" }).click();
  await expect.poll(() => stones(page)).toEqual(["black C7", "white A9"]);
});

test("at a mistake the better move is on the board, and leads to its line", async ({ page, view, file }) => {
  await view(file("(;SZ[9](;B[aa]BM[1]V[-3];W[bb])(;B[ee])(;B[ii]BM[2])(;B[ai];W[ee]V[-8]))"), "node=1");
  await expect(page.locator(".board .better")).toHaveCount(1);
  await touchPoints(page, "ee");
  await expectNode(page, 3);
  await view("samples/gungi.pgn", "node=36");
  await expect(page.locator(".board .better-way")).toHaveCount(1);
});

test("a better move has its ring also where the next move is played", async ({ page, view, file }) => {
  await view(file("(;SZ[9](;B[aa]BM[1];W[ee])(;B[ee]))"), "node=1");
  await expect(page.locator(".board .better")).toHaveCount(1);
  await touchPoints(page, "ee");
  await expectNode(page, 2);
});

test("tried moves outlast a change of language", async ({ page, view, file }) => {
  await view(file("(;SZ[9];B[aa])"), "node=1");
  await touchPoints(page, "cc", "dd");
  await expect.poll(() => stones(page)).toHaveLength(3);
  await useTool(page, "Settings");
  await page.getByLabel("Language").selectOption("ja");
  await expect(page.locator("kifu-header")).toContainText("編集");
  await expect.poll(() => stones(page)).toHaveLength(3);
});

test("a touch on a tower shows its pieces by name, and how the top one moves @phone", async ({ page, view, file }) => {
  await view(file(readFileSync("samples/gungi.pgn"), "game.pgn"), "node=17");
  await touchSquares(page, "7-5");
  const card = page.getByRole("region", { name: "The chosen pieces" });
  await expect(card.getByRole("listitem")).toHaveText([/砲cannon.*Tier 3/, /槍lancer.*Tier 2/, /兵soldier.*Tier 1/]);
  await expect(card.getByRole("img", { name: "How the cannon moves from tier 3" }).locator("rect")).toHaveCount(12);
  await touchSquares(page, "7-5");
  await expect(card).toBeHidden();
});

test("tried moves that a step elsewhere has ended can be brought back", async ({ page, view, file }) => {
  await view(file(LINE), "node=1");
  await touchPoints(page, "aa", "bb");
  await page.locator('.row[data-node="4"]').click();
  await press(page, "Bring back");
  await expect.poll(() => stones(page)).toEqual(["black B8", "black C7", "white A9"]);
});

test("the offer to undo Keep ends with the next edit", async ({ page, view, file }) => {
  await view(file(LINE), "node=1");
  await touchPoints(page, "aa");
  await press(page, "Keep");
  const offer = page.locator(".toast").getByRole("button", { name: "Undo" });
  await expect(offer).toBeVisible();
  await page.keyboard.press("1");
  await expect(page.locator(".board .badge")).toHaveText("!");
  expect(await offer.count()).toBe(0);
});

test("a recorded drop is followed at once, and a choice of moves says which are recorded", async ({ page, view }) => {
  await view("samples/gungi.pgn", "node=4");
  await page.locator(".tray.white .held", { hasText: "兵" }).click();
  await touchSquares(page, "7-5");
  await expectNode(page, 5);
  await view("samples/gungi.pgn", "node=35");
  await touchSquares(page, "7-7", "8-6");
  await expect(page.getByRole("dialog").locator(".row")).toHaveText([
    /In the record/,
    /In the record/,
    "Tsuke: stack on top",
  ]);
});
