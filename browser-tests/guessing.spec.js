import { readFileSync } from "node:fs";
import { enterMode, expect, exported, stones, test } from "./app.js";
import { press, touchSquares } from "./editor.js";
import { audit } from "./layout.js";
import { headline, play, words } from "./study.js";

const GAME = "(;SZ[9]PB[Ada]PW[Ben]RE[B+R]C[Ada wins.];B[ee]C[First.];W[cc]C[Second.](;B[gc]C[Third.];W[cg])(;B[gg]))";

test("one side is guessed, a miss narrows the region, and the misses are asked again @sizes", async ({
  page,
  view,
  file,
}) => {
  await view(file(GAME));
  await enterMode(page, "Guess");
  await press(page, "Black");
  await expect(page.locator("body")).not.toContainText(/wins|First/);
  await audit(page, "the first question");
  await play(page, "ee");
  await expect(headline(page)).toHaveText("Guess Black’s move 3");
  await expect(words(page)).toHaveText(/Yes, E5\.\s*First\.\s*Second\.$/);

  const regionWidth = () => page.evaluate(() => document.querySelector(".board .region").getBBox().width);
  await play(page, "gg");
  await expect(words(page)).toContainText("as a variation");
  const wide = await regionWidth();
  await play(page, "ia");
  await expect.poll(regionWidth).toBeLessThan(0.6 * wide);
  expect(await stones(page)).toEqual(["black E5", "white C7"]);
  await audit(page, "a miss");
  await play(page, "gc");
  await expect(words(page)).toContainText("Ada – Ben: 1 of 2 moves guessed at the first try (50%).\nMissed: move 3");
  await audit(page, "the score");

  await press(page, "The misses");
  await expect.poll(() => stones(page)).toEqual(["black E5", "white C7"]);
  await play(page, "gc");
  await expect(headline(page)).toHaveText("You found 1 of 1");
});

test("guessing starts where the reader is, can be ended early, and leads back", async ({ page, view, file }) => {
  await view(file(GAME), "node=1");
  await enterMode(page, "Guess");
  await expect(headline(page)).toHaveText("Guess White’s move 2");
  await press(page, "Show move");
  await expect(words(page)).toContainText("It was C7.");
  await expect(page).toHaveURL(/node=2$/);
  await page.reload();
  await page.getByRole("button", { name: "Finish" }).dblclick({ delay: 40 });
  await expect(headline(page)).toHaveText("You found 0 of 1");
  await page.getByRole("link", { name: "Read" }).click();
  await expect(page.locator(".counter b")).toHaveText("2");
});

test("Gungi is guessed from an exported page, with the piece and then its square as hints @program", async ({
  page,
  file,
}) => {
  await page.goto(`${exported(file(readFileSync("samples/gungi.pgn"), "game.pgn"))}#mode=guess&node=20`);
  await touchSquares(page, "9-5", "9-4");
  await expect(words(page)).toContainText("No.");
  await expect(page.locator(".board .pointed")).toHaveCount(1);
  await touchSquares(page, "8-6", "2-6");
  await expect(words(page)).toContainText("File 6 is open");
  await expect(page.locator(".study-card .corner")).toHaveText("0 of 1");
});
