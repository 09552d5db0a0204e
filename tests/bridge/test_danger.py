"""The shared panel's warnings, and menus that keep their keys and start on a useful row."""

import re

import pytest

from tests.screens import playing
from tests.table import Table


def game(script):
    table = Table()
    table.play(script)
    return table.game


@pytest.mark.parametrize("size", [(80, 24), (110, 34), (140, 45)])
async def test_every_station_shows_the_arcs_and_the_worst_thing_coming(size):
    async with playing(game("set resolute.reinforced fore; set resolute.facing.raider aft"), size) as player:
        for key in "123456":
            player.tap(key)
            assert "fore strong aft BARE" in player.text
            assert "Raider fires in 6, at our bare" in player.text


async def test_lowered_shields_are_an_empty_bar():
    async with playing(game("set resolute.raised false")) as player:
        assert re.search(r"Shields ▁+ DOWN", player.text)


async def test_the_ship_stays_in_view_during_a_boarding():
    async with playing(game("set tac.deck hold")) as player:
        player.tap("7")
        assert "60/60" in player.text
        assert "fore up aft up" in player.text


async def test_a_row_keeps_its_key_when_others_come_and_go():
    async def keys(script, *path):
        async with playing(game(script)) as player:
            player.tap(*path)
            return {row.label: row.key for row in player.app.screen.session.prompt.rows if row.enabled}

    hurt = "set resolute.damage.weapons 1; set resolute.hull 9; skip eng"
    before, after = await keys(hurt, "r"), await keys(f"set resolute.damage.warp 1; {hurt}", "r")
    assert before.items() < after.items()
    before, after = await keys("set resolute.damage.weapons 2", "c"), await keys("set resolute.damage.weapons 3", "c")
    assert after.items() < before.items()


async def test_the_cursor_passes_over_a_useless_row():
    async with playing(game("set resolute.facing.raider aft; skip shi")) as player:
        player.tap("r")
        assert "Reinforce aft" in player.app.screen.session.prompt.current.label
    async with playing(game("set resolute.shields 0; skip shi")) as player:
        assert player.app.screen.session.prompt.current.label == "Try something else…"
