"""The GM's tab, real dice, seats and open play, through the screens."""

import re

import pytest

from rules.actions.catalogue import ACTIONS
from rules.state.ships import BANDS
from tests.screens import playing
from tests.table import BRIDGE, Table
from tests.twins import twins

SECRETIVE = BRIDGE.replace('type = "corsair"', 'type = "corsair"\nnote = "It carries the duke"')


def at(script="", scenario=SECRETIVE, **options):
    table = Table(scenario, **options)
    table.play(script)
    return table.game


def rule(player, key, *choices):
    """Open the GM's tab, press a command's key, and click or type each argument."""
    if "SECRETS" not in player.text:
        player.tap("ctrl+g")
    player.tap(key)
    for choice in choices:
        prompt = player.app.screen.session.prompt
        if hasattr(prompt, "rows") and not prompt.search:
            player.tap("home", *["down"] * next(i for i, row in enumerate(prompt.rows) if choice in row.label), "enter")
        else:
            player.type(choice)
    assert not player.app.screen.session.prompts, player.text


async def test_it_opens_only_on_purpose_says_so_and_puts_the_secrets_away():
    async with playing(at(), size=(140, 45)) as player:
        await player.press("8", "enter")
        assert "duke" not in player.text
        for leave in ("escape", "ctrl+g", "2"):
            await player.press("ctrl+g")
            assert "SECRETS ON SCREEN" in player.text
            assert "It carries the duke" in player.text
            assert "45/45" in player.text
            await player.press(leave)
            assert not re.search("duke|45/45|SECRET", player.text)


@pytest.mark.parametrize(
    ("before", "keys", "path", "value"),
    [
        ("", ("s", "raider", "hull", "7"), "raider.hull", "7"),
        ("", ("s", "raider", "range to", "Far"), "raider.range.resolute", "far"),
        ("", ("s", "tac", "physical", "9"), "tac.bridge.physical", "9"),
        ("", ("s", "hold", "gravity", "No"), "hold.gravity", "false"),
        ("", (":", "set hold.square.3,1 wall"), "hold.square.3,1", "wall"),
        ("", ("m", "-2"), "modifier", "-2"),
        ("", ("q", "4 5 6"), "dice", "3"),
        ("", ("k", "hel"), "turn", "hel"),
        ("", ("g", "eng"), "turn", "eng"),
        ("", ("i", "foe", "2"), "order", "cap foe sen shi hel tac eng"),
        ("dice 9; brilliance", ("l", "cap has banked"), "cap.banked", "none"),
        ("dice 9; brilliance", ("o", "cap", "25"), "cap.banked", "25"),
        ("", ("d", "raider", "12", "fore"), "raider.shields", "18"),
        ("", ("x", "raider", "warp"), "raider.damage.warp", "1"),
        ("", ("h", "guard", "5", "stun"), "guard.stun", "3"),
        ("", ("a", "raider", "3", "Raiders", "long", "Yes"), "raider-4.range.resolute", "long"),
        ("", ("r", "shuttle"), "shuttle.status", "removed"),
        ("", ("w", "raider"), "winner", "players"),
        ("", ("e", "draw"), "winner", "draw"),
        ("", ("v", "raider", "sr"), "resolute.intel.raider.sr", "10"),
    ],
)
async def test_each_ruling_is_made_logged_and_undone(before, keys, path, value):
    async with playing(at(before)) as player:
        game = player.game
        log = game.log(gm=True)
        rule(player, *keys)
        assert game.get(path, gm=True) == value
        assert game.log(gm=True) != log
        player.tap("u")
        assert game.log(gm=True) == log


async def test_a_countdown_is_moved_and_cancelled():
    async with playing(at("skip foe; dice 11 1; torpedoes resolute")) as player:
        rule(player, "c", "torpedo", "9")
        assert player.game.view().countdowns[0].due == 17
        rule(player, "c", "torpedo", "off")
        assert player.game.view().countdowns == []


async def test_the_table_hears_narration_and_not_notes():
    async with playing(at()) as player:
        rule(player, "n", "The lights dim.")
        rule(player, "j", "Imre is the spy")
        assert "Imre is the spy" in player.text
        player.tap("escape")
        assert "The lights dim." in player.text
        assert "spy" not in player.text


