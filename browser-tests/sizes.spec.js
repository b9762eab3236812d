// Every screen at every size, in a wide font: each control can be reached, and no text is cut or covered.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { drawn, enterMode, expect, expectNode, goTo, overview, test, useTool } from "./app.js";
import { gameData } from "./backends.js";
import { annotate, chooseTool, fromFileMenu, press, textbox, touchPoints, touchSquares } from "./editor.js";
import { layoutFaults } from "./faults.js";
import { audit, EXCERPTS, expectSound } from "./layout.js";
import { HUNG_GENERAL, WORST_GO, WORST_GUNGI } from "./records.js";

/** The names in a record that was made to be too long may end in an ellipsis too. */
const LONG_NAMES = `${EXCERPTS}, h1, .result, .who > *`;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':root { font-family: "DejaVu Sans", "Gungi Kanji" !important }');
    document.adoptedStyleSheets = [sheet];
  }),
);

async function auditDialog(page, name, opening, mayShorten = EXCERPTS) {
  await opening;
  await page.getByRole("dialog").waitFor();
  await audit(page, name, mayShorten);
  await page.keyboard.press("Escape");
}

test("the check finds text that is cut or covered, and a control that is out of reach", async ({ page }) => {
  await page.setContent(`<p style="width: 30px; overflow: hidden; white-space: nowrap">White's lead shrinks</p>
    <p style="height: 1lh; width: 40px; overflow: hidden">Two lines</p><p>Below <button>Press</button></p>
    <div style="position: fixed; inset: 80px 0 0"></div>`);
  expect(await page.evaluate(layoutFaults, { isTouch: false, mayShorten: EXCERPTS })).toEqual([
    `p "White's lead shrinks" is cut`,
    'p "Two lines" is cut',
    'p "Below Press" is covered',
    'button "Press" is covered',
    'button "Press" cannot be reached',
  ]);
});

for (const sample of ["reviewed.sgf", "self-play.sgf", "tour.sgf", "gungi.pgn"]) {
  test(`${sample}: each name is whole, with all else that its node has @sizes`, async ({ page, view }) => {
    await view(`samples/${sample}`);
    const { nodes } = await gameData(page);
    const board = await page.locator("svg.board").boundingBox();
    for (const [node, { name, comment }] of [...nodes.entries()].filter(([, { name }]) => name)) {
      await goTo(page, node);
      await expect(page.locator(".title")).toHaveText(name);
      await expectSound(page, name);
      const room = await page
        .locator(".comment")
        .evaluate((box) => box.clientHeight / Number.parseFloat(getComputedStyle(box).lineHeight));
      if (comment) expect.soft(room, `lines of comment at ${name}`).toBeGreaterThan(1.5);
      expect(await page.locator("svg.board").boundingBox()).toEqual(board);
    }
  });
}

test("stepping, variations and hotspots are all in sight at once, and work @sizes", async ({ page, view }) => {
  await view("samples/reviewed.sgf", "node=96");
  const counter = page.locator(".counter");
  await page.locator("kifu-variations").getByRole("button", { name: "S8" }).click();
  await expect(page.locator("kifu-variations")).toContainText("In a variation");
  for (const name of [
    "Start",
    "Previous",
    "Next",
    "End",
    "Previous variation",
    "Next variation",
    "Back to the main line",
    "Previous hotspot",
    "List the hotspots",
    "Next hotspot",
  ]) {
    await expect(page.getByRole("button", { name, exact: true }), name).toBeInViewport({ ratio: 1 });
  }
  await audit(page, "in a variation");
  for (const [name, move] of [
    ["Next", 97],
    ["Previous variation", 97],
    ["Next variation", 97],
    ["Back to the main line", 95],
    ["Next hotspot", 96],
    ["Previous hotspot", 91],
    ["End", 170],
    ["Previous", 169],
    ["Start", 0],
  ]) {
    await press(page, name);
    await expect(counter.locator("b"), name).toHaveText(String(move));
  }
  await counter.click();
  const dialog = page.getByRole("dialog", { name: "Go to a move" });
  await dialog.getByRole("slider").fill("50");
  for (const name of ["Forward 10", "Forward 10", "Back 10"]) await dialog.getByRole("button", { name }).click();
  await expectNode(page, 60);
  await audit(page, "going to a move");
  await dialog.getByRole("button", { name: "Autoplay" }).click();
  await expect(page).toHaveURL(/node=6[2-9]$/);
});

