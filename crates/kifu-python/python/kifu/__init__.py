"""Read, replay, search and edit records of Go (SGF) and Gungi (PGN).

Start with `read`, `parse` or `scan`. The names of a game's information, of a node and of a finding are those of
`kifu info --json`, `kifu show --json` and `kifu check --json`. Rules of Gungi without a record are in `kifu.gungi`.
"""

from kifu import gungi
from kifu._document import Document, new_go_game, new_gungi_game, parse, read
from kifu._errors import (
    EditError,
    Error,
    FileChangedError,
    IllegalMoveError,
    NodeGoneError,
    RecordError,
    RecordWarning,
)
from kifu._game import Game
from kifu._info import Info
from kifu._native import VERSION as _VERSION
from kifu._node import Node
from kifu._scanning import scan
from kifu._values import Clock, Color, Count, Finding, Markup, Move, PerPlayer, Point, Tally, Valuation

__version__: str = _VERSION

__all__ = [
    "PerPlayer",
    "Clock",
    "Color",
    "Count",
    "Document",
    "EditError",
    "Error",
    "FileChangedError",
    "Finding",
    "Game",
    "IllegalMoveError",
    "Info",
    "Markup",
    "Move",
    "Node",
    "NodeGoneError",
    "Point",
    "RecordError",
    "RecordWarning",
    "Tally",
    "Valuation",
    "gungi",
    "new_go_game",
    "new_gungi_game",
    "parse",
    "read",
    "scan",
]

# Tracebacks and `help` then have the names that are kept, and not those of private modules.
for _class in (
    Document,
    Game,
    Info,
    Node,
    Error,
    EditError,
    FileChangedError,
    IllegalMoveError,
    NodeGoneError,
    RecordError,
    RecordWarning,
):
    _class.__module__ = __name__
