// Themes, screen readers and the keyboard.

import { expect, expectNode, goTo, test } from "./app.js";
import { WORST_GO } from "./records.js";

test("the theme follows the system", async ({ page, view }) => {
  await view("samples/tour.sgf");
  const brightness = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await brightness()).toBeLessThan(50);
});

test("a screen reader hears each move with its annotations", async ({ page, view }) => {
  await view("samples/tour.sgf");
  await goTo(page, 2);
  await expect(page.getByRole("status")).toHaveText(
    /^Move 2: White C7. Everything at once. Very bad move. Very good for Black. Value Black by 12.5. Major hotspot. One node/,
  );
  await view("samples/gungi.pgn", "node=21");
  await expect(page.getByRole("status")).toContainText(
    "White, General from 8-6 captures on 2-6. Black to play, in check",
  );
});

test("the keyboard alone scrolls a comment, chooses a variation and lists the keys", async ({ page, view, file }) => {
  await view(file(WORST_GO.replace(/C3/g, "elsewhere")), "node=2");
  const tabTo = async (locator) => {
    for (
      let presses = 0;
      presses < 40 && !(await locator.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press("Tab");
    await expect(locator).toBeFocused();
  };
  await tabTo(page.locator(".comment"));
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.locator(".comment").evaluate((comment) => comment.scrollTop)).toBeGreaterThan(0);
  await tabTo(page.locator("kifu-variations").getByRole("button", { name: "D16" }));
  await page.keyboard.press("Space");
  await expectNode(page, 5);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Previous hotspot");
});
