"""The Away tab, by keys and clicks."""

import re

import pytest

from tests.bridge.test_deck_in_words import pierces
from tests.bridge.test_stations import at, bundled
from tests.decks import crowded, fight, scenario
from tests.rules.away.test_boarding import BOARD, SCENARIO
from tests.screens import playing
from tests.table import GROUND, new_game

LARGE = (140, 45)


def cursor(player):
    return re.search(r"╮╭ (\d+,\d+) ", player.text)[1]


async def click_square(player, x, y):
    """At 80×24, by the number 0 of the ruler."""
    rows = player.text.splitlines()
    top = next(number for number, row in enumerate(rows) if re.match(r"│ *0 +5 ", row))
    player.now += 1
    await player.pilot.click(offset=(rows[top].index("0") + 2 * x, top + 1 + y))


async def test_one_key_fires_at_the_nearest_enemy_with_its_odds_shown():
    async with playing(at("set one.at 13,3; set two.at 14,3; set pod.at 14,1; dice 6 2 1 3 3", GROUND)) as player:
        assert re.search(r"Fire at one +3d \+2 against 9 +17%", player.text)
        assert "Difficulty 9 (7 medium range + 2 cover)" in player.text
        assert "11 m, medium range" in player.text and "In cover" in player.text
        await player.press("enter")
        assert player.game.get("one.stun", gm=True) == "4"
        assert "[6] 2 1" in player.text


async def test_three_keys_take_cover_and_fire():
    async with playing(fight("A.......N .o.......").game) as player:
        player.tap("v")
        assert "Move to 1,1" in player.text and "Exposed: about" in player.text
        player.tap("enter", "enter")
        assert player.game.get("a.at") == "1,1"
        assert "A fires at N" in player.text


async def test_the_mouse_points_and_then_acts():
    async with playing(new_game(GROUND)) as player:
        await click_square(player, 5, 2)
        assert cursor(player) == "5,2" and player.game.get("lead.at") == "2,1"
        await click_square(player, 5, 2)
        assert player.game.get("lead.at") == "5,2"
        await player.click("D dodge")
        assert player.game.get("turn") == "gun"


async def test_enter_on_a_far_square_goes_as_far_as_the_route_allows():
    async with playing(fight("A#......... .#.#######. ...#N.....B").game) as player:
        assert "towards N" in player.text
        player.tap("enter")
        assert player.game.get("a.at") == "4,0"
        player.tap("enter")
        assert player.game.get("a.at") == "9,0" and player.game.get("turn", gm=True) == "b"


async def test_a_key_that_cannot_act_says_why_and_every_action_is_listed():
    async with playing(new_game(GROUND), LARGE) as player:
        player.tap("a")
        assert "the weapon in hand has no autofire" in player.text
        player.tap("e", "end")
        assert "Every action" in player.text and "only in zero-G" in player.text
        assert player.game.store.cursor == 0


async def test_autofire_shots_are_placed_on_the_map():
    async with playing(at("set two.at 12,3; set pod.at 14,1; skip gun; dice 3 6 2 1 1 6 6 2 2", GROUND)) as player:
        player.tap("a")
        assert "place 3 extra shots" in player.text and "Suggested" in player.text
        await click_square(player, 12, 3)
        assert re.search(r"one ×1 → 10,\d → two ×1", player.text) and "1 left to place" in player.text
        await click_square(player, 2, 2)
        assert "cannot walk the fire that far" in player.text
        await click_square(player, 12, 3)
        player.tap("x", "space")
        assert "×2" in player.text.splitlines()[8]
        player.tap("enter")
        assert (player.game.get("one.wounds"), player.game.get("two.wounds")) == ("2", "16")


async def test_a_volley_shows_its_chance_with_and_without_a_leader():
    async with playing(at("hurt pod 1; setting kill", GROUND)) as player:
        player.tap("tab", "tab")
        assert "▸C Concentrate on pod" in player.text
        player.tap("enter")
        assert f"{pierces(3)} to get through 20; {pierces(1)} led by lead" in player.text
        player.tap("g")
        assert f"{pierces(3)} to get" not in player.text
        player.tap("escape", "o", "enter")
        assert player.game.get("lead.squad") == "gun vet"
        assert "▸D Dodge" in player.text and "waiting for lead" in player.text


async def test_a_drifters_next_square_shows_and_a_jump_tells_where_it_ends():
    async with playing(at("set hall.gravity false; set one.drift 0,-1; boots off", GROUND)) as player:
        assert "↑O" in player.text
        player.tap("home", "right")
        assert "Jump e" in player.text and "to 5,1, stopping at 14,1" in player.text
        player.tap("enter", "space")
        assert player.game.get("lead.at") == "5,1"


async def test_a_large_deck_scrolls_with_the_cursor():
    async with playing(new_game(crowded(), autopilot="enemies")) as player:
        player.tap(*["shift+left"] * 20, *["shift+up"] * 20)
        assert cursor(player) == "0,0" and "more ↓→" in player.text
        player.tap(*["shift+right"] * 20, *["shift+down"] * 20)
        assert cursor(player) == "99,99" and "more ←↑" in player.text


async def test_the_players_see_a_deck_only_while_they_have_somebody_there():
    async with playing(new_game(SCENARIO), LARGE) as player:
        player.tap("7")
        assert "]" not in player.text.splitlines()[-1] and "Stoker" not in player.text
    async with playing(at(f"{BOARD}; set engines.square.2,0 floor", SCENARIO), LARGE) as player:
        player.tap("7", "]")
        assert "Stoker" in player.text and "Standing by" in player.text


@pytest.mark.parametrize("size", [(40, 12), (80, 24), LARGE])
async def test_names_in_any_script_keep_the_columns_straight(size):
    text = scenario("ABC..NPQ")
    for id, name in zip("ABCNPQ", ("山田", "山本", "[/x]", "Вера", "守衛", "ß 12"), strict=True):
        text = text.replace(f'name = "{id}"', f'name = "{name}"')
    async with playing(new_game(text), size) as player:
        for key in ("tab", "tab", "c", "escape", "home", "right"):
            player.tap(key)
            assert {strip.cell_length for strip in player.app.screen.surface.render_lines(player.app.size.region)} == {
                size[0]
            }
            assert all(len(row) == size[0] for row in player.app.screen.surface.canvas.marks)


@pytest.mark.parametrize("name", ["long-gallery", "doorkeeper", "hull-walk"])
async def test_a_whole_fight_by_keys(name):
    async with playing(bundled(name)) as player:
        for _ in range(400):
            if not player.game.world.winner:
                player.tap(*(["enter"] if player.game.question else ["n", "enter"]))
        assert "Debrief" in player.text


async def test_enter_after_taking_cover_out_of_sight_dodges_and_does_not_run_out_again():
    async with playing(fight("A....#... .....#.Z. .o...#... .........").game) as player:
        player.tap("v", "enter")
        hidden = player.game.get("a.at")
        assert "in cover" in player.text and "▸D Dodge" in player.text
        player.tap("enter")
        assert player.game.get("a.at") == hidden


async def test_beaming_back_lists_only_those_who_are_away():
    async with playing(at(f"{BOARD}; skip eng", SCENARIO), LARGE) as player:
        player.tap("b", "enter")
        assert list(player.app.screen.session.prompt.words) == ["tac"]
