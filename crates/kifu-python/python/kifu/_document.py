"""The contents of one file."""

from __future__ import annotations

import bisect
import errno
import json
import operator
import os
from pathlib import Path

from kifu._game import Game
from kifu._native import Record
from kifu._scanning import ensure_exists
from kifu._values import Finding

_OTHER_ENDINGS = {".gib", ".ngf", ".ugf", ".ugi", ".gz", ".bz2", ".xz", ".zst", ".zip", ".7z", ".tar", ".sgf", ".pgn"}
_GUNGI_MODES = ("intro", "beginner", "intermediate", "advanced")


class Document:
    """The games of one file, and all else that it holds. Get one from `read`, `parse` or `new_go_game`."""

    __slots__ = ("_games", "_record")

    def __init__(self, record: Record) -> None:
        self._record = record
        self._games = tuple(Game(record, number) for number in record.game_numbers())

    @property
    def games(self) -> tuple[Game, ...]:
        """The games that can be replayed. There is at least one. The findings say why any other cannot."""
        return self._games

    def game(self, number: int) -> Game:
        """Return the game with this `info.number`. Numbers count from 1, and also count games that `games` lacks."""
        place = bisect.bisect_left(self._games, number, key=lambda game: game._number)
        if place == len(self._games) or self._games[place]._number != number:
            raise IndexError(f"{self._games[0].info.file} has no game {number} that can be replayed")
        return self._games[place]

    @property
    def path(self) -> Path | None:
        """Where it was last read or saved, from the root of the file system."""
        return self._games[0].path

    @property
    def findings(self) -> list[Finding]:
        """All that is wrong with the file. Every variation is replayed to find it."""
        return [Finding(**finding) for finding in json.loads(self._record.findings(None))]

    def to_bytes(self) -> bytes:
        """Return what `save` writes: the bytes that were read, changed only where they were edited.

        The first edit makes a file UTF-8. GIB, NGF, UGF and `$$` diagrams are given as SGF.
        """
        return self._record.saved_bytes()

    def save(self, path: str | os.PathLike[str] | None = None) -> Path:
        """Write the record to its own file, or to `path`, which then becomes its own. Return where it went.

        The file is replaced whole or not at all. If that converts it, or it has errors, its old bytes are kept beside
        it as `NAME.orig`. GIB, NGF and UGF are saved as a new `.sgf`. If another program has changed the record's
        own file, `FileChangedError` is raised.
        """
        if path is None:
            return Path(self._record.save(None))
        ending = ".sgf" if self._games[0].info.game == "go" else ".pgn"
        if Path(path).suffix.lower() in _OTHER_ENDINGS - {ending}:
            raise ValueError(f"{os.fspath(path)} would not hold what its name says; this record is saved as {ending}")
        return Path(self._record.save(os.fspath(path)))

    def undo(self) -> bool:
        """Take back the last edit, in any game, and say whether there was one."""
        return self._record.undo()

    def __repr__(self) -> str:
        count = len(self._games)
        return f"<kifu.Document {self._games[0].info.file}: {count} {'game' if count == 1 else 'games'}>"


def read(path: str | os.PathLike[str], *, encoding: str | None = None) -> Document:
    """Open a file of SGF, PGN, GIB, NGF, UGF or `$$` diagrams, which may be packed or a member of an archive.

    The format is told from the content, and so is the encoding unless it is given, such as `"gbk"`. Without any game
    `RecordError` is raised. Other damage is recovered from, and listed among the findings.
    """
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, "it is a folder, which kifu.scan reads", os.fspath(path))
    ensure_exists(path)
    # The program takes `-` for standard input.
    name = os.path.join(os.curdir, "-") if os.fspath(path) == "-" else os.fspath(path)
    return Document(Record.read(name, encoding))


def parse(data: bytes | bytearray | memoryview | str, *, encoding: str | None = None) -> Document:
    """Read a record from memory, as `read` does from a file. Give it bytes where you have them."""
    if not isinstance(data, str):
        return Document(Record.parse(bytes(memoryview(data)), encoding))
    if encoding is not None:
        raise TypeError("text is decoded already; give bytes with an encoding")
    return Document(Record.parse_text(data))


def new_go_game(size: int | tuple[int, int] = 19, *, handicap: int = 0, komi: float | None = None) -> Document:
    """Start a record of Go. `size` is a side, or the columns and the rows.

    The komi is 6.5 unless it is given, or with a handicap 0.5.
    """
    columns, rows = map(operator.index, size if isinstance(size, tuple) else (size, size))
    if not (1 <= columns <= 52 and 1 <= rows <= 52):
        raise ValueError("a side of the board has 1 to 52 points")
    if not 0 <= handicap <= 9:
        raise ValueError("a handicap has at most 9 stones")
    if komi is None:
        komi = 0.5 if handicap else 6.5
    terms = {"columns": columns, "rows": rows, "handicap": operator.index(handicap), "komi": float(komi)}
    return Document(Record.new_game(json.dumps({"go": terms}, allow_nan=False)))


def new_gungi_game(mode: str = "advanced") -> Document:
    """Start a record of Gungi. `mode` is `intro`, `beginner`, `intermediate` or `advanced`."""
    if mode not in _GUNGI_MODES:
        raise ValueError(f"{mode!r} is no mode; give {', '.join(_GUNGI_MODES)}")
    return Document(Record.new_game(json.dumps({"gungi": {"mode": mode}})))
