"""Warnings, options and summaries say the true thing, and say all of it."""

import re

import pytest

from bridge.pace import Pace
from bridge.tui.game.playback.captions import caption_of
from bridge.tui.game.playback.cues import cut
from rules.knowledge.ship_words import effect_text
from rules.knowledge.threats import threats
from tests.bridge.test_playback import duel, film, order, pass_until
from tests.bridge.test_title import saved
from tests.bridge.test_voices import VEX
from tests.rules.starship.test_advice import at, offered
from tests.screens import playing
from tests.table import BRIDGE, Table

# Its gunner fires in segment 2 of round 2, long after the raider's.
BRUTE = """
[ships.brute]
side = "raiders"
sr = 10
wr = 14
hull = 40
phasers = [{ arc = "fore" }, { arc = "fore" }]
[people.gun]
ship = "brute"
stations = ["tactical"]
initiative = 19
"""


def between_two(script=""):
    table = Table(BRIDGE + BRUTE)
    table.play("skip shi; set resolute.raised false; reveal raider weapons; reveal brute weapons")
    table.play(f"reveal raider wr; reveal brute wr\n{script}")
    return table.as_players()


def coming(table):
    view = table.game.view()
    return [each.name for each in threats(view, view.own_ship("resolute"))]


def test_the_next_serious_attack_comes_before_a_heavier_one_that_is_later():
    assert coming(between_two()) == ["raider", "brute"]


def test_a_scratch_hides_a_heavy_blow_only_when_it_could_finish_us():
    scratch = "set raider.damage.weapons 0; set raider.wr 1; reveal raider wr; set brute.wr 40; reveal brute wr"
    assert coming(between_two(scratch)) == ["brute", "raider"]
    assert coming(between_two(f"{scratch}; set resolute.hull 3")) == ["raider", "brute"]


def test_shields_are_raised_against_the_soonest_attack():
    table = between_two("set raider.wr 1; reveal raider wr; set brute.wr 40; reveal brute wr")
    assert offered(table, "shields up").endswith("50% up before raider fires")


def test_lowering_shields_speaks_of_beaming_only_where_there_is_somewhere_to_go():
    assert "before eng can beam" in offered(at("shi"), "shields down")
    table = Table(BRIDGE.partition("[people.guard]")[0])
    table.play("skip shi")
    assert offered(table, "shields down").endswith("35% down at once; leaves us bare")


def test_reinforcing_warns_of_the_bare_arc():
    assert offered(at("shi"), "reinforce fore").endswith("aft bare, and they can get round to it")
    assert offered(at("shi"), "reinforce aft").endswith("fore bare when raider fires")


@pytest.mark.parametrize(("face", "words"), [(9, "evasion does not raise its DC"), (10, "is evading: DC at least 17")])
def test_an_evasion_is_a_benefit_only_if_it_raises_a_dc(face, words):
    table = at("hel")
    table.play(f"dice {face}; evade")
    view = table.game.view()
    assert words in effect_text(view, view.effects[0])


@pytest.mark.parametrize(
    ("script", "verdict", "good", "theirs"),
    [
        ("skip foe; dice 2 19; maneuver resolute fore aft", "WE WIN", True, {0}),
        ("skip foe; dice 19 2; maneuver resolute fore aft", "WE LOSE", False, {0}),
        ("skip hel; dice 19 2; maneuver raider fore aft", "WE WIN", True, {1}),
        ("skip hel; dice 2 19; maneuver raider fore aft", "WE LOSE", False, {1}),
    ],
)
def test_an_opposed_roll_is_told_from_the_tables_side(script, verdict, good, theirs):
    table = Table()
    table.play(script)
    cue = next(each for each in cut(table.game.store.log_of(table.game.store.cursor)[1], {}) if each.rolls)
    caption = caption_of(cue, table.game.view())
    assert (caption.verdict, caption.good, caption.theirs) == (verdict, good, theirs)


async def test_the_captains_orders_say_what_they_do():
    async with playing(Table().game) as player:
        assert re.search(r"Urgent command… +trade places in the order", player.text)
        assert re.search(r"Give a command… +free: ", player.text)


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_an_options_worth_is_whole_while_the_cursor_is_on_it(size):
    async with playing(at("eng").game, size) as player:
        player.tap("p")
        menu = player.app.screen.session.prompt
        for _ in menu.rows:
            assert menu.current.note in player.text or wrapped(player, menu.current)
            player.tap("down")


