import re
import shutil
import subprocess
import sys
from pathlib import Path

import kifu


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def run(blocks):
    return subprocess.check_output([sys.executable, "-X", "utf8", "-W", "error", "-c", "\n".join(blocks)], text=True)


def test_the_manuals_examples_run(repository):
    assert "more.zip/crosscut.sgf 1 4\n" in run(examples(repository / "docs/python.md"))
    reviewed = kifu.read("reviewed.sgf").games[0]
    assert reviewed.nodes[5].comment == "Too slow."
    assert reviewed.info.annotator != "Ada"
    assert Path("end.png").read_bytes().startswith(b"\x89PNG")
    assert [kifu.read(name).games[0].info.moves for name in ("lesson.sgf", "gungi.pgn")] == [2, 1]


def test_the_walk_through_runs(repository):
    shutil.copytree("games", "samples")
    assert " bad " in run(examples(repository / "docs/walk-throughs.md"))
    assert kifu.read("mine.sgf").games[0].main_line[1].comment == "My first note."


def test_ten_tasks_print_the_same_with_sgfmill(repository):
    blocks = examples(repository / "docs/sgfmill.md")
    assert len(blocks) == 2 * 11
    theirs, ours = run(blocks[::2]), run(blocks[1::2])
    assert ours == theirs
    assert len(ours.splitlines()) > 200
    assert kifu.read("changed.sgf").games[0].info.komi == 0.5
