import { press, touchPoints, touchSquares } from "../editor.js";
import { expectProblem, finishedGame, headline, play } from "../study.js";
import { expect, test } from "./installed.js";

const SCRIPT = '<script type="module" src="kifu/element.js"></script>';

test("a board takes a student through a file's problems, in both games", async ({ page, show }) => {
  await show(`${SCRIPT}<kifu-board src="problems.sgf" mode="solve"></kifu-board>`);
  await play(page, "ra", "ra");
  await expect(headline(page)).toHaveText("Right");
  await press(page, "Next");
  await expectProblem(page, "2 of 4");
  await page.reload();
  await expectProblem(page, "2 of 4");
  await page.locator("kifu-board").evaluate((board) => board.setAttribute("src", "problem.pgn"));
  await expectProblem(page, "1 of 1");
  await touchSquares(page, "9-9", "1-9");
  await expect(headline(page)).toHaveText("Right");
});

test("a board asks for guesses, and counts", async ({ page, show }) => {
  await show(`${SCRIPT}<kifu-board mode="guess" move="2">${finishedGame()}</kifu-board>`);
  await play(page, "db");
  await expect(headline(page)).toHaveText("Guess White’s move 4");
  await page.locator("kifu-board").evaluate((board) => {
    board.removeAttribute("move");
    board.setAttribute("mode", "count");
  });
  await expect(page.locator("kifu-count h2")).toHaveText("Black wins by 7.5 points");
  await touchPoints(page, "bd");
  await expect(page.locator("kifu-count h2")).toHaveText(/^White wins/);
});
