import { readFileSync } from "node:fs";
import { choose, expect, test, useTool } from "./app.js";
import { drawingQueries } from "./backends.js";
import { press, textbox, touchPoints } from "./editor.js";

async function downloaded(page, name) {
  const coming = page.waitForEvent("download");
  await press(page, name);
  // The site asks first if it has no font for some characters.
  const anyway = page.getByRole("button", { name: "Save it anyway" });
  await Promise.race([coming, anyway.waitFor()]);
  if (await anyway.isVisible()) await anyway.click();
  const download = await coming;
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

test("a position is saved and copied, and the game is printed, with unsaved edits", async ({ page, view, file }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await view(file("(;SZ[9];B[ee]LB[cc:<b>];W[gg])"), "node=1");
  await page.keyboard.press("t");
  await textbox(page, "Name").fill("Tengen");
  await useTool(page, "Pictures and printing");
  await expect.poll(() => page.getByRole("img", { name: "The picture" }).evaluate((img) => img.naturalWidth)).toBe(634);

  await page.getByRole("radio", { name: "Black and white" }).check();
  const [name, svg] = await downloaded(page, "SVG");
  expect(name).toBe("game-1.svg");
  expect(String(svg)).toMatch(/<title>Go, Tengen<\/title>.*>&lt;b&gt;<\/text>/s);
  expect(String(svg)).not.toContain("#e5bf7b");

  await press(page, "Copy");
  await expect(page.getByText("The picture is copied.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);

  await page.getByRole("radio", { name: "Booklet" }).check();
  const [booklet, pdf] = await downloaded(page, "PDF to print");
  expect([booklet, String(pdf.subarray(0, 5))]).toEqual(["game.pdf", "%PDF-"]);
});

test("a diagram for a forum is copied, and opens when it is pasted", async ({ page, view, file }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await view(file("(;SZ[3];B[bb]N[Tengen])"), "node=1");
  await useTool(page, "Pictures and printing");
  await press(page, "Copy text");
  await expect(page.getByText("The diagram is copied.")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/^\$\$Wc Go, Tengen\n.*\| \. X \. \|/s);

  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByRole("heading", { name: "Go, Tengen" })).toBeVisible();
});

/** The query with which the backend has drawn a file. */
async function askedFor(page, name) {
  const queries = await drawingQueries(page);
  await downloaded(page, name);
  return queries.findLast(({ format }) => format !== "png");
}

test("a picture shows what the board shows", async ({ page, view }) => {
  await view("samples/gungi.pgn", "node=36");
  await page.keyboard.press("f");
  await page.keyboard.press("n");
  await useTool(page, "Pictures and printing");
  expect(await askedFor(page, "SVG")).toMatchObject({ seat: "black", numbers: "recent", sign: "true" });

  await view("samples/tour.sgf", "node=1");
  await touchPoints(page, "aa", "ab");
  await choose(page, "Turned by", "90°");
  await choose(page, "Look", "Plain");
  await useTool(page, "Pictures and printing");
  expect(await askedFor(page, "SVG")).toMatchObject({ after: "aa ab", turns: "1", style: "print" });
});

test("a figure, a region, the main line and a worksheet are offered @phone", async ({ page, view }) => {
  await view("samples/self-play.sgf", "node=60");
  await useTool(page, "Pictures and printing");
  const check = (name) => page.getByRole("radio", { name, exact: true }).check();
  await check("Figure");
  await page.getByRole("spinbutton", { name: "From move" }).fill("41");
  await check("Part");
  await textbox(page, "Two opposite corners").fill("K10-Z99");
  await expect(page.locator(".outcome")).toContainText("Z99");
  await textbox(page, "Two opposite corners").fill("K10-T19");
  expect(await askedFor(page, "SVG")).toMatchObject({ moves: "41-60", region: "K10-T19" });
  await check("Booklet");
  await check("Main line only");
  expect(await askedFor(page, "PDF to print")).toMatchObject({ variations: "false" });
  await check("Worksheet");
  await textbox(page, "Title").fill("Week 1");
  expect(await askedFor(page, "PDF to print")).toMatchObject({ worksheet: "Week 1" });
});
