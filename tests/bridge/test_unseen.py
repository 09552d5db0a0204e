"""Twin games that differ only in what is hidden or unseen look the same on every tab."""

import pytest

from tests.decks import scenario
from tests.rules.starship.test_hidden import HIDDEN, VAULT, WITHOUT
from tests.screens import playing
from tests.table import Table

SEALED = [scenario(each, "charted = false") for each in ("A..#N.. ...#...", "A..#oPo ...#Q+N")]


async def tabs_of(game):
    async with playing(game, (140, 45)) as player:
        shown = []
        for key in "1234567":
            player.tap(key)
            shown.append(player.text)
        return shown


@pytest.mark.parametrize("pair", [(WITHOUT, HIDDEN + VAULT), SEALED], ids=["ship", "deck"])
async def test_twins_look_the_same_on_every_tab(pair):
    plain, secret = [Table(each, autopilot="enemies").game for each in pair]
    assert await tabs_of(secret) == await tabs_of(plain)


async def test_sensors_shows_where_a_ship_was_last_seen():
    table = Table(HIDDEN)
    table.play("set shade.hidden false; set shade.hidden true")
    assert "shade: hidden, last seen at medium range" in (await tabs_of(table.game))[1]
