"""The tests run on the installed package, in a folder of their own with copies of the samples."""

import shutil
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def repository():
    return ROOT


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "samples", "games")
    shutil.copy("games/self-play.sgf", "game.sgf")
    with zipfile.ZipFile("more.zip", "w") as archive:
        archive.writestr("crosscut.sgf", "(;SZ[9]PB[Ada]DT[2011-03-04];B[ee];W[ef];B[ff];W[fe];B[de])")
    return tmp_path
