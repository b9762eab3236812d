import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { drawn, stones } from "../app.js";
import { touchPoints, touchSquares } from "../editor.js";
import { startHost } from "../host.js";
import { expect, test } from "./installed.js";

const SCRIPT = '<script type="module" src="kifu/element.js"></script>';
const TALL = '<p style="height: 3000px">';

function scrolled(page) {
  return page.evaluate(() => scrollY);
}

test("ten boards share one worker and 700 KB, and only the one with the focus takes keys", async ({
  page,
  show,
  folder,
}) => {
  const host = await show(SCRIPT + '<kifu-board src="tour.sgf" move="1"></kifu-board>'.repeat(10));
  const moves = page.locator(".counter b");
  await expect(moves).toHaveText(Array(10).fill("1"));
  expect(page.workers()).toHaveLength(1);
  const files = [...new Set(host.requests)].filter((path) => path.startsWith("kifu/"));
  expect(files.reduce((sum, path) => sum + gzipSync(readFileSync(`${folder}/${path}`)).length, 0)).toBeLessThan(
    700_000,
  );

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("PageDown");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  await page.locator(".comment").nth(1).click();
  for (const move of ["2", "3", "4"]) {
    await page.keyboard.press("ArrowRight");
    await expect(moves).toHaveText(["1", move, ...Array(8).fill("1")]);
  }
});

test("the wheel and a finger scroll the page over a board, and a swipe steps", async ({ page, show }) => {
  await show(`${SCRIPT}<kifu-board src="tour.sgf"></kifu-board>${TALL}`);
  await page.locator("svg.board").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrolled(page)).toBe(100);
  const browser = await page.context().newCDPSession(page);
  const swipe = async (across, down) => {
    const at = (step) => [{ x: 250 + across * step, y: 250 + down * step }];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 10; step++)
      await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe(-12, 0);
  await expect(page.locator(".counter b")).toHaveText("1");
  await swipe(0, -12);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(150);
  await expect(page.locator(".counter b")).toHaveText("1");
});

test("it takes no style from the page, and gives it none", async ({ page, show }) => {
  const board = '<kifu-board src="tour.sgf" move="2" style="width: 900px; margin: 0; padding: 0"></kifu-board>';
  const probe = '<h2 class="title comment button stone">Mine</h2>';
  const loud = `<style>html { font-size: 40px } * { color: red; font: italic 30px/3 serif; letter-spacing: 4px; direction: rtl;
    text-transform: uppercase; text-align: center; --size: 90px; --card: blue; --row: 1px } div, button, svg { padding: 2em }</style>`;
  const look = async (markup) => {
    await show(`<style>html, body { margin: 0; direction: ltr }</style>${markup}`);
    await page.locator(".stones use").first().waitFor();
    return page.locator("kifu-board").screenshot();
  };
  expect((await look(loud + SCRIPT + board)).equals(await look(SCRIPT + board))).toBe(true);

  const styleOfProbe = async (markup) => {
    await show(markup);
    if (markup.includes(SCRIPT)) await page.locator("svg.board").waitFor();
    return page
      .locator("body > h2")
      .evaluate((it) =>
        [...getComputedStyle(it)].map((name) => `${name} ${getComputedStyle(it).getPropertyValue(name)}`),
      );
  };
  expect(await styleOfProbe(SCRIPT + probe + board)).toEqual(await styleOfProbe(probe));
});

test("it fits its own width, and keeps its height while stepping", async ({ page, show }) => {
  await show(`${SCRIPT}<kifu-board src="tour.sgf"></kifu-board>`);
  const box = (selector) => page.locator(selector).boundingBox();
  await page.locator("svg.board").waitFor();
  for (const width of [900, 500, 280]) {
    await page
      .locator("kifu-board")
      .evaluate((board, pixels) => board.style.setProperty("width", `${pixels}px`), width);
    await expect.poll(async () => (await box(".notes")).y > (await box("kifu-controls")).y).toBe(width < 680);
    const before = await box("kifu-board");
    await page.getByRole("button", { name: "Next", exact: true }).click();
    await drawn(page);
    expect(await box("kifu-board")).toEqual(before);
    expect(await page.locator("kifu-board").evaluate((board) => board.scrollWidth)).toBe(width);
  }
  expect(
    (await new AxeBuilder({ page }).include("kifu-board").withTags(["wcag2a", "wcag2aa"]).analyze()).violations,
  ).toEqual([]);
});

