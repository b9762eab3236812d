import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { enterMode, expect, expectNode, goTo, stones, test } from "./app.js";
import { holdUp, madeFile } from "./backends.js";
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

async function edit({ page, view, file }, record, node = 0, name = "game.sgf") {
  const path = file(record, name);
  await view(path, `node=${node}`);
  await enterMode(page, "Edit");
  return path;
}

test("every tool of the board writes its property @phone", async ({ page, view, file }) => {
  const path = await edit({ page, view, file }, "(;FF[4]SZ[9];B[ee])", 1);
  for (const [tool, ...points] of [
    ["Circle", "aa", "ba"],
    ["Square", "ba"],
    ["Cross", "ca", "da", "da"],
    ["Selection", "ea"],
    ["Number", "ab", "bb"],
    ["Black’s territory", "ac"],
    ["Erase", "ab"],
  ]) {
    await chooseTool(page, tool);
    await touchPoints(page, ...points);
  }
  for (const [tool, from, to] of [
    ["White’s territory", "bc", "cc"],
    ["Line", "ad", "dd"],
    ["Dim", "ah", "bh"],
    ["Visible region", "aa", "hh"],
  ]) {
    await chooseTool(page, tool);
    await drag(page, from, to);
  }
  for (const [open, text] of [
    [() => chooseTool(page, "Label").then(() => touchPoints(page, "ff")), "a:b]"],
    [() => fromMoveMenu(page, "Set the move number"), "101"],
    [() => fromMoveMenu(page, "Start a figure"), "Diagram 1"],
  ]) {
    await open();
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await press(page, "OK");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await chooseTool(page, "White stones");
  await drag(page, "gg", "hg");
  await expectNode(page, 2);
  await chooseTool(page, "Erase");
  await touchPoints(page, "ee");
  await fromMoveMenu(page, "Give the turn to Black");
  await annotate(page, () => expect(page.getByRole("button", { name: "Good move", exact: true })).toBeDisabled());
  expect(await saved(page, path)).toBe(
    "(;FF[4]SZ[9];B[ee]CR[aa]SQ[ba]MA[ca]SL[ea]LB[bb:2][ff:a\\:b\\]]TB[ac]TW[bc][cc]LN[ad:dd]DD[ah][bh]VW[aa:hh]MN[101]FG[32768:Diagram 1]" +
      "\n;AW[gg][hg]AE[ee]PL[B])",
  );
});

test("an illegal move asks first, and is then written with KO @phone", async ({ page, view, file }) => {
  const path = await edit({ page, view, file }, "(;SZ[9];B[ee])", 1);
  await touchPoints(page, "ee");
  await expect(page.getByRole("dialog")).toContainText("White E5 is on an occupied point.");
  await press(page, "Cancel");
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
  await touchPoints(page, "ee");
  await press(page, "Play it anyway");
  expect(await saved(page, path)).toBe("(;SZ[9];B[ee];W[ee]KO[])");
});

test("moves are corrected and inserted, and the later ones stay", async ({ page, view, file }) => {
  const path = await edit({ page, view, file }, "(;SZ[9];B[aa]C[mine];W[bb];B[cc])", 1);
  await fromMoveMenu(page, "Correct this move");
  await expect.poll(() => stones(page)).toEqual([]);
  await touchPoints(page, "cc");
  await expect(page.getByRole("dialog")).toContainText("Move 3: Black C7 is on an occupied point");
  await press(page, "Correct it");
  await touchPoints(page, "dd");
  await expectNode(page, 3);
  await goTo(page, 1);
  await fromMoveMenu(page, "Insert a move");
  await touchPoints(page, "ff");
  await expectNode(page, 2);
  await goTo(page, 3);
  await fromMoveMenu(page, "Delete this move");
  expect(await saved(page, path)).toBe("(;SZ[9];B[cc]C[mine];W[ff];B[dd])");
});

test("a Gungi line that a correction breaks comes back when its move is replaced", async ({ page, view, file }) => {
  const record =
    '[Mode "intro"]\n\n1. 兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1) 2. 兵(6-1-1)(5-1-1) 兵(3-9-1)(4-9-1) {last} *\n';
  const path = await edit({ page, view, file }, record, 1, "game.pgn");
  await fromMoveMenu(page, "Correct this move");
  await touchSquares(page, "7-9", "6-9");
  await expect(page.getByRole("dialog")).toContainText("兵(6-1-1)(5-1-1) is illegal");
  await press(page, "Correct it");
  await touchSquares(page, "6-9", "5-9");
  await expectNode(page, 3);
  expect(await saved(page, path)).toBe(
    record.replace("(7-1-1)(6-1-1)", "(7-9-1)(6-9-1)").replace("(6-1-1)(5-1-1)", "(6-9-1)(5-9-1)"),
  );
});

test("variations are reordered, saved apart and deleted, and all of it is undone", async ({ page, view, file }) => {
  const record = "(;SZ[9](;B[aa])(;B[bb];W[dd])(;B[cc]))";
  const path = await edit({ page, view, file }, record, 3);
  await fromMoveMenu(page, "Move this variation down");
  await expectNode(page, 4);
  await fromMoveMenu(page, "Save this variation");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await press(page, "Dismiss");
  expect(await madeFile(page, path.replace(".sgf", "-variation.sgf"))).toBe("(;SZ[9];B[bb];W[dd])\n");
  await goTo(page, 1);
  await fromMoveMenu(page, "Delete from here on");
  await press(page, "Dismiss");
  expect(await saved(page, path)).toBe("(;SZ[9](;B[cc])(;B[bb];W[dd]))");
  for (const key of ["Control+z", "Control+z", "Control+Shift+z", "Control+z"]) await page.keyboard.press(key);
  expect(await saved(page, path)).toBe(record);
});

test("a sentence is one step to undo, and fast keys reach the nodes they were meant for", async ({
  page,
  view,
  file,
}) => {
  const path = await edit({ page, view, file }, "(;SZ[9];B[aa];W[bb])", 1);
  await holdUp(page, "change", () => sleep(60));
  for (const key of ["2", "c", "x", "y", "Escape", "ArrowRight", "1", "p", "6", "b", "b", "x"])
    await page.keyboard.press(key);
  expect(await saved(page, path)).toBe("(;SZ[9];B[aa]BM[1]C[xy];W[bb]TE[1];B[]DO[]GB[2]HO[1])");
  await textbox(page, "Comment").pressSequentially("One sentence.", { delay: 20 });
  await page.keyboard.press("Control+z");
  await expect(textbox(page, "Comment")).toHaveValue("");
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
});

test("with no file, a new game is started and saved under a name", async ({ page, view, file, onSite }) => {
  const taken = file("(;C[Theirs])", "taken.sgf");
  await view(onSite ? taken : []);
  if (onSite) await page.getByRole("link", { name: "Library" }).click();
  await page.getByRole("radio", { name: "9×9", exact: true }).check();
  await page.getByRole("combobox", { name: "Handicap" }).selectOption("2");
  await press(page, "Start the game");
  await expect(page.getByRole("button", { name: "Pass" })).toBeVisible();
  await touchPoints(page, "ee");
  await press(page, "Save");
  for (const [name, outcome] of [
    ["taken", "exists already"],
    ["../out.sgf", "no folder"],
    ["mine", "Saved as mine.sgf"],
  ]) {
    await textbox(page, "File name").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByText(outcome)).toBeVisible();
  }
  expect(await madeFile(page, taken)).toBe("(;C[Theirs])");
  expect(await madeFile(page, taken.replace("taken", "mine"))).toMatch(
    /SZ\[9\]AP\[kifu:.*\]KM\[0.5\]HA\[2\]AB\[gc\]\[cg\]\n;W\[ee\]\)/,
  );
});

