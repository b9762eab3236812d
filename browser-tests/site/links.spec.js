import { deflateSync } from "node:zlib";
import { expect, expectNode, stones, test, useTool } from "../app.js";
import { comment, press, touchPoints } from "../editor.js";
import { audit } from "../layout.js";

/** As the first release of the site wrote it. */
const VERSION_1 = "name=tengen&node=1&record=1.eJzTsA6OiraMtXaKTk2NdY5-umTl09bmWE0AYFAJRA";

function noise(length) {
  return crypto.getRandomValues(Buffer.alloc(length)).toString("hex");
}

async function copiedFragment(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await useTool(page, "Copy link");
  await expect(page.locator(".toast.done")).toContainText("The link is copied");
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
}

test("a link takes a game with its edits to another library, as text @phone", async ({ page, view, file }) => {
  const text = '<img src=x onerror="document.title=1"> 好手';
  await view(file("(;PB[Other])(;SZ[9];B[aa](;W[bb])(;W[cc]))", "<b>.sgf"), "game=2&node=3");
  await comment(page, text);
  await page.keyboard.press("Escape");
  const fragment = await copiedFragment(page);

  const host = await view([]);
  await page.goto(host.url + fragment);
  await expectNode(page, 3);
  await page.reload();
  await expect.poll(() => stones(page)).toEqual(["black A9", "white C7"]);
  await expect(page.locator("kifu-annotation-form textarea").last()).toHaveValue(text);
  await expect(page).toHaveTitle("<b> – kifu");
});

test("of a long game a link has the branch, or says that it cannot", async ({ page, view, file }) => {
  await view(file(`(;SZ[9](;B[aa]C[${noise(20_000)}])(;B[bb];W[cc]C[Here]))`), "node=1");
  await useTool(page, "Copy link");
  await expect(page.getByRole("alert")).toContainText("too long for a link");
  await page.goto(page.url().replace("node=1", "node=3"));
  await expect(page.locator(".comment")).toHaveText("Here");
  const fragment = await copiedFragment(page);
  await page.goto((await view([])).url + fragment);
  await expect(page.locator(".comment")).toHaveText("Here");
});

test("a link of version 1 opens, and a bad one says what is wrong", async ({ page, view }) => {
  const { url } = await view([]);
  const of = (record) => `record=1.${deflateSync(record).toString("base64url")}`;
  for (const [fragment, words] of [
    [VERSION_1.slice(0, -3), "cut short"],
    [of(`(;C[${"a".repeat(5e6)}])`), "larger than kifu takes"],
    ["record=1.%%%", "damaged"],
    [of(`(;C[${noise(20_000)}])`), "larger than kifu takes"],
    [VERSION_1.replace("=1.", "=2."), "later version"],
    [of("Hello"), "cannot be opened"],
  ]) {
    await page.goto(`${url}#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await page.goto(`${url}#${VERSION_1})。`);
  await expect(page.locator(".comment")).toHaveText("天元");
});

test("kifu says what a link and an address do not hold", async ({ page, view, file }) => {
  const { url } = await view([]);
  await page.goto(`${url}#file=7&game=1`);
  await expect(page.getByRole("alert")).toContainText("only in the browser that it comes from");
  await view(file("(;SZ[9];B[aa])"));
  await touchPoints(page, "ee");
  await copiedFragment(page);
  await expect(page.locator(".toast.done")).toContainText("lacks the moves that you are trying");
});

test("a link that is pasted again leads to its edits @phone", async ({ page, view }) => {
  const { url } = await view([]);
  await page.goto(`${url}#${VERSION_1}`);
  await comment(page, "Mine");
  await page.goto(`${url}#`);
  await press(page, "Paste…");
  await page.keyboard.insertText(`<https://club.example/kifu/#${VERSION_1.replace("1.eJ", "1.\r\neJ")}>\n\nAda`);
  await audit(page, "pasting");
  await press(page, "OK");
  await expect(page.locator("kifu-annotation-form textarea").last()).toHaveValue("Mine");
});
