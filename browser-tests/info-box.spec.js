import { expect, goTo, test, useTool } from "./app.js";
import { LONG_NAME, WORST_GO, WORST_GUNGI } from "./records.js";

const infoBox = (page) => page.getByRole("region", { name: "Annotations" });
const shownForm = (page, kind) => page.locator(`.fact.${kind} .forms > :visible`);

for (const [game, record] of Object.entries({ Go: WORST_GO, Gungi: WORST_GUNGI })) {
  test(`${game}: the worst case is in sight at once, and the board keeps still @sizes`, async ({
    page,
    view,
    file,
  }) => {
    await view(file(record));
    const board = await page.locator("svg.board").boundingBox();
    await goTo(page, 2);
    expect(await page.locator("svg.board").boundingBox()).toEqual(board);

    const box = infoBox(page);
    await expect(box.getByRole("heading")).toHaveText(LONG_NAME);
    const value = box.getByText("W+999.9");
    for (const part of [
      box.getByRole("heading"),
      box.locator(".comment"),
      shownForm(page, "position"),
      shownForm(page, "move"),
      value,
      box.getByRole("img", { name: "Major hotspot" }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.98 });
    }
    const spare = (element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return element.parentElement.getBoundingClientRect().width - range.getBoundingClientRect().width;
    };
    expect(await value.evaluate(spare)).toBeGreaterThanOrEqual(0);
    const { scrolls, lines } = await box.locator(".comment").evaluate((comment) => ({
      scrolls: comment.scrollHeight > comment.clientHeight,
      lines: comment.clientHeight / Number.parseFloat(getComputedStyle(comment).lineHeight),
    }));
    expect(scrolls).toBe(true);
    expect(lines).toBeGreaterThan(1.5);
    expect(await box.locator(".comment").innerText()).toContain("first.\n黒は");
    await expect(page.locator(".board .badge")).toHaveText("!?");
  });
}

test("the box stands beside or below the board, and can be hidden @sizes", async ({ page, view, viewport }) => {
  await view("samples/tour.sgf");
  const [board, box] = [await page.locator("svg.board").boundingBox(), await infoBox(page).boundingBox()];
  if (viewport.width > viewport.height) expect(box.x).toBeGreaterThan(board.x + board.width);
  else expect(box.y).toBeGreaterThan(board.y + board.height);
  await useTool(page, "Hide the info box");
  await expect(infoBox(page)).toBeHidden();
  await page.keyboard.press("i");
  await expect(infoBox(page)).toBeVisible();
});

test("the room of the box decides the form of the valuations @sizes", async ({ page, view }) => {
  await view("samples/tour.sgf", "node=2");
  const expectForm = async (form) => {
    for (const kind of ["position", "move"]) await expect(shownForm(page, kind)).toHaveClass(form);
  };
  await expectForm(page.viewportSize().width > 1180 ? "as-words" : "as-swatch");
  await page.setViewportSize({ width: 1180, height: 900 });
  await expectForm("as-scale");
});

test("a valuation has one form in a window of any height", async ({ page, view }) => {
  await view("samples/reviewed.sgf");
  await page.keyboard.press("F2");
  for (let height = 600; height <= 900; height += 30) {
    await page.setViewportSize({ width: 1440, height });
    await expect(shownForm(page, "move"), `${height} pixels`).toHaveCount(1);
  }
});

test("every valuation can be told from the others in each form, without colour", async ({ page, view }) => {
  await view("samples/tour.sgf");
  const positions = {
    2: "Very good for Black",
    3: "Good for Black",
    4: "Even",
    5: "Even, main line",
    6: "Good for White",
    7: "Very good for White",
    8: "Unclear",
    9: "Very unclear",
  };
  const moves = { 2: "??Very bad", 14: "?Bad", 13: "?!Doubtful", 12: "!?Interesting", 10: "!Good", 11: "!!Very good" };
  const look = (element) => {
    const { backgroundImage, backgroundColor, outlineWidth } = getComputedStyle(element);
    return [element.textContent, backgroundImage, backgroundColor, outlineWidth].join();
  };
  const [swatches, places, signs] = [new Set(), [], []];
  for (const [node, words] of Object.entries(positions)) {
    await goTo(page, node);
    await expect(page.locator(".position .as-words")).toHaveText(new RegExp(`^[=?BW]*${words}$`));
    swatches.add(await page.locator(".position .as-swatch .swatch").evaluate(look));
    places.push(
      await page.locator(".position .marker").evaluate((marker) => Number(marker.style.getPropertyValue("--place"))),
    );
    signs.push(await page.locator(".position .marker").textContent());
  }
  expect(swatches.size).toBe(8);
  expect(places).toEqual([0, 0.25, 0.5, 0.5, 0.75, 1, 0.5, 0.5]);
  expect(signs.slice(-2)).toEqual(["?", "??"]);
  for (const [node, text] of Object.entries(moves)) {
    await goTo(page, node);
    await expect(page.locator(".move .as-words")).toHaveText(text);
    await expect(page.locator(".move .marker, .move .as-swatch, .board .badge")).toHaveText(
      Array(3).fill(text.match(/[?!]+/)[0]),
    );
  }
});

