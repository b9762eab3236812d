// The gestures of editing: with a finger on a tablet, and with the mouse elsewhere.

import { readFileSync } from "node:fs";
import { expect, useTool } from "./app.js";
import { expectRecord, madeFile } from "./backends.js";

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function textbox(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

/** The table's count of games. Its role would not do: the page before the table may have several of that role. */
export function tableCount(page) {
  return page.locator("p.count");
}

/** Where on the screen a place in the board's picture is, once the page has been drawn. */
function onScreen(page, x, y) {
  return page.locator("svg.board").evaluate(
    async (board, place) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const { x, y } = new DOMPoint(...place).matrixTransform(board.getScreenCTM());
      return { x, y };
    },
    [x, y],
  );
}

export function goPoint(page, letters) {
  return onScreen(page, ...[...letters].map((letter) => (letter.charCodeAt(0) - 97) * 100));
}

function hasTouch(page) {
  return page.evaluate(() => navigator.maxTouchPoints > 0);
}

export async function touch(page, { x, y }) {
  await ((await hasTouch(page)) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Touches points of a Go board, given as SGF letters: twice each, where the board asks for that. */
export async function touchPoints(page, ...points) {
  for (const letters of points) {
    await touch(page, await goPoint(page, letters));
    if ((await page.locator(".board .aim").count()) > 0) await touch(page, await goPoint(page, letters));
  }
}

/** From the palette, or from the list that takes its place. */
export async function chooseTool(page, name) {
  const list = page.getByRole("button", { name: /^Tool:/ });
  await page.locator("kifu-toolbar").waitFor();
  if (await list.isVisible()) await list.click();
  await press(page, name);
}

/** Does something in the whole annotation form, of which a phone shows little until it is asked for. */
export async function annotate(page, work) {
  await page.locator("kifu-annotation-form").waitFor();
  const isInDrawer = await page.getByRole("button", { name: "Annotate" }).isVisible();
  if (isInDrawer) await press(page, "Annotate");
  await work();
  if (isInDrawer) await press(page, "Done");
}

/** Touches squares of a Gungi board, such as "7-5", as White sees it. */
export async function touchSquares(page, ...squares) {
  for (const square of squares)
    await touch(page, await onScreen(page, (9.5 - square[2]) * 100, (square[0] - 0.5) * 100));
}

export async function drag(page, from, to) {
  const [start, end] = [await goPoint(page, from), await goPoint(page, to)];
  if (await hasTouch(page)) {
    const browser = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [start]],
      ["touchMove", [end]],
      ["touchEnd", []],
    ]) {
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    return;
  }
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

export async function fromMoveMenu(page, name) {
  await press(page, "Move");
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export async function fromFileMenu(page, name) {
  await useTool(page, /^File$/);
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** Saves, and returns the text of the file: the one that was opened or, with `isNew`, one that the save makes. */
export async function saved(page, path, { isNew = false } = {}) {
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("Control+s");
  await expect(page.locator(".toast.done")).toContainText("Saved");
  await page.locator(".toast.done").getByRole("button", { name: "Dismiss" }).click();
  return isNew ? madeFile(page, path) : readFileSync(path, "utf8");
}

/** Writes the comment, and waits until the backend has it. */
export async function comment(page, text) {
  await page.locator("kifu-file-status").waitFor({ state: "attached" });
  await page.keyboard.press("c");
  await textbox(page, "Comment").fill(text);
  await expectRecord(page, text);
}
