"""The report's arithmetic and its advice."""

import pytest

from rules.simulation.fights import Arena
from rules.simulation.figures import chance, fall
from rules.simulation.report import report
from scenarios.loading import load, parse

DUEL = """
[ships.ours]
like = "cruiser"
side = "players"
officers = "resolute"
[ships.theirs]
like = "cruiser"
side = "others"
"""


def test_intervals_match_the_worked_examples_of_wilson_and_newcombe():
    assert chance(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert chance(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert fall(9, 3, 10) == pytest.approx((0.6, 0.1705, 0.8090), abs=1e-4)


def test_tallies_add_up_alike_however_the_fights_are_shared_out():
    arena = Arena(load("ambush").world)
    parts = arena.play(3, range(4, 10))
    parts.add(arena.play(3, range(4)))
    assert parts == arena.play(3, range(10)) != arena.play(4, range(10))


def test_a_benched_seat_only_passes_and_its_worth_is_the_fall_in_wins():
    world = load("border-patrol").world
    arena = Arena(world)
    full, benched = arena.play(0, range(30)), arena.play(0, range(30), "tamsin")
    assert {action for seat, action, _ in benched.turns if seat == "tamsin"} == {"pass"}
    worths = {seat.id: seat.worth for seat in report(world, full, {"tamsin": benched}).seats if seat.worth}
    assert list(worths) == ["tamsin"]
    assert 30 * worths["tamsin"].share == pytest.approx(full.wins("players") - benched.wins("players"))
    assert worths["tamsin"].share > 0


def test_it_says_who_will_be_bored_and_its_remedy_works():
    def shields(text):
        world = parse(text, "duel.toml").world
        found = report(world, Arena(world).play(0, range(30)), {})
        return next(seat.idle for seat in found.seats if seat.id == "imre"), " ".join(found.advice)

    idle, words = shields(DUEL)
    assert f"Imre (Shields) will be bored: nothing useful to do on {idle:.0%} of turns. List `restore`" in words
    assert shields(f'extras = ["restore"]\n{DUEL}')[0] < idle / 2
