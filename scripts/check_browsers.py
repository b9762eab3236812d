"""Checks the app, the static site and the npm package's board in the browsers that the main tests do not run in.

usage: check_browsers.py KIFU [webkit|firefox]    after `npm run site` and `npm run package`
"""

import re
import signal
import subprocess
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from browsers import BROWSERS, Browser, Failure, hosted, view, wait_for
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.command import Command

GUNGI_SAMPLE = Path(__file__).parent.parent / "samples/gungi.pgn"
DIST = Path(__file__).parent.parent / "dist"
RECORD = "(;GM[1]FF[4]CA[UTF-8]SZ[9];B[cc]N[Opening]C[黒の初手];W[gf]N[Answer]C[White answers.])"
COMMENT = "Très bien: 好手"

WATCH_ERRORS = """
    window.pageErrors = [];
    addEventListener("error", (event) => pageErrors.push(event.message));
    addEventListener("unhandledrejection", (event) => pageErrors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => pageErrors.push(`${event.violatedDirective} was violated`));
    console.error = (...parts) => pageErrors.push(parts.join(" "));
"""
STORED_TEXT = """
    indexedDB.open("kifu-library").onsuccess = ({ target: { result: database } }) => {
        database.transaction("values").objectStore("values").getAll().onsuccess = ({ target: { result: values } }) =>
            Promise.all(values.map((value) => new Blob([value]).text())).then(arguments[0]);
    };
"""
# Only Firefox prints the errors that come while a page loads, before a script can watch for them.
PRINTED_ERROR = re.compile(r"JavaScript error: (http|file|data|blob):")


class Page:
    def __init__(self, browser: Browser) -> None:
        self.driver = browser.driver

    def run(self, script: str, *arguments: object) -> Any:  # noqa: ANN401
        return self.driver.execute_script(script, *arguments)

    def all(self, selector: str, expression: str) -> Any:  # noqa: ANN401
        """The value of an expression in `it` for each element that matches."""
        return self.run(f"return [...document.querySelectorAll(arguments[0])].map((it) => {expression})", selector)

    def expect(self, selector: str, expression: str, expected: list[Any]) -> None:
        what = f"{expression} of {selector} to be {expected}"
        wait_for(what, lambda: self.all(selector, expression), lambda seen: sorted(seen) == sorted(expected))

    def expect_visible(self, selector: str) -> None:
        wait_for(f"{selector} to be visible", lambda: self.all(selector, "it.getBoundingClientRect().width"), any)

    def press(self, keys: str) -> None:
        ActionChains(self.driver).send_keys(keys).perform()

    def click(self, selector: str) -> None:
        self.expect_visible(selector)
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def on_screen(self, x: int, y: int) -> list[int]:
        """Where a point of a Go board is, once the page has been drawn."""
        script = """
            const [x, y, done] = arguments;
            requestAnimationFrame(() => requestAnimationFrame(() => {
                const matrix = document.querySelector("svg.board").getScreenCTM();
                const place = new DOMPoint(100 * x, 100 * y).matrixTransform(matrix);
                done([place.x, place.y]);
            }));
        """
        return [round(coordinate) for coordinate in self.driver.execute_async_script(script, x, y)]

    def drag(self, *points: tuple[int, int]) -> None:
        places = [self.on_screen(*point) for point in points]
        first, *rest = [{"type": "pointerMove", "x": x, "y": y} for x, y in places]
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [mouse]})


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Failure(complaint)


@contextmanager
def opened(browser: Browser, address: str, ready: str = "kifu-file-status") -> Iterator[Page]:
    """Opens a page, and fails on any error in it."""
    page, printed_before = Page(browser), len(browser.output)
    browser.driver.get(address)
    page.run(WATCH_ERRORS)
    try:
        page.expect(ready, "it.isConnected", [True])
        width, height = page.run("return [innerWidth, innerHeight]")
        require(width >= 1200 and height >= 760, f"the page is only {width} by {height}")
        yield page
    finally:
        errors = page.run("return pageErrors") + list(filter(PRINTED_ERROR.match, browser.output[printed_before:]))
        # A cookie would keep editing on for the next page.
        browser.driver.delete_all_cookies()
        browser.driver.get("about:blank")
        require(not errors, f"the page had errors: {errors}")


def expect_board(page: Page) -> None:
    page.expect_visible("svg.board")
    [box] = page.all("svg.board", "it.getBoundingClientRect().toJSON()")
    width, height = page.run("return [innerWidth, innerHeight]")
    is_inside = min(box["left"], box["top"]) >= 0 and box["right"] <= width and box["bottom"] <= height
    require(is_inside and min(box["width"], box["height"]) >= 400, f"in {width} by {height}, the board is at {box}")


def step_through(page: Page) -> None:
    for stones, name, comment in (
        (["black C7"], "Opening", "黒の初手"),
        (["black C7", "white G4"], "Answer", "White answers."),
    ):
        page.press(Keys.ARROW_RIGHT)
        page.expect(".stones use", "`${it.dataset.side} ${it.dataset.point}`", stones)
        page.expect("kifu-info-box .title", "it.innerText.trim()", [name])
        page.expect(".comment", "it.innerText.trim()", [comment])
    expect_board(page)


