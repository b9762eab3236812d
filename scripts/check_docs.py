"""Checks the manual: its links lead somewhere, its commands run, and it lists every route.

usage: check_docs.py KIFU
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KIFU = Path(sys.argv[1]).resolve()
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "samples/README.md"]
# These run until they are stopped, or need an engine. With --help, at least their flags are checked.
NOT_RUN = ("view", "review", "analyze")


def prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    for link in re.findall(r'(?:\]\(|<img src=")(?!https?:)([^)"]+)', prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{page.name}: the link {link} leads nowhere"


def make_records(folder: Path) -> None:
    """The files that the examples name."""
    shutil.copytree(ROOT / "samples", folder / "samples")
    game = ROOT / "samples/self-play.sgf"
    for name in ["game.sgf", "lesson.sgf", "all.sgf", "games/a.sgf", "old/a.sgf", "new/a.sgf"]:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(game, folder / name)
    sought = "(;PB[Lee Sedol]DT[2011-05-06]RE[B+R]KM[0];B[pd];W[dp];B[pp];W[dd])"
    (folder / "games/b.sgf").write_text(sought * 20)
    (folder / "problems").mkdir()
    shutil.copy(ROOT / "samples/problems.sgf", folder / "problems")
    with zipfile.ZipFile(folder / "games.zip", "w") as archive:
        archive.write(game, "2016/final.sgf")


def failed_commands(page: Path) -> Iterator[str]:
    for line in re.findall(r"^kifu (.*)", "".join(blocks(page)), re.MULTILINE):
        words = shlex.split(line, comments=True)
        with tempfile.TemporaryDirectory() as folder:
            make_records(Path(folder))
            command = [str(KIFU), *words, *(["--help"] if words[0] in NOT_RUN else [])]
            environment = {**os.environ, "KIFU_DRAFTS": folder}
            run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        if run.returncode != 0:
            yield f"{page.name}: kifu {line} ends with {run.returncode}: {run.stderr}"


def blocks(page: Path) -> list[str]:
    return re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def unlisted_routes() -> Iterator[str]:
    code = (ROOT / "crates/kifu-cli/src/server/routes.rs").read_text()
    [parts] = re.findall(r"enum Part \{(.*?)\}", code, re.DOTALL)
    of_game = [*re.findall(r'of_game\("(/[\w-]+|)"', code), *(f"/{part}" for part in re.findall(r"\w+", parts.lower()))]
    served = {*re.findall(r'route\("/\{token\}/([\w/]+)"', code), *(f"GAME{part}" for part in of_game)}
    page = prose(ROOT / "docs/interfaces.md")
    [own] = re.findall(r"These routes are the app's own.*", page)
    listed = {*re.findall(r"`(?:GET|POST) ([\w/-]+)", page), *re.findall(r"`([\w/-]+)`", own)}
    for route in sorted(served ^ listed):
        yield f"interfaces.md: the route {route} is {'not listed' if route in served else 'not served'}"


faults = [fault for page in PAGES for check in (broken_links, failed_commands) for fault in check(page)]
faults += unlisted_routes()
if faults:
    sys.exit("\n".join(faults))
print(f"The links and commands of {len(PAGES)} pages are sound")
