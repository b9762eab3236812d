// Every screen in each language, on a small phone. The records have no English of their own.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, exported, goTo, PROGRAM, test } from "../app.js";
import { expectRecord } from "../backends.js";
import { touchPoints, touchSquares } from "../editor.js";
import { PREVIEWS } from "../engine.js";
import { HUNG_GENERAL } from "../records.js";
import { finishedGame, headline, play } from "../study.js";
import { allWords, englishAmong, LOCALES, Tour } from "./screens.js";

const FACTS = "PB[李昌镐]BR[9p]PW[이세돌]WR[3d]DT[2016-03-09]RE[W+R]KM[6.5]RU[Japanese]TM[5400]EV[三星杯]";
const GAME = `(;CA[UTF-8]SZ[19]${FACTS};B[pd]V[0.5];W[dp]V[1];B[pp]V[1]
(;W[aa]BM[2]GB[2]HO[2]V[12.5]N[敗着]C[一線。];B[]V[2];W[dd]V[-3];B[dd])(;W[dc]TE[1]DM[1]))`;
const PROBLEMS = ["ba", "ca"]
  .map((stone) => `(;SZ[9]AB[ab][${stone}]AW[cc](;B[bb]C[正解])(;B[aa];W[bb]C[失敗]))`)
  .join("");
