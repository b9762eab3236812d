import { choose, expect, expectNode, goTo, test, useTool } from "./app.js";

const GAME =
  "(;SZ[9]PB[Ada]BR[3d]PW[Ben]RE[W+R]EV[Cup]KM[6.5]GC[White won.];B[aa]BL[3725];W[ba]WL[29.5]OW[3];B[ee]MN[101];W[ab])";

test("players, prisoners, clocks and whose turn it is", async ({ page, view, file }) => {
  await view(file(GAME.replace("RE[W+R]", "")), "node=4");
  await expect(page.getByRole("group", { name: "Black, to play" })).toHaveText("Ada3d0 prisoners1:02:05");
  await expect(page.getByRole("group", { name: "White", exact: true })).toHaveText("Ben1 prisoner0:29 (3)");
});

test("all game information has a panel, in which the result can be hidden", async ({ page, view, file }) => {
  await view(file(GAME));
  await page.keyboard.press("g");
  await expect(page.getByRole("dialog").locator("dd")).toHaveText([
    "Ada",
    "3d",
    "Ben",
    "Cup",
    "White wins by resignation",
    "6.5",
    "White won.",
    "game.sgf",
  ]);
  await page.keyboard.press("Escape");
  await expect(page.locator("body")).toContainText("White won.");

  await choose(page, "The result", "Hidden");
  await expect(page.locator("body")).not.toContainText(/resignation|won/);
  await useTool(page, "Game information");
  await expect(page.getByRole("dialog")).not.toContainText(/resignation|won/);
  await page.getByRole("button", { name: "Reveal" }).first().click();
  await expect(page.getByRole("dialog")).toContainText("White wins by resignation");
});

test("a merged game shows its own players in its branch", async ({ page, view, file }) => {
  await view(file("(;(;B[aa]PB[First])(;B[bb]PB[Second];W[cc]))"));
  await expect(page.locator(".player.black")).toContainText("First");
  await goTo(page, 3);
  await expect(page.locator(".player.black")).toContainText("Second");
});

test("move numbers follow MN, and the choice outlives the server", async ({ page, view, file }) => {
  await view(file(GAME), "node=4");
  await choose(page, "Move numbers", "All");
  await expect(page.locator(".numeral")).toHaveText(["2", "102", "101"]);
  await view("samples/gungi.pgn", "node=22");
  await expect(page.locator(".numeral").first()).toHaveText("11…");
});

test("findings wait behind a button, and a click goes to the node", async ({ page, view, file }) => {
  await view(file("(;FF[4]SZ[9];B[aa];W[bb];B[bb];W[zy])(;GM[2])"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByRole("button", { name: "2 errors and 1 warning in the file" }).click();
  await expect(page.getByRole("dialog")).toContainText("Othello");
  await page.getByRole("button", { name: "occupied point" }).click();
  await expectNode(page, 3);
});

test("a fault of form gets no warning sign, and is listed in the game information", async ({ page, view, file }) => {
  await view(file("(;FF[4]AP[Writer]PB[李];B[aa])"));
  await useTool(page, "Game information");
  await expect(page.locator("kifu-header .findings button")).toHaveCount(0);
  await page.getByRole("button", { name: "2 warnings" }).click();
  await expect(page.getByRole("dialog")).toContainText("AP[Writer]");
});

test("the encoding can be chosen from a menu", async ({ page, view, file }) => {
  await view(file(Buffer.from("(;PB[Jos\xe9];B[aa])", "latin1")), "node=1");
  await useTool(page, "Game information");
  await expect(page.getByLabel("Text encoding").locator(":checked")).toHaveText("Automatic (windows-1252)");
  await page.getByLabel("Text encoding").selectOption("windows-1251");
  await expect(page.locator(".player.black")).toContainText("Josй");
  await page.reload();
  await expect(page.locator(".player.black")).toContainText("Josй");
  await expectNode(page, 1);
});

test("an imported record opens with its comments", async ({ page, view }) => {
  await view("crates/kifu/tests/seeds/ugf/review.ugi", "node=3");
  await expect(page.locator(".comment")).toHaveText("終局");
});
