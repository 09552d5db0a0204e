"""Waiting, shared initiative, things that change hands, and captives."""

from random import Random

import pytest

from rules.base.words import Refused
from rules.story.party import after_the_scene, with_sheets
from scenarios.loading import parse
from tests.endurance import invariants
from tests.endurance.lines import any_line
from tests.table import Table, new_game

HOLD = """
[ships.ours]
like = "frigate"
side = "players"
raised = false
[ships.hulk]
side = "neutral"
hull = 40
[decks.hold]
ship = "hulk"
map = '''
..........#.
..........#.
'''
things = { keycard = "0,1", knife = "1,1", idol = "11,1" }
[weapons.knife]
skill = "primitive_weapon"
damage = "1d6"
[people.ana]
side = "players"
deck = "hold"
at = "0,0"
ground = { initiative = 20, weapon = "rifle" }
[people.ben]
side = "players"
deck = "hold"
at = "1,0"
ground = { initiative = 19 }
[people.thug]
side = "raiders"
deck = "hold"
at = "2,0"
count = 3
ground = { weapon = "knife", things = ["Brass seal"], group = "thugs" }
[people.eng]
ship = "ours"
stations = ["engineering"]
[events.found]
when = "has.keycard"
do = ["narrate A light turns green.", "give ben blade"]
"""


@pytest.fixture
def table():
    table = Table(HOLD)
    table.play("skip ana")
    return table


def test_waiting_changes_only_this_round_and_gives_no_second_move(table):
    table.play("move 0,1; wait ben; expect turn ben; pass; expect turn ana; refuse move 0,0; refuse wait ben; pass")
    table.play("skip eng; pass; expect turn ana; move 0,0")


def test_a_group_rolls_initiative_once():
    assert Table(HOLD).say("log").count("thug") == 1
    world = new_game(HOLD, seed=3).world
    assert len({world.people[f"thug-{n}"].ground.initiative_total for n in (1, 2, 3)}) == 1


def test_things_are_picked_up_handed_over_and_put_down(table):
    assert "A light turns green." in table.play("expect has.keycard false; refuse pick idol; pick keycard")
    table.play("expect ana.things keycard; expect ben.weapon blade; expect turn ben; pick knife")
    table.play("expect ben.carries knife; skip ana; refuse hand rifle thug-1; hand rifle ben; expect ana.weapon none")
    table.play("expect ben.has.rifle true; drop blade; expect ben.weapon none; pick blade; expect ben.weapon blade")


def test_only_the_helpless_can_be_searched_and_the_unseen_is_not_listed(table):
    players = table.as_players()
    table.play("pass; refuse pick brass-seal")
    status = players.say("status")
    assert "On the floor at 0,1: keycard." in status
    assert "idol" not in status and "seal" not in status
    table.play("set thug-1.wounds 99")
    assert "Take the Brass seal from thug 1" in players.say("actions")
    table.play("pick brass-seal; expect ben.has.brass-seal true; expect thug-1.things none")


def test_a_captive_stays_follows_and_is_beamed(table):
    table.play("pass; refuse lead thug-1; surrender thug-1; lead thug-1; move 6,0; expect thug-1.at 5,0")
    assert "thug 1 (thug-1, raiders): at 5,0" in table.as_players().say("status")
    table.play("lead thug-1; run 9,0; expect thug-1.at 5,0; skip eng; refuse beam ours thug-2")
    table.play("dice 19; beam ours thug-1; expect thug-1.aboard ours; expect thug-1.level surrendered")


def test_the_party_keeps_what_it_found_when_its_sheets_are_read_again(table):
    table.play("pick keycard; pick knife")
    party = with_sheets(after_the_scene(table.game.world), after_the_scene(parse(HOLD, "test.toml").world))
    ana, ben = (party.members[each].person.ground for each in ("ana", "ben"))
    assert (ana.things, ben.carries) == (["keycard"], ["knife", "blade"])


@pytest.mark.parametrize("seed", range(3))
def test_random_lines(seed):
    game, rng = new_game(HOLD, seed), Random(seed)
    game.submit("surrender thug-1", gm=True)
    for _ in range(120):
        try:
            invariants.check(game, game.submit(any_line(game, rng), gm=True))
        except Refused:
            continue
