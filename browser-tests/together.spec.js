// Two tabs on one record, and a network that loses replies.

import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { enterMode, expect, expectNode, goTo, test } from "./app.js";
import { deafen, expectRecord, madeFile } from "./backends.js";
import { fromFileMenu, fromMoveMenu, press, saved, textbox, touchPoints } from "./editor.js";

const RECORD = "(;SZ[9];B[aa];W[bb];B[cc])";

/** Both tabs are editing afterwards. */
async function secondTab(page, node) {
  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, `#game=1&node=${node}`));
  await enterMode(other, "Edit");
  await enterMode(page, "Edit");
  return other;
}

async function write(page, text) {
  await textbox(page, "Comment").focus();
  await page.keyboard.type(text);
  await expectRecord(page, text);
}

test("undo takes back one's own edit, also after a reload, and asks before another's goes", async ({
  page,
  view,
  file,
}) => {
  const path = file(RECORD);
  await view(path, "node=1");
  const other = await secondTab(page, 3);
  await write(page, "Mine.");
  await write(other, "Yours.");
  await page.reload();
  await press(page, "Undo");
  await expect(textbox(page, "Comment")).toHaveValue("");
  await goTo(page, 3);
  await touchPoints(page, "dd");
  await expectNode(page, 4);

  await expect(other.locator(".counter")).toHaveText("3 / 4");
  await goTo(other, 4);
  await write(other, "Good move.");
  await press(page, "Undo");
  await expect(page.getByRole("dialog")).toContainText("Move 4: White D6Good move.");
  await press(page, "Undo anyway");
  await expect(other.getByRole("dialog")).toContainText("That move is gone");
  await other.keyboard.type(" More.");
  await other.keyboard.press("Escape");
  await other.keyboard.press("Escape");
  await press(other, "Put it here");
  await expectRecord(page, "More.");
  expect(await saved(page, path)).toBe("(;SZ[9];B[aa];W[bb];B[cc]C[Yours.\nGood move. More.])");
});

for (const [pause, texts] of [
  [0, ["Too slow here.", "Why not cut?"]],
  [300, ["Too slow.", "Then cut?"]],
]) {
  test(`two who type in one comment, ${pause} ms apart, each keep their text`, async ({ page, view, file }) => {
    await view(file(RECORD), "node=1");
    const tabs = [page, await secondTab(page, 1)];
    for (const tab of tabs) await textbox(tab, "Comment").focus();
    for (let index = 0; index < texts[0].length; index++) {
      for (const [turn, tab] of tabs.entries()) {
        await tab.keyboard.type(texts[turn][index] ?? "");
        await tab.waitForTimeout(pause);
      }
    }
    for (const tab of tabs) {
      const lines = async () => (await textbox(tab, "Comment").inputValue()).split("\n").sort();
      await expect.poll(lines).toEqual(texts.toSorted());
    }
  });
}

test("a tab that is behind plays its moves, and saves the variation that it shows", async ({ page, view, file }) => {
  const path = file("(;SZ[9](;B[aa])(;B[bb]))");
  await view(path, "node=1");
  const other = await secondTab(page, 2);
  const hear = await deafen(other);
  await write(page, "Typing.");
  await touchPoints(other, "cc", "dd", "ee");
  await expectNode(other, 5);
  await fromMoveMenu(other, "Save this variation");
  hear();
  await touchPoints(page, "ff", "gg");
  await expectNode(other, 7);
  await other.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(other.locator(".toast.done")).toContainText("Saved as game-variation.sgf");
  expect(await madeFile(page, `${dirname(path)}/game-variation.sgf`)).toMatch(
    /^\(;SZ\[9\];B\[bb\];W\[cc\];B\[dd\];W\[ee\]\)/,
  );
});

test("a move and a text whose replies are lost count once @program", async ({ page, view, file }) => {
  const path = file(RECORD);
  await view(path, "node=3");
  await enterMode(page, "Edit");
  const answered = new Set();
  await page.route("**/games/1", async (route) => {
    const request = route.request().postData();
    if (answered.has(request)) return route.continue();
    answered.add(request);
    await route.fetch();
    await route.fulfill({ status: 200, body: "{" });
  });
  await touchPoints(page, "dd");
  await write(page, "Once.");
  await expect(textbox(page, "Comment")).toHaveValue("Once.");
  await expect(page.getByRole("alert")).toHaveCount(0, { timeout: 10_000 });
  await page.unrouteAll({ behavior: "wait" });
  expect(await saved(page, path)).toBe("(;SZ[9];B[aa];W[bb];B[cc];W[dd]C[Once.])");
});

test("a tab is asked before it sets another's edits aside, and told when another saves a copy", async ({
  page,
  view,
  file,
}) => {
  const path = file(RECORD);
  await view(path, "node=1");
  const other = await secondTab(page, 3);
  await write(other, "Yours.");
  writeFileSync(path, "(;SZ[9];B[aa]C[On disk.];W[bb];B[cc])");
  await press(page, "Choose a version…");
  await press(page, "Load the file");
  await expect(page.getByRole("dialog")).toContainText("Move 3: Black C7Yours.");
  await press(page, "Load the file");
  await expect(textbox(page, "Comment")).toHaveValue("On disk.");

  await fromFileMenu(page, "Save as");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(other.getByText("In another tab, game.sgf has become game-reviewed.sgf")).toBeVisible();
  await expect(page.getByText("Another tab")).toHaveCount(0);
});

test("a tab stays with its game when another program puts one before it", async ({ page, view, file }) => {
  const path = file(RECORD);
  await view(path, "node=2");
  writeFileSync(path, `(;SZ[9];B[ee])${RECORD}`);
  await expect(page).toHaveURL(/game=2&node=2/);
});