test("the overview, the filter and tried moves have room @sizes", async ({ page, view }) => {
  await view("samples/reviewed.sgf", "node=96");
  await touchPoints(page, "gg", "hh");
  await page.getByRole("button", { name: "Keep" }).waitFor();
  await audit(page, "tried moves");
  await press(page, "Return");
  await overview(page);
  await audit(page, "the list");
  expect((await page.locator("kifu-position-list").boundingBox()).height).toBeGreaterThan(4 * 44);
  await overview(page, "Graph");
  expect((await page.locator("kifu-graph").boundingBox()).height).toBeGreaterThan(140);
  await page.locator(".chip.filter").click();
  await page.getByRole("button", { name: /^Mistakes/ }).click();
  await audit(page, "the filters");
  expect((await page.locator("kifu-position-list").boundingBox()).height).toBeGreaterThan(1.6 * 44);
  expect(
    await page.locator("kifu-filters").evaluate((filters) => filters.clientHeight / filters.scrollHeight),
  ).toBeGreaterThan(0.8);
});

test("a Gungi board fills its room, and its cards are whole @sizes", async ({ page, view, viewport }) => {
  await view("samples/gungi.pgn", "node=75");
  const { width, height } = await page.locator("svg.board").boundingBox();
  if (viewport.width < 600) expect(width / viewport.width).toBeGreaterThan(0.89);
  if (viewport.height < 500) expect(height / viewport.height).toBeGreaterThan(0.95);
  await touchSquares(page, "3-5");
  await page.locator("kifu-piece-card").waitFor();
  await audit(page, "a tower");
  await page.locator(".tray.white .taken").first().click();
  await page.getByText("Lieutenant general", { exact: false }).last().waitFor({ state: "attached" });
  await audit(page, "the captures");
});

for (const [game, record, colorScheme] of [
  ["Go", WORST_GO, "light"],
  ["Gungi", WORST_GUNGI, "dark"],
]) {
  test(`${game}, ${colorScheme}: the longest record, and each dialog @sizes`, async ({ page, view, file }) => {
    await page.emulateMedia({ colorScheme });
    await view(file(record), "node=2");
    await audit(page, "at the start", LONG_NAMES);
    await auditDialog(page, "the menu", press(page, "More"));
    await auditDialog(page, "the hotspots", press(page, "List the hotspots"));
    for (const tool of ["Settings", "Game information", "Keys", "Pictures and printing", "in the file"]) {
      await auditDialog(page, tool, useTool(page, tool));
    }
    await overview(page, "Tree");
    await audit(page, "the tree", LONG_NAMES);
  });

  test(`${game}, ${colorScheme}: the editor @sizes`, async ({ page, view, file }) => {
    await page.emulateMedia({ colorScheme });
    await view(file(record), "node=2");
    await enterMode(page, "Edit");
    await annotate(page, async () => {
      await press(page, "Good move");
      await page.getByRole("button", { name: "Save", exact: true }).waitFor();
      await audit(page, "annotating", LONG_NAMES);
      await expect(textbox(page, "Comment")).toBeInViewport({ ratio: 1 });
    });
    await audit(page, "editing", LONG_NAMES);
    await expect(textbox(page, "Comment")).toBeInViewport({ ratio: 1 });
    await auditDialog(page, "the move's menu", press(page, "Move"));
    for (const name of ["Edit the game information", "New game", "Save as"]) {
      await auditDialog(page, name, fromFileMenu(page, name), ".field > span");
    }
  });
}

test("the editor gives the board its room, and names every tool @sizes", async ({ page, view, file, viewport }) => {
  await view(file(readFileSync("samples/reviewed.sgf")), "node=91");
  await enterMode(page, "Edit");
  await expectSound(page, "the editor");
  await expect(page.locator("kifu-variations").getByRole("button", { name: "R9" })).toBeInViewport({ ratio: 1 });
  const { width } = await page.locator("svg.board").boundingBox();
  expect(width / Math.min(viewport.width, viewport.height)).toBeGreaterThan(viewport.width < 600 ? 0.83 : 0.58);
  const list = page.getByRole("button", { name: /^Tool:/ });
  if (await list.isVisible()) await auditDialog(page, "the tools", list.click());
  await chooseTool(page, "White’s territory");
  await expectSound(page, "a tool");
  await annotate(page, async () => {
    expect(await textbox(page, "Name").evaluate((name) => name.scrollWidth - name.clientWidth)).toBeLessThan(2);
  });
});

