import { choose, expect, expectNode, stones, test, walk } from "./app.js";

const FORKS = "(;SZ[5];B[aa](;W[ba];B[cc];W[ab])(;W[ee]N[other];B[dd](;W[de])(;W[ed])))";

test("the buttons step, and captures are undone on the way back", async ({ page, view, file }) => {
  await view(file(FORKS));
  expect(await stones(page)).toEqual([]);
  await page.getByRole("button", { name: "End" }).click();
  await expect.poll(() => stones(page)).toEqual(["black C3", "white A4", "white B5"]);
  await expect(page.locator(".player.white")).toContainText("1 prisoner");
  await page.getByRole("button", { name: "Previous", exact: true }).click();
  await expect.poll(() => stones(page)).toEqual(["black A5", "black C3", "white B5"]);
  await page.getByTitle("Start (Home)").click();
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await expectNode(page, 1);
});

test("the keys go into and out of variations", async ({ page, view, file }) => {
  await view(file(FORKS));
  await walk(page, [
    ["ArrowRight", 1],
    ["ArrowDown", 5],
    ["ArrowRight", 6],
    ["ArrowUp", 3],
    ["ArrowDown", 6],
    ["End", 7],
    ["ArrowDown", 8],
    ["Home", 0],
    ["PageDown", 8],
    ["m", 1],
    ["End", 4],
    ["ArrowLeft", 3],
    ["PageUp", 0],
  ]);
});

test("the wheel steps over the board", async ({ page, view, file }) => {
  await view(file(FORKS), "node=2");
  await page.locator("svg.board").hover();
  await page.mouse.wheel(0, 100);
  await expectNode(page, 3);
  await page.mouse.wheel(0, -100);
  await expectNode(page, 2);
});

test("a variation is chosen on the board or in the info box @phone", async ({ page, view, file }) => {
  await view(file(FORKS), "node=1");
  await page.locator(".board .variation", { hasText: "B" }).click();
  await expectNode(page, 5);
  await page.keyboard.press("ArrowRight");
  await page.locator("kifu-variations").getByRole("button", { name: "E2" }).click();
  await expectNode(page, 8);
});

test("a game of a collection is chosen, and the address survives a reload @phone", async ({ page, view, file }) => {
  await view(file("(;GN[First])(;GM[2])(;GN[Third]SZ[7];B[dd])"));
  await page.getByRole("button", { name: "Game 1 of 2" }).click();
  await page.getByRole("link", { name: "Third" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Third");
  await page.keyboard.press("ArrowRight");
  await expectNode(page, 1);
  await page.reload();
  await expect.poll(() => stones(page)).toEqual(["black D4"]);
});

test("a long game has the right position on both sides of a checkpoint", async ({ page, view, file }) => {
  await view(file(`(;SZ[3];B[aa]${";W[];B[]".repeat(300)};W[ab];W[ba])`), "node=603");
  expect(await stones(page)).toEqual(["white A2", "white B3"]);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => stones(page)).toEqual(["black A3", "white A2"]);
});

test("variations are offered as ST asks, unless the user says otherwise", async ({ page, view, file }) => {
  const marks = page.locator(".board .variation:not(.unmarked)");
  await view(file(FORKS.replace("SZ[5]", "SZ[5]ST[1]")), "node=2");
  await expect(marks).toHaveText(["B"]);
  await expect(page.locator("kifu-variations")).toContainText("Instead");

  await view(file(FORKS.replace("SZ[5]", "SZ[5]ST[2]")), "node=1");
  await expect(marks).toHaveCount(0);
  await choose(page, "Variations on the board", "Marked");
  await expect(marks).toHaveText(["A", "B"]);
  await choose(page, "Variations are", "Alternatives");
  await expect(marks).toHaveCount(0);
});

test("a mistake offers the moves that could have been played instead", async ({ page, view, file }) => {
  await view(file("(;SZ[5](;B[aa]BM[1])(;B[cc]))"), "node=1");
  await page.locator("kifu-variations").getByRole("button", { name: "C3" }).click();
  await expectNode(page, 2);
  await expect(page.locator("kifu-variations")).not.toContainText("Instead");
});

test("an automatic mark leaves the node's own marks alone", async ({ page, view, file }) => {
  await view(file("(;SZ[5]LB[aa:x](;B[aa])(;B[bb]))"));
  await expect(page.locator(".board .variation:not(.unmarked)")).toHaveText(["B"]);
});

test("Space plays to the end, and pauses", async ({ page, view, file }) => {
  await view(file(FORKS));
  await page.clock.install();
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await page.keyboard.press("Space");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByTitle("Autoplay (Space)")).toBeVisible();
  const paused = await stones(page);
  await page.clock.runFor(5000);
  expect(await stones(page)).toEqual(paused);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  await expectNode(page, 4);
  await expect(page.getByTitle("Autoplay (Space)")).toBeVisible();
});

test("swiping steps @phone", async ({ page, view, file }) => {
  await view(file(FORKS), "node=2");
  const session = await page.context().newCDPSession(page);
  for (const [surface, distance, node] of [
    ["svg.board", -90, 3],
    [".comment", 90, 2],
  ]) {
    const { x, y, width, height } = await page.locator(surface).boundingBox();
    for (const [type, part] of [
      ["touchStart", 0],
      ["touchMove", 0.5],
      ["touchMove", 1],
    ]) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + width / 2 + part * distance, y: y + height / 2 }],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectNode(page, node);
  }
});
