"""The Python package beside sgfmill: boards as arrays, memory, and annotating. It reads the memory as Linux counts it.

usage: python.py, with KIFU_CORPUS set, and kifu, NumPy and sgfmill installed
"""

import gzip
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sgfmill import sgf, sgf_moves

import kifu

CORPUS = Path(os.environ["KIFU_CORPUS"])
ROUNDS = 5
# sgfmill gets one game of so many.
SAMPLED = 100
PEAK = """import kifu, sys
for game in kifu.scan(*sys.argv[1:]): game.boards()
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def our_boards(path: Path) -> None:
    for game in kifu.scan(path, threads=1):
        game.boards()


def their_replay(records: list[bytes]) -> None:
    for record in records:
        board, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(record))
        for colour, move in plays:
            if move is not None:
                board.play(*move, colour)


def compare_boards(path: Path) -> None:
    records = [record + b")" for record in path.read_bytes().split(b")\n")[:-1]]
    sample = records[::SAMPLED]
    # On one core, the scan's thread cannot work while Python does.
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    rounds = [(seconds(lambda: our_boards(path)), seconds(lambda: their_replay(sample))) for _ in range(ROUNDS)]
    os.sched_setaffinity(0, cores)
    ours = len(records) / statistics.median(ours for ours, _ in rounds)
    theirs = len(sample) / statistics.median(theirs for _, theirs in rounds)
    print(f"Games a second: kifu {ours:,.0f}, sgfmill {theirs:,.0f}; {ours / theirs:.0f} times as fast")


def annotate(record: bytes, count: int) -> None:
    document = kifu.parse(record)
    for node in document.games[0].nodes[:count]:
        node.comment = f"{node.comment or ''} Move {node.move_number}."
    document.to_bytes()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.sgf")
        path.write_bytes(gzip.decompress((CORPUS / "tygem-50k.sgf.gz").read_bytes()))
        compare_boards(path)
        for copies in (1, 10):
            kilobytes = int(subprocess.check_output([sys.executable, "-c", PEAK, *[path] * copies]))
            print(f"Peak memory on {50_000 * copies:,} games: {kilobytes * 1024 / 1e6:.0f} MB")
    for count in (5_000, 50_000):
        record = b"(;GM[1]" + b";B[];W[]" * (count // 2) + b")"
        print(f"Commenting on a line of {count:,} nodes: {seconds(partial(annotate, record, count)):.2f} s")
    kogo = (CORPUS / "kogo.sgf").read_bytes()
    print(f"Commenting on every node of kogo.sgf: {seconds(partial(annotate, kogo, sys.maxsize)):.2f} s")


main()
