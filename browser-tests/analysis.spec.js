import { drawn, enterMode, expect, expectNode, test, useTool } from "./app.js";
import { expectRecord } from "./backends.js";
import { press, touchPoints, touchSquares } from "./editor.js";
import { candidates, PREVIEWS, remark, score, toggleAnalysis } from "./engine.js";
import { audit } from "./layout.js";
import { HUNG_GENERAL } from "./records.js";

test.use({ environment: { KIFU_KATAGO: "/no/such/katago" } });

const save = (page) => page.getByRole("button", { name: "Save", exact: true });

test("Gungi: a tried move is compared with the game's, and kept with its value @sizes", async ({
  page,
  view,
  file,
}) => {
  await view(file(HUNG_GENERAL, "game.pgn"));
  await toggleAnalysis(page);
  await expect(candidates(page)).toHaveCount(5);
  await expect(page.locator(".board .advice .way")).toHaveCount(3);
  expect(await score(page)).toBeLessThan(0);
  await audit(page, "candidates", PREVIEWS);
  const board = await page.locator("svg.board").boundingBox();

  await touchSquares(page, "6-5", "7-5");
  await expect(remark(page)).toHaveText(/^[\d.]+ better than 大\(6-5-1\)\(5-5-1\)$/, { timeout: 20_000 });
  await audit(page, "a tried move", PREVIEWS);
  expect(await page.locator("svg.board").boundingBox()).toEqual(board);
  await expect(save(page)).toBeHidden();
  await press(page, "Keep");
  await expectRecord(page, "(1. 大(6-5-1)(7-5-1) {[%eval");
  await press(page, "Undo");
  await expect(save(page)).toBeHidden();
});

test("Gungi: a candidate's line is shown, and can be tried", async ({ page, view, file }) => {
  await view(file(HUNG_GENERAL, "game.pgn"), "node=1");
  await page.keyboard.press("a");
  await expect(candidates(page).first()).toContainText("取(5-5-1)");
  await expect(candidates(page).first().locator(".line")).not.toBeEmpty();
  await candidates(page).first().click();
  await page.mouse.move(0, 0);
  await expect(page.locator(".advice .foreseen text").nth(1)).toHaveText("2");
  await press(page, "Try line");
  await expect(page.locator(".tried li").nth(1)).toBeVisible();
  await page.keyboard.press("a");
  await expect(page.locator("kifu-analysis, .advice *")).toHaveCount(0);
});

/** A report on 9×9 whose only candidate is the start of `line`. */
function report(value, line) {
  const candidate = { text: line[0], value, win_rate: 0.6, loss: 0, visits: 9, line, ways: null };
  const ownership = Array.from({ length: 9 }, (_, row) => Array(9).fill(row === 0 ? 1 : 0));
  const analysis = { to_play: "black", value, win_rate: 0.6, visits: 9, candidates: [candidate], ownership, dead: [] };
  return `${JSON.stringify({ analysis, choice: null, starting: null, failure_message: null, is_last: true })}\n`;
}

const GAME = "(;SZ[9];B[ee];W[ec];B[cc];W[gg])";

test("an answer that comes late is not shown for another position @program", async ({ page, view, file }) => {
  const waiting = [];
  await page.route("**/analysis?*", (route) => waiting.push(route));
  await view(file(GAME));
  await toggleAnalysis(page);
  await expect.poll(() => waiting.length).toBe(1);
  await waiting[0].fulfill({ body: report(1, ["aa"]) });
  expect(await score(page)).toBe(1);
  for (const count of [2, 3]) {
    await page.keyboard.press("ArrowRight");
    await drawn(page);
    expect(await page.locator(".advice *, .score:not(:empty)").count()).toBe(0);
    await expect.poll(() => waiting.length).toBe(count);
  }
  await waiting[2].fulfill({ body: report(3, ["cg"]) });
  await waiting[1].fulfill({ body: report(2, ["bb"]) });
  await expectNode(page, 2);
  await expect(candidates(page)).toHaveText(["0C3"]);
  expect(await score(page)).toBe(3);
});

test("a finger's first touch on a candidate shows its line, on a turned board too @program @sizes", async ({
  page,
  view,
  file,
  hasTouch,
}) => {
  await page.route("**/analysis?*", (route) => route.fulfill({ body: report(2, ["cg", "pass", "dg"]) }));
  await view(file(GAME), "node=4");
  await toggleAnalysis(page);
  await useTool(page, "Flip the board");
  const candidate = page.locator(".advice .candidate");
  await expect(candidate).toHaveAttribute("transform", "translate(600 200)");
  await expect(page.locator(".owned.black")).toHaveAttribute("d", /^M-21 779/);
  await audit(page, "Go's candidates", PREVIEWS);
  const { x, y, width } = await candidate.boundingBox();
  const place = [x + width / 2, y + width / 2];
  await (hasTouch ? page.touchscreen.tap(...place) : page.mouse.move(...place));
  await expect(page.locator(".foreseen text")).toHaveText(["1", "3"]);
  await expect(page.locator(".trying")).toHaveCount(0);
  await (hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place));
  await expect(page.locator(".stones [data-point=C3]")).toHaveAttribute("data-side", "black");
  await expect(remark(page)).toHaveText("The engine's own choice");
});

test("a hidden tab lets the engine rest @program", async ({ page, view, file }) => {
  const ended = [];
  await page.route("**/analysis?*", () => {});
  page.on("requestfailed", (request) => ended.push(request.url()));
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await view(file(GAME));
  await Promise.all([page.waitForRequest("**/analysis?*"), toggleAnalysis(page)]);
  await page.evaluate(setHidden, true);
  await expect.poll(() => ended.length).toBe(1);
  await Promise.all([page.waitForRequest("**/analysis?*"), page.evaluate(setHidden, false)]);
});

test("without KataGo each way to it says what to do @sizes", async ({ page, view, file, onSite }) => {
  const advice = onSite ? /runs only with the kifu program/ : /katago/;
  const expectAdvice = async (state) => {
    await expect(page.getByRole("dialog")).toContainText(advice);
    await audit(page, state, PREVIEWS);
    await press(page, "Close");
  };
  await view(file(GAME));
  await toggleAnalysis(page);
  await expect(remark(page)).toContainText(/KataGo|katago/);
  await touchPoints(page, "aa");
  await press(page, "Return");
  // Until the failure has come again, the panel has another button of this name.
  await press(page.locator("kifu-analysis .remedies"), onSite ? "Details" : "Set up KataGo");
  await expectAdvice("from the analysis");
  await toggleAnalysis(page);
  await enterMode(page, "Play");
  await expectAdvice("from playing");
  await useTool(page, "Review with an engine");
  await expectAdvice("from a review");
  await expect(save(page)).toBeHidden();
});
