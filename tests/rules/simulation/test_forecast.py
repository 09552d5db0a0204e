from copy import deepcopy

from rules.simulation.forecast import forecast
from scenarios.loading import load


def test_a_forecast_follows_the_fight_and_leaves_the_world_alone():
    world = load("border-patrol").world
    for ship in world.ships.values():
        if ship.side != "players":
            ship.hull = ship.shields = 1
    before = deepcopy(world)
    found = forecast(world, seconds=60, runs=20)
    assert (found.runs, found.difficulty) == (20, "walkover")
    assert found.rounds < 4
    assert world == before


def test_a_forecast_out_of_time_has_one_fight_and_a_cancelled_one_has_none():
    world = load("border-patrol").world
    assert forecast(world, seconds=0).runs == 1
    assert forecast(world, cancelled=lambda: True) is None
