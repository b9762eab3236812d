import { allWords, englishAmong, LOCALES } from "../languages/screens.js";
import { expect, test } from "./installed.js";

const SCRIPT = '<script type="module" src="kifu/element.js"></script>';
const GAME = "(;SZ[9]PB[李]BR[3d]RE[B+R]DT[2016-03-09];B[ee];W[cc]BM[1];B[gg])";

for (const tag of Object.keys(LOCALES)) {
  test(`each mode speaks the language of its page: ${tag}`, async ({ page, show }) => {
    const logged = [];
    page.on(
      "console",
      (message) => message.type() === "error" && !/404/.test(message.text()) && logged.push(message.text()),
    );
    const boards = [
      ...["read", "guess", "count"].map((mode) => `<kifu-board mode="${mode}">${GAME}</kifu-board>`),
      `<kifu-board mode="diagram" figure="1-3">${GAME}</kifu-board>`,
      '<kifu-board mode="solve">(;SZ[9]AB[ab]AW[cc](;B[bb]C[正解])(;B[aa]))</kifu-board>',
      '<kifu-board move="1">[Mode "intro"] 1. 槍(8-5-1)(7-5-2)付 *</kifu-board>',
    ];
    await show(`<html lang="${tag}">${SCRIPT}${boards.join("")}`);
    await expect(page.locator("svg.board")).toHaveCount(boards.length);
    await page.locator("kifu-count .sums").waitFor();
    expect(englishAmong(await page.evaluate(allWords))).toEqual([]);
    expect(logged).toEqual([]);
  });
}

test.describe(() => {
  test.use({ locale: "zh-HK" });

  test("where the page's language has no catalogue, the browser's counts", async ({ page, show }) => {
    await show(`<html lang="de">${SCRIPT}<kifu-board>${GAME}</kifu-board>`);
    await expect(page.locator("kifu-info-box")).toContainText("黑中盤勝");
  });
});
