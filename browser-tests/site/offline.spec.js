import { randomBytes } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, useTool } from "../app.js";
import { comment, press, textbox } from "../editor.js";
import { drop, openProfile, SITE } from "../site.js";
import { expectEntries, openEntry, RECORD } from "./library.js";

function whenKept(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function expectPicture(page) {
  await useTool(page, "Pictures and printing");
  await expect.poll(() => page.getByRole("img", { name: "The picture" }).evaluate((img) => img.naturalWidth)).toBe(634);
  await page.keyboard.press("Escape");
}

test("edits are there after the browser was closed, with no network", async ({
  page,
  view,
  file,
  playwright,
  profile,
  launchOptions,
}) => {
  const host = await view(file(RECORD), "node=2");
  await comment(page, "Before");
  await whenKept(page);
  host.isDown = true;
  await comment(page, "Before, and offline");
  await page.keyboard.press("Escape");
  await useTool(page, "Pictures and printing");
  await expect(page.getByRole("dialog")).toContainText("could not be loaded. Connect to the network");
  await page.keyboard.press("Escape");
  await fromStart(page, "A tour of annotations");
  await comment(page, "In a sample");
  const sample = page.url();
  await page.context().close();

  const again = await (await openProfile(playwright, profile, launchOptions)).newPage();
  await again.goto(`${host.url}#game=1&node=2`);
  await expect(textbox(again, "Comment")).toHaveValue("Before, and offline");
  await again.goto(sample);
  await expect(textbox(again, "Comment")).toHaveValue("In a sample");
  await again.goto(host.url);
  await expect(again.locator(".shelf b")).toHaveText(["game.sgf", "tour.sgf"]);
  await again.context().close();
});

async function fromStart(page, sample) {
  await useTool(page, /^Library/);
  await page.getByRole("button", { name: sample }).click();
  await page.locator("svg.board").waitFor();
}

/** A copy of the site, as another release. */
function nextRelease(folder) {
  cpSync(SITE, folder, { recursive: true });
  const old = readdirSync(folder).find((name) => name.startsWith("kifu-"));
  renameSync(`${folder}/${old}`, `${folder}/kifu-0123abc`);
  for (const name of ["index.html", "service-worker.js", "manifest.webmanifest"]) {
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replaceAll(old, "kifu-0123abc"));
  }
  return folder;
}

test("an update waits to be asked, and keeps the edits of every tab", async ({ page, view, file, context }, {
  outputDir,
}) => {
  const host = await view(file(RECORD), "node=1");
  await whenKept(page);
  await expectPicture(page);
  await comment(page, "Old");
  const behind = await context.newPage();
  await behind.goto(page.url().replace("node=1", "node=2"));
  await behind.locator("kifu-file-status").waitFor();

  host.folder = nextRelease(`${outputDir}/next`);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
  await expect(page.locator("script[src]")).toHaveAttribute("src", "kifu-0123abc/main.js");
  await expect(textbox(page, "Comment")).toHaveValue("Old");

  host.isDown = true;
  await expect(behind.getByRole("button", { name: "Update" })).toBeVisible();
  await textbox(behind, "Comment").fill("From the old release");
  await page.keyboard.press("ArrowRight");
  await expect(textbox(page, "Comment")).toHaveValue("From the old release");
  await expectPicture(page);
});

test("an update is not offered while edits are only in memory", async ({ page, view, file, context }, {
  outputDir,
}) => {
  const host = await view([]);
  const browser = await context.newCDPSession(page);
  const allow = (quotaSize) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize });
  await whenKept(page);
  host.folder = nextRelease(`${outputDir}/next`);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const update = page.getByRole("button", { name: "Update" });
  await expect(update).toBeVisible();
  await allow((await page.evaluate(() => navigator.storage.estimate())).usage + 200_000);
  await drop(page, file(RECORD));
  await comment(page, randomBytes(400_000).toString("base64"));
  await expect(update).toBeHidden();
  await allow(undefined);
  await expect(update).toBeVisible();
});

test("the site can be installed", async ({ page, view, context }) => {
  await view([]);
  await expect(page.getByRole("button", { name: "Install kifu" })).toBeVisible({ timeout: 15_000 });
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
});

for (const [way, open] of [
  ["a sample of Go", (page) => page.getByRole("button", { name: "A reviewed game" }).click()],
  ["a sample of Gungi", (page) => page.getByRole("button", { name: "A lesson in Gungi" }).click()],
  ["a file", (page) => drop(page, "samples/self-play.sgf")],
]) {
  test(`the first board, of ${way}, needs at most 700 KB`, async ({ page, view, context }) => {
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const elsewhere = [];
    context.on(
      "request",
      (request) =>
        /^http/.test(request.url()) && !request.url().includes("/some/folder/") && elsewhere.push(request.url()),
    );
    const host = await view([]);
    // Whatever has not been asked for by now stays unanswered, so the board cannot need it.
    host.isStalled = true;
    const bytes = [...new Set(host.requests)].reduce(
      (sum, path) => sum + gzipSync(readFileSync(`${SITE}/${path}`)).length,
      0,
    );
    await open(page);
    await expect(page.locator("svg.board")).toBeVisible();
    console.log(`The first board needs ${Math.round(bytes / 1000)} KB`);
    expect(bytes).toBeLessThan(700_000);
    expect(elsewhere).toEqual([]);
  });
}

test("a first record that needs the rest of the workbench gets it at once", async ({ page, view, file }) => {
  const host = await view(file("\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n", "game.gib"));
  await expect(page.locator(".counter")).toHaveText("0 / 1");
  expect(host.requests.filter((path) => path.endsWith("press.wasm"))).toEqual([]);
});

test("a library of version 1 opens whole", async ({ page, view }) => {
  const host = await view([]);
  await page.evaluate(
    async (values) => {
      const opening = indexedDB.open("kifu-library", 1);
      const database = await new Promise((resolve) =>
        opening.addEventListener("success", () => resolve(opening.result)),
      );
      const transaction = database.transaction("values", "readwrite");
      for (const [key, value] of Object.entries(values)) {
        const bytes = value.base64 && Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0));
        transaction.objectStore("values").put(value.isBlob ? new Blob([bytes]) : (bytes ?? value), key);
      }
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    JSON.parse(readFileSync("browser-tests/site/library-1.json", "utf8")),
  );
  await page.reload();
  await expectEntries(page, ["all.sgf.gz", "club"]);
  for (const [file, text] of [
    [1, "Unsaved, and added to"],
    [3, "Never saved"],
    [4, "Packed"],
  ]) {
    await page.goto(`${host.url}#file=${file}`);
    await expect(page.locator(".comment p").last()).toHaveText(text);
  }
  await page.goto(`${host.url}#`);
  for (const entry of ["club", "large.sgf"]) await openEntry(page, entry);
  await expect(page.locator(".comment")).toContainText("In a Blob");
});
