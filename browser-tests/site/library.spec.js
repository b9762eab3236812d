import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, useTool } from "../app.js";
import { expectRecord } from "../backends.js";
import { comment, fromFileMenu, press, saved, tableCount, textbox } from "../editor.js";
import { audit } from "../layout.js";
import { drop, withoutFileHandles } from "../site.js";
import { actOn, downloaded, expectEntries, goToLibrary, openEntry, RECORD, WITH_COMMENT } from "./library.js";

function club(file, records) {
  const folder = `${dirname(file("", "notes.txt"))}/club`;
  mkdirSync(folder);
  for (const [name, record] of Object.entries(records)) file(record, `club/${name}`);
  return folder;
}

function membersOf(zip) {
  const script =
    "import json, sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(json.dumps({n: z.read(n).decode() for n in z.namelist()}))";
  return JSON.parse(execFileSync("python3", ["-c", script, zip]));
}

test("without file handles, a save goes to the library and is downloaded", async ({ page, view, file }) => {
  await withoutFileHandles(page);
  const path = file(RECORD);
  await view(path);
  await comment(page, "Mine");
  const [name, bytes] = await downloaded(page, () => page.keyboard.press("Control+s"));
  expect([name, String(bytes), readFileSync(path, "utf8")]).toEqual(["game.sgf", WITH_COMMENT, RECORD]);
  await expect(page.locator(".toast.done")).toContainText("in this browser’s library");

  // What was downloaded is the library's own file. The old one is another now, and must not replace it.
  await drop(page, file(bytes));
  await drop(page, file(RECORD, "club.sgf"));
  await expect(page).toHaveURL(/file=2&game=1/);
  await drop(page, file(RECORD));
  await expect(page.getByText("so this one is called game-2.sgf here")).toBeVisible();
  await goToLibrary(page);
  await expectEntries(page, ["club.sgf", "game-2.sgf", "game.sgf"]);
});

test("a phone shares what it saves, unless that is turned off @phone", async ({ page, view, file, hasTouch }) => {
  test.skip(!hasTouch);
  await withoutFileHandles(page);
  const shared = [];
  await page.exposeFunction("noteShared", (text) => shared.push(text));
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => window.noteShared(await files[0].text());
  });
  await view(file(RECORD));
  await comment(page, "Mine");
  await page.keyboard.press("Control+s");
  await expect.poll(() => shared).toEqual([WITH_COMMENT]);
  await goToLibrary(page);
  await page.getByRole("radio", { name: "Library only" }).check();
  await page.goBack();
  await page.locator("kifu-file-status").waitFor();
  await page.keyboard.press("Control+s");
  await expect(page.locator(".toast.done")).toContainText("only in this browser’s library");
  expect(shared).toHaveLength(1);
});

test("in a folder, an original and a new file go to the disk, and replace nothing", async ({ page, view, file }) => {
  const legacy = Buffer.from("(;CA[ISO-8859-1]PB[Jos\xe9];B[aa])", "latin1");
  const folder = club(file, { "a.sgf": legacy, "a.sgf.orig": "older", "photo.jpg": "" });
  await view(folder);
  await page.locator("a.game").click();
  await comment(page, "Mine");
  expect(await saved(page, `${folder}/a.sgf`)).toBe("(;CA[UTF-8]PB[José]C[Mine];B[aa])");
  expect(readFileSync(`${folder}/a.sgf.2.orig`)).toEqual(legacy);

  file("theirs", "club/late.sgf");
  await fromFileMenu(page, "Save as…");
  for (const [name, outcome] of [
    ["late", "exists already"],
    ["mine", "Saved as mine.sgf"],
  ]) {
    await textbox(page, "File name").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByText(outcome)).toBeVisible();
  }
  expect(readdirSync(folder).sort()).toEqual([
    "a.sgf",
    "a.sgf.2.orig",
    "a.sgf.orig",
    "late.sgf",
    "mine.sgf",
    "photo.jpg",
  ]);
  expect(["a.sgf.orig", "late.sgf"].map((name) => readFileSync(`${folder}/${name}`, "utf8"))).toEqual([
    "older",
    "theirs",
  ]);
});

test("a file that is gone from the disk is downloaded, and one that may not be written stays", async ({
  page,
  view,
  file,
}) => {
  const path = file(RECORD);
  await view(path);
  await comment(page, "Mine");
  await page.evaluate(() => {
    FileSystemHandle.prototype.requestPermission = async () => "denied";
  });
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("alert")).toContainText("The browser was not allowed to write game.sgf.");
  expect(readFileSync(path, "utf8")).toBe(RECORD);

  await page.reload();
  await page.locator("kifu-file-status").waitFor();
  rmSync(path);
  await expect(page.getByRole("alert")).toContainText("has been moved or deleted");
  const [, bytes] = await downloaded(page, () => page.keyboard.press("Control+s"));
  expect(String(bytes)).toBe(WITH_COMMENT);
  await expect(page.locator(".toast")).toHaveText([/game.sgf is gone from the disk/]);
});

