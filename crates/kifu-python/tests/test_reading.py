import gzip
import json
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

import kifu

COMMAND = Path(sys.executable).with_name("kifu")


def command(*arguments):
    output = subprocess.check_output([COMMAND, *map(str, arguments), "--json"])
    return [json.loads(line) for line in output.splitlines()]


def plain(value):
    return json.loads(json.dumps(value, default=vars))


@pytest.mark.parametrize("name", ["games/tour.sgf", "games/gungi.pgn"])
def test_the_names_are_those_of_the_json(name):
    game = kifu.read(name).games[0]
    [info] = command("info", name)
    assert {key: plain(getattr(game.info, key)) for key in info} == info == game.info.to_dict()
    for node in game.nodes[:25]:
        [shown] = command("show", name, "--node", node.node)
        assert {key: plain(getattr(node, key)) for key in shown} == shown


def test_findings_are_those_of_check():
    Path("bad.sgf").write_text("(;SZ[9]KM[much]\n;B[aa];W[aa])")
    document = kifu.read("bad.sgf")
    assert plain(document.findings) == command("check", "bad.sgf")
    assert [finding.code for finding in document.games[0].findings] == ["unreadable-game-info", "illegal-occupied"]
    assert str(document.findings[1]).startswith("bad.sgf:2:")


def test_encodings_formats_and_packing():
    name = "古力九段对李世石九段"
    assert kifu.parse(f"(;CA[GBK]PB[{name}])".encode("gbk")).games[0].info.black == name
    assert kifu.parse(bytearray(f"(;PB[{name}])".encode("utf-16"))).games[0].info.black == name
    assert kifu.parse("(;PB[棋])".encode("big5"), encoding="big5").games[0].info.black == "棋"
    assert kifu.parse(f"(;CA[GBK]PB[{name}])").games[0].info.black == name
    assert kifu.parse(b"\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n").games[0].nodes[1].move.text == "pd"
    Path("game.sgf.gz").write_bytes(gzip.compress(b"(;PW[Ben])"))
    assert kifu.read(Path("game.sgf.gz")).games[0].info.white == "Ben"
    assert kifu.read("more.zip/crosscut.sgf").games[0].info.black == "Ada"


def test_errors_have_their_kinds_and_name_the_file():
    with pytest.raises(FileNotFoundError, match="absent.sgf"):
        kifu.read("absent.sgf")
    with pytest.raises(IsADirectoryError):
        kifu.read("games")
    with pytest.raises(kifu.RecordError, match="games/README.md:1:1"):
        kifu.read("games/README.md")
    with pytest.raises(ValueError, match="no encoding has that name"):
        kifu.parse(b"(;)", encoding="klingon")
    with pytest.raises(TypeError):
        kifu.parse(5)
    with pytest.raises(IndexError):
        kifu.parse("(;B[aa])").games[0].nodes[1]


def test_walking_and_raw_properties():
    game = kifu.parse(r"(;GM[1]XX[a\]b][c] ;B[pd](;W[dp]LB[aa:x])(;W[]))").games[0]
    first = game.nodes[1]
    assert [child.move for child in first.children] == [kifu.Move("white", "dp"), kifu.Move("white", "pass")]
    assert [child.move.point for child in first.children] == [(15, 3), None]
    assert first.parent == game.root != first
    assert {game.nodes[-1], first.children[1]} == {game.nodes[3]}
    assert [node.node for node in reversed(game.main_line)] == [2, 1, 0]
    assert game.root.properties == {"GM": ["1"], "XX": ["a]b", "c"]}
    assert game.root.parent is None


@pytest.mark.parametrize("record", ["game.sgf", "games/tour.sgf", "games/problems.sgf"])
def test_arrays_are_the_boards(record):
    for game in kifu.read(record).games:
        boards = game.boards()
        assert boards.dtype == numpy.int8
        assert boards.flags.writeable
        for node, board, move in zip(game.main_line, boards, game.moves().tolist(), strict=True):
            assert tuple("".join(".XO"[point] for point in row) for row in board) == node.board
            assert (node.to_array() == board).all()
            player = {"black": 1, "white": -1, None: 0}[node.move and node.move.color]
            assert move == [player, *(node.move and node.move.point or (-1, -1))]


def test_a_board_that_is_not_square():
    boards = kifu.parse("(;SZ[3:2];B[ba];W[aa];B[ab])").games[0].boards()
    assert boards[2:].tolist() == [[[-1, 1, 0], [0, 0, 0]], [[0, 1, 0], [1, 0, 0]]]


def test_only_arrays_need_numpy():
    script = "import sys; sys.modules['numpy'] = None; import kifu; game = kifu.read('game.sgf').games[0]"
    script += "; print(game.nodes[1].board[0]); game.boards()"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "." * 19 + "\n"
    assert result.stderr.endswith("ImportError: arrays need NumPy: pip install numpy\n")


def test_counting_and_drawing():
    game = kifu.read("game.sgf").games[0]
    last = game.main_line[-1]
    assert [plain(last.count(rules="aga", komi=5))] == command("score", "game.sgf", "--rules", "aga", "--komi", 5)
    assert last.count(dead=[]).dead == ()
    assert last.draw("pdf").startswith(b"%PDF")
    with pytest.warns(kifu.RecordWarning, match="no sign"):
        assert last.draw("txt", region="A1-E5").startswith(b"$$")
    assert last._repr_svg_().startswith("<svg")
    for wrong in ({"format": "gif"}, {"width": 10**6}, {"region": "Z99"}):
        with pytest.raises(ValueError):
            last.draw(**wrong)


def test_a_records_text_stays_text_in_a_notebook():
    game = kifu.parse('(;PB["></iframe><script>alert(1)</script>];B[aa])').games[0]
    assert game._repr_html_().count("<") == 2
    assert "<script" not in game.root._repr_svg_()
