import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { enterMode, expect, exported, stones, test, useTool } from "./app.js";
import { expectRecord } from "./backends.js";
import { press, textbox, touchPoints, touchSquares } from "./editor.js";
import { audit } from "./layout.js";
import { expectProblem, headline, play, words } from "./study.js";

const SAMPLES = readFileSync("samples/problems.sgf", "utf8");
const MATE = readFileSync("samples/problem.pgn", "utf8");
const CORNER = "AB[ac][bc][cc][dc][db]AW[ab][bb][cb]";

async function solve(page, view, path) {
  await view(path);
  await enterMode(page, "Solve");
  await headline(page).waitFor();
}

test("a set is solved from an exported page, with a miss and a retry @sizes @program", async ({ page, file }) => {
  const address = exported(file(SAMPLES, "homework"));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(address);
  await expectProblem(page, "1 of 4");
  await expect(headline(page)).toHaveText("Black to play");
  await expect(page.locator("body")).not.toContainText(/snapback\.|Correct|Wrong/);
  await expect(page.locator(".board .variation, kifu-explorer, kifu-variations")).toHaveCount(0);
  await audit(page, "a problem");

  await play(page, "sa");
  await expect(headline(page)).toHaveText("Wrong");
  await expect(words(page)).toHaveText("Wrong. White captures and connects.");
  await audit(page, "a wrong line");
  await press(page, "Retry");
  await play(page, "ra");
  await expect(words(page)).toContainText("has one liberty left");
  await play(page, "ra");
  await expect(headline(page)).toHaveText("Right");
  await expect(words(page)).toHaveText("Correct. That is a snapback.");

  for (const [place, moves] of [
    ["2 of 4", ["as"]],
    ["3 of 4", ["os", "ps"]],
    ["4 of 4", ["ba", "ca"]],
    ["1 of 4", ["ra", "ra"]],
  ]) {
    await press(page, "Next");
    await expectProblem(page, place);
    if (place === "1 of 4") await expect(words(page)).toContainText("Once more");
    await play(page, ...moves);
    await expect(headline(page)).toHaveText("Right");
  }
  await press(page, "Next");
  const result = "homework: 3 of 4 right at the first try.\nAfter a miss: problem 1";
  await expect(words(page)).toHaveText(result);
  await audit(page, "the result");
  await press(page, "Copy result");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(result);

  await page.goto("about:blank");
  await page.goto(address);
  await expect(words(page)).toHaveText(result);
  await press(page, "1 of 4");
  await expect(page.locator(".tile svg.board")).toHaveCount(4);
  await audit(page, "the list");
});

test("no key, wheel or move gives the answer away, and a move that the record lacks is called that", async ({
  page,
  view,
}) => {
  await solve(page, view, "samples/problems.sgf");
  const start = await stones(page);
  for (const key of ["ArrowRight", "End", "Space", "o"]) await page.keyboard.press(key);
  await page.locator("svg.board").hover();
  await page.mouse.wheel(0, 100);
  await play(page, "oa");
  await expect(headline(page)).toHaveText("Not in the record");
  expect(await stones(page)).toEqual([...start, "black P19"].sort());
});

test("the opponent varies its resistance, and keeps to lines that can be solved", async ({ page, view, file }) => {
  const lines = ";B[ba](;W[da]C[Only a remark.])(;W[aa];B[ca]C[RIGHT])(;W[ca]N[Variation];B[da])";
  await solve(page, view, file(`(;${CORNER}PL[W]${lines})`));
  await expect(headline(page)).toHaveText("Black to play");
  for (const [reply, answer] of [
    ["A19", "ca"],
    ["C19", "da"],
    ["A19", "ca"],
  ]) {
    await play(page, "ba");
    await expect.poll(() => stones(page)).toContain(`white ${reply}`);
    await play(page, answer);
    await expect(headline(page)).toHaveText("Right");
    await expect(words(page)).not.toContainText("RIGHT");
    await press(page, "Retry");
  }
});

