// A board whose points are smaller than a finger.

import { choose, drawn, enterMode, expect, expectNode, stones, test } from "./app.js";
import { goPoint, press } from "./editor.js";

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

async function tap(page, letters, across = 0) {
  const { x, y } = await goPoint(page, letters);
  await page.touchscreen.tap(x + across, y);
  await drawn(page);
}

async function spacing(page) {
  return (await goPoint(page, "ba")).x - (await goPoint(page, "aa")).x;
}

/** Each finger goes from one place to another. */
async function slide(page, ...fingers) {
  const browser = await page.context().newCDPSession(page);
  for (const [type, share] of [
    ["touchStart", 0],
    ["touchMove", 0.5],
    ["touchMove", 1],
  ]) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a first touch shows the stone, another moves it, and a second near it places it", async ({
  page,
  view,
  file,
}) => {
  await view(file("(;SZ[19])"));
  await enterMode(page, "Edit");
  await tap(page, "dd", 10);
  await expect(page.locator(".aim")).toHaveText("E16: touch again");
  await tap(page, "dd");
  await expect(page.locator(".aim")).toHaveText("D16: touch again");
  expect(await stones(page)).toEqual([]);
  await tap(page, "dd", 10);
  await expect.poll(() => stones(page)).toEqual(["black D16"]);

  await choose(page, "Touches to play", "One");
  await tap(page, "pp");
  await expect.poll(() => stones(page)).toEqual(["black D16", "white Q4"]);
});

test("a recorded move takes one touch, and a step forgets an aim", async ({ page, view, file }) => {
  await view(file("(;SZ[19];B[pd];W[qc];B[qd])"));
  for (const point of ["pd", "qc", "jj"]) await tap(page, point);
  await expectNode(page, 2);
  await expect(page.locator(".aim")).toHaveCount(1);
  await press(page, "Next");
  await expect(page.locator(".aim")).toHaveCount(0);
});

test("the board is zoomed by a button or a pinch, and moved by a finger, without playing", async ({
  page,
  view,
  file,
}) => {
  await view(file("(;SZ[19];B[jj];W[aa])"), "node=1");
  await enterMode(page, "Edit");
  const whole = await spacing(page);
  await press(page, "Zoom in or out");
  expect(await spacing(page)).toBeGreaterThan(30);
  const middle = await goPoint(page, "jj");
  await slide(page, [middle, { x: middle.x - 80, y: middle.y }]);
  expect((await goPoint(page, "jj")).x).toBeCloseTo(middle.x - 80, 0);
  await tap(page, "kj");
  await expect.poll(() => stones(page)).toEqual(["black K10", "white L10"]);
  await press(page, "Zoom out");

  const { x, y } = await goPoint(page, "ee");
  const before = await spacing(page);
  expect(before).toBeCloseTo(whole, 0);
  await slide(
    page,
    [
      { x: x - 20, y },
      { x: x - 40, y },
    ],
    [
      { x: x + 20, y },
      { x: x + 40, y },
    ],
  );
  expect((await spacing(page)) / before).toBeCloseTo(2, 0);
  expect(Math.abs((await goPoint(page, "ee")).x - x)).toBeLessThan(4);
  expect(await stones(page)).toHaveLength(2);
  await expect(page.locator(".aim")).toHaveCount(0);
});

test("a swipe across one large point steps, and tries no move", async ({ page, view, file }) => {
  await view(file("(;SZ[3];B[aa])"));
  const { x, y } = await goPoint(page, "bb");
  await slide(page, [
    { x: x + 22, y },
    { x: x - 22, y },
  ]);
  await expectNode(page, 1);
  expect(await stones(page)).toEqual(["black A3"]);
});
