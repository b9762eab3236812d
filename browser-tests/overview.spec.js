import { choose, expect, expectNode, overview, test, walk } from "./app.js";

// Nodes 0 to 6 are the main line, and 7 and 8 a variation after node 3.
const GAME = `(;SZ[9]CA[UTF-8]V[0];B[aa]C[Ｌadder]TE[1]V[2];AB[ii];W[bb]N[Trouble]C[a ladder]GB[1]BM[1]HO[1]V[8]
(;C[aside]TR[aa];B[cc]DO[]V[-4];W[dd]HO[2]C[The last straw, as they say]V[9])(;B[ee]BM[2];W[ff]HO[1]N[Elsewhere]))`;

const cells = (page) => page.locator("kifu-position-list .row");
const listed = (page) => cells(page).evaluateAll((all) => all.map((cell) => Number(cell.dataset.node)));

/** Changes the filter, and closes its choices again so that the list has room on a phone. */
async function filter(page, ...names) {
  await page.locator(".chip.filter").click();
  for (const name of names) await page.getByRole("group", { name: "Filters" }).getByRole("button", { name }).click();
  await page.locator(".chip.filter").click();
}

test("the list has a cell for every node, with its annotations", async ({ page, view, file }) => {
  await view(file(GAME));
  await overview(page);
  const cell = (node) => page.locator(`.row[data-node="${node}"]`);
  await expect(cell(0)).toContainText("Start");
  await cell(2).click();
  await expect(cell(2)).toHaveAttribute("aria-current", "true");
  await expect(cell(2)).toContainText("Setup");
  await walk(page, [["ArrowRight", 3]]);
  await expect(cell(3)).toHaveAccessibleName("2 B8 Bad Trouble Hotspot Good for Black B+8.0 Comment 2 variations");
  await expect(cell(4)).toContainText("Note");
});

test("filters show their counts, combine, and can cover all variations @phone", async ({ page, view, file }) => {
  await view(file(GAME), "node=3");
  await overview(page);
  await page.locator(".chip.filter").click();
  await expect(page.locator("kifu-filters .chip:has(.count)")).toHaveText([
    "Hotspots 2",
    "Comments 4",
    "Names 1",
    "Position valuations 1",
    "Mistakes 2",
    "Good moves 1",
    "Markup 1",
    "Branches 1",
    "Black’s moves 2",
    "White’s moves 2",
  ]);
  await page.locator(".chip.filter").click();

  for (const [name, nodes] of [
    ["Hotspots", [3, 6]],
    ["Mistakes", [3, 5, 6]],
    ["Every chosen kind", [3]],
  ]) {
    await filter(page, name);
    await expect.poll(() => listed(page)).toEqual(nodes);
  }
  await filter(page, "Hotspots", "All variations", "Black’s moves");
  await expect.poll(() => listed(page)).toEqual([5, 7]);
  await expect(page.locator(".chip.filter")).toHaveText("2 of 9");
  await walk(page, [
    ["ArrowRight", 5],
    ["ArrowRight", 7],
    ["Home", 5],
  ]);
  await page.locator(".chip.filter").click();
  await page.getByRole("button", { name: "Clear the filter" }).click();
  await walk(page, [["ArrowLeft", 4]]);
});

test("the text filter ignores case and width, and typing in it presses no keys", async ({ page, view, file }) => {
  await view(file(GAME));
  await page.keyboard.type("/LADDER n");
  await page.keyboard.press("Backspace");
  await expect(page.locator(".chip.filter")).toHaveText("2 of 7");
  await walk(page, [
    ["Enter", 1],
    ["ArrowRight", 3],
  ]);
  await expect(page.locator(".numeral")).toHaveCount(0);
});

test("hotspots are stepped through and listed, in variations too", async ({ page, view, file }) => {
  await view(file(GAME));
  await walk(page, [
    ["F2", 3],
    ["F2", 6],
    ["F2", 8],
    ["Shift+F2", 6],
  ]);
  await page.getByRole("button", { name: "Previous hotspot" }).click();
  await expectNode(page, 3);
  await page.getByRole("button", { name: "List the hotspots" }).click();
  const rows = page.getByRole("dialog", { name: "3 hotspots" }).locator(".row");
  await expect(rows).toHaveText([/^Trouble/, /^Move 4: White D6The last straw/, /^Elsewhere.*In a variation/]);
  await rows.last().click();
  await expectNode(page, 8);
});

