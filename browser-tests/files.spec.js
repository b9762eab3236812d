// What the app says about files is true.

import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { enterMode, expect, expectNode, test } from "./app.js";
import { madeFile } from "./backends.js";
import { comment, fromFileMenu, press, saved, textbox, touchPoints } from "./editor.js";
import { withoutFileHandles } from "./site.js";

const RECORD = "(;SZ[9]PB[Ada];B[aa];W[bb])";

function saveButton(page) {
  return page.locator("kifu-file-status .save");
}

async function kill(server) {
  server.kill("SIGKILL");
  await once(server, "exit");
}

test("the header says Saved only while the file has everything @program", async ({ page, view, file }) => {
  const path = file(RECORD);
  const server = await view(path);
  await enterMode(page, "Edit");
  for (const [harm, warning] of [
    [() => renameSync(path, `${path}.moved`), "has been moved or deleted"],
    [() => writeFileSync(path, ""), "has changed on disk"],
  ]) {
    await expect(saveButton(page)).toHaveText("Saved");
    harm();
    await expect(page.getByRole("alert")).toContainText(warning);
    await expect(saveButton(page)).toHaveText("Save");
    writeFileSync(path, RECORD);
  }
  await textbox(page, "Value").pressSequentially("W+");
  await expect(saveButton(page)).toHaveText("Save");
  await Promise.all([page.waitForResponse("**/games/1"), textbox(page, "Value").press("2")]);
  await page.reload();
  await expect(textbox(page, "Value")).toHaveValue("W+2");

  await kill(server);
  await view(path);
  await press(page, "Close");
  await press(page, "Draft…");
  await press(page, "Restore them");
  await expect(textbox(page, "Value")).toHaveValue("W+2");
});

test("the table shows waiting drafts and saved copies, and the original stays its own @program", async ({
  page,
  view,
  file,
}) => {
  const gone = file("(;SZ[13])", "gone.sgf");
  const folder = dirname(file(RECORD));
  const server = await view(gone);
  await comment(page, "Left behind");
  await kill(server);
  rmSync(gone);

  await view(folder);
  await page.locator("a.game").click();
  await comment(page, "In the copy");
  await fromFileMenu(page, "Save as…");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(saveButton(page)).toHaveText("Saved");
  await page.goBack();
  await expect(page.locator("a.game .file")).toHaveText(["game.sgf", "game-reviewed.sgf"]);
  await page.locator("a.game").first().click();
  await expect(textbox(page, "Comment")).toHaveValue("");
  await page.goBack();
  await page.getByRole("link", { name: /gone.sgf Its file is gone/ }).click();
  await expect(textbox(page, "Comment")).toHaveValue("Left behind");
});

test("a game of an archive is saved by itself", async ({ page, view, file }) => {
  const path = file(gzipSync(`${RECORD}\n${RECORD.replace("Ada", "Ben")}\n`), "all.sgf.gz");
  await view(path);
  await page.getByRole("link", { name: "Ben" }).click();
  await comment(page, "Mine");
  await page.keyboard.press("Control+s");
  await expect(textbox(page, "File name")).toHaveValue("all-2.sgf");
  await page.keyboard.press("Enter");
  await expect(saveButton(page)).toHaveAttribute("title", "all-2.sgf has every edit");
  expect(await madeFile(page, `${dirname(path)}/all-2.sgf`)).toBe("(;SZ[9]PB[Ben]C[Mine];B[aa];W[bb])\n");
});

test("the start page opens a record in place, and an upload says that it is a copy @program", async ({
  page,
  view,
  file,
}) => {
  const path = file(RECORD);
  await view([]);
  await page.getByRole("link", { name: "game.sgf" }).click();
  await comment(page, "In place");
  expect(await saved(page, path)).toContain("C[In place]");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Recent" })).toBeVisible();

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a file…")]);
  await chooser.setFiles(path);
  await expect(page.locator(".toast")).toContainText("This is a copy of game.sgf");
  await page.keyboard.press("Control+s");
  await expect(textbox(page, "File name")).toHaveValue("game-2.sgf");
});

test("a double click starts one game, and Escape keeps a form that is filled in", async ({ page, view, onSite }) => {
  await view([]);
  await page.getByRole("button", { name: "Start the game" }).dblclick();
  await saveButton(page).waitFor();
  // A second game would have the next place.
  await expect(page).toHaveURL(/#game=1&node=0$/);
  if (!onSite) {
    const { games } = await page.evaluate(() => fetch("files").then((answer) => answer.json()));
    expect(games).toHaveLength(1);
  }

  await fromFileMenu(page, "Edit the game information…");
  await page.keyboard.type("Ada");
  for (let count = 0; count < 3; count++) await page.keyboard.press("Escape");
  await expect(textbox(page, "Black")).toHaveValue("Ada");
});

test("the start page offers the samples, and a file is chosen through an input of the document", async ({
  page,
  view,
  file,
}) => {
  await withoutFileHandles(page);
  await view([]);
  await page.getByRole("button", { name: "A lesson in Gungi" }).click();
  await expect(page.locator("svg.gungi")).toBeVisible();
  await page.goBack();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Choose a file" }).click(),
  ]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles(file("(;GN[Chosen])"));
  await expect(page.getByRole("heading", { name: "Chosen" })).toBeVisible();
});

test("an unsaved game is listed with its length, since new games all have one name", async ({ page, view }) => {
  await view([]);
  await press(page, "Start the game");
  await page.locator("kifu-toolbar").waitFor();
  await touchPoints(page, "dd", "pp");
  await expectNode(page, 2);
  await page.goto(page.url().replace(/#.*/, "#"));
  await expect(page.getByRole("link", { name: /new-game/ })).toContainText("2 moves");
});