async def test_the_gm_takes_over_an_enemy_behind_a_curtain_and_hands_it_back():
    async with playing(at("skip eng", autopilot="enemies")) as player:
        rule(player, "t", "raiders")
        player.tap("escape", "space")
        assert "over to the GM" in player.text
        assert "45/45" not in player.text
        player.tap("g", "5")
        assert "45/45" in player.text
        player.tap("l")
        assert player.game.get("raider.lock", gm=True) == "1"
        assert not re.search("45/45|SECRET|locks", player.text)
        rule(player, "y", "raiders")
        rule(player, "k", "eng")
        player.tap("escape", "space")
        assert "over to the GM" not in player.text


@pytest.mark.parametrize(("keys", "lock"), [(["enter"], "0"), (["5", "l"], "1")])
async def test_a_proposal_is_accepted_with_one_key_or_replaced(keys, lock):
    async with playing(at("skip eng", autopilot="enemies")) as player:
        rule(player, "z", "on")
        player.tap("escape", "space", "g")
        assert "Accept: " in player.text
        turns = player.game.world.turns
        player.tap(*keys)
        assert player.game.question or player.game.world.turns == turns + 1
        assert player.game.get("raider.lock", gm=True) == lock


async def test_a_stunt_shows_its_odds_and_can_use_a_banked_total():
    async with playing(at("dice 15; brilliance; dice 1")) as player:
        player.tap("i", "enter", "i", "1", "8")
        assert "50%" in player.text
        player.tap("enter")
        player.type("Invert the polarity")
        player.tap("y")
        assert "Success. sen takes cap's banked 22 instead." in player.text


async def test_real_dice_are_typed_refused_if_impossible_or_rolled_with_one_key():
    async with playing(at("skip tac", table_dice=True)) as player:
        player.tap("p")
        steps = player.game.store.last
        player.type("21")
        assert "from 1 to 20" in player.text
        assert player.game.store.last == steps
        player.type("11")
        player.type("3")
        assert "1 of 3" in player.text
        assert "Answer with" not in player.text
        player.type("45")
        assert player.game.get("raider.shields", gm=True) == "18"
        player.tap("a")
        assert player.game.store.last == steps + 3


async def test_a_player_arrives_changes_station_takes_real_dice_and_leaves():
    async with playing(at("seat sen autopilot")) as player:
        await player.choose("seats")
        player.tap("down", "enter", "p")
        player.type("Sam")
        player.tap("enter", "r", "enter", "s", "h", "enter", "escape", "space")
        assert "sen's turn (Sam)" in player.text
        assert player.game.get("sen.stations") == "sensors helm"
        player.tap("s")
        assert player.game.get("question") == "dice"
        await player.choose("seats")
        player.tap("down", "enter", "a")
        assert player.game.get("turn") == "shi"


async def test_a_key_exports_the_captains_log(data_folder):
    async with playing(at("pass")) as player:
        player.tap("ctrl+e", "m")
        (written,) = (data_folder / "logs").iterdir()
        assert "cap passes" in written.read_text(encoding="utf-8")
        assert "duke" not in written.read_text(encoding="utf-8")
        assert "Saved" in player.text


@pytest.mark.parametrize("seed", range(24))
async def test_games_that_differ_only_in_secrets_look_the_same_on_every_tab(seed):
    looks = []
    for game in twins(seed):
        async with playing(game, size=(140, 45) if seed % 2 else (80, 24), resumed=True) as player:
            seen = []
            for tab in "12345678":
                for keys in ([tab], ["down"], ["right"], ["escape", tab, "tab"], ["n"], ["escape"]):
                    player.tap(*keys)
                    canvas = player.app.screen.surface.canvas
                    seen.append((canvas.text(), canvas.inks))
            looks.append(seen)
    for (text, inks), (other_text, other_inks) in zip(*looks, strict=True):
        assert text == other_text
        assert inks == other_inks


async def test_a_ruling_in_mid_question_is_held_and_not_refused():
    async with playing(at("skip tac; rolls tac table; torpedoes raider")) as player:
        rule(player, "s", "raider", "hull", "7")
        assert "GM holds a ruling" in player.text
        assert player.game.get("raider.hull", gm=True) == "45"
        player.tap("escape")
        assert "holds" not in player.text
        player.type("1")
        assert player.game.get("raider.hull", gm=True) == "7"


