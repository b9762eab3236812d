import { choose, drawn, expect, expectNode, stones, test, useTool } from "./app.js";
import { touchPoints } from "./editor.js";

test("every kind of mark is drawn", async ({ page, view, file }) => {
  await view(
    file(
      "(;SZ[9];B[ee]CR[aa]MA[ba:ca]SQ[da]TR[ee]SL[fa]LB[bb:A][ec:a rather long label]AR[ai:ci]LN[ei:gi]TB[ia:ic]TW[ii]DD[ah])",
    ),
    "node=1",
  );
  const counts = {
    ".shape.circle": 1,
    ".shape.cross": 2,
    ".shape.square": 1,
    ".shape.triangle.on-black": 1,
    ".shape.selected": 1,
    ".arrow": 1,
    ".line": 1,
    ".territory.black": 3,
    ".territory.white": 1,
    ".dimmed": 1,
    ".star": 5,
    ".last-move.ring": 1,
  };
  for (const [selector, count] of Object.entries(counts))
    await expect(page.locator(`.board ${selector}`), selector).toHaveCount(count);
  await expect(page.locator("text.label, .label text")).toHaveText(["A", "a rather long label"]);
});

test("long labels keep clear of each other and of the edge", async ({ page, view, file }) => {
  await view(
    file(
      "(;SZ[9]LB[aa:the first of two labels][ca:and here is the second one, which is longer than the board is wide])",
    ),
  );
  const [board, first, second] = await Promise.all(
    [".board", ".plate >> nth=0", ".plate >> nth=1"].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(first.x).toBeGreaterThan(board.x);
  expect(first.x + first.width).toBeLessThanOrEqual(second.x);
  expect(second.x + second.width).toBeLessThan(board.x + board.width);
  await expect(page.locator("kifu-info-box")).toContainText("A9: the first of two labels");
});

test("dimming and the view are inherited, and the board keeps still", async ({ page, view, file }) => {
  await view(file("(;SZ[9]AB[aa][ii];B[bb]VW[aa:cc]DD[aa];W[ba];B[hh]VW[]DD[])"));
  const before = await page.locator("svg.board").boundingBox();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expectNode(page, 2);
  expect(await stones(page)).toEqual(["black A9", "black B8", "white B9"]);
  await expect(page.locator(".dimmed")).toHaveCount(1);
  expect(await page.locator("svg.board").boundingBox()).toEqual(before);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => stones(page)).toHaveLength(5);
  await expect(page.locator(".dimmed")).toHaveCount(0);
});

test("a problem is cropped to its view", async ({ page, view, file }) => {
  await view(file("(;VW[qa:sb]AB[ra];W[sa])"));
  await expect(page.locator(".coordinates text")).toHaveText(["R", "R", "S", "S", "T", "T", "19", "19", "18", "18"]);
});

test("a suicide leaves its point empty", async ({ page, view, file }) => {
  await view(file("(;SZ[3]AW[ba][ab];B[aa])"), "node=1");
  expect(await stones(page)).toEqual(["white A2", "white B3"]);
});

test("a problem opens around its stones, without players, and can be shown whole", async ({ page, view, file }) => {
  await view(file("(;PB[Black]PW[White]GN[Problem 1];AB[rb][qc]AW[sb][ra];B[qa])"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Problem 1");
  await expect(page.locator("kifu-players")).toBeHidden();
  expect(await stones(page)).toHaveLength(4);
  expect(await page.locator(".coordinates text").count()).toBeLessThan(30);
  await useTool(page, "Show the whole board");
  await expect(page.locator(".coordinates text")).toHaveCount(76);
});

test("a turned board keeps each stone, mark and touch on its own point", async ({ page, view, file }) => {
  await view(file("(;SZ[5:3];B[ba]TR[ba]LB[ec:x];W[ec])"), "node=1");
  const place = (selector) => page.locator(selector).getAttribute("transform");
  for (const [angle, stone, next] of [
    ["90°", "200 100", "ae"],
    ["180°", "300 200", "aa"],
    ["270°", "0 300", "ca"],
  ]) {
    await choose(page, "Turned by", angle);
    await drawn(page);
    expect([await place('[data-point="B3"]'), await place(".triangle")]).toEqual(Array(2).fill(`translate(${stone})`));
    const labelled = await place("text.label");
    await touchPoints(page, next);
    await expectNode(page, 2);
    expect(await place('[data-point="E1"]')).toBe(labelled);
    await page.keyboard.press("ArrowLeft");
  }
});

test("a board can be plain, and without coordinates", async ({ page, view, file }) => {
  for (const path of [file("(;SZ[9];B[aa])"), "samples/gungi.pgn"]) {
    await view(path, "node=1");
    await choose(page, "Look", "Plain");
    await choose(page, "Coordinates", "Hidden");
    await expect(page.locator("svg.board")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(page.locator(".coordinates text")).toHaveCount(0);
  }
});

test("a stone is heard only if that was asked for, and a jump never", async ({ page, view, file }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await view(file("(;SZ[9];B[aa];W[bb];B[cc];W[dd])"));
  const isHeard = async (key) => {
    const before = await page.evaluate(() => window.tones);
    await page.keyboard.press(key);
    await drawn(page);
    return (await page.evaluate(() => window.tones)) > before;
  };
  expect(await isHeard("ArrowRight")).toBe(false);
  await choose(page, "Sound", "On");
  expect([await isHeard("ArrowRight"), await isHeard("End"), await isHeard("ArrowLeft")]).toEqual([true, false, false]);
});