test("with a keyboard up, the comment is in sight and so is the board @sizes", async ({
  page,
  view,
  file,
  hasTouch,
  viewport,
}) => {
  test.skip(!hasTouch);
  await view(file(readFileSync("samples/reviewed.sgf")), "node=96");
  await enterMode(page, "Edit");
  await textbox(page, "Comment").tap();
  // A keyboard leaves the window as it is, and changes what is in sight of it.
  const visible = { top: 20, height: Math.round(viewport.height * (viewport.height > 900 ? 0.65 : 0.5)) };
  await page.evaluate(({ top, height }) => {
    Object.defineProperties(visualViewport, { height: { value: height }, offsetTop: { value: top } });
    visualViewport.dispatchEvent(new Event("resize"));
  }, visible);
  await drawn(page);
  for (const [part, least] of [
    [textbox(page, "Comment"), 60],
    [page.locator("svg.board"), 110],
  ]) {
    const { y, height } = await part.boundingBox();
    expect(y).toBeGreaterThanOrEqual(visible.top);
    expect(y + height).toBeLessThanOrEqual(visible.top + visible.height);
    expect(height).toBeGreaterThan(least);
  }
  await expectSound(page, "writing");
});

test("the start page, a collection's table and its search @sizes", async ({ page, view, file }) => {
  await view([]);
  await audit(page, "the start page");
  const game = readFileSync("samples/reviewed.sgf");
  for (const name of "abcde") file(game, `${name}.sgf`);
  await view(dirname(file(game, "f.sgf")));
  await page.locator("a.game").first().waitFor();
  await audit(page, "the table");
  await page.locator("a.game").first().click();
  await enterMode(page, "Explore");
  await page.getByText("6 games have this position").waitFor();
  await audit(page, "the search");
  const row = 48;
  const listHeight = async () => (await page.locator("kifu-finder kifu-virtual-list").boundingBox()).height;
  expect((await page.locator("svg.board").boundingBox()).height).toBeGreaterThan(240);
  expect(await listHeight()).toBeGreaterThanOrEqual(row);
  const grip = page.locator("kifu-finder .grip");
  if (await grip.isVisible()) await grip.click();
  await expect.poll(listHeight).toBeGreaterThan(2 * row);
});

test("a review's summary @sizes", async ({ page, view, file }) => {
  await view(file(`[White "${"Komugi".repeat(12)}"]\n${HUNG_GENERAL}`, "game.pgn"));
  await useTool(page, "Review with an engine");
  await page.getByRole("dialog", { name: "Review" }).waitFor({ timeout: 30_000 });
  await audit(page, "the summary");
});

test("boards of every shape fit, with the info box and without @sizes", async ({ page, view, file }) => {
  for (const root of ["SZ[52]", "SZ[19:5]", "SZ[3:25]", "SZ[1]", "VW[la:sf]"]) {
    await view(file(`(;${root};B[aa])(;)`));
    for (const state of ["one way", "the other"]) {
      await expectSound(page, `${root}, ${state}`);
      await page.keyboard.press("i");
    }
  }
});

test("nothing lies under a phone's notch or its home bar @sizes", async ({ page, view, hasTouch, viewport }) => {
  test.skip(!hasTouch);
  const insets =
    viewport.width > viewport.height
      ? { top: 0, left: 47, right: 47, bottom: 21 }
      : { top: 20, left: 0, right: 0, bottom: 34 };
  await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  await view("samples/reviewed.sgf", "node=96");
  for (const part of await page.locator("svg.board, kifu-header button:visible, kifu-controls button:visible").all()) {
    const { x, y, width, height } = await part.boundingBox();
    const clearances = [
      x - insets.left,
      y - insets.top,
      viewport.width - insets.right - x - width,
      viewport.height - insets.bottom - y - height,
    ];
    expect(Math.min(...clearances)).toBeGreaterThan(-1);
  }
  await expectSound(page, "with insets");
});
