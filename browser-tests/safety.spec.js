// Whatever happens to the tab, the server or the file, no edit is lost.

import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { drawn, enterMode, expect, expectNode, test } from "./app.js";
import { holdUp, madeFile } from "./backends.js";
import { comment, press, saved, textbox, touchPoints } from "./editor.js";

const RECORD = "(;SZ[9];B[aa];W[bb])";

test("edits outlive a reload and a killed server @program", async ({ page, view, file }) => {
  const path = file(RECORD);
  const server = await view(path, "node=2");
  await comment(page, "Not saved");
  await page.reload();
  await expect(textbox(page, "Comment")).toHaveValue("Not saved");

  server.kill("SIGKILL");
  await once(server, "exit");
  await expect(page.getByRole("alert")).toContainText("kifu is not answering");
  expect(readFileSync(path, "utf8")).toBe(RECORD);
  await view(path);
  await press(page, "Restore them");
  await press(page, "Dismiss");
  expect(await saved(page, path)).toBe("(;SZ[9];B[aa];W[bb]C[Not saved])");
  expect(readdirSync(`${dirname(path)}/drafts`)).toEqual([]);
});

test("a new game that was never saved is offered again @program", async ({ page, view }) => {
  const server = await view([]);
  await press(page, "Start the game");
  await expect(page.getByRole("button", { name: "Pass" })).toBeVisible();
  await touchPoints(page, "pd");
  await expectNode(page, 1);
  server.kill("SIGKILL");
  await view([]);
  await page.getByRole("link", { name: "1 move" }).click();
  await expect(page.locator(".counter")).toHaveText("0 / 1");
});

test("an unedited view follows the file, and keeps its place", async ({ page, view, file }) => {
  const path = file(RECORD);
  await view(path, "node=2");
  writeFileSync(path, "(;SZ[9](;B[cc])(;B[aa];W[bb]C[From elsewhere]))");
  await expect(page.getByRole("group", { name: "Comment" })).toHaveText("From elsewhere");
  await expectNode(page, 3);
});

test("an edited view asks before it replaces a changed file, and keeps that too", async ({ page, view, file }) => {
  const path = file(RECORD);
  await view(path);
  await comment(page, "Mine");
  writeFileSync(path, "(;C[Theirs])");
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("dialog")).toContainText("Another program has changed game.sgf");
  expect(readFileSync(path, "utf8")).toBe("(;C[Theirs])");
  await press(page, "Load the file");
  await expect(textbox(page, "Comment")).toHaveValue("Theirs");
  await page.keyboard.press("Control+z");
  await expect(textbox(page, "Comment")).toHaveValue("Mine");

  writeFileSync(path, "(;C[Theirs again])");
  await press(page, "Choose a version…");
  await press(page, "Replace it");
  await expect(page.locator(".toast.done")).toContainText("kept as game.sgf.orig");
  expect([readFileSync(path, "utf8"), await madeFile(page, `${path}.orig`)]).toEqual([
    RECORD.replace("[9]", "[9]C[Mine]"),
    "(;C[Theirs again])",
  ]);
});

test("text typed while a move is still on its way belongs to that move", async ({ page, view, file }) => {
  const path = file("(;SZ[9]C[root];B[aa]C[one])");
  await view(path);
  await enterMode(page, "Edit");
  await holdUp(page, "change", () => sleep(400));
  for (const [point, text] of [
    ["aa", " more"],
    ["bb", "new move"],
  ]) {
    await touchPoints(page, point);
    await drawn(page);
    await textbox(page, "Comment").focus();
    await page.keyboard.type(text, { delay: 70 });
    await page.keyboard.press("Escape");
  }
  expect(await saved(page, path)).toBe("(;SZ[9]C[root];B[aa]C[one more];W[bb]C[new move])");
});

test("unsaved edits of another open file are pointed out", async ({ page, view, file }) => {
  await view([file(RECORD, "first.sgf"), file(RECORD, "second.sgf")]);
  await comment(page, "Not saved");
  await page.goto(page.url().replace(/#.*/, "#file=2"));
  await press(page, "Go there");
  await expect(page.getByText("has unsaved edits")).toHaveCount(0);
  await expect(textbox(page, "Comment")).toHaveValue("Not saved");
});

test("a read-only file stays whole, and the edits can go to another @program", async ({ page, view, file }) => {
  const path = file(RECORD);
  chmodSync(path, 0o444);
  await view(path);
  await comment(page, "Kept");
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("alert")).toContainText(
    "is read-only. The file is as it was, and your edits are still here.",
  );
  // The form waits for a free name, and a second press meanwhile must not open another.
  let release;
  const pressedTwice = new Promise((resolve) => {
    release = resolve;
  });
  await holdUp(page, "freeName", () => pressedTwice);
  await press(page, "Save as…");
  await press(page, "Save as…");
  release();
  await textbox(page, "File name").press("Enter");
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect([path, path.replace(".sgf", "-reviewed.sgf")].map((name) => readFileSync(name, "utf8"))).toEqual([
    RECORD,
    RECORD.replace("[9]", "[9]C[Kept]"),
  ]);
});

test("an imported record is saved as a new SGF file", async ({ page, view, file }) => {
  const original = "\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n";
  const path = file(original, "game.gib");
  await view(path, "node=1");
  await comment(page, "Imported");
  expect(await saved(page, path.replace(".gib", ".sgf"), { isNew: true })).toContain(";B[pd]C[Imported])");
  expect([readFileSync(path, "utf8"), existsSync(`${path}.orig`)]).toEqual([original, false]);
});