async def test_no_prompt_of_the_gms_shows_a_record_in_place_of_its_name():
    async with playing(at("dice 9; brilliance; skip foe; dice 11 1; torpedoes resolute"), size=(200, 45)) as player:
        for key in [each.key for each in ACTIONS.values() if each.key and not each.uses_a_character]:
            player.tap("2", "ctrl+g", key)
            steps = player.game.store.cursor
            for _ in range(4):
                if player.app.screen.session.prompts:
                    player.tap(*["2"] * (not hasattr(player.app.screen.session.prompt, "rows")), "enter")
                    assert not re.search(r"\w\(\w+=", player.text), player.text
            player.tap(
                *["escape"] * len(player.app.screen.session.prompts), *["u"] * (player.game.store.cursor - steps)
            )


@pytest.mark.parametrize(("size", "keys"), [((80, 24), "]"), ((140, 45), "")])
async def test_the_gm_sees_who_is_on_a_deck_that_the_players_cannot(size, keys):
    async with playing(at(), size=size) as player:
        player.tap("ctrl+g", *keys)
        assert "GU" in player.text
        player.tap("7")
        assert "GU" not in player.text


async def test_every_ruling_shows_whole_on_the_smallest_screen():
    async with playing(at()) as player:
        player.tap("ctrl+g", "right")
        for row in player.app.screen.session.prompt.rows:
            assert f"{row.key.upper()} {row.label}" in player.text


async def test_taking_over_starts_at_the_enemy_and_handing_back_leaves_the_players_alone():
    async with playing(at(autopilot="enemies")) as player:
        player.tap("ctrl+g", "t", "enter")
        assert not any(each.autopilot for each in player.game.world.people.values() if each.side == "raiders")
        player.tap("y")
        assert "Players" not in player.text
        player.tap("enter")
        people = player.game.world.people.values()
        assert {each.side for each in people if each.autopilot} == {"raiders"}


async def test_an_override_shows_the_rolls_and_reaches_an_earlier_one():
    async with playing(at("dice 9; brilliance; dice 20; scan raider; answer sr wr")) as player:
        player.tap("ctrl+g", "o")
        assert re.search(r"▸sen +\d+ against \d+ +scans.*\n.* cap +16 ", player.text)
        player.tap("down", "enter")
        assert "cap thinks ahead: 9" in player.text.partition("What is its total")[2].partition("Log")[0]
        player.type("25")
        assert player.game.get("cap.banked") == "25"


async def test_a_reinforcement_of_one_is_still_asked_its_side_and_range():
    async with playing(at()) as player:
        player.tap("ctrl+g", "a", *"raider")
        assert re.search(r"Raider +ship +hull \d+, shields \d+, 1 officer", player.text)
        player.tap("enter", "enter", "enter")
        assert [row.label for row in player.app.screen.session.prompt.rows] == list(BANDS)
        player.tap("f", "y")
        assert player.game.get("raider-2.range.resolute", gm=True) == "far"


async def test_the_gm_types_a_name_even_in_a_short_list():
    async with playing(at()) as player:
        player.tap("ctrl+g", "p")
        player.type("sen")
        player.type("Sam")
        assert "Sam now plays sen." in player.text


async def test_a_stunt_shows_what_each_skill_and_attribute_adds():
    async with playing(at()) as player:
        bonuses = player.game.world.people["cap"].bridge
        player.tap("i")
        assert re.search(rf"knowledge +\+{bonuses['knowledge']}", player.text)
        player.tap("enter")
        assert re.search(rf"charisma +\+{bonuses['charisma']}", player.text)


async def test_a_ruling_typed_on_a_players_tab_points_to_the_gms_screen():
    async with playing(at()) as player:
        player.tap(":")
        player.type("set raider.hull 7")
        assert "open the GM's screen first, with Ctrl+G" in player.text
        assert player.game.get("raider.hull", gm=True) == "45"


async def test_a_ships_damage_is_not_cut_off_the_gms_list():
    async with playing(at("set raider.damage.transporter 1; set raider.damage.weapons 3")) as player:
        player.tap("ctrl+g")
        assert "Weapons OFF Transporter ■■□" in player.text
