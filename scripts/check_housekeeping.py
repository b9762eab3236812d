"""Runs `edit`, `split` and `merge` over a folder, and checks that its games have changed only as was asked.

usage: check_housekeeping.py KIFU FOLDER
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

# These describe the file, and not the game.
OF_THE_FILE = {"file", "number", "format", "encoding"}
WRONG_USE = 2

Rows = list[dict[str, Any]]


def kifu(*arguments: object) -> None:
    done = subprocess.run([sys.argv[1], *map(str, arguments)], capture_output=True, check=False)
    if not 0 <= done.returncode < WRONG_USE:
        sys.exit(f"kifu {arguments[0]} ended with {done.returncode}: {done.stderr.decode()[-2000:]}")


def games(path: Path, scratch: Path) -> list[Rows]:
    """Each game as its row of information, and then a row for each node."""
    found: dict[tuple[str, int], Rows] = defaultdict(list)
    table = scratch / "table.jsonl"
    for flags in ([], ["--nodes"]):
        kifu("export", path, "-o", table, *flags)
        for row in map(json.loads, table.read_bytes().splitlines()):
            found[row["file"], row["number"]].append(row)
    return list(found.values())


def differing(before: list[Rows], after: list[Rows], changed: set[str]) -> list[str]:
    """The files of the games that only one side has, whatever their order."""
    ignored = OF_THE_FILE | changed

    def meaning(game: Rows) -> str:
        return json.dumps([[value for key, value in row.items() if key not in ignored] for row in game])

    old, new = ([(meaning(game), game[0]["file"]) for game in side] for side in (before, after))
    surplus = Counter(text for text, _ in old)
    surplus.subtract(text for text, _ in new)
    return [file for text, file in old + new if surplus[text]]


def main() -> None:
    folder = Path(sys.argv[2])
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        kifu("edit", folder, "--set", "source=checked", "-o", scratch / "set")
        kifu("edit", folder, "--strip", "comments", "-o", scratch / "stripped")
        kifu("edit", folder, "--orient", "90", "-o", scratch / "turned")
        kifu("edit", scratch / "turned", "--orient", "270", "--write")
        kifu("split", folder, "-o", scratch / "split")
        kifu("merge", scratch / "split", "-o", scratch / "merged.sgf")
        outputs = {"set": {"source"}, "stripped": {"comment"}, "turned": set(), "split": set(), "merged.sgf": set()}

        before = games(folder, scratch)
        faults = [] if before else [f"{folder} has no games"]
        for output, changed in outputs.items():
            after = games(scratch / output, scratch)
            faults += [f"{output}: a game of {file} differs" for file in differing(before, after, changed)]
            if changed and not differing(before, after, set()):
                faults.append(f"{output}: nothing has changed")
    if faults:
        sys.exit("\n".join(faults))
    print(f"{len(before)} games changed only as was asked")


main()
