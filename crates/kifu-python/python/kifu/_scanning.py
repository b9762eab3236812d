"""Going through any number of games."""

from __future__ import annotations

import errno
import os
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from kifu._errors import RecordWarning
from kifu._game import Game
from kifu._native import Scan

_Path: TypeAlias = str | os.PathLike[str]
_Texts: TypeAlias = str | Sequence[str]
_Range: TypeAlias = str | float | tuple[str | float | None, str | float | None]


def scan(
    *paths: _Path,
    player: _Texts | None = None,
    black: str | None = None,
    white: str | None = None,
    winner: Literal["black", "white", "draw"] | None = None,
    won_by: str | None = None,
    aliases: _Path | None = None,
    date: _Range | None = None,
    event: str | None = None,
    rank: _Range | None = None,
    size: int | tuple[int, int] | None = None,
    komi: _Range | None = None,
    handicap: _Range | None = None,
    length: _Range | None = None,
    has: _Texts | None = None,
    valuation: _Texts | None = None,
    text: str | None = None,
    pattern: _Texts | None = None,
    at: Literal["anywhere", "corner"] | None = None,
    fixed_color: bool = False,
    sequence: _Texts | None = None,
    fen: str | None = None,
    start: str | None = None,
    encoding: str | None = None,
    threads: int | None = None,
) -> Iterator[Game]:
    """Yield the games in some files, folders and archives, in their order, if they meet every criterion.

    The criteria are named after the flags of `kifu find`. A range includes both ends, and is written `"2010..2012"` or
    `(2010, 2012)`; `None` leaves an end open. A pattern may be a list of rows, and a sequence one of moves.
    With a position or annotations among them, `Game.hit` is the first node
    that has those.

    The files are read on all cores, or on so many `threads`, a few hundred games ahead of the loop and no further.
    What cannot be read is passed over with a `RecordWarning`. The games cannot be edited.
    """
    if not paths:
        raise TypeError("scan needs a file, a folder or an archive")
    if threads is not None and threads < 1:
        raise ValueError("threads is at least 1")
    for path in paths:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"a {type(path).__name__} is no path; give several as scan(*paths)")
        ensure_exists(path)
    ranges = {"date": date, "rank": rank, "komi": komi, "handicap": handicap, "length": length}
    lists = {"player": player, "has": has, "valuation": valuation}
    others = {
        "black": black,
        "white": white,
        "winner": winner,
        "won-by": won_by,
        # Without it, the program would look at its environment variable.
        "aliases": "" if aliases is None else os.fspath(aliases),
        "event": event,
        "size": "x".join(map(str, size)) if isinstance(size, tuple) else size,
        "text": text,
        "pattern": _joined(pattern, "/"),
        "at": at,
        "sequence": _joined(sequence, " "),
        "fen": fen,
        "start": start,
        "encoding": encoding,
        "threads": threads,
    }
    flags = [f"--{name}={_spelled(value)}" for name, value in ranges.items() if value is not None]
    for name, values in lists.items():
        flags += [f"--{name}={value}" for value in ([values] if isinstance(values, str) else values or ())]
    for name, value in others.items():
        if isinstance(value, list | tuple | set):
            raise TypeError(f"{name.replace('-', '_')} takes one value")
        if value is not None:
            flags.append(f"--{name}={value}")
    if fixed_color:
        flags.append("--fixed-color")
    # The working directory may change while the scan goes on.
    here = "" if all(map(os.path.isabs, paths)) else os.path.join(os.getcwd(), "")
    return _games(Scan([*flags, "--", *(os.path.join(here, path) for path in paths)], here), os.getpid())


def ensure_exists(path: _Path) -> None:
    """A path that goes on below a file names a member of an archive, which only the scan can look for."""
    if not os.path.exists(path) and not any(above.is_file() for above in Path(path).parents):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))


def _joined(texts: _Texts | None, separator: str) -> str | None:
    return texts if texts is None or isinstance(texts, str) else separator.join(texts)


def _spelled(value: _Range) -> str:
    if not isinstance(value, tuple | list):
        return str(value)
    least, most = ("" if end is None else end for end in value)
    return f"{least}..{most}"


def _games(running: Scan, process: int) -> Iterator[Game]:
    while os.getpid() == process:
        taken = running.take()
        if taken is None:
            return
        games, passed_over = taken
        for words in passed_over:
            warnings.warn(words, RecordWarning, stacklevel=2)
        for record, number, hit in games:
            yield Game(record, number, hit)
    raise RuntimeError("a scan cannot go on after a fork; start it in the process that uses it")
