import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, exported, overview, test, useTool } from "./app.js";

const MARKUP = `</script><!--<img src=x onerror="document.title='run'"><b id=injected>&amp;`;
const NAME = "<img src=x onerror=alert(1)><b id=injected>'\".sgf";

async function downloadBy(page, tool) {
  const [download] = await Promise.all([page.waitForEvent("download"), useTool(page, tool)]);
  return download;
}

test("an exported page is small, needs no network, and gives back the original", async ({
  page,
  view,
  file,
  context,
}) => {
  const original = Buffer.concat([readFileSync("samples/self-play.sgf"), Buffer.from("\r\n(;PB[Jos\xe9])", "latin1")]);
  const record = file(original);
  expect(statSync(new URL(exported(record))).size).toBeLessThan(500_000);

  await view(record);
  const download = await downloadBy(page, "Save as a web page");
  expect(download.suggestedFilename()).toBe("game.html");
  await download.saveAs(`${record}.saved.html`);

  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(`${record}.saved.html`)}#node=149`);
  await page.locator("svg.board").waitFor();
  await page.keyboard.press("F2");
  await expect(page.getByRole("heading", { name: "The deciding mistake" })).toBeVisible();
  const back = await downloadBy(page, "Download the record");
  expect([back.suggestedFilename(), readFileSync(await back.path())]).toEqual(["game.sgf", original]);
  expect(requests).toEqual([]);
});

test("it fits in a blog's sandboxed frame @phone @program", async ({ page, view: _watchesTheConsole, file }) => {
  exported(file(readFileSync("samples/gungi.pgn"), "game.pgn"));
  const frame =
    '<iframe src="game.pgn.html#node=35" sandbox="allow-scripts" style="width: min(100%, 680px); height: 560px"></iframe>';
  await page.goto(String(pathToFileURL(file(frame, "blog.html"))));
  const inside = page.frameLocator("iframe");
  await inside.getByRole("button", { name: "Next", exact: true }).click();
  await expect(inside.getByRole("heading", { name: "A betrayal" })).toBeInViewport();
  await expect(inside.locator("svg.board")).toBeInViewport({ ratio: 1 });
  expect(
    await inside
      .locator("html")
      .evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]),
  ).toEqual([0, 0]);
});

for (const where of ["live", "exported"]) {
  test(`markup in a record stays text, ${where}`, async ({ page, view, file }) => {
    const record = file(`(;SZ[19]PB[${MARKUP}]RE[${MARKUP}]N[${MARKUP}]C[${MARKUP}]LB[jj:${MARKUP}]HO[1])(;)`, NAME);
    await view(record);
    if (where === "exported") await page.goto(exported(record));
    await overview(page);
    for (const selector of [
      ".title",
      ".comment > p:not(.footnote)",
      ".player.black b",
      ".plate title",
      ".row .words",
    ]) {
      await expect(page.locator(selector)).toHaveText(MARKUP);
    }
    for (const [name, text] of [
      ["1 of 2", NAME],
      ["List the hotspots", MARKUP],
      ["in the file", "</script><!--<img"],
    ]) {
      await page.getByRole("button", { name }).click();
      await expect(page.getByRole("dialog")).toContainText(text);
      await expect(page.locator("#injected, img")).toHaveCount(0);
      await page.keyboard.press("Escape");
    }
    await expect(page).toHaveTitle(`${MARKUP} – White – kifu`);
  });
}

test.describe("where no script runs", () => {
  test.use({ javaScriptEnabled: false });

  test("an exported page shows the players, the position and how to open it @sizes @program", async ({
    page,
    file,
  }) => {
    await page.goto(
      exported(file(`(;SZ[9]PB[${MARKUP}]BR[3d]PW[Ben]EV[Cup]RE[B+R];B[ee]LB[aa:'><b id=injected>#%])(;)`)),
    );
    await expect(page.getByRole("heading")).toHaveText(`${MARKUP} (3d) – Ben`);
    await expect(page.getByText("open it in a web browser. The file has 1 more game.")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("img")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
    await expect(page.locator("#injected")).toHaveCount(0);
  });
});
