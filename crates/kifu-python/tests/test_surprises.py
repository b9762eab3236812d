"""What a script may do without a second thought."""

import errno
import os
import pickle
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kifu


def test_a_scan_outlives_a_change_of_the_working_directory():
    for folder in "AB":
        Path(folder, "many").mkdir(parents=True)
        for number in range(2000):
            Path(folder, "many", f"{number}.sgf").write_text(f"(;PB[{folder}];B[aa])")
    os.chdir("A")
    games = kifu.scan("many")
    first = next(games)
    os.chdir("../B")
    assert [game.info.black for game in games] == ["A"] * 1999
    assert Path(first.info.file).parent == Path("many")
    assert kifu.read(first.path).games[0].info.black == "A"


@pytest.mark.parametrize("charset", ["CA[ISO-8859-1]", "CA[gbk]", ""])
def test_text_is_saved_under_the_encoding_that_it_has(charset):
    document = kifu.parse(f"(;{charset}PB[José];B[aa]) (;B[bb])")
    assert document.games[0].root.properties["CA"] == ["UTF-8"]
    assert document.to_bytes().endswith(b"]) (;B[bb])")
    assert document.findings == []


def test_threads_can_share_a_document():
    document = kifu.read("game.sgf")

    def work(node):
        document.save("shared.sgf")
        node.comment = str(document.path.name)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, document.games[0].nodes[:40]))
    sys.setswitchinterval(interval)
    assert {node.comment for node in document.games[0].nodes[:40]} == {"shared.sgf"}


def test_a_komi_is_kept_or_refused():
    info = kifu.new_go_game(9, komi=3.75).games[0].info
    info.rules = "Chinese"
    assert info.komi == 7.5
    for komi in (650, "650"):
        with pytest.raises(kifu.EditError, match=r"would be read as 6\.5"):
            info.komi = komi
    assert (info.komi, info.rules) == (7.5, "Chinese")
    assert kifu.new_go_game(handicap=4).games[0].info.komi == 0.5


@pytest.mark.parametrize("result", ["B+", "W+", "0"])
def test_gungi_takes_the_results_that_it_gives(result):
    info = kifu.new_gungi_game("intro").games[0].info
    info.result = result
    assert info.result == result


def test_a_call_that_changes_nothing_is_a_step_too():
    document = kifu.parse("(;SZ[9];B[cc];W[dd])")
    game = document.games[0]
    game.nodes[2].comment = "Kept."
    game.root.play(game.nodes[1].move)
    game.nodes[2].comment = "Kept."
    assert [document.undo(), document.undo(), game.nodes[2].comment] == [True, True, "Kept."]


def test_the_systems_errors_have_their_number():
    for attempt in (lambda: kifu.read("absent.sgf"), lambda: kifu.read("game.sgf").save("absent/game.sgf")):
        with pytest.raises(FileNotFoundError) as raised:
            attempt()
        assert raised.value.errno == errno.ENOENT or os.name == "nt"


def test_a_dash_is_a_name_like_any_other():
    Path("-").write_text("(;PB[Dash])")
    assert [kifu.read("-").games[0].info.black, next(kifu.scan("-")).info.black] == ["Dash", "Dash"]


def test_wrong_arguments_do_not_pass_silently():
    document = kifu.read("game.sgf")
    game = document.games[0]
    with pytest.raises(ValueError, match=r"saved as \.sgf"):
        document.save("game.pgn")
    with pytest.raises(TypeError):
        game.info.black = object()
    with pytest.raises(TypeError, match="black takes one value"):
        kifu.scan("games", black=["a", "b"])
    with pytest.raises(ValueError, match=r"^length cannot be"):
        kifu.scan("games", length=(None, None))
    with pytest.raises(ValueError, match="only one of"):
        game.root.set_up(black=["aa"], white=["aa"])


def test_a_scan_takes_the_forms_that_games_give():
    criteria = {"size": (9, 9), "pattern": ["XO", "OX"], "length": [1, 10]}
    assert [game.info.black for game in kifu.scan("more.zip", **criteria)] == ["Ada"]


def test_a_figure_has_numbered_moves():
    figure = kifu.read("more.zip/crosscut.sgf").games[0].root.draw("txt", moves=(1, 4)).decode()
    assert [row for row in figure.splitlines() if " 1 4 " in row or " 2 3 " in row] != []


def test_a_position_of_gungi_can_be_pickled():
    position = kifu.gungi.Position("intro")
    position.play(position.legal_moves()[0])
    copy = pickle.loads(pickle.dumps(position))
    assert (copy.fen, copy.played) == (position.fen, position.played)


def test_a_game_is_found_by_its_number_after_one_that_cannot_be_replayed():
    document = kifu.parse("(;GM[2];B[aa])(;PB[one];B[aa])(;PB[two];B[bb])")
    assert document.game(2).info.black == "one"
    for number in (1, 4):
        with pytest.raises(IndexError, match=f"no game {number}"):
            document.game(number)


def test_a_wrong_point_is_named_as_it_was_given():
    root = kifu.new_go_game().games[0].root
    with pytest.raises(ValueError, match="only one of"):
        root.set_up(black=["A1"], white=["as"])
    with pytest.raises(ValueError, match=r"\(19, 3\)"):
        root.play((19, 3))
    with pytest.raises(TypeError, match="a list of them"):
        root.mark("triangle", (3, 3))


def test_a_member_that_is_not_there_is_not_found(tmp_path):
    with zipfile.ZipFile(tmp_path / "games.zip", "w") as archive:
        archive.writestr("2016/", "")
        archive.writestr("2016/a.sgf", "(;B[aa])")
    for member in ("b.sgf", "2016/"):
        with pytest.raises(FileNotFoundError, match="no such member"):
            kifu.read(f"{tmp_path}/games.zip/{member}")