test("the graph marks mistakes and hotspots, and a click goes there @sizes", async ({ page, view, file }) => {
  await view(file(GAME));
  await overview(page, "Graph");
  const graph = page.locator("kifu-graph");
  await expect(graph.locator(".heat")).toHaveCount(2);
  const [ahead, behind] = await Promise.all([0, 1].map((index) => graph.locator(".mistake").nth(index).boundingBox()));
  expect(ahead.y).toBeLessThan(behind.y);
  await page.mouse.click(behind.x + behind.width / 2, behind.y);
  await expectNode(page, 5);
  if (await page.getByRole("button", { name: "Close the overview" }).isVisible()) await page.keyboard.press("o");
  await choose(page, "The result", "Hidden");
  await overview(page, "Graph");
  await expect(graph.locator(".heat")).toHaveCount(1);
});

test("a click in the tree goes to its node, also among 60,000 @phone", async ({ page, view, file, hasTouch }) => {
  await view(file(`(;${"(;B[aa];W[bb](;B[cc])(;B[dd]))".repeat(15_000)})`));
  await overview(page, "Tree");
  const cell = hasTouch ? 44 : 32;
  const click = (column, row) =>
    page.locator("kifu-tree").click({ position: { x: 8 + (column + 0.5) * cell, y: 8 + (row + 0.5) * cell } });
  await click(3, 1);
  await expectNode(page, 4);
  await page.keyboard.press("Home");
  await expectNode(page, 0);
  await page.mouse.wheel(0, 2 * 10_000 * cell);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await click(1, 0);
  await expectNode(page, 40_001);
  expect(await page.locator("body *").count()).toBeLessThan(1500);
});

test("Gungi has the same list, filters and hotspots", async ({ page, view }) => {
  await view("samples/gungi.pgn");
  await overview(page);
  await filter(page, "Mistakes");
  await expect(cells(page)).toHaveText([/^18…謀\(7-7-3\)\(8-6-2\)返兵\?/, /^20…新砦\(7-7-2\)付\?!/]);
  await walk(page, [
    ["F2", 24],
    ["ArrowRight", 36],
  ]);
});

test("the address keeps the filter, and a variation is read with it on @phone", async ({ page, view, file }) => {
  await view(file(GAME), "node=3");
  await overview(page);
  await filter(page, "Good moves");
  await expect(page).toHaveURL(/kind=good&node=3$/);
  await page.reload();
  await page.locator("kifu-variations").getByRole("button", { name: "E5" }).click();
  await walk(page, [
    ["ArrowRight", 8],
    ["ArrowLeft", 7],
    ["ArrowLeft", 3],
    ["ArrowLeft", 1],
  ]);
  await overview(page);
  await expect.poll(() => listed(page)).toEqual([1]);
});

test("the Enter that confirms a word of an input method stays in the filter", async ({ page, view, file }) => {
  await view(file(GAME));
  await page.keyboard.type("/ladder");
  // As Safari sends it: after the composition has ended.
  await page.getByRole("searchbox").dispatchEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true });
  await expect(page).toHaveURL(/text=ladder&node=0$/);
  await expect(page.getByRole("searchbox")).toBeFocused();
});

test("with the result hidden, nothing tells what comes later", async ({ page, view, file }) => {
  await view(file(GAME), "node=1");
  await expect(page.locator("body")).toContainText(/Trouble.*B\+8/);
  await choose(page, "The result", "Hidden");
  await page.keyboard.press("h");
  await expect(page.getByRole("dialog").locator(".row")).toHaveCount(3);
  await expect(page.locator("body")).not.toContainText(/Trouble|straw|Elsewhere|B\+[89]/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("F2");
  await expect(page.locator('.row[data-node="3"]')).toContainText(/Trouble.*B\+8/);
  await expect(page.locator("body")).not.toContainText(/straw|B\+9/);
});

test("on a phone the overview is a drawer, which is pulled up and down @phone", async ({ page, view, hasTouch }) => {
  test.skip(!hasTouch);
  await view("samples/reviewed.sgf");
  await overview(page);
  const rows = async () => (await page.locator("kifu-position-list").boundingBox()).height / 44;
  const pull = async (distance) => {
    const { x, y, width } = await page.locator("kifu-explorer .grip").boundingBox();
    await page.mouse.move(x + width / 2, y + 8);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + 8 + distance, { steps: 3 });
    await page.mouse.up();
  };
  expect(await rows()).toBeGreaterThan(5);
  await pull(-60);
  await expect.poll(rows).toBeGreaterThan(11);
  await pull(60);
  await expect.poll(rows).toBeLessThan(6);
  await pull(60);
  await expect(page.locator("kifu-explorer")).toBeHidden();
});
