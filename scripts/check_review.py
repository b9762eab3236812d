"""Checks `kifu review` with the real KataGo, which the environment names.

usage: check_review.py KIFU RECORD...        plants a first-line blunder for each colour in each record
       check_review.py KIFU --winners FILE   counts how often the last value names the winner of a counted game
"""

import json
import subprocess
import sys
from typing import Any

SIGNS = {"black": 1, "white": -1}


def kifu(*arguments: object, record: bytes = b"") -> bytes:
    command = [sys.argv[1], *map(str, arguments)]
    done = subprocess.run(command, input=record, capture_output=True, check=False)
    if done.returncode:
        sys.exit(done.stderr.decode())
    return done.stdout


def objects(*arguments: object, record: bytes = b"") -> list[Any]:
    return [json.loads(line) for line in kifu(*arguments, "--json", record=record).splitlines()]


def planted(path: str, moves: int) -> bytes:
    """The opening of a game, and then a move in the middle of the upper edge."""
    [info, *_], [root] = objects("info", path), objects("show", path, "--node", 0)
    nodes = objects("list", path)[1 : moves + 1]
    points = [(x, y) for y, row in enumerate(root["board"]) for x, stone in enumerate(row) if stone == "X"]
    stones = "".join(f"[{chr(97 + x)}{chr(97 + y)}]" for x, y in points)
    played = [(node["move"]["color"], node["move"]["text"]) for node in nodes] + [(nodes[-1]["to_play"], "ja")]
    setup = f"HA[{len(points)}]AB{stones}" if points else ""
    line = "".join(f";{color[0].upper()}[{point}]" for color, point in played)
    return f"(;KM[{info['komi']}]{setup}{line})".encode()


def check_blunders(path: str) -> None:
    for moves in (12, 13):
        reviewed = kifu("review", "-", "--visits", 8, record=planted(path, moves))
        before, blunder = objects("list", "-", record=reviewed)[moves : moves + 2]
        color = blunder["move"]["color"]
        loss = SIGNS[color] * (before["value"] - blunder["value"])
        print(f"{path}: {color}'s blunder takes V from {before['value']} to {blunder['value']}: {blunder['comment']}")
        if loss < 6 or (blunder["move_valuation"] or {}).get("kind") != "bad":
            sys.exit("it is not marked as bad")


def count_winners(path: str) -> None:
    counted = [info for info in objects("info", path) if (info["result"] or "")[2:3].isdigit()][:20]
    right = 0
    for info in counted:
        reviewed = kifu("review", path, "--game", info["number"], "--visits", 2, "-o", "-")
        [end] = objects("show", "-", "--game", info["number"], record=reviewed)
        right += end["value"] * SIGNS[info["winner"]] > 0
        print(f"game {info['number']}: {info['result']}, V {end['value']}", flush=True)
    print(f"{right} of {len(counted)} name the winner")


if sys.argv[2] == "--winners":
    count_winners(sys.argv[3])
else:
    for record_path in sys.argv[2:]:
        check_blunders(record_path)