test("in a folder a deleted file is written again, and an emptied one is kept", async ({ page, view, file }) => {
  const path = `${club(file, { "a.sgf": RECORD })}/a.sgf`;
  await view(dirname(path));
  await page.locator("a.game").click();
  await page.locator("kifu-file-status").waitFor({ state: "attached" });
  rmSync(path);
  await expect(page.getByRole("alert")).toContainText("has been moved or deleted");
  expect(await saved(page, path)).toBe(RECORD);
  file("", "club/a.sgf");
  await expect(page.getByRole("alert")).toContainText("has changed on disk");
  await goToLibrary(page);
  await openEntry(page, "club");
  await expectEntries(page, ["a.sgf", "a.sgf.orig"]);
  expect(String((await downloaded(page, () => actOn(page, "a.sgf.orig", "Download")))[1])).toBe(RECORD);
});

test("a tab is told when another deletes its record", async ({ page, view, file, context }) => {
  const host = await view(file(RECORD));
  await comment(page, "Mine");
  const other = await context.newPage();
  await other.goto(host.url);
  await actOn(other, "game.sgf", "Delete…");
  await press(other, "Delete it");
  await expect(page.getByRole("alert")).toHaveText([/game.sgf is no longer there/]);
});

test("a folder is chosen without handles, and what is no record is refused", async ({ page, view, file }) => {
  await withoutFileHandles(page);
  await view([]);
  await drop(page, file("Dear Ada,", "letter.txt"));
  await expect(page.locator(".toast")).toContainText("letter.txt cannot be opened");
  await drop(page, file("PK\x03\x04 and no more", "cut.zip"));
  await expect(page.locator(".toast")).toContainText("cut.zip cannot be opened: its list of members is damaged");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a folder…")]);
  await chooser.setFiles(club(file, { "11.sgf": RECORD, "2.sgf": RECORD, "photo.jpg": "" }));
  await expect(page.locator("a.game .file")).toHaveText(["2.sgf", "11.sgf"]);
  await goToLibrary(page);
  await expectEntries(page, ["club"]);
});

test("renaming takes the edits and the address along, and deleting takes all @phone", async ({ page, view, file }) => {
  const path = file(RECORD);
  await view([path, file(RECORD, "other.sgf")]);
  await comment(page, "Mine");
  const address = page.url();
  await goToLibrary(page);
  await audit(page, "the library");
  await actOn(page, "game.sgf", "Rename…");
  for (const [name, outcome] of [
    ["other", "exists already"],
    ["a/b", "no slash"],
  ]) {
    await page.getByRole("dialog").getByRole("textbox").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toContainText(outcome);
  }
  await page.getByRole("dialog").getByRole("textbox").fill("<b>第1局");
  await page.keyboard.press("Enter");
  await expectEntries(page, ["<b>第1局.sgf", "other.sgf"]);
  await page.goto(address);
  await expect(page.locator("kifu-annotation-form textarea").last()).toHaveValue("Mine");

  await goToLibrary(page);
  await actOn(page, "<b>第1局.sgf", "Delete…");
  await expect(page.getByRole("dialog")).toContainText("Its unsaved edits go with it.");
  await press(page, "Delete it");
  await expectEntries(page, ["other.sgf"]);
  await expect(page.getByText("Carry on with")).toHaveCount(0);
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("There is no such file.");
  expect(readFileSync(path, "utf8")).toBe(RECORD);
});

test("the library is downloaded whole with its unsaved edits, and unpacked elsewhere", async ({ page, view, file }) => {
  await view(club(file, { "黒.sgf": RECORD, "b.pgn": '[Mode "intro"]\n\n*\n' }));
  await page.getByRole("link", { name: "Ada" }).click();
  await comment(page, "Mine");
  await drop(page, file(RECORD, "old.sgf.orig"), file(RECORD, "notes.txt"));
  await expect(page).toHaveURL(/file=3&game=1/);
  await goToLibrary(page);
  const [name, zip] = await downloaded(page, () => press(page, "Download all"));
  const path = file(zip, name);
  expect(membersOf(path)).toEqual({
    "club/黒.sgf": RECORD,
    "club/b.pgn": '[Mode "intro"]\n\n*\n',
    "old.sgf.orig": RECORD,
    "notes.txt": RECORD,
    "Unsaved edits/club/黒.sgf": WITH_COMMENT,
  });

  await view(path);
  await expect(tableCount(page)).toHaveText("3 games");
  await goToLibrary(page);
  await actOn(page, name, "Unpack");
  await expectEntries(page, ["kifu-library", name]);
  await openEntry(page, "kifu-library");
  await expectEntries(page, ["Unsaved edits", "club", "notes.txt", "old.sgf.orig"]);
  for (const entry of ["Unsaved edits", "club", "黒.sgf"]) await openEntry(page, entry);
  await expectRecord(page, WITH_COMMENT);
});

