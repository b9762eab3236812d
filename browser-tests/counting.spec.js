import { enterMode, expect, test } from "./app.js";
import { expectRecord } from "./backends.js";
import { press, touchPoints } from "./editor.js";
import { audit } from "./layout.js";
import { finishedGame } from "./study.js";

function result(page) {
  return page.locator("kifu-count h2");
}

test("a game is counted, a touch changes a group, and the count is written @sizes", async ({ page, view, file }) => {
  await view(file(finishedGame()));
  await enterMode(page, "Count");
  await expect(result(page)).toHaveText("Black wins by 7.5 points");
  await expect(page.locator("kifu-count tbody tr")).toHaveText(["Black21+ 1= 22", "White14+ 0.5= 14.5"]);
  await expect(page.locator(".stones .faded")).toHaveAttribute("data-point", "B4");
  await expect(page.locator(".board .territory")).toHaveCount(35);
  await audit(page, "a count");

  await touchPoints(page, "bd");
  await expect(result(page)).toHaveText(/^White wins/);
  await expect(page.locator(".stones .faded")).toHaveCount(0);
  await touchPoints(page, "bd");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Chinese");
  await page.getByRole("spinbutton", { name: "Komi" }).fill("7.5");
  await expect(result(page)).toHaveText("White wins by 0.5 points");
  await press(page, "Write");
  await press(page, "Also W+0.5, these rules and this komi");
  await expectRecord(page, "KM[7.5]RU[Chinese]RE[W+0.5]");
  await expectRecord(page, "TB[aa:cg]TW[fa");
});

test("a count is compared with the record, whose result is replaced only on request", async ({ page, view, file }) => {
  await view(file(finishedGame("RE[B+3.5]")));
  await enterMode(page, "Count");
  await expect(page.locator("kifu-count")).toContainText("The record: Black wins by 3.5 points.");
  await press(page, "Write");
  await press(page, "Also the result: B+7.5, not B+3.5");
  await expect(page.locator("kifu-count")).toContainText("The record says the same.");
});

test("the count follows the steps, and an unfinished game is an estimate", async ({ page, view }) => {
  await view("samples/reviewed.sgf", "node=30");
  await enterMode(page, "Count");
  await expect(result(page)).toHaveText(/^Estimate: /);
  const before = await page.locator("kifu-count table").textContent();
  await page.keyboard.press("End");
  await expect(page.locator("kifu-count table")).not.toHaveText(before);
  await enterMode(page, "Read");
  await expect(page.locator(".board .territory, kifu-count")).toHaveCount(0);
});