def draw_arrow(page: Page) -> None:
    page.press("e")
    page.click('button[aria-label="Arrow"]')
    page.expect(".board .arrow", "true", [])
    page.drag((1, 1), (3, 3), (6, 7))
    page.expect_visible(".board .arrow")


def check_reading_go(browser: Browser, kifu: str, record: Path) -> None:
    with view(kifu, record) as address, opened(browser, address) as page:
        step_through(page)


def check_reading_gungi(browser: Browser, kifu: str, _: Path) -> None:
    with view(kifu, GUNGI_SAMPLE) as address, opened(browser, f"{address}#node=17") as page:
        page.expect('.tower[data-square="7-5"] text', "it.textContent", ["砲", "兵", "槍", "3"])
        page.expect_visible('.tower[data-square="7-5"]')
        expect_board(page)


def check_reading_export(browser: Browser, kifu: str, record: Path) -> None:
    exported = record.with_suffix(".html")
    subprocess.run([kifu, "export", record, "--output", exported], check=True)
    with opened(browser, exported.as_uri(), ready="svg.board") as page:
        step_through(page)


def check_drag_selects_nothing(browser: Browser, kifu: str, record: Path) -> None:
    with view(kifu, record) as address, opened(browser, address) as page:
        draw_arrow(page)
        # WebKit selects when a drag leaves the board, even if the board itself cannot be selected.
        page.drag((4, 4), (8, 4), (11, 1))
        selected = page.run("""
            const selection = getSelection();
            const ranges = Array.from({ length: selection.rangeCount }, (_, index) => selection.getRangeAt(index));
            return ranges.filter((range) => !range.collapsed).map(String);
        """)
        [style] = page.all(".kifu-board", "getComputedStyle(it).getPropertyValue('-webkit-user-select')")
        require(not selected and style == "none", f"the drag selected {selected}, and -webkit-user-select is {style}")


def check_saved_edit(browser: Browser, kifu: str, record: Path) -> None:
    with view(kifu, record) as address, opened(browser, address) as page:
        draw_arrow(page)
        page.press("c")
        page.expect("textarea:focus", "it.value", [""])
        page.press(COMMENT)
        ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("s").key_up(Keys.CONTROL).perform()
        edits = (f"C[{COMMENT}]", "AR[bb:gh]")
        wait_for(f"{edits} in the file", lambda: record.read_text("utf-8"), lambda text: all(e in text for e in edits))


def check_site_offline(browser: Browser, _: str, record: Path) -> None:
    with hosted(DIST / "site") as address, opened(browser, address, ready=".start") as page:
        paste = """
            const clipboardData = { files: [], getData: () => arguments[0] };
            dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
        """
        # The blanks make it large enough to be stored as a Blob.
        page.run(paste, record.read_text("utf-8") + " " * 70_000)
        page.expect("kifu-file-status", "it.isConnected", [True])
        step_through(page)
        page.press("c")
        page.expect("textarea:focus", "it.value", ["White answers."])
        page.press(COMMENT)
        page.expect("title", "it.text.startsWith('●')", [True])
        wait_for("the site to be kept", lambda: page.run("return Boolean(navigator.serviceWorker.controller)"))
        wait_for("the edit to be stored", lambda: page.driver.execute_async_script(STORED_TEXT), has_comment)
    with opened(browser, f"{address}#game=1&node=2") as page:
        wait_for("the edit to be back", lambda: page.all(".comment, textarea", "it.value ?? it.innerText"), has_comment)


def has_comment(texts: list[str]) -> bool:
    return any(COMMENT[-1] in text for text in texts)


def check_boards_of_demo(browser: Browser, _: str, __: Path) -> None:
    with hosted(DIST / "package") as address, opened(browser, f"{address}demo/", ready="h1") as page:
        is_drawn = "it.shadowRoot?.querySelector('svg.board')?.getBoundingClientRect().width > 300"
        page.expect("kifu-board", is_drawn, [True] * 4)


CHECKS = (
    check_reading_go,
    check_reading_gungi,
    check_reading_export,
    check_drag_selects_nothing,
    check_saved_edit,
    check_site_offline,
    check_boards_of_demo,
)


def count_failures(name: str, kifu: str) -> int:
    failures = 0
    with BROWSERS[name]() as browser:
        browser.driver.set_window_size(1400, 1000)
        print(name, browser.driver.capabilities["browserVersion"], flush=True)
        for check in CHECKS:
            with TemporaryDirectory() as folder:
                record = Path(folder, "game.sgf")
                record.write_text(RECORD, "utf-8")
                try:
                    check(browser, kifu, record)
                    print(f"  passed: {check.__name__}", flush=True)
                except (Failure, WebDriverException):
                    failures += 1
                    print(f"  FAILED: {check.__name__}\n{traceback.format_exc()}", flush=True)
    return failures


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(BROWSERS):
        sys.exit(__doc__)
    # The browsers are in other process groups, so they end only if this program unwinds.
    for request in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(request, signal.default_int_handler)
    if failures := sum(count_failures(name, sys.argv[1]) for name in sys.argv[2:] or BROWSERS):
        sys.exit(f"failed checks: {failures}")


if __name__ == "__main__":
    main()