const GUNGI = readFileSync("samples/gungi.pgn", "utf8")
  .replace(/\{[^}]*\}/g, "")
  .replace(/^\[(?!FEN|Mode|Result).*$/gm, "");

test("the check finds English", async ({ page }) => {
  await page.setContent('<p title="Hint">黒 Q16、SGFファイル <b>Move 3</b>');
  expect(englishAmong(await page.evaluate(allWords))).toEqual(["Hint", "Move 3"]);
});

for (const [tag, locale] of Object.entries(LOCALES)) {
  test.describe(tag, () => {
    test.use({ locale, environment: { KIFU_KATAGO: "", PATH: "", HOME: "/nowhere" } });

    test("reading", async ({ page, view, file }) => {
      const tour = new Tour(page, tag);
      await view(file(GAME, "1.sgf"));
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await tour.check("read-start");
      await goTo(page, 4);
      await tour.check("read-mistake");
      await tour.checkDialog("read-menu", tour.press("app.header.more"));
      await tour.checkDialog("read-modes", tour.press("app.mode.current"));
      await tour.checkDialog("read-hotspots", tour.press("app.hotspot.list"));
      await tour.checkDialog("read-go-to", page.locator(".counter").click());
      for (const id of ["app.settings.title", "app.info.title", "app.keys.title", "app.findings.button"]) {
        await tour.checkDialog(id.replace(/app\.(\w+).*/, "read-$1"), tour.fromMenu(id));
      }
      await tour.checkDialog("read-pictures", tour.fromMenu("app.edit.pictures.title"));
      await touchPoints(page, "gg", "hh");
      await tour.check("read-trying");
      await tour.press("app.scratch.return");
      await tour.press("app.overview.title");
      for (const id of ["app.overview.positions", "app.overview.tree", "app.overview.graph"]) {
        await tour.press(id);
        await tour.check(id.replace("app.overview.", "overview-"));
      }
      await page.locator(".chip.filter").click();
      await tour.check("overview-filter");
    });

    test("editing", async ({ page, view, file }) => {
      const tour = new Tour(page, tag);
      await view(file(GAME, "1.sgf"), "node=4");
      await tour.enter("app.edit.file.edit");
      await tour.check("edit");
      await tour.press("app.edit.annotation.open");
      await tour.check("edit-annotating");
      await tour.press("app.edit.annotation.done");
      await tour.checkDialog("edit-tools", tour.press("app.edit.toolbar.tool"));
      await tour.checkDialog("edit-move", tour.press("app.edit.toolbar.menu"));
      await tour.checkDialog("edit-file", tour.fromMenu("app.edit.file.menu"));
      for (const item of ["edit-info", "new-game", "save-as"]) {
        await tour.fromMenu("app.edit.file.menu");
        await tour.checkDialog(`edit-${item}`, tour.press(`app.edit.file.${item}`));
      }
      await touchPoints(page, "gg");
      await page.keyboard.press("Control+s");
      await page.locator(".toast.done").waitFor();
      await tour.check("edit-saved");
    });

    test("guessing, mending and counting", async ({ page, view, file }) => {
      const tour = new Tour(page, tag);
      await view(file(GAME, "1.sgf"));
      await tour.enter("app.mode.guess");
      await play(page, "pd", "jj");
      await tour.check("guess");
      await tour.press("app.guess.stop");
      await tour.check("guess-result");
      await view(file(GAME, "3.sgf"));
      await tour.enter("app.mode.mistakes");
      await page.getByText(tour.words("app.solve.mistake.white")).first().waitFor();
      await tour.check("mistakes", "h1");

      await view(file(finishedGame("RE[W+R]"), "2.sgf"), "node=18");
      await tour.enter("app.count.mode");
      await page.getByText(tour.words("app.count.recorded", "")).first().waitFor();
      await tour.check("count");
      await tour.checkDialog("count-writing", tour.press("app.count.write"));
    });

    test("solving, in an exported page", async ({ page, file }) => {
      const tour = new Tour(page, tag);
      await page.goto(exported(file(PROBLEMS, "1.sgf")));
      await page.locator(".study-card").waitFor();
      await tour.check("solve");
      await play(page, "aa");
      await expect(headline(page)).toHaveText(tour.words("app.solve.wrong"));
      await tour.check("solve-wrong");
      await tour.press("app.solve.retry");
      await play(page, "bb");
      await expect(headline(page)).toHaveText(tour.words("app.solve.right"));
      await tour.check("solve-right");
      await tour.checkDialog("solve-list", page.locator(".study-card .corner").click());
    });

    test("the start page, a collection and its problems", async ({ page, view, file, onSite }) => {
      const tour = new Tour(page, tag);
      await view([]);
      await tour.check("start");
      for (const name of ["1.sgf", "2.sgf"]) file(GAME, name);
      await view(dirname(file(GAME.replace("PB[李昌镐]", "").replace("W+R", "B+2.5"), "3.sgf")));
      await page.locator("a.game").nth(2).waitFor();
      await tour.check("table");
      await tour.checkDialog("table-filter", tour.press("app.collection.filter.title"));
      await page.locator("a.game").first().click();
      await tour.enter("app.collection.find.mode");
      await page.getByText(tour.words("app.collection.find.position")).waitFor();
      await tour.check("explorer");
      if (onSite) {
        await page.evaluate(() => location.assign("#"));
        await page.getByRole("heading", { name: tour.words("app.site.library.title") }).waitFor();
        await tour.check("library");
        await tour.checkDialog("library-file", tour.press("app.site.library.actions"));
      }

      await view(file(PROBLEMS, "4.sgf"), "mode=read");
      await tour.fromMenu("app.solve.hand-out");
      await page.getByRole("dialog").locator("svg").first().waitFor();
      await tour.check("problems");
      await tour.checkDialog("problems-print", tour.press("app.collection.set.print"));
    });

    test("Gungi and the engines", async ({ page, view, file }) => {
      const tour = new Tour(page, tag);
      await view(file(GUNGI, "1.pgn"), "node=75");
      await touchSquares(page, "3-5");
      await page.locator("kifu-piece-card").waitFor();
      await tour.check("gungi");
      await page.keyboard.press("Escape");
      await tour.checkDialog("gungi-settings", tour.fromMenu("app.settings.title"));
      await goTo(page, 60);
      await page.keyboard.press("a");
      await page.locator("kifu-analysis .candidate:not([hidden])").first().waitFor();
      await tour.check("analysis", PREVIEWS);
      await page.keyboard.press("a");
      await tour.enter("app.play.mode");
      await tour.check("play-terms");
      await tour.press("app.play.from-here");
      await page.locator("kifu-play h2").waitFor();
      await tour.check("play", PREVIEWS);

      await view(file(HUNG_GENERAL, "2.pgn"));
      await tour.fromMenu("app.edit.review.start");
      await tour.checkDialog(
        "review",
        page.getByRole("dialog", { name: tour.words("app.edit.review.title") }).waitFor({ timeout: 30_000 }),
      );
      await goTo(page, 1);
      await expectRecord(page, "%review");
      await tour.check("reviewed");

      await view(file(GAME, "3.sgf"));
      await page.keyboard.press("a");
      await page.locator("kifu-analysis.failed").waitFor();
      await tour.check("katago-missing", PREVIEWS);
      await tour.checkDialog(
        "katago-setup",
        page
          .locator("kifu-analysis button:visible")
          .filter({ hasNotText: tour.words("app.engine.retry") })
          .last()
          .click(),
      );
    });
  });
}

test("a choice in the settings goes before the browser's, at once and after a reload", async ({ page, view, file }) => {
  await view(file(GAME, "1.sgf"), "node=4");
  await new Tour(page, "en").fromMenu("app.settings.title");
  await page.getByLabel("Language").selectOption({ label: "한국어" });
  await expect(page.locator("kifu-info-box")).toContainText("4수: 백 A19");
  await page.reload();
  await new Tour(page, "ko").fromMenu("app.settings.title");
  await page.getByLabel("언어").selectOption("auto");
  await expect(page.locator("kifu-info-box")).toContainText("Move 4: White A19");
});

test("a page that is exported in a language starts in it, whatever the browser's", async ({ page, file }) => {
  const record = file(GAME, "1.sgf");
  execFileSync(PROGRAM, ["export", record, "--language", "ja", "-o", `${record}.html`]);
  await page.goto(String(pathToFileURL(`${record}.html`)));
  await expect(page.locator("kifu-info-box")).toContainText("2016年3月9日");
  await new Tour(page, "ja").fromMenu("app.settings.title");
  await page.getByLabel("言語").selectOption("en");
  await expect(page.locator("kifu-info-box")).toContainText("2016-03-09");
});
