import { choose, expect, test, useTool } from "./app.js";

const SAMPLE = "samples/gungi.pgn";
const tower = (page, square) => page.locator(`.tower[data-square="${square}"]`);

test("a tower shows its height and its buried pieces", async ({ page, view }) => {
  await view(SAMPLE, "node=17");
  await expect(tower(page, "7-5").locator("text")).toHaveText(["砲", "兵", "槍", "3"]);
  await expect(page.locator(".status")).toHaveText(["Drafting", "Drafting"]);
  await expect(page.locator(".home")).toHaveCount(2);
  await expect(page.locator(".tray.black .held", { hasText: "In hand: 2 × Black soldier" })).toBeVisible();
});

test("the last move, captures, check and the outcome", async ({ page, view }) => {
  await view(SAMPLE, "node=21");
  await expect(page.locator(".tray.white .taken text")).toHaveText(["中"]);
  await expect(page.locator(".tray.black .status")).toHaveText("In check");
  for (const [mark, square] of [
    [".last-move", "2-6"],
    [".check", "1-5"],
  ]) {
    expect(await page.locator(`.board ${mark}`).getAttribute("transform")).toBe(
      await tower(page, square).getAttribute("transform"),
    );
  }
  await page.keyboard.press("End");
  await expect(page.locator(".tray.white .status")).toHaveText("White wins by checkmate");
});

test("the board flips, and pieces can have English letters", async ({ page, view }) => {
  await view(SAMPLE, "node=2");
  // A tower has no box in the moment in which it is drawn anew.
  const top = async (square) => (await tower(page, square).boundingBox())?.y;
  const whiteBelowBy = async () => (await top("9-5")) - (await top("1-5"));
  await expect.poll(whiteBelowBy).toBeGreaterThan(0);
  await useTool(page, "Flip the board");
  await expect.poll(whiteBelowBy).toBeLessThan(0);
  await choose(page, "Pieces", "English letters");
  await expect(tower(page, "9-5").locator("text")).toHaveText("Ma");
});

test("the kanji come from the page's own font", async ({ page, view }) => {
  await view(SAMPLE);
  await page.evaluate(() => document.fonts.ready);
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const { nodeIds } = await session.send("DOM.querySelectorAll", {
    nodeId: root.nodeId,
    selector: ".tray.white .kanji",
  });
  expect(nodeIds).toHaveLength(14);
  for (const nodeId of nodeIds) {
    const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts.map((font) => font.isCustomFont)).toEqual([true]);
  }
});

test("no captured piece covers another's count, nor does the outcome @sizes", async ({ page, view }) => {
  await view(SAMPLE, "node=75");
  const boxes = await page
    .locator(".tray :is(.held, .taken, .status)")
    .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const overlap = (one, other) =>
    Math.min(
      Math.min(one.right, other.right) - Math.max(one.left, other.left),
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
    );
  expect(boxes.length).toBeGreaterThan(15);
  expect(
    Math.max(...boxes.flatMap((box, index) => boxes.slice(0, index).map((other) => overlap(box, other)))),
  ).toBeLessThan(2);
});
