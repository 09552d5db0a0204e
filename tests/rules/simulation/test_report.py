"""The report's arithmetic and its advice."""

from random import Random

import pytest

from rules.simulation.fights import Arena
from rules.simulation.figures import chance, fall, margin_of_a_difference
from rules.simulation.report import report
from rules.simulation.study import Study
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
FIGHTER = (
    '[people.ana]\nlike = "trooper"\nname = "Ana"\nside = "players"\ndeck = "hall"\nat = "1,1"\nground = {speed = 5}\n'
)
MATE = FIGHTER.replace("ana", "bo").replace("Ana", "Bo").replace("1,1", "2,1")
GUARD = '[people.guard]\nlike = "trooper"\nside = "others"\ndeck = "hall"\nat = "8,1"\nground = {speed = 5}\n'
PEA = '[weapons.pea]\nskill = "energy_weapon"\ndamage = "0"\nranges = [2, 10, 25, 50]\n'
WALL = GUARD.replace("speed = 5", 'speed = 0, armor = 99, weapon = "pea"') + PEA
FIVE_ROUNDS = '[objectives.last]\ntext = "Last"\nmet = "round > 5"\n'


def corridor(people):
    return parse(f'[decks.hall]\nmap = """\n##########\n#........#\n##########\n"""\n{people}', "hall.toml").world


def test_intervals_match_the_worked_examples_of_wilson_and_newcombe():
    assert chance(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert chance(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert margin_of_a_difference(0.9, 0.3, 10) == pytest.approx((0.8090 - 0.1705) / 2, abs=1e-4)


def test_the_interval_of_a_fall_holds_the_truth_as_often_as_it_claims():
    random, held = Random(0), 0
    for _ in range(400):
        won = [random.random() < 0.7 for _ in range(500)]
        again = [random.random() < (0.6 if each else 0.1) for each in won[:200]]
        won, again = (sum(each << number for number, each in enumerate(results)) for results in (won, again))
        found = fall(won, 500, again, 200)
        held += found.low < 0.7 - (0.7 * 0.6 + 0.3 * 0.1) < found.high
    assert 0.92 < held / 400 < 0.98


def test_tallies_add_up_alike_however_the_fights_are_shared_out():
    arena = Arena(load("ambush").world)
    parts = arena.play(3, range(4, 10)) + arena.play(3, range(4))
    assert parts == arena.play(3, range(10)) != arena.play(4, range(10))


def test_worth_is_the_fall_in_wins_when_a_seat_only_passes():
    world = load("border-patrol").world
    found = report(Study(world, 0, 20).play(worth=True))
    without = Arena(world).wins(0, range(20), {"tamsin": ()}).bit_count()
    worth = next(seat.worth for seat in found.seats if seat.id == "tamsin")
    assert 20 * worth.share == pytest.approx(found.wins["players"] - without)
    assert worth.share > 0
    assert 20 * found.routine.wins == pytest.approx(Arena(world).wins(0, range(20), found.routine.lists).bit_count())


def test_replays_stop_once_they_are_as_precise_as_all_the_runs_on_other_dice():
    fights = {}
    study = Study(
        corridor(FIGHTER + GUARD),
        0,
        400,
        progress=lambda doing, played, _: fights.update({doing: fights.get(doing, 0) + played}),
    )
    wins = study.play(worth=True).tally.wins("players") / 400
    assert fights["Without Ana"] < fights["Fighting"] == 400
    assert study.worth["ana"].margin <= 1.03 * margin_of_a_difference(wins, wins - study.worth["ana"].share, 400)


def seats_in(world, runs=5):
    return {seat.id: seat for seat in report(Study(world, 0, runs).play()).seats}


def test_rounds_spent_down_are_idle_and_falling_before_a_second_turn_is_counted():
    def falling_in(round):
        fall = f'[events.fall]\nwhen = "round = {round}"\ndo = "set ana.wounds 99"\n'
        return seats_in(corridor(FIGHTER + MATE + WALL + FIVE_ROUNDS + fall))

    early, late = falling_in(2), falling_in(3)
    assert (early["ana"].turns, early["ana"].down, early["ana"].out_early) == (5, pytest.approx(5 / 6), 1)
    assert (late["ana"].turns, late["ana"].down, late["ana"].out_early) == (10, pytest.approx(4 / 6), 0)
    assert (early["bo"].down, early["bo"].out_early) == (0, 0)


def test_dodging_for_want_of_a_shot_is_waiting_and_is_still_the_commonest_action():
    unarmed = FIGHTER.replace("speed = 5", 'speed = 0, weapon = "blade", carries = []')
    harmless = GUARD.replace("speed = 5", 'speed = 0, weapon = "pea"') + PEA
    ana = seats_in(corridor(unarmed + harmless + FIVE_ROUNDS))["ana"]
    assert (ana.commonest, ana.repeats, ana.waiting, ana.idle, ana.actions) == ("dodge", 1, 1, 1, {})


def test_a_turn_given_to_a_volley_is_not_idle_and_boarders_who_take_a_ship_are_not_out():
    assert seats_in(load("doorkeeper").world)["imre"].actions["volley"] > 0
    world = load("cutting-out").world
    for each in world.people.values():
        each.ground.armor = 99 if each.side == "players" else 0
    world.ships["resolute"].hull = world.ships["resolute"].max_hull = 999
    world.people["davit"].stations = []
    marine = seats_in(world)["davit"]
    assert (marine.out_early, marine.down) == (0, 0)
    assert marine.waiting > 0.3, "they have no turn until they beam over"


def test_it_says_who_will_be_bored_and_its_remedy_works():
    def shields(text):
        world = parse(text, "duel.toml").world
        found = report(Study(world, 0, 30).play())
        return next(seat.idle for seat in found.seats if seat.id == "imre"), " ".join(found.advice)

    idle, words = shields(DUEL)
    assert f"Imre (Shields) will be bored: nothing useful to do on {idle:.0%} of turns. List `restore`" in words
    assert shields(f'extras = ["restore"]\n{DUEL}')[0] < idle / 2