test("a row is downloaded with its unsaved edits", async ({ page, view, file }) => {
  await view(file(RECORD));
  await comment(page, "Mine");
  await goToLibrary(page);
  const [name, bytes] = await downloaded(page, () => actOn(page, "game.sgf", "Download"));
  expect([name, String(bytes)]).toEqual(["game.sgf", WITH_COMMENT]);

  await drop(page, file("$$ +-----+\n$$ | . . |\n$$ | X . |\n$$ +-----+\n", "game.txt"));
  await expect(page).toHaveURL(/file=2/);
  await comment(page, "Mine too");
  await goToLibrary(page);
  const [, zip] = await downloaded(page, () => actOn(page, "game.txt", "Download"));
  expect(membersOf(file(zip, "both.zip"))).toEqual({
    "game.txt": expect.stringContaining("$$"),
    "Unsaved edits/game.txt.sgf": expect.stringContaining("Mine too"),
  });
  const [, again] = await downloaded(page, () => actOn(page, "game.sgf", "Download"));
  expect(String(again)).toBe(WITH_COMMENT);
});

test("a full storage is told of, and the edits are stored once there is room", async ({
  page,
  view,
  file,
  context,
}) => {
  await withoutFileHandles(page);
  const host = await view([]);
  const browser = await context.newCDPSession(page);
  const allow = (quotaSize) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize });
  const noise = (length) => randomBytes(length).toString("base64");
  await allow(300_000);
  await drop(page, file(`(;C[${noise(600_000)}])`, "large.sgf"));
  await expect(page.locator(".toast")).toContainText("has no room for that");
  await drop(page, file(RECORD));
  await comment(page, noise(400_000));
  await expect(page.getByText("The browser’s storage is full")).toBeVisible();
  await allow(undefined);
  await expect(page.getByText("The browser’s storage is full")).toBeHidden();
});

test("a game that is being left does not write its address over the library's", async ({ page, view, file }) => {
  // A browser may draw a frame between changing the address and telling the page so.
  await page.addInitScript(() => {
    addEventListener("hashchange", (event) => window.isUntold && event.stopImmediatePropagation());
  });
  await page.clock.install();
  await view(file(RECORD));
  await page.locator("kifu-file-status").waitFor({ state: "attached" });
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.isUntold = true;
    location.hash = "#";
  });
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(50);
  await page.evaluate(() => {
    window.isUntold = false;
    dispatchEvent(new Event("hashchange"));
  });
  await page.clock.runFor(500);
  expect(await page.evaluate(() => location.hash)).toBe("");
});

test("boxes in a picture are told of, and a font mends them", async ({ page, view, file }) => {
  await view(file("(;SZ[9];B[ee]LB[cc:Ж])"), "node=1");
  await useTool(page, "Pictures and printing");
  await expect(page.getByRole("dialog")).toContainText("come out as boxes");
  await page.getByRole("radio", { name: "Booklet" }).check();
  await press(page, "PDF to print");
  await expect(page.getByRole("button", { name: "Save it anyway" })).toBeVisible();
  for (const [font, outcome] of [
    [file("no font", "false.ttf"), "false.ttf is not a TrueType"],
    [String(execFileSync("fc-match", ["--format=%{file}", "DejaVu Sans"])), ""],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Add a font…")]);
    await chooser.setFiles(font);
    await expect(page.locator(".outcome")).toHaveText(outcome && new RegExp(outcome));
  }
  const [, pdf] = await downloaded(page, () => press(page, "PDF to print"));
  expect(pdf.toString("latin1")).toContain("DejaVuSans");
  await expect(page.locator(".outcome")).toBeEmpty();
});

test("a review of Go says in one line what it needs", async ({ page, view, file }) => {
  await view(file(RECORD));
  await useTool(page, "Review with an engine");
  await expect(page.getByRole("dialog").locator("p")).toHaveText([
    /need KataGo, which runs only with the kifu program/,
  ]);
});
