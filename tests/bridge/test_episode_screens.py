"""An episode by keys: talk, a fight and its debrief, the GM's outline, and orders."""

import pytest

from scenarios.format import sights
from tests.episodes import TOLL
from tests.screens import playing
from tests.table import new_game


def toll(text=TOLL, autopilot="enemies", **options):
    return new_game(text, autopilot=autopilot, **options)


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_an_evening_by_keys(size):
    async with playing(toll(), size) as player:
        for shown in ("Purser Adeyo", "A voice in the glare", "nine hundred aboard", "Noor", "70%"):
            assert shown in player.text
        player.tap("a")
        assert "Noor finds two more ships" in player.text
        player.tap("b")
        assert "The liner Lantern lies dead" in player.text
        player.tap("enter", "ctrl+g", ":")
        player.type("end players")
        player.tap("ctrl+g")
        assert "Debrief: Victory" in player.text
        assert "Continue" in player.text
        player.tap("enter")
        assert "sealed case" in player.text
        assert "The end" in player.text
        player.tap("u", "u", "u")
        assert "Purser Adeyo" in player.text


async def test_someone_else_rolls_real_dice_and_the_next_scene_shows_it():
    async with playing(toll(table_dice=True)) as player:
        player.tap("down", "down", "right", "j")
        assert "Joss" in player.game.question.prompt
        player.type("20")
        assert "Joss tries" in player.text
        assert "Two drives light up" in player.text


async def test_a_long_text_can_be_read_to_its_end():
    async with playing(toll(TOLL.replace("please.", "please. " + "Static, " * 150 + "Over."))) as player:
        assert "Resolute, we have" in player.text
        assert "Over." not in player.text
        player.tap("space", "space")
        assert "Over." in player.text
        assert player.game.store.cursor == 0


async def test_a_small_screen_keeps_the_picture_and_a_choice_its_letter():
    text = TOLL.replace("please.", "please.\n\n" + "There is a star here, and no way round it that we can see.\n\n" * 4)
    async with playing(toll(text)) as player:
        assert player.text.count("can see.") == 4
        assert "▀" in player.text
        player.tap("a")
        assert "B Go to them" in player.text
        assert "A Pick" not in player.text


async def test_every_portrait_and_place_differs():
    scenes = "".join(f'[scenes.{name}]\npicture = "{name}"\n' for name in sights.names())
    seen = set()
    async with playing(toll(TOLL + scenes), gm=True) as player:
        for name in sights.names():
            player.tap(":")
            player.type(f"scene {name}")
            player.tap("enter")
            seen.add(player.text.partition("\n")[2])
    assert len(seen) == len(sights.names())


async def test_the_gm_reads_the_outline_jumps_and_drops_in_a_deck():
    async with playing(toll(), (140, 45), gm=True) as player:
        player.tap("shift+tab")
        assert "He is hiding" in player.text
        assert "Nine hundred (Announce that a fleet is coming)" in player.text
        player.tap("down", "!")
        assert player.game.get("scene") == "flare"
        player.tap(":")
        player.type("detour long-gallery")
        player.tap("7")
        assert next(iter(player.game.world.decks.values())).name in player.text


async def test_a_lone_captain_picks_an_order_from_a_menu():
    async with playing(toll(autopilot="officers")) as player:
        player.tap("b", "enter", "o")
        await player.click("Noor…")
        assert "Orders for Noor" in player.text
        await player.click("Scan ")
        assert player.game.world.people["noor"].orders[1].startswith("scan ")
