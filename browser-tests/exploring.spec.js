import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { enterMode, expect, expectNode, test } from "./app.js";
import { drag, press, tableCount, textbox, touchPoints } from "./editor.js";
import { audit, EXCERPTS } from "./layout.js";

const OPENING = ["pd", "dp", "qp", "dd", "fq"];
const flip = (letter) => String.fromCharCode(212 - letter.charCodeAt(0));

function game(black, year, result, points, turn = (point) => point) {
  const moves = points.map((point, index) => `;${"BW"[index % 2]}[${turn(point)}]`).join("");
  return `(;CA[UTF-8]PB[${black}]PW[Bo]DT[${year}]RE[${result}]${moves})\n`;
}

/** Ke Jie plays one opening three times, turned in three ways. */
function collection(file) {
  file(game("Ke Jie", 2015, "B+R", [...OPENING, "cn", "kp"]), "a.sgf");
  file(
    game("Jie Ke", 2016, "W+R", [...OPENING, "cn", "nc"], ([x, y]) => flip(x) + y),
    "b.sgf",
  );
  file(
    game("KeJie", 2017, "B+R", [...OPENING, "hq"], ([x, y]) => flip(y) + x),
    "c.sgf",
  );
  return dirname(file(game("Ada", 2017, "B+R", ["qd", "dc"]) + game("Eli", 2017, "W+R", ["jj", "pd", "jd"]), "d.sgf"));
}

const summary = (page) => page.locator("kifu-finder h2");
const rows = (page) => page.locator(".next-moves .row");

/** Where the stones are on the screen. */
function stonesAsSeen(page) {
  const describe = (all) => all.map((stone) => `${stone.dataset.side} ${stone.getAttribute("transform")}`).sort();
  return page.locator(".stones use").evaluateAll(describe);
}

async function openFirstGame(page) {
  await page.locator("a.game").first().click();
  await page.locator("kifu-mode-switch .tabs", { hasText: "Explore" }).waitFor({ state: "attached" });
}

test("five moves are walked under a filter, and a game opens turned as they lie @sizes", async ({
  page,
  view,
  file,
}) => {
  await view(collection(file));
  await press(page, "Filter");
  await textbox(page, "Player").fill("Ke Jie");
  await press(page, "Apply");
  await press(page, "Explore");
  for (const [count, label] of ["Q16", "D4", "R4", "D16", "F3"].entries()) {
    await expect(rows(page)).toHaveText([new RegExp(`^${label}3${count % 2 ? 33 : 67}% won`)]);
    await expect(page.locator(".board .next-move")).toHaveText(["100"]);
    await (count % 2 ? rows(page).first().click() : touchPoints(page, OPENING[count]));
  }
  await expect(rows(page).locator("b")).toHaveText(["C6", "H3"]);
  await expect(rows(page).first().locator("rect")).toHaveCount(3);
  await expect(summary(page)).toHaveText("3 games have this position");
  await audit(page, "exploring", `${EXCERPTS}, kifu-finder .aside`);
  const seen = await stonesAsSeen(page);

  for (const name of ["Jie Ke", "KeJie"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator(".player.black")).toContainText(name);
    await expectNode(page, 5);
    await expect.poll(() => stonesAsSeen(page)).toEqual(seen);
    await expect(summary(page)).toHaveText("3 games have this position");
  }
  await page.keyboard.press("s");
  await page.getByRole("link", { name: /^All/ }).click();
  await expect(tableCount(page)).toHaveText("3 of 5 games");
});

test("on a symmetrical board, the next moves stay in place when a game opens turned", async ({ page, view, file }) => {
  await view(collection(file));
  await press(page, "Explore");
  for (const [point, label] of [
    ["pd", "D4"],
    ["dp", "R4"],
  ]) {
    await touchPoints(page, point);
    await expect(rows(page).locator("b")).toHaveText([label]);
  }
  const place = () => page.locator(".board .next-move").getAttribute("transform");
  const seen = await place();
  for (const name of ["Jie Ke", "KeJie", "Ke Jie"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator(".player.black")).toContainText(name);
    await expect.poll(place).toBe(seen);
  }
});

test("Back and a reload keep the place", async ({ page, view, file }) => {
  await view(collection(file));
  await press(page, "Explore");
  await expect(page.locator(".board .next-move")).toHaveText(["60", "20", "20"]);
  await touchPoints(page, "pd");
  await expect(summary(page)).toHaveText("3 games have this position");
  await touchPoints(page, "aa");
  await expect(page).toHaveURL(/explore=pd\+aa/);
  await page.reload();
  await expect(summary(page)).toHaveText("0 games have this position");
  await page.goBack();
  await expect(summary(page)).toHaveText("3 games have this position");
  await page.goBack();
  await expect(summary(page)).toHaveText("5 games have this position");
});

test("a game shows where it leaves the collection, and tried moves are explored too", async ({ page, view, file }) => {
  await view(collection(file));
  await openFirstGame(page);
  await touchPoints(page, "jj");
  await enterMode(page, "Explore");
  await expect(summary(page)).toHaveText("1 game has this position");
  await press(page, "Move 7: Black L4 is in no other game");
  await expectNode(page, 7);
});

test("a region near a corner is only found as far from the edges @phone", async ({ page, view, file }) => {
  await view(collection(file));
  await openFirstGame(page);
  await page.keyboard.press("ArrowRight");
  await enterMode(page, "Explore");
  await drag(page, "nc", "qf");
  await expect(summary(page)).toHaveText("4 games have this region");
  await expect(page.locator("kifu-finder .aside")).toHaveText("In any corner, in either colour");
  // A phone shows one game until its drawer is pulled up.
  const grip = page.locator("kifu-finder .grip");
  if (await grip.isVisible()) await grip.click();
  await page.getByRole("link", { name: "Eli" }).click();
  await expectNode(page, 2);
  await expect(summary(page)).toHaveText("4 games have this region");
  await press(page, "Whole board");
  await expect(summary(page)).toHaveText("1 game has this position");
});

test("Gungi is explored from its start", async ({ page, view, file }) => {
  await view(dirname(file(readFileSync("samples/gungi.pgn"), "game.pgn")));
  await press(page, "Explore");
  await expect(rows(page)).toContainText(["新帥(9-5-1)"]);
  await rows(page).click();
  await expect(rows(page)).toContainText(["新帥(1-5-1)"]);
  await expect(page).toHaveURL(/explore=%/);
  await page.reload();
  await expect(rows(page)).toContainText(["新帥(1-5-1)"]);
});

test("the counts follow a file that changes @program", async ({ page, view, file }) => {
  const folder = collection(file);
  await view(folder);
  await press(page, "Explore");
  await expect(summary(page)).toHaveText("5 games have this position");
  writeFileSync(`${folder}/d.sgf`, game("Ada", 2017, "B+R", ["dd"]));
  await touchPoints(page, "pd");
  await expect(summary(page)).toHaveText("4 games have this position");
});

test("it follows a file that is added, and closing an empty board leads to the table @program", async ({
  page,
  view,
  file,
}) => {
  file('[Mode "intro"]\n\n*', "0.pgn");
  await view(collection(file));
  await expect(tableCount(page)).toHaveText("6 games");
  await press(page, "Explore");
  await expect(summary(page)).toHaveText("5 games have this position");
  file(game("Fay", 2018, "B+R", ["pd"]), "e.sgf");
  await expect(summary(page)).toHaveText("6 games have this position", { timeout: 20_000 });
  await press(page, "Stop exploring");
  await expect(tableCount(page)).toHaveText("7 games");
});
