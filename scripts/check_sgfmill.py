"""Compares the Python package's boards and comments with sgfmill's, on each file of a folder that sgfmill reads.

usage: check_sgfmill.py FOLDER

A game may differ only where kifu has reported that it reads something in a way of its own.
"""

import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sgfmill import sgf, sgf_grammar, sgf_moves

import kifu

# The findings that explain a difference. docs/diagnostics.md describes each.
OF_TEXT = {"encoding-assumed", "encoding-mismatch", "double-encoded", "invalid-bytes", "unknown-charset"}
EXPLAINING = {"boards": {"handicap-placed"}, "comments": OF_TEXT}


@dataclass
class Reading:
    """The board after each move of the main line, and the comment of each node of all variations."""

    boards: list[bytes]
    comments: list[str]


def board_bytes(board: Any) -> bytes:  # noqa: ANN401
    signs = {"b": 1, "w": 255, None: 0}
    return bytes(signs[point] for row in reversed(board.board) for point in row)


def by_sgfmill(tree: object) -> Reading:
    game = sgf.Sgf_game.from_coarse_game_tree(tree)
    board, plays = sgf_moves.get_setup_and_moves(game)
    boards = []
    for colour, move in plays:
        if move is not None:
            board.play(*move, colour)
        boards.append(board_bytes(board))
    comments = []
    waiting = [game.get_root()]
    while waiting:
        node = waiting.pop()
        comments.append(node.get("C") if node.has_property("C") else "")
        waiting.extend(reversed(list(node)))
    return Reading(boards or [board_bytes(board)], comments)


def by_kifu(game: kifu.Game) -> Reading:
    boards = game.boards()
    after_moves = [board.tobytes() for board in boards[game.moves()[:, 0] != 0]]
    return Reading(after_moves or [boards[-1].tobytes()], [node.comment or "" for node in game.nodes])


def lacks_its_start(game: kifu.Game) -> bool:
    return not game.to_record()[1:].lstrip().startswith(";")


def verdicts(path: Path) -> list[str]:
    try:
        theirs = [by_sgfmill(tree) for tree in sgf_grammar.parse_sgf_collection(path.read_bytes())]
    except (ValueError, LookupError):
        return ["files that sgfmill does not read"]
    try:
        games = kifu.read(path).games
    except kifu.RecordError as error:
        return [f"UNEXPLAINED: {error}"]
    # sgfmill passes over a game whose first `;` is missing.
    games = tuple(game for game in games if not lacks_its_start(game))
    if len(games) != len(theirs):
        return [f"UNEXPLAINED: {path} has {len(games)} games, and for sgfmill {len(theirs)}"]
    found = []
    for game, other in zip(games, theirs, strict=True):
        ours = by_kifu(game)
        codes = {finding.code for finding in game.findings}
        differing = [part for part in EXPLAINING if getattr(ours, part) != getattr(other, part)]
        for part in differing:
            reason = min(codes & EXPLAINING[part], default=None)
            place = f"{path}, game {game.info.number}, {sorted(codes)}"
            found.append(f"{part} differ by {reason}" if reason else f"UNEXPLAINED: {part} of {place}")
        found += [] if differing else ["games that agree"]
    return found


def main() -> None:
    paths = sorted(path for path in Path(sys.argv[1]).rglob("*") if path.is_file())
    counts = Counter(verdict for path in paths for verdict in verdicts(path))
    for verdict, count in counts.most_common():
        print(f"{count:6}  {verdict}")
    if counts["games that agree"] == 0 or any(verdict.startswith("UNEXPLAINED") for verdict in counts):
        sys.exit(1)


main()
