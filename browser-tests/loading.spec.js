import { readFileSync } from "node:fs";
import { expect, test, useTool } from "./app.js";

/** What release 0.1.0 left in `localStorage` once every setting had been changed. */
const RELEASED_SETTINGS = readFileSync("browser-tests/released-settings.txt", "utf8").trim();

test("every module travels in the page as it is written, and only data follows @program", async ({ page, view }) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.resourceType()));
  await view("samples/tour.sgf");
  expect(new Set(requests)).toEqual(new Set(["document", "fetch"]));
  const { imports } = JSON.parse(await page.locator("script[type=importmap]").textContent());
  expect(Object.keys(imports)).toContain("kifu/app/edit/session.js");
  for (const [name, url] of Object.entries(imports)) {
    const written = readFileSync(name.replace("kifu/", "crates/kifu-web/"), "utf8");
    expect(await (await fetch(url)).text(), name).toBe(`${written}//# sourceURL=${name}`);
  }
});

test("the settings that the release stored open whole", async ({ page, view }) => {
  await page.addInitScript((stored) => localStorage.setItem("kifu-settings", stored), RELEASED_SETTINGS);
  await view("samples/gungi.pgn");
  await expect(page.locator("kifu-info-box")).toBeHidden();
  for (const [name, isPressed] of [
    ["Edit", true],
    ["Overview", false],
  ]) {
    await expect(page.getByRole("button", { name, exact: true })).toHaveAttribute("aria-pressed", String(isPressed));
  }
  await page.keyboard.press("o");
  await expect(page.locator("kifu-tree")).toBeVisible();
  await useTool(page, "Settings");
  await expect(page.getByRole("dialog").locator("label:has(input:checked)")).toHaveText([
    "Wood",
    "Shown",
    "Black’s side",
    "English letters",
    "Off",
    "All",
    "Alternatives",
    "Unmarked",
    "Hidden",
    "Fast",
  ]);
});
