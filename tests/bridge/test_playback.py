"""Turns as they are played out, against a clock that the test moves."""

from random import Random

import pytest

from bridge import pace
from bridge.pace import Pace
from bridge.tui.game.playback.cues import cut
from bridge.tui.game.playback.timing import ENDINGS, timed
from bridge.tui.viewscreen.moment import Kind
from rules.base.acts import Act
from rules.base.events import Deed
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from rules.knowledge.sight import as_seen
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import load
from tests.benchmarks.screens import FLEET
from tests.endurance.lines import try_line
from tests.endurance.wandering import SCENARIOS
from tests.filming import frames
from tests.screens import playing
from tests.table import BRIDGE, new_game
from tests.twins import spend_unseen_turns, twins

DUEL = """
title = "Duel"
[ships.ours]
like = "cruiser"
name = "Resolute"
side = "players"
officers = "resolute"
raised = true
[ships.gaff]
like = "raider"
name = "Gaff"
side = "pirates"
"""


def bundled(name, seed=3):
    return Game(Memory(), FileLibrary(), seat_table(load(name).world, seed))


def pass_until(game, who):
    for _ in range(12):
        if game.world.actor != who:
            game.submit("pass", gm=True)
    assert game.world.actor == who


def duel(*rulings):
    """Tamsin is up, at Tactical."""
    game = new_game(DUEL)
    pass_until(game, "tamsin")
    for line in rulings:
        game.submit(line, gm=True)
    return game


def cells(player):
    canvas = player.app.screen.surface.canvas
    return canvas.marks, canvas.inks


def order(player, line):
    player.tap(":")
    player.type(line)


def film(player, step=0.1):
    return [player.text for _ in frames(player, step)]


@pytest.mark.parametrize(
    ("name", "size"),
    [("ambush", (80, 24)), ("rescue", (110, 34)), ("chase", (140, 45)), ("hull-walk", (140, 45)), ("escape", (90, 40))],
)
async def test_a_playback_ends_on_the_screen_that_no_playback_gives(name, size):
    seen, played = {}, 0
    for chosen in (Pace.OFF, Pace.FULL):
        async with playing(bundled(name), size, chosen) as player:
            seen[chosen] = []
            for step in range(6):
                order(player, "accept") if step else player.tap("enter")
                played += len(film(player, 0.4))
                if chosen is Pace.OFF:
                    player.app.screen._end_flash()
                seen[chosen].append(cells(player))
            assert not player.app.screen.projector.running
    assert played > 10
    assert seen[Pace.FULL] == seen[Pace.OFF]


@pytest.mark.parametrize("seed", range(3))
async def test_twin_games_play_out_in_the_same_frames(seed):
    pair, films = twins(seed, "ambush"), []
    spend_unseen_turns(*pair, Random(seed))
    for game in pair:
        try_line(game, "secret affect all SECRET off")  # a roll's sum must add up, so it would show there
        async with playing(game, (110, 34), Pace.FULL, resumed=True) as player:
            order(player, "attempt science intelligence 10 a ruse")
            films.append([cells(player) for _ in frames(player, 0.2)])
    assert len(films[0]) > 3
    assert films[0] == films[1]


async def test_a_ship_shows_its_class_only_once_it_is_scanned():
    shown = []
    for picture in ("raider", "liner"):
        game = new_game(f'{DUEL}picture = "{picture}"')
        pass_until(game, "noor")
        game.submit("dice 15", gm=True)
        async with playing(game, (140, 45), resumed=True) as player:
            before = cells(player)
            order(player, "scan gaff")
            while game.question:
                order(player, "accept")
            player.tap("1")
            shown.append((before, cells(player)))
    assert shown[0][0] == shown[1][0]
    assert shown[0][1] != shown[1][1]


