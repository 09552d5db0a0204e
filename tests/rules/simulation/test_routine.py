"""Fixed routines, and the search for the best."""

from rules.engine import driver
from rules.simulation import routine_search
from rules.simulation.fights import Arena
from rules.simulation.routine import ENEMY, Pace, Step, moves
from rules.simulation.sharing import in_turn
from rules.simulation.study import Study
from scenarios.loading import load
from tests.rules.simulation.test_report import FIGHTER, GUARD, corridor


def taken(world, seat, *steps):
    turn, names = Arena(world).begin(0, 0), []
    for move in moves(turn, {seat: steps}):
        if turn.actor.id == seat:
            names.append(move.order.name)
        driver.play(turn, move)
    return names


def test_a_seat_takes_the_first_step_that_is_allowed_at_its_pace():
    world = load("border-patrol").world
    for ship in world.ships.values():
        ship.hull = ship.max_hull = ship.shields = ship.max_shields = 300
    steps = (
        Step("pursue", ("nobody",)),
        Step("range", ("talon", "closer"), Pace.ONCE),
        Step("evade", (), Pace.ALTERNATE),
    )
    assert taken(world, "joss", *steps)[:5] == ["range", "evade", "pass", "evade", "pass"]


def test_a_free_step_is_taken_once_in_a_turn_and_the_list_goes_on():
    assert taken(corridor(FIGHTER + GUARD), "ana", Step("setting", ("kill",)), Step("fire", (ENEMY,)))[:2] == [
        "setting",
        "fire",
    ]


def test_the_search_mends_a_list_that_loses(monkeypatch):
    arena, losing = Arena(corridor(FIGHTER + GUARD)), (Step("dodge"),)
    monkeypatch.setattr(routine_search.Habits, "first_list", lambda habits, fights: losing)
    best = routine_search.best_routine(arena, 0, 100, 120, in_turn, lambda played: None)
    assert arena.wins(0, range(40), {"ana": losing}) == 0
    assert arena.wins(0, range(40), best).bit_count() > 10


def test_the_routine_is_chosen_on_other_fights_than_it_is_reported_on(monkeypatch):
    fought, begin = [], Arena.begin
    monkeypatch.setattr(Arena, "begin", lambda arena, seed, number: fought.append(number) or begin(arena, seed, number))
    Study(corridor(FIGHTER + GUARD), 0, 10).play(worth=True)
    assert fought[:20] + fought[-10:] == [*range(10)] * 3
    assert min(fought[20:-10]) == 10
