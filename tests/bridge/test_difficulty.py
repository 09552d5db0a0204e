"""Choosing a difficulty and the rules, on the set-up screen and with `play`."""

import asyncio
import io

import pytest

from bridge.cli import BAD_INPUT, run
from rules.simulation import fitting
from tests.screens import playing


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    monkeypatch.setattr(fitting, "BUDGET", 200_000)


def played(monkeypatch, capsys, *options):
    monkeypatch.setattr("sys.stdin", io.StringIO("status\nget talon.hull\n"))
    assert run(["play", "border-patrol", "--plain", "--seed", "3", "--difficulty", "HARD", *options]) == 0
    return capsys.readouterr().out


def test_the_gm_is_told_what_changed_and_the_same_seed_gives_the_same_game(monkeypatch, capsys):
    shown = played(monkeypatch, capsys, "--gm")
    hull = int(shown.partition("Iron Talon: hull 70 → ")[2].partition(",")[0])
    assert hull > 70 and f"talon.hull = {hull}" in shown
    assert shown == played(monkeypatch, capsys, "--gm")


def test_the_players_are_not_told(monkeypatch, capsys):
    shown = played(monkeypatch, capsys)
    assert "to hard" in shown and "hull 70" not in shown


def test_an_unknown_difficulty_is_refused(capsys):
    assert run(["play", "--plain", "--difficulty", "brutal"]) == BAD_INPUT
    assert "'easy', 'fair', 'hard'" in capsys.readouterr().err


async def test_the_set_up_screen_says_when_it_is_unsure_and_keeps_the_changes_for_the_gm():
    async with playing() as player:
        await player.press("s", "enter", "f", "h", "b")
        async with asyncio.timeout(20):
            while "Begin anyway" not in player.text:
                await player.pilot.pause()
        assert "only roughly to hard" in player.text and "hull" not in player.text
        await player.press("b")
        assert f"hull 70 → {player.game.world.ships['talon'].max_hull}," in player.game.view(gm=True).notes[-1]
        assert not player.game.view().notes


async def test_a_fitting_that_is_stopped_changes_nothing(monkeypatch):
    monkeypatch.setattr(fitting, "BUDGET", 10**12)
    async with playing() as player:
        await player.press("s", "enter", "f", "h", "b")
        assert "Fitting the fight to hard" in player.text
        await player.press("escape", "f", "a", "b")
        assert (player.game.world.ships["talon"].max_hull, player.game.world.notes) == (70, [])


async def test_the_set_up_screen_offers_the_rules_as_written():
    async with playing() as player:
        await player.press("s", "enter", "w", "w")
        assert "with added rules" in player.text
        await player.press("w", "b")
        assert player.game.world.extras == []


@pytest.mark.parametrize(
    ("options", "extras"), [((), "restore target hail read brace"), (("--rules-as-written",), "none")]
)
def test_play_offers_the_rules_as_written(monkeypatch, capsys, options, extras):
    monkeypatch.setattr("sys.stdin", io.StringIO("get extras\n"))
    assert run(["play", "--plain", "--gm", "--autopilot", "none", *options]) == 0
    assert f"extras = {extras}\n" in capsys.readouterr().out
