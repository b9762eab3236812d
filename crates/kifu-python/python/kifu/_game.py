"""One game, with its variations."""

from __future__ import annotations

import html
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, overload

from kifu._info import Info
from kifu._native import Record
from kifu._node import Node
from kifu._values import Finding, as_array

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


class _Nodes(Sequence[Node]):
    """Nodes by their numbers as they are now. A loop goes through those that were there at its start."""

    __slots__ = ("_game", "_is_main_line", "_record")

    def __init__(self, record: Record, game: int, *, is_main_line: bool) -> None:
        self._record = record
        self._game = game
        self._is_main_line = is_main_line

    def __len__(self) -> int:
        return self._record.node_count(self._game, self._is_main_line)

    def _between(self, start: int, stop: int) -> Iterator[Node]:
        return (Node(self._record, self._game, node_id) for node_id in self._record.ids(self._game, start, stop))

    def __iter__(self) -> Iterator[Node]:
        return self._between(0, len(self))

    def __reversed__(self) -> Iterator[Node]:
        return reversed(list(self))

    @overload
    def __getitem__(self, index: int) -> Node: ...
    @overload
    def __getitem__(self, index: slice) -> list[Node]: ...
    def __getitem__(self, index: int | slice) -> Node | list[Node]:
        if isinstance(index, slice):
            return list(self)[index]
        count = len(self)
        if not -count <= index < count:
            raise IndexError(f"there is no node {index} among these {count}")
        number = range(count)[index]
        return next(self._between(number, number + 1))

    def __repr__(self) -> str:
        return f"<{len(self)} nodes>"


class Game:
    """One game of a `Document`, or of a `scan`."""

    __slots__ = ("_hit", "_info", "_number", "_record")

    def __init__(self, record: Record, number: int, hit: int | None = None) -> None:
        self._record = record
        self._number = number
        self._hit = hit
        self._info = Info(record, number)

    @property
    def info(self) -> Info:
        """Who played, where, when, and how it ended."""
        return self._info

    @property
    def path(self) -> Path | None:
        """Its file, as `read` takes it. In an archive, the path goes on below the archive's."""
        path = self._record.path
        return None if path is None else Path(path)

    @property
    def root(self) -> Node:
        """The first node."""
        return self.nodes[0]

    @property
    def nodes(self) -> Sequence[Node]:
        """The nodes of all variations, by their numbers."""
        return _Nodes(self._record, self._number, is_main_line=False)

    @property
    def main_line(self) -> Sequence[Node]:
        """The root, its first child, that node's first child, and so on."""
        return _Nodes(self._record, self._number, is_main_line=True)

    @property
    def hit(self) -> Node | None:
        """In a scan for a position or for annotations, the first node that has them."""
        return None if self._hit is None else self.nodes[self._hit]

    @property
    def findings(self) -> list[Finding]:
        """All that is wrong with the game. Every variation is replayed to find it."""
        return [Finding(**finding) for finding in json.loads(self._record.findings(self._number))]

    def boards(self) -> NDArray[numpy.int8]:
        """Return the board at each node of the main line. It needs NumPy.

        In Go the shape is (nodes, rows, columns), with 1 for Black, -1 for White, and row 0 on top. In Gungi it is
        (nodes, 9, 9, 3): the squares in the order of a FEN, and the tiers from the bottom. A piece is 1 more than its
        place in `kifu.gungi.PIECES`, and negative for White.
        """
        return as_array(*self._record.boards(self._number))

    def moves(self) -> NDArray[numpy.int8]:
        """Return the move of each node of the main line, which has led to the same index of `boards`.

        The shape is (nodes, 3): the player, as 1 or -1 or without a move 0, and the row and the column that the
        move went to, which are -1 for a pass and without a move. It needs NumPy.
        """
        return as_array(self._record.moves(self._number), [-1, 3])

    def to_record(self) -> str:
        """Return this game alone, as SGF or PGN."""
        return self._record.game_text(self._number)

    def _repr_html_(self) -> str:
        # Without a base of its own, the reader's links would lead to the notebook's address.
        page = self._record.page(self._number).replace("<head>", '<head><base href="about:srcdoc">', 1)
        return (
            '<iframe title="kifu" sandbox="allow-scripts allow-downloads" style="width:100%;height:600px;border:0"'
            f' srcdoc="{html.escape(page)}"></iframe>'
        )

    def __repr__(self) -> str:
        info = self.info
        return f"<kifu.Game {info.number} of {info.file}: {info.black or 'Black'} against {info.white or 'White'}>"
