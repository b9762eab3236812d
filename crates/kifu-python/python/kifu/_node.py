"""A node of a game."""

from __future__ import annotations

import json
import operator
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from kifu._errors import NodeGoneError, RecordWarning
from kifu._native import Record
from kifu._values import Clock, Color, Count, Markup, Move, PerPlayer, Point, Tally, Valuation, as_array, point_name

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

_Rules: TypeAlias = Literal["japanese", "korean", "chinese", "aga", "new-zealand", "ing", "tromp-taylor"]


def _spelled(valuation: Valuation | str | None) -> str:
    if isinstance(valuation, Valuation):
        return f"{valuation.kind}:{valuation.emphasis}"
    return _text(valuation)


def _text(text: str | None) -> str:
    return "" if text is None else text


def _names(points: Iterable[Point]) -> list[str]:
    if isinstance(points, str):
        raise TypeError(f"give a list of points, such as [{points!r}]")
    return [point_name(point) for point in points]


class Node:
    """A move, a setup or only a note, under the names of `kifu show --json`.

    It stays the same node through edits, while its number may change. Once it has been deleted, using it raises
    `NodeGoneError`. Setting an annotation edits the record, and `None` removes it. What belongs to the other game
    is `None`.
    """

    __slots__ = ("_address", "_record")

    def __init__(self, record: Record, game: int, node_id: int) -> None:
        self._record = record
        self._address = (game, node_id)

    def _other(self, node_id: int) -> Node:
        return Node(self._record, self._address[0], node_id)

    def _edit(self, what: str, text: str = "", points: Iterable[Point] = ()) -> Node:
        return self._other(self._record.edit(self._address, [(what, text, _names(points))]))

    def _shown(self, key: str) -> Any:  # noqa: ANN401
        return json.loads(self._record.shown(self._address)).get(key)

    @property
    def node(self) -> int:
        """Its number: 0 for the root, and on from there in pre-order, main line first."""
        return self._record.number(self._address)

    @property
    def parent(self) -> Node | None:
        """The node before it."""
        node_id = self._record.parent(self._address)
        return None if node_id is None else self._other(node_id)

    @property
    def children(self) -> tuple[Node, ...]:
        """The nodes that may follow it. The first continues its line, and the others start variations."""
        return tuple(map(self._other, self._record.children(self._address)))

    @property
    def move_number(self) -> int:
        """The number of the latest move, or 0 before the first."""
        return self._record.turn(self._address)[0]

    @property
    def to_play(self) -> Color:
        """Whose turn it is after this node."""
        return self._record.turn(self._address)[1]

    @property
    def move(self) -> Move | None:
        """Its move."""
        played = self._record.turn(self._address)[2]
        return None if played is None else Move(*played)

    @property
    def name(self) -> str | None:
        """Its title, on one line."""
        return self._record.annotations(self._address)[0]

    @name.setter
    def name(self, text: str | None) -> None:
        self._edit("name", _text(text))

    @property
    def comment(self) -> str | None:
        """Its comment."""
        return self._record.annotations(self._address)[1]

    @comment.setter
    def comment(self, text: str | None) -> None:
        self._edit("comment", _text(text))

    @property
    def position_valuation(self) -> Valuation | None:
        """The opinion of the position. It can be set from text too, such as `"good_for_black:2"`."""
        valuation = self._record.annotations(self._address)[2]
        return None if valuation is None else Valuation(*valuation)

    @position_valuation.setter
    def position_valuation(self, valuation: Valuation | str | None) -> None:
        self._edit("position_valuation", _spelled(valuation))

    @property
    def move_valuation(self) -> Valuation | None:
        """The opinion of its move. It can be set from text too, such as `"doubtful"` or `"bad:2"`."""
        valuation = self._record.annotations(self._address)[3]
        return None if valuation is None else Valuation(*valuation)

    @move_valuation.setter
    def move_valuation(self, valuation: Valuation | str | None) -> None:
        self._edit("move_valuation", _spelled(valuation))

    @property
    def value(self) -> float | None:
        """The estimated score, positive for Black."""
        return self._record.annotations(self._address)[4]

    @value.setter
    def value(self, lead: float | None) -> None:
        self._edit("value", "" if lead is None else repr(float(lead)))

    @property
    def hotspot(self) -> int:
        """1 if something notable happens here, 2 if it is major, and else 0."""
        return self._record.annotations(self._address)[5]

    @hotspot.setter
    def hotspot(self, level: int | None) -> None:
        if level not in (None, 0, 1, 2):
            raise ValueError(f"a hotspot is 0, 1 or 2, not {level!r}")
        self._edit("hotspot", str(int(level or 0)))

    @property
    def board(self) -> tuple[str, ...] | None:
        """Of Go: the rows from the top, with `X` for Black, `O` for White and `.` for nothing."""
        rows = self._shown("board")
        return None if rows is None else tuple(rows)

    @property
    def captures(self) -> PerPlayer[int] | None:
        """Of Go: how many stones each player has taken."""
        both = self._shown("captures")
        return None if both is None else PerPlayer(**both)

    @property
    def clock(self) -> PerPlayer[Clock] | None:
        """Of Go: each player's clock."""
        both = self._shown("clock")
        return None if both is None else PerPlayer(Clock(**both["black"]), Clock(**both["white"]))

    @property
    def markup(self) -> Markup | None:
        """Of Go: its marks."""
        marks = self._shown("markup")
        if marks is None:
            return None
        labels = marks.pop("labels")
        for key in ("arrows", "lines"):
            marks[key] = map(tuple, marks[key])
        return Markup(labels=labels, **{key: tuple(points) for key, points in marks.items()})

    @property
    def fen(self) -> str | None:
        """Of Gungi: the position, as `kifu.gungi.Position` takes it."""
        fen: str | None = self._shown("fen")
        return fen

    @property
    def outcome(self) -> str | None:
        """Of Gungi: how the game has ended here, such as `checkmate`."""
        outcome: str | None = self._shown("outcome")
        return outcome

    @property
    def properties(self) -> dict[str, list[str]]:
        """A copy of its SGF properties as text, with their escapes resolved. Gungi has none."""
        properties: dict[str, list[str]] = {}
        for name, values in self._record.properties(self._address):
            properties.setdefault(name, []).extend(values)
        return properties

    def to_array(self) -> NDArray[numpy.int8]:
        """Return the position as one board of `Game.boards`. It needs NumPy."""
        return as_array(*self._record.board(self._address))

    def play(self, move: Point | Move, *, color: Color | None = None, force: bool = False) -> Node:
        """Return the child with this move, which is added as the last one if there is none.

        In Go the move is a point or `"pass"`, by `color` or else by the player whose turn it is; `force` plays it
        even if the rules forbid it. In Gungi it is SAN. Another node's `move` will do too. An illegal move
        raises `IllegalMoveError`.
        """
        if isinstance(move, Move):
            return self.play(move.text, color=color or move.color, force=force)
        return self._edit("force" if force else "play", _text(color), [move])

    def set_up(
        self,
        *,
        black: Iterable[Point] = (),
        white: Iterable[Point] = (),
        empty: Iterable[Point] = (),
        to_play: Color | None = None,
    ) -> Node:
        """Put stones of Go on the board, or take them off, and return the node that has this setup.

        That is a new child if this node has a move, since SGF lets no node have both.
        """
        stones = {"black": _names(black), "white": _names(white), "": _names(empty)}
        edits = [("stones", color, points) for color, points in stones.items() if points]
        if to_play is not None:
            edits.append(("to_play", to_play, []))
        return self._other(self._record.edit(self._address, edits))

    def mark(
        self, shape: Literal["circle", "cross", "square", "triangle", "selected"] | None, points: Iterable[Point]
    ) -> None:
        """Give points of a Go board a shape in place of any other, or with `None` no shape."""
        self._edit("shape", _text(shape), points)

    def mark_territory(self, color: Color | None, points: Iterable[Point]) -> None:
        """Mark points of a Go board as a player's territory, or with `None` as nobody's."""
        self._edit("territory", _text(color), points)

    def set_label(self, point: Point, text: str | None) -> None:
        """Label a point of a Go board. `None` removes the label."""
        self._edit("label", _text(text), [point])

    def set_arrow(self, tail: Point, head: Point, *, shown: bool = True) -> None:
        """Draw an arrow on a Go board, or remove it."""
        self._edit("arrow", "shown" if shown else "", [tail, head])

    def set_line(self, start: Point, end: Point, *, shown: bool = True) -> None:
        """Draw a line on a Go board, or remove it."""
        self._edit("line", "shown" if shown else "", [start, end])

    def delete(self) -> None:
        """Remove this node and all that follows it."""
        self._edit("delete")

    def make_main_line(self) -> None:
        """Make the line that leads here the main line."""
        self._edit("make_main_line")

    def count(
        self, *, rules: _Rules | None = None, komi: float | None = None, dead: Iterable[Point] | None = None
    ) -> Count:
        """Count the position of Go, as `kifu score` does.

        `rules` is `japanese`, `korean`, `chinese`, `aga`, `new-zealand`, `ing` or `tromp-taylor`. The rules and the
        komi are the record's unless they are given. Without `dead`, in which one stone stands for its chain, kifu
        judges the dead stones.
        """
        stones = None if dead is None else ",".join(_names(dead))
        count = json.loads(self._record.count(self._address, rules, komi, stones))
        count.update(dead=tuple(count["dead"]), black=Tally(**count["black"]), white=Tally(**count["white"]))
        return Count(**count)

    def draw(
        self,
        format: Literal["svg", "png", "pdf", "txt"] = "svg",
        *,
        moves: tuple[int, int] | None = None,
        style: Literal["color", "print"] = "color",
        region: str | None = None,
        width: int | None = None,
        coordinates: bool = True,
    ) -> bytes:
        """Return the position as the contents of a file, as `kifu draw` makes it.

        `txt` is a `$$` diagram of Go. `region` is two corners such as `"K10-T19"`, `"auto"` or `"whole"`. `width`
        is in pixels. With `moves`, such as `(1, 50)`, it is a figure of those moves on this node's line, numbered.
        """
        choices = {
            "format": format,
            "moves": None if moves is None else "{}-{}".format(*map(operator.index, moves)),
            "style": style,
            "region": region,
            "width": None if width is None else operator.index(width),
            "coordinates": coordinates,
        }
        contents, lack = self._record.draw(self._address, choices)
        if lack is not None:
            warnings.warn(lack, RecordWarning, stacklevel=2)
        return contents

    def _repr_svg_(self) -> str:
        return self.draw(width=420).decode()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._record is other._record and self._address == other._address

    def __hash__(self) -> int:
        return hash((id(self._record), self._address))

    def __repr__(self) -> str:
        try:
            move = self.move
        except NodeGoneError:
            return "<kifu.Node, deleted>"
        return f"<kifu.Node {self.node}{f': {move.color} {move.text}' if move else ''}>"
