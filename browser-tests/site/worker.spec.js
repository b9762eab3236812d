// The site's pages and the worker that holds their records.

import { expect, test } from "../app.js";
import { expectRecord } from "../backends.js";
import { comment, saved, textbox } from "../editor.js";
import { RECORD, WITH_COMMENT } from "./library.js";

test("without shared workers, two tabs go on from each other's edits", async ({ page, view, file, context }) => {
  await context.addInitScript(() => delete window.SharedWorker);
  const path = file(RECORD);
  const host = await view(path);
  await page.keyboard.press("ArrowRight");
  const other = await context.newPage();
  await other.goto(`${host.url}#node=2`);
  for (const [tab, text] of [
    [page, "One."],
    [other, "Two."],
    [page, " Three."],
    [other, " Four."],
  ]) {
    await tab.locator("kifu-file-status").waitFor({ state: "attached" });
    if ((await textbox(tab, "Comment").count()) === 0) await tab.keyboard.press("c");
    await textbox(tab, "Comment").pressSequentially(text);
  }
  await other.keyboard.press("Escape");
  await other.keyboard.press("ArrowLeft");
  await expect(textbox(other, "Comment")).toHaveValue("One. Three.");
  expect(await saved(page, path)).toContain("C[One. Three.];W[bb]C[Two. Four.]");
});

async function endWorker(page) {
  const browser = await page.context().newCDPSession(page);
  const { targetInfos } = await browser.send("Target.getTargets");
  await browser.send("Target.closeTarget", {
    targetId: targetInfos.find(({ type }) => type === "shared_worker").targetId,
  });
}

test("a page goes on when its worker is ended", async ({ page, view, file }) => {
  const path = file(RECORD);
  await view(path);
  await comment(page, "Mi");
  await endWorker(page);
  await page.keyboard.type("ne");
  await expectRecord(page, "C[Mine]");
  expect(await saved(page, path)).toBe(WITH_COMMENT);
});

/** The answer to the first call that has this text never reaches the page. */
function loseAnswerTo(page, text) {
  return page.addInitScript((sought) => {
    let unanswered = null;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (call) {
      if (JSON.stringify(call).includes(sought)) unanswered ??= call.id;
      postMessage.call(this, call);
    };
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    Object.defineProperty(MessagePort.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) => {
          if (event.data.id !== unanswered) return listener(event);
          window.isAnswerLost = true;
        });
      },
    });
  }, text);
}

test("a key that the worker stored and never answered for is typed once", async ({ page, view, file }) => {
  await loseAnswerTo(page, "Min");
  const path = file(RECORD);
  await view(path);
  await comment(page, "Mi");
  await page.keyboard.type("n");
  await page.waitForFunction(() => window.isAnswerLost);
  await endWorker(page);
  await page.keyboard.type("e");
  await expectRecord(page, "C[Mine]");
  expect(await saved(page, path)).toBe(WITH_COMMENT);
});

test("a toggle that the worker stored and never answered for is not turned back", async ({ page, view, file }) => {
  await loseAnswerTo(page, "move_valuation");
  const path = file(RECORD);
  await view(path);
  await page.keyboard.press("ArrowRight");
  await comment(page, "Mine");
  await page.keyboard.press("Escape");
  await page.keyboard.press("2");
  await page.waitForFunction(() => window.isAnswerLost);
  await endWorker(page);
  await expect(page.getByRole("button", { name: "Bad move", exact: true })).toHaveAttribute("aria-pressed", "true");
  expect(await saved(page, path)).toContain("BM[1]");
});
