"""A ship in the library that owns its decks."""

import io
import sys

import pytest

from bridge.cli import run
from scenarios.checking import check
from scenarios.library import catalog
from tests.table import BRIDGE, Table

BARGE = """
like = "frigate"
name = "Barge"
type = "barge"
[decks.hold]
map = "*...."
things = { crate = "4,0" }
"""


@pytest.fixture
def barge():
    path = catalog.user_folder("ships") / "barge.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(BARGE, "utf-8")
    return path


def test_every_ship_that_is_like_it_has_them(barge):
    ships = '[ships.tow]\nlike = "barge"\nside = "neutral"\ncount = 2\ndecks.hold.gravity = false\n'
    hand = '[people.hand]\ndeck = "tow-2-hold"\nat = "2,0"\n'
    Table(BRIDGE + ships + hand).play("expect tow-1-hold.gravity false; expect hand.aboard tow-2")


def test_an_added_ship_brings_them_under_its_call_sign(barge):
    table = Table(BRIDGE)
    table.play("add barge; add guard 1 raiders barge-hold")
    assert table.game.world.people["guard-2"].deck == "jackal-hold"


def test_its_file_is_checked_as_a_ship_wherever_it_is(tmp_path):
    (path := tmp_path / "barge.toml").write_text(BARGE, "utf-8")
    assert check(str(path)) == []
    path.write_text(BARGE.replace("4,0", "9,0"), "utf-8")
    assert ["things.crate" in each for each in check(str(path))] == [True]


def test_the_partys_ship_keeps_them_between_fights(barge, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for options in (["--ship", "barge", "--save", "one"], ["--after", "one", "--save", "two"]):
        monkeypatch.setattr(
            sys, "stdin", io.StringIO("get barge-hold.gravity\nset barge-hold.gravity false\nend players")
        )
        assert run(["play", "border-patrol", "--plain", "--gm", *options]) == 0
        assert "barge-hold.gravity = true" in capsys.readouterr().out
