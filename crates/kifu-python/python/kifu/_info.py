"""A game's information."""

from __future__ import annotations

import datetime
import json
import numbers
from typing import Any, Generic, Literal, TypeVar, overload

from kifu._errors import EditError
from kifu._native import Record

T = TypeVar("T")
_ROOT = 0


class _Fact(Generic[T]):
    """An attribute that can only be read."""

    def __init__(self, meaning: str) -> None:
        self.__doc__ = meaning

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    @overload
    def __get__(self, info: None, owner: type) -> _Fact[T]: ...
    @overload
    def __get__(self, info: Info, owner: type) -> T: ...
    def __get__(self, info: Info | None, owner: type) -> Any:
        if info is None:
            return self
        value = info._facts()[self.key]
        if isinstance(value, list):
            return tuple(value)
        return dict(value) if isinstance(value, dict) else value


class _Item(_Fact[T]):
    """An attribute that can be set too."""

    def __set__(self, info: Info, value: str | float | datetime.date | None) -> None:
        if isinstance(value, datetime.date):
            value = f"{value.year:04}-{value.month:02}-{value.day:02}"
        if isinstance(value, bool) or not isinstance(value, str | numbers.Number | None):
            raise TypeError(f"{self.key} takes text or a number, not {type(value).__name__}")
        info._record.edit((info._game, _ROOT), [("info", "" if value is None else str(value), [self.key])])


class _Komi(_Item[float | None]):
    """Some numbers are read as another komi, since servers write them so: 650 as 6.5, for one."""

    def __set__(self, info: Info, value: str | float | datetime.date | None) -> None:
        super().__set__(info, value)
        try:
            given = float(str(value))
        except ValueError:
            return
        read = info.komi
        if read != given:
            info._record.undo()
            raise EditError(f"{info.file}: in this record a komi of {value} would be read as {read}")


class Info:
    """Who played, where, when, and how it ended, under the names of `kifu info --json`.

    What is absent or not understood is `None`. Setting an item edits the record, and `None` removes it.
    """

    __slots__ = ("_game", "_known", "_record", "_revision")

    file = _Fact[str]("The name of its file. In an archive, that of the archive comes first.")
    number = _Fact[int]("Its place in the file, from 1.")
    game = _Fact[Literal["go", "gungi"]]("`go` or `gungi`.")
    format = _Fact[str]("What it was read from, such as `sgf` or `pgn`.")
    encoding = _Fact[str]("What it was read in, such as `UTF-8` or `GBK`.")
    size = _Fact[tuple[int, int]]("The board's columns and rows.")
    black = _Item[str | None]("Black's name.")
    black_rank = _Item[str | None]("Black's rank.")
    black_team = _Item[str | None]("Black's team.")
    white = _Item[str | None]("White's name.")
    white_rank = _Item[str | None]("White's rank.")
    white_team = _Item[str | None]("White's team.")
    game_name = _Item[str | None]("The game's own name.")
    event = _Item[str | None]("The event.")
    round = _Item[str | None]("The round.")
    place = _Item[str | None]("Where it was played.")
    date = _Item[str | None]("The first of its dates, such as `2016-03-09` or `1846`. Setting it replaces all.")
    dates = _Fact[tuple[str, ...]]("All the days of play.")
    result = _Item[str | None]("Such as `B+R` or `W+2.5`. In Gungi it is `B+`, `W+` or `0`.")
    winner = _Fact[Literal["black", "white", "draw"] | None]("`black`, `white` or `draw`.")
    rules = _Item[str | None]("The rule set, as the record names it.")
    komi = _Komi("The komi in points.")
    handicap = _Item[int]("The number of handicap stones, or 0.")
    time_limit = _Item[float | None]("Each player's main time in seconds.")
    overtime = _Item[str | None]("The method of overtime.")
    opening = _Item[str | None]("The opening.")
    annotator = _Item[str | None]("Who wrote the annotations.")
    source = _Item[str | None]("The book or journal that the record comes from.")
    entered_by = _Item[str | None]("Who or what entered the record.")
    copyright = _Item[str | None]("The copyright notice.")
    game_comment = _Item[str | None]("Background or a summary.")
    tags = _Fact[dict[str, str]]("A copy of PGN's other tags. `set_tag` changes one.")
    moves = _Fact[int]("The number of moves on the main line.")
    nodes = _Fact[int]("The number of nodes, in all variations.")

    def __init__(self, record: Record, game: int) -> None:
        self._record = record
        self._game = game
        self._revision = -1
        self._known: dict[str, Any] = {}

    def _facts(self) -> dict[str, Any]:
        if self._revision != self._record.revision:
            self._known = json.loads(self._record.info(self._game))
            self._revision = self._record.revision
        return self._known

    def set_tag(self, name: str, value: str | None) -> None:
        """Set a tag of a Gungi record. `None` removes it."""
        self._record.edit((self._game, _ROOT), [("tag", "" if value is None else value, [name])])

    def to_dict(self) -> dict[str, Any]:
        """Return all the items, as `kifu info --json` prints them."""
        items: dict[str, Any] = json.loads(self._record.info(self._game))
        return items

    def __repr__(self) -> str:
        given = (f"{key}={value!r}" for key, value in self._facts().items() if value not in (None, [], {}))
        return f"Info({', '.join(given)})"