test("it has a width of its own in a float, a row and a table, and never more than there is", async ({
  page,
  show,
}) => {
  const board = (style = "") => `<kifu-board style="${style}" src="tour.sgf" mode="diagram"></kifu-board>`;
  const layouts = `${board("float: left")}<div style="clear: both; display: flex">${board()}</div><table><tr><td>${board()}</table>`;
  await show(`${SCRIPT}<body style="margin: 0">${layouts}`);
  const widths = () => page.locator(".stage").evaluateAll((all) => all.map((stage) => stage.offsetWidth));
  await expect.poll(widths).toEqual([420, 420, 420]);
  await page.setViewportSize({ width: 320, height: 700 });
  await expect.poll(widths).toEqual([320, 320, 314]);
});

test("a figure keeps its captured stones and notes its ko, and leads to the game", async ({ page, show }) => {
  await show(
    `${SCRIPT}<kifu-board figure="1-5" crop="A9-E5">(;SZ[9]AB[ba][ab][bc]AW[ca][db][cc];B[cb];W[bb];B[];W[ee];B[cb])</kifu-board>`,
  );
  await expect(page.locator(".figure-note")).toHaveText([/3\s*pass/, /5\s*at\s*1/]);
  expect(await stones(page)).toEqual(expect.arrayContaining(["black C8", "white B8"]));
  await expect(page.locator(".coordinates")).not.toContainText("F");
  await page.getByRole("button", { name: "Previous", exact: true }).click();
  await expect.poll(() => stones(page)).not.toContain("black C8");
  await page.getByRole("button", { name: "Moves 1–5" }).click();
  await expect.poll(() => stones(page)).toContain("black C8");
});

test("moves are tried in both games, and the attributes and the text are followed", async ({ page, show }) => {
  await show(`${SCRIPT}<kifu-board>(;SZ[9]C[&lt;img src=x onerror="throw 1">])</kifu-board>`);
  await expect(page.locator(".comment")).toContainText("<img src=x");
  await touchPoints(page, "cc", "cc");
  await expect.poll(() => stones(page)).toEqual(["black C7"]);
  await page.locator("kifu-board").evaluate((board) => board.replaceChildren('[Mode "intro"] *'));
  await page.locator("svg.gungi").waitFor();
  await touchSquares(page, "7-5", "6-5");
  await expect(page.locator(".counter")).toHaveText("0 + 1");
  await page.locator("kifu-board").evaluate((board) => {
    board.setAttribute("src", "tour.sgf");
    board.setAttribute("node", "2");
    return new Promise((resolve) => board.addEventListener("load", resolve));
  });
  await expect(page.locator(".title")).toHaveText("Everything at once");
});

test("a board that cannot be shown says why, and leaves the others alone", async ({ page, show }) => {
  const faults = {
    'src="none.sgf"': "none.sgf answers with the status 404",
    'src="kifu/LICENSE-MIT"': "LICENSE-MIT cannot be opened",
    'src="tour.sgf" move="99"': "the main line has no move 99",
    'src="tour.sgf" move="x"': 'move="x" is not a whole number',
    'src="tour.sgf" game="2"': "tour.sgf has no game 2",
    'src="tour.sgf" crop="A1-Z99"': "Z99",
    'src="gungi.pgn" figure="1-5"': "only Go has figures",
    'src="tour.sgf" mode="dance"': "no mode “dance”",
    "": "neither src nor a record",
  };
  const boards = [...Object.keys(faults), 'src="tour.sgf"'].map(
    (attributes) => `<kifu-board ${attributes}></kifu-board>`,
  );
  await show(SCRIPT + boards.join(""));
  await expect(page.getByRole("alert")).toContainText(Object.values(faults));
  await expect(page.locator("svg.board")).toHaveCount(1);
});

test("the script may come from another origin, and the demo shows all its boards", async ({ page, show, folder }) => {
  const other = await startHost(folder, { "Access-Control-Allow-Origin": "*" });
  const host = await show(
    `<script type="module" src="${other.url}kifu/element.js"></script><kifu-board>(;B[aa])</kifu-board>`,
  );
  await expect(page.locator("svg.board")).toBeVisible();
  other.close();
  await page.goto(`${host.url}kifu/demo/index.html`);
  await expect(page.locator("svg.board")).toHaveCount(4);
});
