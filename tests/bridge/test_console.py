"""The console: the whole fight in words, picking a thing, and ruling on it."""

import re

import pytest

from bridge.tui.game.console.outline import Kind, Thing
from bridge.tui.game.console.sheets import sheet
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from rules.knowledge.view import View
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import load
from tests.endurance.wandering import SCENARIOS, fresh_world
from tests.screens import playing
from tests.table import GROUND, Table

SMALL, LARGE = (80, 24), (140, 45)


def bundled(name):
    return Game(Memory(), FileLibrary(), seat_table(load(name).world, 2))


def overview(player):
    return player.app.screen.session.tabs["gm"]._overview


def click(player, label, right=0, down=0):
    """At an offset from the first place where this text shows above the menu."""
    rows = player.text.splitlines()[3:]
    y = next(y for y, row in enumerate(rows) if label in row)
    player.now += 1
    player.app.screen.click_at(rows[y].index(label) + right, y + 3 + down)


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_whole_fight_shows_at_once_with_what_each_event_will_do(size):
    async with playing(bundled("cutting-out"), size, gm=True) as gm:
        for words in ("120/120", "Engine room", "Warder 3", "Take the Sallow", "when round 3", "Hook arrives", "✎"):
            assert words in gm.text
        assert size == SMALL or ("W3" in gm.text and "Ranges" in gm.text)


@pytest.mark.parametrize("name", ["cutting-out", "rescue", "hull-walk"])
async def test_every_thing_has_a_sheet_and_rulings_with_no_path_in_them(name):
    async with playing(bundled(name), (120, 34), gm=True) as gm:
        world, seen = gm.game.world, set()
        ids = "|".join(map(re.escape, [*world.ships, *world.people, *world.decks]))
        while (picked := overview(gm).picked) not in seen:
            seen.add(picked)
            assert gm.app.screen.session.prompt.rows
            assert not re.search(rf"\b({ids})\.[a-z]", gm.text), gm.text
            gm.tap("down")
        assert {Thing(Kind.PERSON, id) for id in world.people} | {
            Thing(Kind.EVENT, id) for id in world.story.events
        } <= seen


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_bundled_event_and_objective_is_put_in_words(name):
    view = View(world := fresh_world(name), gm=True)
    things = [Thing(Kind.EVENT, id) for id in world.story.events]
    for thing in (*things, *(Thing(Kind.OBJECTIVE, id) for id in world.story.objectives)):
        text = " ".join(line[-1][0] for line in sheet(view, thing, 200)[2])
        assert text and not re.search(r"\w\.[a-z]|[<>=]", text), text


async def test_a_key_acts_on_what_is_picked_and_otherwise_asks():
    async with playing(bundled("cutting-out"), gm=True) as gm:
        click(gm, "120/120")
        assert "Hull 120/120" in gm.text
        gm.tap("d", "7", "enter", "enter", "j", *"Limping", "enter")
        assert gm.game.get("sallow.hull", gm=True) == "113" and gm.game.world.notes[-1] == "Limping"
        gm.tap("s", *"torpedoes")
        assert re.search(r"▸Torpedoes +\d", gm.text)


async def test_an_event_is_read_put_off_and_triggered():
    async with playing(bundled("cutting-out"), gm=True) as gm:
        click(gm, "Second escort")
        assert "When round 3 has come and Sallow" in gm.text and "A second raider" in gm.text
        gm.tap(".", "4", "enter")
        assert "In round 5." in gm.text
        ships = len(gm.game.world.ships)
        click(gm, "Trigger it now")
        assert len(gm.game.world.ships) == ships + 1 and "Has happened" in gm.text


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_two_clicks_on_the_map_move_someone(size):
    async with playing(bundled("cutting-out"), size, gm=True) as gm:
        gm.tap("]")
        x, y = gm.game.world.people["warder-2"].at
        click(gm, "W2")
        click(gm, "W2", down=-1)
        assert gm.game.world.people["warder-2"].at == (x, y - 1)


async def test_someone_on_a_bridge_is_placed_on_a_deck_by_keys_in_one_step():
    async with playing(bundled("cutting-out"), gm=True) as gm:
        x, y = gm.game.world.people["warder-1"].at
        click(gm, "Noor")
        gm.tap(".", "left", "enter")
        noor = gm.game.world.people["noor"]
        assert noor.deck and noor.at == (x - 1, y) and gm.game.store.cursor == 1


def test_nobody_is_placed_in_a_wall():
    table = Table()
    table.play("refuse place tac hold 0,0; refuse place guard hold 0,0; expect tac.deck none")


async def test_a_square_is_changed_by_clicking_it():
    async with playing(bundled("cutting-out"), gm=True) as gm:
        gm.tap("]")
        warder = gm.game.world.people["warder-2"]
        click(gm, "W2", down=-1)
        gm.tap("s", "w")
        assert gm.game.get(f"{warder.deck}.square.{warder.at[0]},{warder.at[1] - 1}", gm=True) == "wall"


async def test_an_enemy_is_played_from_the_console_with_one_key():
    table = Table()
    table.play("skip foe")
    async with playing(table.game, gm=True) as gm:
        assert "is waiting for you" in gm.text
        gm.tap("enter", "5", "l")
        assert gm.game.get("raider.lock", gm=True) == "1" and "Rulings" in gm.text


@pytest.mark.parametrize("size", [(40, 12), (60, 20), (100, 30), (120, 22), (200, 60)])
async def test_it_draws_at_any_size(size):
    async with playing(Table(GROUND).game, size, gm=True) as gm:
        for key in ("]", "down", ".", "escape", "right", "escape", "tab", "left"):
            gm.tap(key)
            assert "CONSOLE" in gm.text


