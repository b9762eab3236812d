import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { enterMode, expect, expectNode, stones, test } from "./app.js";
import { drag, press, textbox } from "./editor.js";

function collection(file) {
  file("(;PB[Ada]PW[Bo]DT[2020-05-01]RE[B+R];B[pd];W[dp];B[pp];W[dd])", "a.sgf");
  // The same position by another order, and mirrored; then a game that shares only a corner, with the colours swapped.
  file(
    gzipSync(
      "(;CA[UTF-8]PB[Çem]PW[Ada]DT[2019]RE[W+R];B[dp];W[pp];B[dd];W[pd])(;PB[Dee]PW[Eli]RE[B+1.5];B[jj];W[dp];B[fq])",
    ),
    "b.sgf.gz",
  );
  file("(;PB[Fay]PW[Gus]DT[2021]RE[B+R];B[pd];W[dp];B[pp];W[qf])", "c.SGF");
  return dirname(file("no record", "d.sgf"));
}

function blacks(page) {
  return page.locator("a.game .black");
}

test("a folder is a table that sorts, filters and opens its games @phone", async ({ page, view, file }) => {
  await view(collection(file));
  await expect(blacks(page)).toHaveText(["Ada", "Çem", "Dee", "Fay"]);
  await press(page, "1 unread");
  await expect(page.getByRole("dialog")).toContainText("d.sgf: the file seems to be text with no game in it");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Sort by date" }).click();
  await expect(blacks(page)).toHaveText(["Çem", "Ada", "Fay", "Dee"]);
  await page.getByRole("button", { name: "Sort by date" }).click();
  await expect(blacks(page)).toHaveText(["Fay", "Ada", "Çem", "Dee"]);
  await page.getByRole("searchbox").fill("ADA");
  await expect(page.getByRole("status")).toHaveText("2 of 4 games");
  await blacks(page).last().click();
  await expect(page.locator(".player.black")).toContainText("Çem");
  await page.getByRole("link", { name: /^All/ }).click();
  await expect(blacks(page)).toHaveText(["Ada", "Çem"]);
});

test("a collection is searched from a position, and from a region @phone", async ({ page, view, file }) => {
  await view(collection(file));
  await blacks(page).first().click();
  await page.locator("kifu-file-status").waitFor({ state: "attached" });
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await enterMode(page, "Find");
  const finder = page.getByRole("region", { name: "Find in collection" });
  await expect(finder.getByRole("status")).toHaveText("3 games have this position");
  await expect(finder.locator(".next-moves .row")).toHaveText(["AD162 gameswins 50%", "BR141 gamewins 0%"]);
  await expect(page.locator(".next-move")).toHaveText(["A", "B"]);

  await page.locator(".next-move").first().click();
  await expect(finder.getByRole("link")).toHaveText([/Ada – Bo/, /Çem – Ada/]);
  await finder.getByRole("link", { name: "Çem" }).click();
  await expect(page).toHaveURL(/file=2&game=1&node=3$/);
  await expect.poll(() => stones(page)).toEqual(["black D16", "black D4", "white Q4"]);
  await expect(finder.getByRole("status")).toHaveText("3 games have this position");

  await drag(page, "mm", "ss");
  await expect(finder.getByRole("status")).toHaveText("4 games have this region");
  await finder.getByRole("link", { name: "Dee" }).click();
  await expect(page).toHaveURL(/game=2&node=2$/);
  await expect(finder.getByRole("status")).toHaveText("4 games have this region");
  await expect(page.locator(".next-move.black")).toHaveCount(1);
});

test("a game of Gungi is found among open files", async ({ page, view, file }) => {
  const copy = file(readFileSync("samples/gungi.pgn"), "copy.pgn");
  await view(["samples/gungi.pgn", copy, "samples/tour.sgf"], "node=35");
  await page.keyboard.press("s");
  await expect(page.getByText("2 games have this position")).toBeVisible();
  await expect(page.locator(".next-move")).toHaveCount(1);
  await page.getByRole("link", { name: "copy.pgn" }).click();
  await expectNode(page, 35);
});

test("a packed game is edited into a new file", async ({ page, view, file }) => {
  const folder = collection(file);
  await view(folder, "file=2&game=2&node=1");
  await page.keyboard.press("c");
  await textbox(page, "Comment").fill("Tengen");
  await page.keyboard.press("Control+s");
  await textbox(page, "File name").fill("mine.sgf");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
  expect(readFileSync(`${folder}/mine.sgf`, "utf8")).toContain(";B[jj]C[Tengen];W[dp]");
});
