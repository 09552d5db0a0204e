"""Calm at the screens."""

from tests.rules.test_calm import ALONE, CHARTED, TALK
from tests.screens import playing
from tests.table import Table


async def test_enter_moves_the_whole_team():
    table = Table(CHARTED)
    async with playing(table.game) as player:
        assert "Calm" in player.text and "Round" not in player.text
        player.tap(*["right"] * 5, "enter")
    table.play("expect ana.at 6,2; expect ben.at 5,2")


async def test_an_action_at_another_station_is_taken_by_its_officer():
    table = Table(ALONE)
    table.play("dice 15")
    async with playing(table.game) as player:
        player.tap("3", "s")
    table.play("expect turn eng; expect ours.raised true")


async def test_someone_on_no_map_has_a_menu():
    table = Table(TALK + '[people.ben]\nside = "players"')
    async with playing(table.game) as player:
        assert "Let time pass" in player.text
        player.tap("q")
    table.play("expect turn ben")
