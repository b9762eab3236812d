import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, expectNode, test } from "./app.js";
import { press, tableCount, textbox } from "./editor.js";
import { audit, EXCERPTS } from "./layout.js";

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
  await expect(tableCount(page)).toHaveText("2 of 4 games");
  await blacks(page).last().click();
  await expect(page.locator(".player.black")).toContainText("Çem");
  await page.getByRole("link", { name: /^All/ }).click();
  await expect(blacks(page)).toHaveText(["Ada", "Çem"]);
});

test("the table's filter has fields, outlives a reload, and ignores folders @sizes", async ({ page, view, file }) => {
  await view(collection(file));
  await page.getByRole("searchbox").fill("test-results");
  await expect(tableCount(page)).toHaveText("0 of 4 games");
  await page.getByRole("searchbox").fill("");
  await press(page, "Filter");
  await textbox(page, "Player").fill("ada");
  await textbox(page, "From").fill("last year");
  await press(page, "Apply");
  await expect(page.getByRole("alert")).toContainText("Give dates as YYYY");
  await textbox(page, "From").fill("2019");
  await page.getByRole("combobox", { name: "Result" }).selectOption("won");
  await page.getByRole("combobox", { name: "The player's colour" }).selectOption("white");
  await audit(page, "the filter's fields");
  await press(page, "Apply");
  await expect(blacks(page)).toHaveText(["Çem"]);
  await page.reload();
  await expect(blacks(page)).toHaveText(["Çem"]);
  await audit(page, "a filtered table", `${EXCERPTS}, .chip .text`);
  await press(page, "Remove: ada as White");
  await expect(blacks(page)).toHaveText(["Ada", "Çem", "Fay"]);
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