def logged(game, gm=True):
    return "\n".join(each.text(gm) for each in game.log(gm))


def answer(player, key, *replies):
    """A key, and then for each question the row that holds these words, or else the text to type."""
    player.tap(key)
    for reply in replies:
        prompt = player.app.screen.session.prompt
        if hasattr(prompt, "rows") and not prompt.search:
            player.tap(next(row.key for row in prompt.rows if reply in row.label))
        else:
            player.type(reply)
    assert not player.app.screen.session.prompts and player.app.screen.message[1] != "bad", player.text


@pytest.mark.parametrize(
    ("keys", "words", "secret"),
    [
        (("*", "2d7+1"), "2d7+1", False),
        (("#", "2d7+1"), "2d7+1", True),
        (("%", "One person", "Noor", "science", "Intelligence", "Hard"), "DC 20", False),
        (("%", "Secret: one", "Noor", "athletics", "Fitness", "Just the total"), "athletics + fitness", True),
        (("%", "Group", "Resolute", "science", "Intelligence", "Easy"), "The group", False),
        (("%", "Versus", "Noor", "science", "Intelligence", "Ada", "Knowledge", "Charisma"), "knowledge + ", False),
        (("&", "nebula", "Everyone", "2 rounds", "Yes"), "Nebula", False),
        (
            ("&", "my own", "Bad omen", "Bonus", "-2", "Forbids", "warp", "That is all", "Gaff", "Lasting", "No"),
            "omen",
            True,
        ),
        (("!", "Resolute", "Short", "Only", "2d6 + 1"), "Gaff", False),
        (("!", "Engine room", "", "3", "9"), "Warder 3", True),
        (("=", "alarm raised", ""), "alarm-raised", True),
        (("a", "new person", "Old Mab", "guard", "Slavers", "Engine room", "No"), "Old Mab", True),
        (("a", "tractor beam action", "Resolute"), "Tractor beam", True),
        (("a", "smoke", "Engine room", "Lasting", "No"), "Smoke", True),
    ],
)
async def test_free_play_is_ruled_in_words_and_a_secret_stays_one(keys, words, secret):
    async with playing(bundled("cutting-out"), gm=True) as gm:
        answer(gm, *keys)
        assert gm.game.store.cursor == 1
        assert words in "\n".join(each.text(True) for each in gm.game.latest(True) if each.in_log)
        assert any(each.in_log for each in gm.game.latest()) != secret


async def test_a_deck_and_a_weapon_come_from_the_library():
    async with playing(bundled("cutting-out"), gm=True) as gm:
        deck, weapon = (gm.game.library.names(kind)[0] for kind in ("decks", "weapons"))
        answer(gm, "a", f"{deck} deck", "Gaff")
        answer(gm, "a", f"{weapon} weapon", "Noor")
        assert [*gm.game.world.decks.values()][-1].ship == "gaff" and gm.game.get("noor.weapon") == weapon


async def test_an_effect_and_a_flag_are_picked_and_changed():
    game = bundled("cutting-out")
    Table(game=game).play("affect gaff tractored 2; set flags.doubt 2")
    async with playing(game, LARGE, gm=True) as gm:
        click(gm, "Doubt: 2")
        gm.tap("-")
        click(gm, "Gaff: Tractor beam")
        gm.tap("l")
        assert game.get("flags.doubt", gm=True) == "1" and not game.world.named_effects
        gm.tap("u", "left")
        answer(gm, "l", "Tractor beam")
        assert not game.world.named_effects


async def test_the_table_sees_nothing_of_a_ship_that_is_hidden_until_it_is_revealed():
    async with playing(bundled("cutting-out"), gm=True) as gm:
        hull = gm.game.world.ships["gaff"].hull
        click(gm, f"{hull}/{hull}")
        gm.tap("-")
        assert "gaff" not in gm.game.view().world.ships and "hidden" in gm.text
        click(gm, "- Reveal")
        assert "gaff" in gm.game.view().world.ships


async def test_a_player_rolls_dice_on_a_key_and_attempts_something_in_four():
    async with playing(Table().game) as player:
        player.tap("*", *"2d7", "enter")
        assert "2d7" in player.text and player.game.get("turn") == "cap"
        player.tap("i", "k", "c")
        assert re.search(r"H Hard +20 +\d+%", player.text)
        player.tap("h", *"Bluff", "enter")
        assert re.search("attempts “Bluff”.*DC 20", logged(player.game))


async def test_an_action_from_a_file_keeps_its_key_whatever_the_target():
    game = bundled("cutting-out")
    Table(game=game).play(
        "; ".join(f"add-action {each} resolute" for each in ("tractor-beam", "eject-core", "technobabble"))
    )
    Table(game=game).play("now bram")
    async with playing(game, resumed=True) as player:

        def keys():
            return {row.rule: row.key for row in player.app.screen.session.prompt.rows if row.rule.startswith("do ")}

        first = keys()
        player.tap("tab")
        assert keys() == first and len(first) == 3


async def test_the_targets_of_an_action_are_listed_by_name():
    game = bundled("cutting-out")
    deck = game.world.people["warder-1"].deck
    Table(game=game).play(f"place imre {deck} 9,2; add-action overload imre; now imre")
    async with playing(game, resumed=True) as player:
        await player.click("overload")
        assert "Warder 3 " in player.text.partition("╭ Phaser on overload")[2]
