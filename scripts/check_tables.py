"""Runs the exports and the DuckDB query of docs/collections.md, and compares the answer with what `kifu list` says.

usage: check_tables.py KIFU
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import duckdb

ROOT = Path(__file__).resolve().parent.parent
KIFU = Path(sys.argv[1]).resolve()


def objects(*arguments: object) -> list[Any]:
    output = subprocess.check_output([KIFU, *map(str, arguments), "--json"])
    return [json.loads(line) for line in output.splitlines()]


def mistakes() -> Counter[str]:
    counts: Counter[str] = Counter()
    for info in objects("info", "samples"):
        game = (info["file"], "--game", info["number"])
        last = objects("show", *game)[0]["node"]
        nodes = objects("list", *game, "--only", "mistake")
        counts.update(info[node["move"]["color"]] for node in nodes if node["node"] <= last)
    return counts


def check_parts(script: str, query: str) -> None:
    Path("archives").mkdir()
    for name in ("first", "second"):
        shutil.make_archive(f"archives/{name}", "zip", ROOT / "samples")
    subprocess.run(["bash", "-ec", script], check=True, env={"PATH": f"{KIFU.parent}:{os.environ['PATH']}"})
    games = dict(duckdb.execute(query).fetchall())
    board = "/".join(objects("show", "samples/self-play.sgf", "--move", 4)[0]["board"])
    if games.get(board) != 2:
        sys.exit(f"Two parts should each have the board {board}, but DuckDB answers {games}")
    print("DuckDB reads the parts as one table")


def main() -> None:
    page = (ROOT / "docs/collections.md").read_text(encoding="utf-8")
    [query, parts_query] = re.findall(r"```sql\n(.*?)```", page, re.DOTALL)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("samples").symlink_to(ROOT / "samples")
        for command in re.findall(r"^kifu (export .*)", page, re.MULTILINE):
            subprocess.run([KIFU, *shlex.split(command)], check=True)
        answer = dict(duckdb.execute(query).fetchall())
        expected = mistakes()
        if not expected or answer != expected:
            sys.exit(f"DuckDB answers {answer}, but kifu lists {dict(expected)}")
        print(f"DuckDB and kifu agree: {answer}")
        check_parts(re.findall(r"```sh\n(mkdir -p nodes.*?)```", page, re.DOTALL)[0], parts_query)


main()
