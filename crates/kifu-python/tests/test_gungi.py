import copy

import pytest

import kifu
from kifu.gungi import PIECES, Piece, Position

STEP = "兵(7-1-1)(6-1-1)"


def test_a_record_is_replayed_by_a_position():
    game = kifu.read("games/gungi.pgn").games[0]
    position = Position(game.root.fen)
    for node, board in zip(game.main_line[1:], game.boards()[1:], strict=True):
        position.play(node.move.text)
        assert position.fen == node.fen
        assert (position.to_array() == board).all()
    assert position.outcome == game.main_line[-1].outcome
    assert kifu.parse(position.to_pgn()).games[0].main_line[-1].fen == position.fen


def test_play_and_take_back():
    position = Position("intro")
    start = copy.copy(position)
    position.play(STEP)
    assert (position.to_play, position.tower(6, 1)) == ("black", (Piece("white", "soldier"),))
    assert position.to_array()[5, 8].tolist() == [-1 - PIECES.index("soldier"), 0, 0]
    assert kifu.parse(position.to_pgn()).games[0].moves()[1].tolist() == [-1, 5, 8]
    with pytest.raises(kifu.IllegalMoveError):
        position.play(STEP)
    assert position.take_back() == STEP
    assert (position.fen, position.played) == (start.fen, [])
    with pytest.raises(IndexError):
        position.take_back()
    assert Position().hand("black")["marshal"] == 1
    with pytest.raises(ValueError):
        Position("9/9")


def test_a_repetition_ends_the_game():
    position = Position("intro")
    for move in [STEP, "兵(3-1-1)(4-1-1)", "兵(6-1-1)(7-1-1)", "兵(4-1-1)(3-1-1)"] * 3:
        position.play(move)
    assert (position.outcome, position.winner, position.legal_moves()) == ("repetition", None, [])
    assert kifu.parse(position.to_pgn()).games[0].main_line[-1].outcome == "repetition"
    with pytest.raises(kifu.IllegalMoveError, match="ended"):
        position.play(STEP)


def test_the_engine_solves_the_sample_and_drafts():
    game = kifu.read("games/problem.pgn").games[0]
    position = Position(game.root.fen)
    position.play(position.best_moves(positions=20_000)[0].move)
    assert position.fen == game.nodes[1].fen
    assert len({candidate.move for candidate in Position().best_moves(3)}) == 3


def test_a_record_of_gungi_is_edited_like_one_of_go():
    document = kifu.new_gungi_game("intro")
    game = document.games[0]
    game.root.play(STEP).comment = "First."
    game.info.white = "Komugi"
    game.info.set_tag("Board", "2")
    assert (game.info.tags["Board"], game.root.board) == ("2", None)
    assert kifu.parse(document.to_bytes()).games[0].nodes[1].comment == "First."
    with pytest.raises(kifu.EditError):
        game.root.mark("circle", ["aa"])
