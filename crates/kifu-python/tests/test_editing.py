import datetime
import random
from pathlib import Path

import pytest

import kifu

TREE = "(;GM[1]XX[kept] ;B[aa](;W[bb];B[cc])(;W[dd]))"


def test_a_save_changes_only_what_was_edited():
    Path("tree.sgf").write_text(TREE)
    document = kifu.read("tree.sgf")
    game = document.games[0]
    game.nodes[2].comment = "a]b"
    game.nodes[4].move_valuation = kifu.Valuation("bad", 2)
    game.info.date = datetime.date(2020, 1, 2)
    assert document.save() == Path("tree.sgf").absolute()
    assert Path("tree.sgf").read_text() == r"(;GM[1]XX[kept]DT[2020-01-02] ;B[aa](;W[bb]C[a\]b];B[cc])(;W[dd]BM[2]))"
    while document.undo():
        pass
    assert document.to_bytes() == TREE.encode()


def test_a_node_stays_itself_or_says_that_it_has_gone():
    document = kifu.parse(TREE)
    game = document.games[0]
    main, other = game.nodes[2], game.nodes[4]
    added = main.play("ee")
    assert (other.node, added.node) == (5, 4)
    other.make_main_line()
    assert (other.node, other.move.text, main.node, game.info.moves) == (2, "dd", 3, 2)
    main.delete()
    for gone in (main, added):
        with pytest.raises(kifu.NodeGoneError):
            gone.comment = "lost"
    assert repr(main) == "<kifu.Node, deleted>"
    document.undo()
    assert added.move == kifu.Move("black", "ee")
    document.undo()
    document.undo()
    assert main.play("ff") != added
    with pytest.raises(kifu.NodeGoneError):
        _ = added.move


def test_a_refused_edit_changes_nothing():
    document = kifu.parse(TREE)
    root, first = document.games[0].nodes[:2]
    first.name = "x"
    before = document.to_bytes()
    with pytest.raises(kifu.IllegalMoveError, match="game 1, node 1"):
        first.play("aa")
    with pytest.raises(kifu.EditError, match="needs a move"):
        root.move_valuation = "good"
    with pytest.raises(kifu.EditError, match="finite"):
        first.value = float("nan")
    with pytest.raises(kifu.EditError):
        document.games[0].info.komi = "much"
    with pytest.raises(ValueError, match="Z9"):
        first.mark("circle", ["bb", "Z9"])
    with pytest.raises(TypeError):
        first.mark("circle", "bb")
    with pytest.raises(TypeError):
        first.comment = 5
    with pytest.raises(AttributeError):
        document.games[0].info.moves = 3
    assert document.to_bytes() == before
    assert "KO" in first.play("aa", force=True).properties


def test_a_game_from_nothing_with_every_mark():
    game = kifu.new_go_game((9, 7), komi=7).games[0]
    node = game.root.set_up(black=["C3"], white=[(0, 1)], to_play="white").play("pass").play((6, 0))
    node.mark("square", ["aa", "bb"])
    node.mark(None, ["aa"])
    node.mark_territory("white", ["cc"])
    node.set_label("dd", "A")
    node.set_arrow("aa", "bb")
    node.set_line("aa", "cc")
    node.set_line("aa", "cc", shown=False)
    assert node.properties == {"B": ["ag"], "SQ": ["bb"], "TW": ["cc"], "LB": ["dd:A"], "AR": ["aa:bb"]}
    assert node.set_up(empty=["C3"]).parent == node
    assert kifu.new_go_game(handicap=3).games[0].boards().sum() == 3


TEXTS = [None, "", "a", " b ", "a]b\\", "x\r\ny\tz", "囲碁", "{a} [%eval 3] $1 ;", "\\n", "KM["]
CHOICES = {
    "name": TEXTS,
    "comment": TEXTS,
    "position_valuation": [None, "even", "good_for_white:2"],
    "move_valuation": [None, "doubtful", "good:2"],
    "value": [None, -0.0, 2.25, 1e-7],
    "hotspot": [0, 1, 2],
}


def annotations(document):
    return [[getattr(node, key) for key in CHOICES] for game in document.games for node in game.nodes]


@pytest.mark.parametrize(
    "record",
    [
        TREE + "(;PB[x];B[aa];W[bb])",
        "(;GM[1];B[aa]V[much];W[bb]C[a]b];B[cc]TE[7] stray)",
        '[Mode "intro"]\n\n{start} 1. 兵(7-1-1)(6-1-1)! $14 (1. 兵(7-5-1)(6-5-1)) 兵(3-1-1)(4-1-1) {[%clk 0:01]} *\n',
    ],
)
def test_waiting_annotations_are_those_that_are_saved_and_each_is_undone(record):
    chance = random.Random(1)
    for _ in range(20):
        document = kifu.parse(record)
        nodes = [node for game in document.games for node in game.nodes]
        states = [annotations(document)]
        for _ in range(25):
            node, key = chance.choice(nodes), chance.choice(list(CHOICES))
            if key != "move_valuation" or node.move:
                setattr(node, key, chance.choice(CHOICES[key]))
                states.append(annotations(document))
            if chance.random() < 0.15:
                assert annotations(kifu.parse(document.to_bytes())) == states[-1] == annotations(document)
        for earlier in reversed(states[:-1]):
            assert document.undo()
            assert annotations(document) == earlier
        assert document.to_bytes() == record.encode()


def test_a_converted_file_keeps_its_original_and_can_be_saved_again():
    original = "(;CA[GBK]PB[古力];B[aa])".encode("gbk")
    Path("old.sgf").write_bytes(original)
    document = kifu.read("old.sgf", encoding="gbk")
    for comment in ("一", "二"):
        document.games[0].root.comment = comment
        document.save()
    assert Path("old.sgf").read_text(encoding="utf-8") == "(;CA[UTF-8]PB[古力]C[二];B[aa])"
    assert [path.read_bytes() for path in Path().glob("old*.orig")] == [original]


def test_an_import_is_saved_beside_itself_and_never_over_another_file():
    Path("a.gib").write_bytes(b"\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n")
    assert kifu.read("a.gib").save() == Path("a.sgf").absolute()
    assert kifu.read("a.sgf").games[0].info.moves == 1
    with pytest.raises(FileExistsError):
        kifu.read("a.gib").save()


def test_a_save_never_loses_another_programs_change(monkeypatch):
    ours, theirs = kifu.read("game.sgf"), kifu.read("game.sgf")
    theirs.games[0].root.name = "theirs"
    monkeypatch.chdir("games")
    theirs.save()
    with pytest.raises(kifu.FileChangedError):
        ours.save()
    assert kifu.read("../game.sgf").games[0].root.name == "theirs"
    assert ours.save("copy.sgf") == ours.path == Path("copy.sgf").absolute()


def test_where_nothing_can_be_saved():
    with pytest.raises(ValueError, match="give a path"):
        kifu.parse(TREE).save()
    with pytest.raises(ValueError, match="packed"):
        kifu.read("more.zip/crosscut.sgf").save()
    with pytest.raises(ValueError, match="would not hold"):
        kifu.parse(TREE).save("more.zip")
    with pytest.raises(FileNotFoundError):
        kifu.parse(TREE).save("absent/game.sgf")
