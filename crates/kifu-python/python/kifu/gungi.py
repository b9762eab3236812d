"""The rules of Gungi, and its engine, without a record. A move is written in SAN, such as `兵(7-1-1)(6-1-1)`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kifu._document import parse
from kifu._native import GungiGame
from kifu._values import Color, as_array

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

__all__ = ["PIECES", "Candidate", "Piece", "Position"]

PIECES: tuple[str, ...] = tuple(GungiGame.piece_names())
"""The names of the fourteen kinds of piece, from the marshal on."""


@dataclass(frozen=True)
class Piece:
    """A piece. Its kind is one of `PIECES`."""

    color: Color
    kind: str


@dataclass(frozen=True)
class Candidate:
    """A move that the engine thinks of, with the play that it expects from that move on.

    The value is Black's lead in soldiers, and infinite if a player can force a win.
    """

    move: str
    value: float
    line: tuple[str, ...]


class Position:
    """A position, and the moves that have been played since its start."""

    __slots__ = ("_game", "_start")

    def __init__(self, start: str = "advanced") -> None:
        """Start from a FEN, or as `intro`, `beginner`, `intermediate` or `advanced` does."""
        self._game = GungiGame(start)
        self._start = start

    @property
    def fen(self) -> str:
        """The position as text."""
        return self._game.fen()

    @property
    def to_play(self) -> Color:
        """Whose turn it is."""
        return self._game.to_play()

    @property
    def is_check(self) -> bool:
        """Whether that player's marshal is attacked."""
        return self._game.is_check()

    @property
    def outcome(self) -> str | None:
        """How the game has ended, such as `checkmate` or `repetition`."""
        return self._game.ending()[0]

    @property
    def winner(self) -> Color | None:
        """Who has won."""
        return self._game.ending()[1]

    @property
    def played(self) -> list[str]:
        """The moves so far."""
        return self._game.played()

    def legal_moves(self) -> list[str]:
        """Return the moves that can be played. There are none once the game has ended."""
        return self._game.legal_moves()

    def play(self, move: str) -> None:
        """Play a move. An illegal one raises `kifu.IllegalMoveError`, which says why."""
        self._game.play(move)

    def take_back(self) -> str:
        """Take the last move back, and return it. Without any, `IndexError` is raised."""
        move = self._game.take_back()
        if move is None:
            raise IndexError("no move has been played")
        return move

    def tower(self, rank: int, file: int) -> tuple[Piece, ...]:
        """Return the pieces on a square, from the bottom."""
        return tuple(Piece(*piece) for piece in self._game.tower(rank, file))

    def hand(self, color: Color) -> dict[str, int]:
        """Return how many pieces of each kind a player has in hand, without the kinds of which there are none."""
        if color not in ("black", "white"):
            raise ValueError(f'{color!r} is no colour; give "black" or "white"')
        return {kind: count for kind, count in self._game.hand(color == "black") if count}

    def best_moves(self, count: int = 1, *, positions: int = 300_000) -> list[Candidate]:
        """Return the engine's best moves, best first, after a search of about so many positions.

        The same search gives the same moves, but a later release may think differently.
        """
        if count < 1 or positions < 1:
            raise ValueError("give a count and a number of positions of at least 1")
        return [Candidate(line[0], value, tuple(line)) for value, line in self._game.best_moves(count, positions)]

    def to_array(self) -> NDArray[numpy.int8]:
        """Return the position as one board of `kifu.Game.boards`. It needs NumPy."""
        return as_array(*self._game.board())

    def to_pgn(self) -> str:
        """Return the game so far as a record, which `kifu.parse` reads."""
        return self._game.to_pgn()

    def __copy__(self) -> Position:
        other = Position.__new__(Position)
        other._game = self._game.copy()
        other._start = self._start
        return other

    def __deepcopy__(self, copies: object) -> Position:
        return self.__copy__()

    def __getstate__(self) -> tuple[str, list[str]]:
        return self._start, self.played

    def __setstate__(self, state: tuple[str, list[str]]) -> None:
        self._start, played = state
        self._game = GungiGame(self._start)
        for move in played:
            self.play(move)

    def _repr_svg_(self) -> str:
        return parse(self.to_pgn()).games[0].main_line[-1]._repr_svg_()

    def __repr__(self) -> str:
        return f"kifu.gungi.Position({self.fen!r})"
