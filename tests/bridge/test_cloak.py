"""The bundled cloak, which is data, and the search that hunts it."""

from tests.screens import playing
from tests.table import BRIDGE, Table


def cloaked():
    table = Table(BRIDGE)
    table.play("add-action cloak raider; skip foe; dice 19; do cloak; expect raider.hidden true; expect raider.sr 5")
    return table


def test_a_cloaked_ship_cannot_be_shot_at_until_a_search_finds_it():
    table = cloaked()
    table.play("expect winner none; refuse chair phasers raider; skip sen; dice 1; search; expect raider.hidden true")
    table.play("skip sen; dice 19; search; expect raider.hidden false")


async def test_the_panel_keeps_its_last_position():
    async with playing(cloaked().game, size=(140, 45)) as player:
        assert "raider: hidden, last seen at medium range" in player.text