test("a Gungi draft is ended from the chooser, and the record is downloaded", async ({ page, view }) => {
  await view([]);
  await page.getByRole("radio", { name: "Gungi" }).check();
  await page.getByRole("combobox", { name: "Mode" }).selectOption("advanced");
  await press(page, "Start the game");
  await expect(page.getByRole("button", { name: "Move", exact: true })).toBeVisible();
  await page.locator('.tray.white .held[data-letter="m"]').click();
  await touchSquares(page, "9-5");
  await press(page, "Place, and end the draft");
  await expectNode(page, 1);
  const [download] = await Promise.all([page.waitForEvent("download"), fromFileMenu(page, "Download the record")]);
  expect(readFileSync(await download.path(), "utf8")).toBe('[Mode "advanced"]\n\n1. 新帥(9-5-1)終 *\n');
});

test("a record is opened by pasting or dropping it", async ({ page, view }) => {
  await view([]);
  const send = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "dropped.sgf"));
        const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(
          type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options),
        );
      },
      [type, text],
    );
  await send("paste", "a shopping list");
  await expect(page.getByRole("alert").filter({ hasText: "no game in it" })).toBeVisible();
  await send("paste", "(;SZ[9]GN[Pasted])");
  await expect(page.getByRole("heading", { name: "Pasted" })).toBeVisible();
  await send("drop", "(;SZ[9])");
  await expect(page.getByRole("heading", { name: "dropped.sgf" })).toBeVisible();
});

test("Erase lights a dimmed stone before it takes it", async ({ page, view, file }) => {
  const path = file("(;SZ[9]AB[aa]DD[aa][ba])");
  await view(path);
  await enterMode(page, "Edit");
  await chooseTool(page, "Erase");
  await touchPoints(page, "aa");
  expect(await saved(page, path)).toBe("(;SZ[9]AB[aa]DD[ba])");
});

test("the complaint about a value goes once it is mended", async ({ page, view, file }) => {
  await view(file("(;SZ[9];B[aa])"), "node=1");
  await enterMode(page, "Edit");
  await textbox(page, "Value").fill("much");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("much");
  await textbox(page, "Value").fill("ー2目");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(textbox(page, "Value")).toHaveValue("W+2");
});
