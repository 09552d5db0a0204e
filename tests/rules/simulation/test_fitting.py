"""Fitting a fight to a difficulty. `tests.benchmarks.fitting` measures how near it comes."""

from copy import deepcopy

import pytest

from rules.engine import codec
from rules.simulation import fitting
from rules.simulation.fights import Arena
from rules.simulation.fitting import fit
from rules.simulation.opposition import NOTCHES, adjusted, changes
from rules.state.difficulty import Difficulty
from rules.story.reserves import Reserves
from scenarios.loading import load, parse
from tests.benchmarks.balance import SCENARIOS
from tests.rules.simulation.test_report import DUEL


def test_a_walkover_is_made_hard_and_the_world_is_left_alone():
    world = parse(DUEL + "hull = 30\nshields = 10\n", "duel.toml").world
    before = deepcopy(world)
    found = fit(world, Difficulty.HARD)
    assert world == before
    found.apply(world)
    assert 0.35 < Arena(world).wins(99, range(120)).bit_count() / 120 < 0.65
    assert f"hull 30 → {world.ships['theirs'].hull}," in world.notes[-1]


def test_it_says_when_no_enemy_would_do(monkeypatch):
    monkeypatch.setattr(fitting, "BUDGET", 300_000)
    found = fit(
        parse(DUEL + '[objectives.late]\ntext = "Late"\nfailed = "round > 1"\nmet = "round > 2"', "duel.toml").world,
        Difficulty.EASY,
    )
    assert not found.reached
    assert found.verdict.startswith("Could not get this fight to easy (90%)")


def test_a_fight_too_long_to_finish_is_left_as_written(monkeypatch):
    monkeypatch.setattr(fitting, "BUDGET", 5000)
    world = load("long-gallery").world
    found = fit(world, Difficulty.HARD)
    assert (found.reached, found.notch, found.changes) == (False, 0, [])
    assert "too large" in found.verdict
    assert fit(world, Difficulty.HARD, cancelled=lambda: True) is None


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_last_notches_touch_only_the_enemy_and_leave_a_game_that_plays_and_saves(name):
    world = load(name).world
    assert (adjusted(world, 0), changes(world, 0)) == (world, [])
    for notch in (-NOTCHES, NOTCHES):
        after = adjusted(world, notch)
        for old, new in ((world.ships, after.ships), (world.people, after.people)):
            assert all(new[id] == each for id, each in old.items() if each.side in ("players", "neutral"))
        assert changes(world, notch)
        assert codec.unpack_world(codec.pack_world(after)) == after
        assert Arena(after).begin(0, 0).world.round == 1


@pytest.mark.parametrize(("start", "hull", "full"), [('hull" = "-50"', 13, 38), ('max-hull" = 200', 38, 100)])
def test_a_starting_value_of_any_form_is_scaled_with_the_sheet(start, hull, full):
    world = adjusted(parse(f'{DUEL}[start]\n"theirs.{start}', "duel.toml").world, -18)
    ship = Arena(world).begin(0, 0).world.ships["theirs"]
    assert (ship.hull, ship.max_hull) == (hull, full)


def test_hostile_reserves_and_opening_damage_follow_but_allies_do_not():
    later = """
[ships.friend]
like = "raider"
side = "players"
reserve = true
[ships.foe]
like = "raider"
side = "others"
reserve = true
[events.both]
do = ["add friend", "add foe"]
[start]
"theirs.hull" = 60
"""
    world = adjusted(parse(DUEL + later, "duel.toml").world, -18)
    assert [Reserves(world.story.reserves).recruit(each).ship.hull for each in ("friend", "foe")] == [30, 15]
    assert Arena(world).begin(0, 0).world.ships["theirs"].hull == 30
