"""The extra actions on a deck: aiming, and pinning someone down."""

from dataclasses import replace

import pytest

from rules.base.words import Refused
from rules.mechanics.attacks import shot_test
from rules.mechanics.rolls import total_of
from scenarios.loading import load
from tests.decks import scenario
from tests.rules.away.test_deck_autopilot import SENTRY, turn_of
from tests.table import Table


def with_extras(picture, extra="", **sheets):
    return Table('extras = ["aim", "pin"]\n' + scenario(picture, extra=extra, **sheets), autopilot="none")


def needs(table, shooter, target, action="fire"):
    """What the dice must show."""
    world = table.game.world
    test = shot_test(world, world.people[shooter], world.people[target], action=action)
    return total_of(test.against) - total_of(test.parts)


def play(table, *lines):
    for line in lines:
        table.play(line)


@pytest.mark.parametrize("line", ["aim", "pin n"])
def test_they_are_off_unless_listed(line):
    with pytest.raises(Refused, match="extra action"):
        Table(scenario("A....N"), autopilot="none").game.submit(line)


def test_an_aim_helps_shots_and_volleys_but_no_burst_until_the_next_round_ends():
    table = with_extras("A....N")
    play(table, "aim", "pass")
    assert [needs(table, "a", "n", each) for each in ("fire", "concentrate", "autofire")] == [-1, -1, 2]
    play(table, "pass", "pass")
    assert needs(table, "a", "n") == 2


def test_a_pin_ignores_cover_does_no_harm_and_lasts_until_the_next_round_ends():
    table = with_extras("A....No")
    play(table, "pass", "move 6,0", "pass")
    assert (needs(table, "a", "n"), needs(table, "n", "a")) == (4, 3)
    play(table, "dice 2 1 1", "pin n", "pass")
    assert (needs(table, "a", "n"), needs(table, "n", "a")) == (1, 6)
    assert table.game.world.people["n"].ground.stun == 0
    play(table, "pass", "pass")
    assert (needs(table, "a", "n"), needs(table, "n", "a")) == (4, 3)


def test_a_pin_that_misses_does_nothing():
    table = with_extras("A....N")
    play(table, "dice 1 1 1", "pin n")
    assert needs(table, "a", "n") == 2


def test_those_who_wait_for_a_volley_may_aim_but_not_pin():
    table = with_extras("AB...N", n=SENTRY)
    table.play("coordinate b")
    with pytest.raises(Refused, match="waiting for A"):
        table.game.submit("pin n")
    assert turn_of(table) == ["aim"]


def test_someone_nearly_down_dodges_while_they_wait():
    table = with_extras("AB...N")
    play(table, "set b.wounds 10", "coordinate b")
    assert turn_of(table) == ["dodge"]


@pytest.mark.parametrize(("haze", "verb"), [(0, "fire"), (5, "pin")])
def test_a_poor_shot_pins_only_an_enemy_who_is_hard_to_hit(haze, verb):
    table = with_extras("ABC....N", a="skills.energy_weapon = 1, speed = 0")
    table.play(f"affect n haze on dc={haze}")
    assert turn_of(table) == [f"{verb} n"]


@pytest.mark.parametrize("name", ["doorkeeper", "hull-walk", "long-gallery"])
def test_the_fights_on_foot_have_the_crew_of_those_in_space(name):
    def sheets(person):
        return person.name, person.bridge, replace(person.ground, armor=0, weapon="", carries=[])

    def crew(world):
        return {id: sheets(each) for id, each in world.people.items() if each.side == "players" and not each.autopilot}

    assert crew(load(name).world) == crew(load("border-patrol").world)
