"""Quick forms of the figures in docs/balance.md. A target fails only when the few fights played here rule it out."""

import pytest

from rules.simulation import advice
from rules.simulation.fights import Arena
from rules.simulation.figures import BORED, REPETITIVE, chance, mean
from rules.simulation.report import report
from rules.simulation.study import Study
from scenarios.library.catalog import files
from scenarios.loading import load
from tests.benchmarks.balance import SCENARIOS, wins_without
from tests.benchmarks.rivals import SEED, SIDES, RandomPlay, Routine, match, mirror

SLOW = {"cutting-out": 30, "doorkeeper": 16, "hull-walk": 16, "long-gallery": 8}
IDLE_NOISE = 0.05
REPEAT_NOISE = 0.1


def test_every_bundled_fight_is_measured():
    """An episode, or a place to explore in calm, is not one fight."""
    worlds = {name: load(name).world for name in files("scenarios", bundled=True) if name != "tutorial"}
    assert set(SCENARIOS) == {name for name, world in worlds.items() if not world.episode and not world.calm}


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_keeps_to_its_odds_its_length_and_its_players(name):
    world = load(name).world
    found = report(Study(world, 0, SLOW.get(name, 60)).play())
    wins = found.chances["players"]
    assert wins.high > advice.WIN_CHANCE[0] and wins.low < advice.WIN_CHANCE[1]
    assert found.chances["draw"].low < advice.MOST_DRAWS
    assert advice.ROUNDS[0] <= mean(found.rounds) <= advice.ROUNDS[1]
    assert [seat.id for seat in found.seats if seat.stations and seat.idle > BORED + IDLE_NOISE] == []
    if not world.decks:
        assert [seat.id for seat in found.seats if seat.repeats > REPETITIVE + REPEAT_NOISE] == []
    if found.dealt and not world.at_warp:
        assert min(found.dealt["phaser"], found.dealt["torpedo"]) > 0.2


@pytest.mark.parametrize(
    ("name", "action"),
    [
        ("rescue", "cover"),
        ("silence", "ewar"),
        ("escape", "emergency-warp"),
        ("cutting-out", "beam"),
    ],
)
def test_a_scenario_is_mostly_lost_without_the_action_that_it_turns_on(name, action):
    assert wins_without(Arena(load(name).world), action, 15) <= 6


def test_reading_the_enemy_is_worth_a_fifth_of_the_fights():
    arena, fights = Arena(load("border-patrol").world), 40
    assert arena.wins(SEED, range(fights)).bit_count() - wins_without(arena, "read", fights) >= fights / 5


@pytest.mark.parametrize(("name", "seat", "action"), [("silence", "bram", "reroute"), ("warp-duel", "tamsin", "lock")])
def test_reroute_and_lock_each_have_a_scenario(name, seat, action):
    world = load(name).world
    found = report(Study(world, 0, 20).play())
    assert next(each for each in found.seats if each.id == seat).actions[action] > 0.1


@pytest.mark.parametrize(("rival", "fights", "least"), [(RandomPlay, 60, 0.95), (Routine, 150, 0.65)])
def test_the_autopilot_beats_its_rivals_in_mirrored_ships(rival, fights, least):
    assert match(mirror(), rival(), fights)["won"] >= least * fights


def test_mirrored_ships_win_equally_often():
    tally = mirror("warship-officers").play(0, range(400))
    first, second = (tally.wins(side) for side in SIDES)
    even = chance(first, first + second)
    assert even.low < 0.5 < even.high
