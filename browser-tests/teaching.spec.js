// A teacher's whole job, from opening a student's game to the file that goes back.

import { execFileSync } from "node:child_process";
import { enterMode, expect, expectNode, goTo, PROGRAM, test } from "./app.js";
import { madeBytes } from "./backends.js";
import {
  annotate,
  chooseTool,
  drag,
  fromFileMenu,
  fromMoveMenu,
  press,
  saved,
  textbox,
  touchPoints,
  touchSquares,
} from "./editor.js";

const PYTHON = process.env.PYTHON ?? "target/venv/bin/python";

/** Types as an input method does: the text is composed, with keys that would otherwise step through the game. */
async function compose(page, steps, result) {
  const browser = await page.context().newCDPSession(page);
  for (const text of steps) {
    await browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await expect(page.getByRole("button", { name: "Save", exact: true })).toBeVisible();
  }
  await browser.send("Input.insertText", { text: result });
}

test("a game of Go is reviewed and saved, and another reader sees the same @phone", async ({ page, view, file }) => {
  const blackInGbk = "\xba\xda\xc6\xe5";
  const original = Buffer.from(
    `(;CA[GBK]FF[4]SZ[9]PB[${blackInGbk}]XX[private]\r\n;B[ee]\r\n;W[aa]\r\n;B[cc]\r\n;W[gg])\r\n(;CA[GBK]SZ[9];B[dd])\r\n`,
    "latin1",
  );
  const path = file(original);
  await view(path);
  await enterMode(page, "Edit");

  await touchPoints(page, "ee", "aa");
  await expectNode(page, 2);
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
  await page.keyboard.press("4");
  await annotate(page, async () => {
    await press(page, "Major hotspot");
    await page.getByRole("combobox", { name: "Position valuation" }).selectOption("Very good for Black");
    await textbox(page, "Value").fill("B+12,5");
    await textbox(page, "Name").fill("The first line");
    await textbox(page, "Comment").click();
    await page.keyboard.type("Too low [see A]: 1 2 3\n");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowRight");
    await compose(page, ["ㄱ", "거", "검", "검ㅌ"], "검토");
  });
  await expectNode(page, 2);
  await expect(page).toHaveTitle(/^● /);

  await chooseTool(page, "Triangle");
  await touchPoints(page, "aa");
  await chooseTool(page, "Letter");
  await touchPoints(page, "gc");
  await chooseTool(page, "Arrow");
  await drag(page, "aa", "gc");
  await expect(page.locator(".overlay .arrow")).toHaveCount(1);

  await chooseTool(page, "Moves");
  await press(page, "Previous");
  await touchPoints(page, "gc", "cg");
  await expectNode(page, 6);
  await press(page, "Pass");
  await press(page, "Undo");
  await press(page, "Previous");
  await expectNode(page, 5);
  await annotate(page, async () => {
    await press(page, "Good move");
    await textbox(page, "Comment").fill("Better.");
  });

  await fromFileMenu(page, "Edit the game information");
  await textbox(page, "Annotator").fill("先生");
  await textbox(page, "Result").fill("Black wins by resignation");
  await press(page, "Apply");

  expect(await saved(page, path)).toBe(
    "(;CA[UTF-8]FF[4]SZ[9]PB[黑棋]XX[private]RE[B+R]AN[先生]\r\n;B[ee]\r\n" +
      "(;W[aa]BM[2]HO[2]GB[2]V[12.5]N[The first line]C[Too low [see A\\]: 1 2 3\r\n검토]TR[aa]LB[gc:A]AR[aa:gc]" +
      "\r\n;B[cc]\r\n;W[gg])\r\n(;W[gc]TE[1]C[Better.]\r\n;B[cg]))\r\n(;CA[UTF-8]SZ[9];B[dd])\r\n",
  );
  expect(await madeBytes(page, `${path}.orig`)).toEqual(original);
  await expect(page).not.toHaveTitle(/^● /);

  // sgfmill counts rows from the bottom, and gives the row first.
  const [a9, g7] = [
    [8, 0],
    [6, 6],
  ];
  expect(JSON.parse(execFileSync(PYTHON, ["scripts/sgfmill_nodes.py", path]))).toEqual([
    {},
    { B: [4, 4] },
    {
      W: a9,
      BM: 2,
      HO: 2,
      GB: 2,
      V: 12.5,
      N: "The first line",
      C: "Too low [see A]: 1 2 3\n검토",
      TR: [a9],
      LB: [[g7, "A"]],
      AR: [[a9, g7]],
    },
    { B: [6, 2] },
    { W: [2, 6] },
    { W: g7, TE: 1, C: "Better." },
    { B: [2, 2] },
  ]);
});

test("a game of Gungi is reviewed and saved @phone", async ({ page, view, file }) => {
  const tags = '[FEN "4m4/9/9/9/4d4/3|D:T|5/9/9/4M4 D2/s1 w 3 - 30"]\n[Private "kept"]\n';
  const path = file(`${tags}\n30. 帥(9-5-1)(9-4-1) {[%clk 0:10]} 帥(1-5-1)(1-4-1) *\n`, "game.pgn");
  await view(path, "node=1");
  await enterMode(page, "Edit");
  await annotate(page, async () => {
    await press(page, "Bad move");
    await textbox(page, "Value").fill("-2");
    await textbox(page, "Name").fill("Too slow }");
    await textbox(page, "Comment").click();
    await compose(page, ["う", "うら", "うらぎり"], "裏切り");
  });

  await press(page, "Previous");
  await touchSquares(page, "6-6");
  await expect(page.locator('[data-target="5-5"]')).toHaveClass(/capture/);
  await touchSquares(page, "5-5");
  await expect(page.getByRole("dialog").locator(".row")).toHaveText([
    /Tsuke|Capture|Betrayal/,
    /Tsuke|Capture|Betrayal/,
    /Tsuke|Capture|Betrayal/,
  ]);
  await press(page, "Betrayal: convert the soldier");
  await expectNode(page, 3);
  await page.keyboard.press("3");
  await page.locator(".tray.black .held").click();
  await expect(page.locator("[data-target]")).toHaveCount(8);
  await touchSquares(page, "1-1");
  await expectNode(page, 4);
  await fromMoveMenu(page, "Make this the main line");
  await expectNode(page, 2);

  await fromFileMenu(page, "Edit the game information");
  await textbox(page, "White").fill("生徒");
  await page.getByRole("combobox", { name: "Result" }).selectOption("White wins");
  await press(page, "Apply");

  expect(await saved(page, path)).toBe(
    `${tags}[White "生徒"]\n[Result "1-0"]\n\n30. 謀(6-6-2)(5-5-2)返兵!! ` +
      "(30. 帥(9-5-1)(9-4-1)? {[%name Too slow &#125;] [%eval 2] [%clk 0:10] 裏切り} 30... 帥(1-5-1)(1-4-1)) 30... 新忍(1-1-1) 1-0\n",
  );
  expect(String(execFileSync(PROGRAM, ["check", "--strict", path]))).toContain("no findings");
  await goTo(page, 3);
  await annotate(page, () => expect(textbox(page, "Name")).toHaveValue("Too slow }"));
});
