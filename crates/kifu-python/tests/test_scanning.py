import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import kifu

COMMAND = Path(sys.executable).with_name("kifu")


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({}, ""),
        ({"player": ["ada"], "date": (2010, None)}, "--player ada --date 2010.."),
        ({"has": ["hotspot", "mistake"], "threads": 1}, "--has hotspot,mistake"),
        ({"pattern": "XO/OX", "fixed_color": True, "length": "..200"}, "--pattern XO/OX --fixed-color --length ..200"),
        ({"sequence": "E5 E4", "size": 9}, "--sequence E5,E4 --size 9"),
    ],
)
def test_it_finds_what_the_command_finds(keywords, flags):
    lines = subprocess.check_output([COMMAND, "find", "games", "more.zip", "--json", *flags.split()]).splitlines()
    expected = [(hit["file"], hit["number"], hit.get("node")) for hit in map(json.loads, lines)]
    games = kifu.scan("games", Path("more.zip"), **keywords)
    assert [(game.info.file, game.info.number, game.hit and game.hit.node) for game in games] == expected


def test_a_long_file_comes_in_order_and_its_games_can_be_kept():
    Path("long.sgf").write_text("".join(f"(;GM[1]GN[{number}]C[{'x' * 200}];B[aa])\n" for number in range(1, 5001)))
    games = list(kifu.scan("long.sgf"))
    assert [(game.info.number, int(game.info.game_name)) for game in games] == [(n, n) for n in range(1, 5001)]
    assert games[-1].boards().sum() == 1


def test_what_cannot_be_read_is_passed_over_with_a_warning():
    Path("games/a.sgf").write_text("no record")
    Path("games/b.zip").write_bytes(Path("more.zip").read_bytes()[:40])
    with pytest.warns(kifu.RecordWarning) as caught:
        assert len(list(kifu.scan("games"))) > 5
    assert ["a.sgf" in str(caught[0].message), "b.zip" in str(caught[1].message)] == [True, True]


def test_wrong_arguments_are_refused_at_once():
    with pytest.raises(FileNotFoundError):
        kifu.scan("absent")
    with pytest.raises(ValueError, match="soon is not a date"):
        kifu.scan("games", date="soon")
    with pytest.raises(ValueError, match="black, white, draw"):
        kifu.scan("games", winner="me")
    with pytest.raises(ValueError, match="row 1 has 'Z'"):
        kifu.scan("games", pattern="Z")
    with pytest.raises(ValueError, match="pattern"):
        kifu.scan("games", at="corner")


def test_its_games_cannot_be_edited_but_their_copies_can():
    [game] = kifu.scan("more.zip")
    with pytest.raises(kifu.EditError, match="kifu.read"):
        game.root.comment = "x"
    copy = kifu.parse(game.to_record()).games[0]
    copy.root.comment = "x"
    assert (copy.root.comment, copy.info.moves) == ("x", 5)


@pytest.mark.skipif(os.name != "posix", reason="it needs a named pipe and signals")
def test_other_threads_run_and_ctrl_c_stops_a_scan_that_waits():
    os.mkfifo("pipe.sgf")
    script = "import kifu, threading; threading.Timer(0.3, print, ['running']).start(); list(kifu.scan('pipe.sgf'))"
    with subprocess.Popen([sys.executable, "-uc", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"running\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1].endswith(b"KeyboardInterrupt\n")