test("hints close in on the move, the answer plays itself, and exploring is free", async ({ page, view }) => {
  await solve(page, view, "samples/problems.sgf");
  for (const _ of [1, 2, 3]) await press(page, "Hint");
  await expect(page.locator(".board .region")).toHaveAttribute("d", /^M1650[ ,]?-50/);
  await press(page, "Answer");
  await expect(headline(page)).toHaveText("A right line", { timeout: 15_000 });
  await touchPoints(page, "oa");
  await expect.poll(() => stones(page)).toContain("white P19");
  await press(page, "1 of 4");
  await expect(page.locator(".tile").first().getByRole("img", { name: "Missed" })).toBeVisible();
});

test("a book in one tree has each problem cropped, and says where it has no verdict or answer", async ({
  page,
  view,
  file,
}) => {
  await solve(page, view, file(`(;C[A book](;${CORNER}(;B[ba])(;B[aa]))(;AB[rr]AW[qr]C[White to play and kill.]))`));
  await expect(page.locator(".coordinates")).not.toContainText("T");
  await play(page, "aa");
  await expect(headline(page)).toHaveText("Another line");
  await expect(words(page)).toContainText("does not say what is right");
  await press(page, "Next");
  await expect(headline(page)).toHaveText("White to play");
  await expect(words(page)).toContainText("has no answer");
  await expect(page.locator(".coordinates")).not.toContainText("A");
  await press(page, "I solved it");
  await expectProblem(page, "1 of 2");
});

test("a turned problem with swapped colours is solved by the same shape", async ({ page, view }) => {
  await page.addInitScript(() => {
    let count = 0;
    Math.random = () => 0.4 + ++count / 1e6;
  });
  await solve(page, view, "samples/problems.sgf");
  await press(page, "1 of 4");
  await page.getByRole("checkbox", { name: "Turn the board and swap colours" }).check();
  await press(page, "Close");
  await expect(headline(page)).toHaveText("White to play");
  await expect(words(page)).toHaveText("Capture the two black stones.");
  await play(page, "bs", "bs");
  await expect(headline(page)).toHaveText("Right");
});

test("giving up on a wrong line is a miss, and a double click presses one button", async ({ page, view, file }) => {
  await solve(page, view, file(`(;${CORNER}(;B[ba]C[Correct])(;B[aa];W[ba];B[da]))`));
  await play(page, "aa");
  await expect.poll(() => stones(page)).toContain("white B19");
  await page.getByRole("button", { name: "Retry" }).dblclick({ delay: 40 });
  await play(page, "ba");
  await expect(headline(page)).toHaveText("Right");
  await expect(page.locator(".progress > .is-retried")).toHaveCount(1);
});

test("progress is remembered", async ({ page, view }) => {
  await solve(page, view, "samples/problems.sgf");
  await play(page, "ra", "ra");
  await press(page, "Next");
  await expectProblem(page, "2 of 4");
  await expect(page).toHaveURL(/game=2/);
  await page.reload();
  await expectProblem(page, "2 of 4");
  await expect(page.locator(".progress > .is-solved")).toHaveCount(1);
});

test("progress outlasts the program's port @program", async ({ page, view }) => {
  await solve(page, view, "samples/problems.sgf");
  const stored = page.waitForResponse((answer) => answer.request().method() === "POST");
  await play(page, "ra", "ra");
  await stored;
  await solve(page, view, "samples/problems.sgf");
  await expect(page.locator(".progress > .is-solved")).toHaveCount(1);
});

test("a problem of Gungi is solved by the rules", async ({ page, view }) => {
  await solve(page, view, "samples/problem.pgn");
  await touchSquares(page, "9-9", "5-9");
  await expect(headline(page)).toHaveText("Not in the record");
  await press(page, "Retry");
  await touchSquares(page, "9-9", "1-9");
  await expect(headline(page)).toHaveText("Right");
});

