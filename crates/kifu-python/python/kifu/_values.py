"""The small values that games and nodes are described by. Later releases may add fields."""

from __future__ import annotations

import numbers
import operator
import string
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Literal, TypeAlias, TypeVar

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Color: TypeAlias = Literal["black", "white"]

Point: TypeAlias = str | tuple[int, int]
"""A point of a Go board: SGF's two letters (`"pd"`), its name (`"Q16"`), or its row and column in an array."""

T = TypeVar("T")
_LINES = string.ascii_lowercase + string.ascii_uppercase


def point_name(point: Point) -> str:
    """Spell a point as the native module takes it."""
    if isinstance(point, str):
        return point
    if isinstance(point, numbers.Number):
        raise TypeError(f"{point} is no point; give a name or (row, column), and a list of them where several can be")
    row, column = map(operator.index, point)
    if not (0 <= row < len(_LINES) and 0 <= column < len(_LINES)):
        raise ValueError(f"no board has the row {row} and the column {column}")
    return _LINES[column] + _LINES[row]


def as_array(data: bytearray, shape: list[int]) -> NDArray[numpy.int8]:
    """Give some bytes to NumPy, without copying them."""
    try:
        import numpy
    except ImportError as error:
        raise ImportError("arrays need NumPy: pip install numpy") from error
    return numpy.frombuffer(data, dtype=numpy.int8).reshape(shape)


@dataclass(frozen=True)
class PerPlayer(Generic[T]):
    """Something for each player."""

    black: T
    white: T


@dataclass(frozen=True)
class Move:
    """A move. In Go its text is an SGF point such as `pd`, or `pass`. In Gungi it is SAN."""

    color: Color
    text: str

    @property
    def point(self) -> tuple[int, int] | None:
        """The row and the column of a stone of Go, from 0 at the top left. `None` for a pass, and in Gungi."""
        if len(self.text) != 2:
            return None
        column, row = map(_LINES.index, self.text)
        return row, column


@dataclass(frozen=True)
class Valuation:
    """An annotator's opinion. An emphasis of 2 means "very".

    That of a move is `bad`, `doubtful`, `interesting` or `good`. That of a position is `good_for_black`,
    `good_for_white`, `even` or `unclear`.
    """

    kind: str
    emphasis: int = 1

    def __str__(self) -> str:
        return self.kind if self.emphasis == 1 else f"{self.kind}:{self.emphasis}"


@dataclass(frozen=True)
class Clock:
    """What a player has left."""

    seconds: float | None
    moves_left: int | None


@dataclass(frozen=True)
class Markup:
    """The marks on a Go board, as SGF points."""

    circle: tuple[str, ...]
    cross: tuple[str, ...]
    square: tuple[str, ...]
    triangle: tuple[str, ...]
    selected: tuple[str, ...]
    dimmed: tuple[str, ...]
    view: tuple[str, ...]
    territory_black: tuple[str, ...]
    territory_white: tuple[str, ...]
    labels: Mapping[str, str]
    arrows: tuple[tuple[str, str], ...]
    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Finding:
    """Something that is wrong with a record, and what was made of it.

    `number` is that of the game. `omitted` counts later findings of the same code that are not listed.
    """

    file: str
    severity: Literal["error", "warning"]
    code: str
    line: int
    column: int
    message: str
    number: int | None
    node: int | None
    omitted: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"


@dataclass(frozen=True)
class Tally:
    """One player's part of a count. What the rules do not count is 0."""

    territory: int
    stones: int
    prisoners: int
    pass_stones: int
    compensation: int
    komi: float
    total: float


@dataclass(frozen=True)
class Count:
    """A counted position of Go, as `kifu score --json` gives it.

    `recorded` is the record's own result. `is_estimate` says that the game is plainly unfinished.
    """

    dead: tuple[str, ...]
    result: str
    recorded: str | None
    rules: str
    is_estimate: bool
    black: Tally
    white: Tally