@pytest.mark.parametrize("name", [*SCENARIOS, "fleet"])
def test_no_step_keeps_the_table_waiting_or_flashes(name):
    game = new_game(FLEET, autopilot="enemies") if name == "fleet" else bundled(name)
    for _ in range(3 if name == "fleet" else 25):
        if game.world.winner:
            break
        events = list(as_seen(game.submit("accept"), gm=False))
        for chosen, limit in ((Pace.FULL, 4), (Pace.BRISK, 2)):
            cues = timed(cut(events, {}), chosen, reserved=0.5)
            assert sum(each.seconds for each in cues) + 0.5 <= limit
            assert sum(each.seconds for each in cues if each.own and each.kind not in ENDINGS) <= 1.5
            assert all(each.seconds >= 1 / 3 for each in cues)
            losses = [each for each in events if isinstance(each, Deed) and each.act is Act.DESTROYED and not each.who]
            assert not losses or Kind.DESTROY in [each.kind for each in cues]


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_the_gunner_sees_the_kill_before_the_debrief_and_the_log_waits(size):
    game = duel("set gaff.hull 1", "set gaff.shields 0", "dice 18")
    async with playing(game, size, Pace.FULL, resumed=True) as player:
        player.tap("p")
        assert game.world.winner
        shown = film(player)
        assert "Gaff takes" not in shown[0]
        assert "Gaff is destroyed!" not in next(each for each in shown if "Gaff takes" in each)
        assert "Gaff is destroyed!" in shown[-1]
        assert all("5 TACTICAL" in each and "Debrief" not in each for each in shown)
        assert "Debrief: Victory" in player.text


async def test_the_opening_damage_waits_for_the_briefing_and_drains_the_bar():
    mined = f'briefing = "A distress call."\n{BRIDGE}\n[events.mine]\nwhen = "round >= 1"\ndo = "damage resolute 30"'
    async with playing(new_game(mined), (80, 24), Pace.FULL) as player:
        assert "distress call" in player.text and "takes" not in player.text
        player.tap("enter")
        shown = film(player, 0.05)
        hulls = [next(left for left in range(61) if f" {left}/60" in each) for each in shown if "/60" in each]
        assert hulls[0] == 60 and hulls[-1] == player.game.world.ships["resolute"].hull == 30
        assert hulls == sorted(hulls, reverse=True) and len(set(hulls)) > 4


async def test_any_key_skips_and_does_nothing_else_even_if_it_is_held():
    async with playing(duel(), (80, 24), Pace.FULL, resumed=True) as player:
        player.tap("p")
        step = player.game.store.cursor
        assert "Any key skips" in player.text
        player.tap("u", gap=0.2)
        player.tap(*"uuu", gap=0.03)
        assert player.game.store.cursor == step and not player.app.screen.projector.running
        player.tap("u")
        assert player.game.store.cursor == step - 1 and not player.app.screen.projector.running


async def test_whose_turn_it_is_shows_large_and_costs_no_key():
    game = duel("set imre.player Sam")
    pass_until(game, "imre")
    game.undo()
    async with playing(game, (80, 24), Pace.FULL, resumed=True) as player:
        player.tap("space")
        assert "Sam's turn as Imre · Shields" in player.text and "█" in player.text
        step = game.store.cursor
        player.tap("space")
        assert game.store.cursor == step + 1


async def test_what_we_lost_since_a_players_last_turn_stays_on_screen():
    game = duel()
    game.submit("pass", gm=True)
    game.submit("damage ours 7 hull", gm=True)
    pass_until(game, "tamsin")
    async with playing(game, (80, 24), resumed=True) as player:
        assert "1 hit on us: hull −7  while Tamsin waited" in player.text
        player.tap("space")
        pass_until(game, "tamsin")
        player.tap("5")
        assert "on us" not in player.text


async def test_on_a_deck_people_walk_and_shots_fly():
    async with playing(bundled("long-gallery"), (140, 45), Pace.FULL) as player:
        player.tap("enter")
        shown = film(player)
        for _ in range(8):
            order(player, "accept")
            shown += film(player)
        assert len({each.count("∙∙") for each in shown}) > 3
        assert any("⠀" < mark <= "⣿" for each in shown for mark in each)


async def test_the_pace_is_in_the_menu_and_is_remembered():
    async with playing(duel(), pace=None, resumed=True) as player:
        assert player.app.pace is Pace.FULL
        await player.choose("pace")
        assert "Pace: brisk" in player.text
    assert pace.remembered() is Pace.BRISK