test("an exported problem of Gungi shows no recorded move before it is made @program", async ({ page, file }) => {
  await page.goto(exported(file(MATE, "mate.pgn")));
  await touchSquares(page, "9-9");
  await expect(page.locator(".board .chosen")).toHaveCount(1);
  await expect(page.locator(".board .destination")).toHaveCount(0);
  await touchSquares(page, "5-9");
  await expect(headline(page)).toHaveText("Not in the record");
  await press(page, "Retry");
  await touchSquares(page, "9-9", "1-9");
  await expect(headline(page)).toHaveText("Right");
});

test("a player's marked mistakes become problems that name no better move @sizes", async ({ page, view, file }) => {
  const blackErrs = "(;B[aa]BM[2]C[E5 is better.]LB[ee:A];W[bb])(;B[ee]C[The centre.];W[ff])";
  await view(file(`(;SZ[9];B[cc](;W[ii]BM[1]C[Now E5.]LB[ee:A]${blackErrs})(;W[gg]))`));
  await enterMode(page, "Mistakes");
  await expect(headline(page)).toHaveText("Improve White’s move 2");
  await audit(page, "a mistake");
  await press(page, "Black");
  await expect(headline(page)).toHaveText("Improve Black’s move 3");
  await expectProblem(page, "1 of 1");
  await play(page, "aa");
  await expect(words(page)).toHaveText("The game’s move was A9.");
  await expect(page.locator(".board .label")).toHaveCount(0);
  await press(page, "Retry");
  await play(page, "ee");
  await expect(headline(page)).toHaveText("Right");
  await expect(words(page)).toContainText("The centre.");
});

test("a teacher chooses thumbnails in natural order, and exports and prints them @sizes", async ({ page, view }, {
  outputDir,
}) => {
  const folder = `${outputDir}/easy`;
  mkdirSync(folder, { recursive: true });
  for (const [name, point] of [
    ["11", "aa"],
    ["2", "ba"],
    ["1", "ca"],
  ]) {
    writeFileSync(`${folder}/p${name}.sgf`, `(;${CORNER}C[Task ${name}];B[${point}]C[Correct])`);
  }
  await view(folder);
  await expect(page.locator(".tile .name")).toHaveText(["p1", "p2", "p11"]);
  await expect(page.locator(".tile svg.board")).toHaveCount(3);
  for (const number of [3, 2]) await page.getByRole("checkbox", { name: `Choose problem ${number}` }).check();
  await audit(page, "thumbnails");

  const saving = async (verb) => (await Promise.all([page.waitForEvent("download"), press(page, verb)]))[0];
  await press(page, "Print");
  await page.getByRole("checkbox", { name: "Answers at the end" }).uncheck();
  await audit(page, "printing");
  const sheet = await saving("PDF to print");
  expect(sheet.suggestedFilename()).toBe("easy.pdf");
  expect(readFileSync(await sheet.path(), "latin1")).toMatch(/\/Count 1\b/);

  await press(page, "Export");
  await textbox(page, "Title").fill("Week 2");
  copyFileSync(await (await saving("Save page")).path(), `${outputDir}/page.html`);
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expectProblem(page, "1 of 3");
  await page.goto(String(pathToFileURL(`${outputDir}/page.html`)));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Week 2");
  await expectProblem(page, "1 of 2");
  await expect(words(page)).toHaveText("Task 2");
});

test("the problems of one file are offered from its menu", async ({ page, view }) => {
  await view("samples/problems.sgf");
  await useTool(page, "Export or print problems");
  await expect(page.locator(".tile .name")).toHaveText([
    "Snapback",
    "Bent three",
    "Bulky five",
    "Five on the second line",
  ]);
});

test("one key marks a line right, then wrong, then not at all", async ({ page, view, file }) => {
  await view(file(`(;${CORNER}(;B[ba];W[aa]C[Mine.])(;B[aa]))`), "node=1");
  await enterMode(page, "Edit");
  for (const comment of ["RIGHT\nMine.", "WRONG\nMine.", "Mine.", "RIGHT\nMine."]) {
    await page.keyboard.press("r");
    await expectRecord(page, `;W[aa]C[${comment}]`);
  }
  await enterMode(page, "Solve");
  await play(page, "aa");
  await expect(headline(page)).toHaveText("Wrong");
});
