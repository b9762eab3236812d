// The boards on a page that has nothing of the app: only the modules and styles of board/.

import { readdirSync, readFileSync } from "node:fs";
import { expect, stones, test } from "./app.js";

const FOLDER = "crates/kifu-web/board";

function blankPage() {
  const files = readdirSync(FOLDER, { recursive: true }).sort();
  const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
  const modules = files
    .filter((name) => name.endsWith(".js"))
    .map((name) => [`kifu/board/${name}`, `data:text/javascript,${encodeURIComponent(read(name))}`]);
  return `<!doctype html>
    <style>${files
      .filter((name) => name.endsWith(".css"))
      .map(read)
      .join("")}
      body { display: flex; gap: 60px } div { width: 400px; height: 400px }</style>
    <script type="importmap">${JSON.stringify({ imports: Object.fromEntries(modules) })}</script>
    <div id="corner"></div><div id="side"></div><div id="gungi"></div>`;
}

/** Runs in the page. Each Go board puts a stone where it is touched. */
async function showBoards() {
  const { GoBoard } = await import("kifu/board/go/board.js");
  const { GungiBoard } = await import("kifu/board/gungi/board.js");
  const { readFen } = await import("kifu/board/gungi/fen.js");
  window.touches = [];
  window.change = {};
  const grid = { columns: [..."ABCDEFGHJ"], rows: [..."987654321"], stars: "cccc" };
  for (const [id, stone, view] of [
    [
      "corner",
      1,
      {
        crop: [
          { x: 0, y: 0 },
          { x: 3, y: 3 },
        ],
        visible: "aacc",
        gesture: "stone",
      },
    ],
    [
      "side",
      2,
      {
        crop: [
          { x: 4, y: 6 },
          { x: 8, y: 8 },
        ],
        visible: "fgii",
        targets: [{ id: 7, kind: "variation", side: "black", text: "A", isChosen: false, point: { x: 8, y: 8 } }],
      },
    ],
  ]) {
    const stones = new Uint8Array(81);
    const board = new GoBoard(document.getElementById(id), (touch) => {
      window.touches.push([id, touch.to ?? touch.id]);
      if (touch.to) stones[touch.to.y * 9 + touch.to.x] = stone;
      window.change[id]({});
    });
    window.change[id] = (change) => board.show(Object.assign(view, change));
    window.change[id]({ grid, stones, label: id });
  }
  const words = { piece: ({ side }) => side };
  new GungiBoard(document.getElementById("gungi"), ({ square }) => window.touches.push(["gungi", square])).show({
    position: readFen("m8/9/9/9/9/9/9/9/8M -/- w 1 - 1"),
    faces: new Map([["m", "帥"]]),
    script: "kanji",
    seat: "black",
    words,
    label: "gungi",
  });
}

async function click(board, x, y) {
  const place = await board
    .locator("svg")
    .evaluate((svg, point) => new DOMPoint(...point).matrixTransform(svg.getScreenCTM()).toJSON(), [x, y]);
  await board.page().mouse.click(place.x, place.y);
}

test("several boards stand on one page, and none notices the others @program", async ({
  page,
  view: _watchesTheConsole,
}) => {
  await page.setContent(blankPage());
  await page.evaluate(showBoards);
  const [corner, side, gungi] = ["#corner", "#side", "#gungi"].map((id) => page.locator(id));
  await expect(page.locator("svg[viewBox]")).toHaveCount(3);
  await expect(corner.locator(".coordinates")).toHaveText("AABBCCDD99887766");
  await expect(side.locator(".coordinates")).toHaveText("EEFFGGHHJJ332211");
  await expect(gungi.locator(".tower title")).toHaveText(["black", "white"]);
  await expect(side.locator("svg")).toHaveCSS("background-image", /rgb\(229, 191, 123\)/);

  const sideBefore = await side.screenshot();
  await click(corner, 100, 200);
  await click(gungi, 50, 50);
  await page.evaluate(() => window.change.corner({ crop: null, visible: "aabc", marks: { circle: "aaaa" } }));
  await expect(corner.locator(".coordinates text")).toHaveCount(36);
  expect(await stones(corner)).toEqual(["black B7"]);
  expect((await side.screenshot()).equals(sideBefore)).toBe(true);

  const cornerBefore = await corner.screenshot();
  await click(side, 600, 700);
  await click(side, 800, 800);
  expect(await stones(side)).toEqual(["white G2"]);
  expect((await corner.screenshot()).equals(cornerBefore)).toBe(true);
  expect(await page.evaluate(() => window.touches)).toEqual([
    ["corner", { x: 1, y: 2 }],
    ["gungi", [9, 1]],
    ["side", { x: 6, y: 7 }],
    ["side", 7],
  ]);

  // A board that borrowed the first one's stones or clipping would change when that is gone.
  const withStone = await side.screenshot();
  await corner.evaluate((element) => element.replaceChildren());
  expect((await side.screenshot()).equals(withStone)).toBe(true);
});