def wrapped(player, row):
    lines = [line.split("│")[1].strip() for line in player.text.splitlines() if line.startswith("│")]
    at = next(number for number, line in enumerate(lines) if line.startswith("▸"))
    return row.note in " ".join(lines[at : at + 2])


async def test_effects_leave_the_enemys_figures_in_the_panel():
    table = at("sen", "set resolute.raised false; set resolute.damage.warp 1")
    table.play("dice 19; ewar raider; skip hel; dice 19; evade; remove shuttle")
    async with playing(table.game, (140, 45)) as player:
        assert "Sh ? Hull ? SR ? WR ?" in player.text
        assert "raider is jammed" in player.text


async def test_damaged_systems_are_named_in_full_or_else_counted():
    hurt = {"sensors": 1, "impulse": 1, "weapons": 2, "warp": 1}
    table = at("hel", "; ".join(f"set resolute.damage.{system} {level}" for system, level in hurt.items()))
    async with playing(table.game) as player:
        assert "Weapons ■□□ +3 more damaged" in player.text


async def test_the_log_counts_every_unread_line_that_is_hidden():
    game = duel()
    for _ in range(2):
        game.submit("pass", gm=True)
        game.submit("damage ours 1 hull", gm=True)
    pass_until(game, "tamsin")
    async with playing(game, (80, 70), resumed=True) as player:
        unread = player.text.count("\n▌")
    async with playing(game, (80, 24), resumed=True) as player:
        assert f"↑ {unread - player.text.count('\n▌')} more" in player.text


async def test_what_happened_while_a_player_waited_leaves_out_their_own_shots():
    game = duel("set gaff.hull 500", "dice 19 1 1 1 1 1")
    game.submit("phasers gaff 1")
    game.submit("damage ours 7 hull", gm=True)
    pass_until(game, "tamsin")
    async with playing(game, (140, 45), resumed=True) as player:
        assert re.search(r"on us: hull −7 +while Tamsin waited", player.text)


async def test_a_hit_on_an_ally_is_not_a_hit_on_us():
    table = Table(BRIDGE.replace('side = "neutral"', 'side = "players"'))
    table.play("damage shuttle 8 hull")
    async with playing(table.game, resumed=True) as player:
        assert "shuttle −8" in player.text
        assert "on us" not in player.text


async def test_last_words_come_before_the_end():
    table = Table(VEX)
    reply = table.play("set raider.hull 0")
    assert reply.index("Vex (raider): “") < reply.index("is destroyed!")
    async with playing(table.game, (140, 60), resumed=True) as player:
        assert player.text.index("Vex (raider): “") < player.text.index("is destroyed!")


async def test_a_ship_keeps_its_key_when_another_leaves():
    table = Table(BRIDGE + BRUTE.replace("brute", "rover") + "[ships.rock]\nside = 'neutral'\nhull = 5\n")
    table.play("skip tac")
    async with playing(table.game) as player:
        session = player.app.screen.session

        def listed():
            next(row for row in session.prompt.rows if row.rule == "lock").expand()
            found = {row.label: row.key for row in session.prompt.rows}
            player.tap("escape")
            return found

        before = listed()
        session.submit("pass")
        table.play("remove raider; skip tac")
        session.look_again()
        session.follow_the_turn()
        assert listed().items() < before.items()


async def test_a_battered_party_is_shown_and_offered_a_refit():
    saved("set resolute.hull 8; set resolute.damage.warp 2; end players")
    async with playing() as player:
        await player.press("c", "c", *"border", "enter")
        assert "hull 8 of 75, warp damaged (2)" in player.text
        assert "▸R Refit" in player.text
        await player.press("enter", "enter")
        assert "hull 75 of 75" in player.text
        assert "▸B Begin" in player.text
        await player.press("enter")
        assert "hull 75 of 75" in player.game.world.briefing
        assert "hull 8" not in player.game.world.briefing


async def test_last_words_are_heard_before_the_ship_is_seen_to_go():
    game = duel("set gaff.commander Vex", "set gaff.hull 1", "dice 19")
    async with playing(game, (140, 45), Pace.FULL, resumed=True) as player:
        order(player, "phasers gaff 1")
        heard = next(frame for frame in film(player) if "Vex (Gaff): “" in frame)
        assert "is destroyed!" not in heard


async def test_what_cannot_be_chosen_gives_way_to_an_options_worth():
    async with playing(at("hel").game, (136, 41)) as player:
        assert "their DC 16 to 19" in player.text