test("a hotspot's flame is larger when it is emphasised", async ({ page, view }) => {
  await view("samples/tour.sgf", "node=15");
  const size = async () => (await infoBox(page).locator(".hotspot").boundingBox()).height;
  const plain = await size();
  await goTo(page, 2);
  expect(await size()).toBeGreaterThan(plain * 1.2);
});

test("pointing at a coordinate in a comment lights it", async ({ page, view, file }) => {
  await view(file("(;SZ[9];B[cg]C[先にc3へ。 Not I5, K3, B+3, 3d or A10.])"), "node=1");
  await expect(page.locator(".coordinate")).toHaveText(["c3"]);
  await page.locator(".coordinate").hover();
  await expect(page.locator(".pointed")).toHaveAttribute(
    "transform",
    await page.locator('[data-point="C3"]').getAttribute("transform"),
  );
  await page.locator("h1").hover();
  await expect(page.locator(".pointed")).toHaveCount(0);

  await view(file('[Mode "intro"] {See (7-5-1), but not 2026-1-2 or 1-0.}', "game.pgn"));
  await expect(page.locator(".coordinate")).toHaveText(["7-5-1"]);
  await page.locator(".coordinate").focus();
  await expect(page.locator(".pointed")).toHaveAttribute(
    "transform",
    await page.locator('[data-square="7-5"]').getAttribute("transform"),
  );
});

test("what a node lacks takes no words", async ({ page, view }) => {
  await view("samples/reviewed.sgf", "node=1");
  await expect(infoBox(page).locator("dt")).toHaveText(["Value"]);
});

test("the box shows the game at the start and its result at the end @phone", async ({ page, view, file }) => {
  await view(file("(;GN[1234567]PB[Ada]PW[Ben]EV[Cup]DT[2020-05-01]KM[6.5]RU[Japanese]RE[B+R];B[aa]C[Low.])"));
  await expect(page).toHaveTitle("Ada – Ben – kifu");
  for (const text of ["Cup", "2020-05-01", "6.5", "Japanese"])
    await expect(infoBox(page).getByText(text)).toBeInViewport();
  await expect(infoBox(page)).not.toContainText("1234567");
  await page.keyboard.press("End");
  await expect(infoBox(page).locator(".subtitle")).toHaveText("Black wins by resignation");
  await expect(infoBox(page).locator(".turn")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".to-play")).toHaveCount(0);
});

test("without annotations the box leaves its room to the overview", async ({ page, view, file }) => {
  await view(file("(;EV[Cup];B[aa];W[bb])"), "node=1");
  const height = async (locator) => (await locator.boundingBox()).height;
  expect(await height(page.locator("kifu-explorer"))).toBeGreaterThan(3 * (await height(infoBox(page))));
});

test("a comment opens at its start, even if the last was scrolled within the same frame", async ({
  page,
  view,
  file,
}) => {
  const long = "A line.\n".repeat(200);
  await view(file(`(;C[${long}];B[aa]C[Next. ${long}])`));
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    requestAnimationFrame(() => document.querySelector(".comment").scrollTo(0, 1e6));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  });
  await expect(page.locator(".comment")).toContainText("Next.");
  await expect(page.locator(".comment")).toHaveJSProperty("scrollTop", 0);
});

test("a web address in a comment is a link that tells nothing of this page", async ({ page, view, file }) => {
  await view(file("(;SZ[9]C[See https://a.example/C3, C4 and javascript:alert(1).])"));
  const link = infoBox(page).getByRole("link");
  await expect(link).toHaveAttribute("href", "https://a.example/C3");
  await expect(link).toHaveAttribute("rel", "noopener noreferrer");
  await expect(page.locator(".coordinate")).toHaveText(["C4"]);
});

test("on a phone a long comment can take some of the board's room @phone", async ({ page, view, hasTouch }) => {
  test.skip(!hasTouch);
  await view("samples/gungi.pgn");
  const height = async () => (await page.locator(".comment").boundingBox()).height;
  const before = await height();
  await page.getByRole("button", { name: "More room for the comment" }).click();
  await expect.poll(height).toBeGreaterThan(before + 200);
});
