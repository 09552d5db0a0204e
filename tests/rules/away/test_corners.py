"""Closed corners, passing people, and where those whom the GM adds stand."""

import pytest

from tests.table import CASES, Table

BAY = """
[decks.bay]
generator = "3,3"
map = '''
###########
#*..#.....#
#..#....#.#
#.#.......#
##........#
###########
#.........#
###########
'''
[people]
ana = { side = "players", deck = "bay", at = "2,2", ground = { initiative = 20, weapon = "rifle" } }
ben = { side = "players", deck = "bay", at = "2,6", ground.initiative = 10 }
foe = { side = "raiders", deck = "bay", at = "3,3", ground.initiative = 1 }
"""


@pytest.mark.parametrize(
    "script",
    [
        "refuse fire foe; refuse strike foe; refuse sabotage; set foe.at 9,4; refuse move 3,3",
        "set foe.at 9,4; set ben.at 3,3; set ben.wounds 1; refuse aid ben",
        "set foe.at 9,4; set bay.gravity false; refuse leap 3,3; jump se; pass; expect ana.at 2,2",
        "set ana.at 7,2; set foe.at 9,4; move 8,1; expect ana.at 8,1",
        "set ana.at 1,6; set foe.at 4,6; refuse move 2,6; refuse move 5,6; move 3,6; expect ana.at 3,6",
        "add guard 2 raiders bay 9,4; expect guard-1.at 9,4; expect guard-2.at 8,3",
        "refuse add guard 1 raiders bay 0,0; refuse add guard 1 raiders bay 40,1; refuse add scout 1 raiders far 1,1",
        "add guard 1 raiders bay; expect guard.at 9,6; add marine 1 players bay; expect marine.at 1,1",
    ],
)
def test_on_a_deck_with_a_diagonal_wall(script):
    Table(BAY).play(script)


def test_autofire_does_not_walk_through_a_closed_corner():
    table = Table(BAY.replace("rifle", "submachine-gun"))
    table.play("set ana.at 1,1; set foe.at 2,2; dice 6 5; autofire foe")
    assert "closed corner" in table.play("refuse answer 3,3") + table.play("refuse answer 4,4")
    table.play("answer 3,1")


def test_an_objective_does_not_decide_a_fight_while_a_vital_deck_is_pending():
    party = (CASES / "party.toml").read_text("utf-8")
    table = Table(f'{party}\n[objectives.win]\ntext = "Beat the warder"\nmet = "not warder.active"\n')
    table.play("set quill.deck hold; hurt warder 99; expect winner none; skip quill; pass")
    table.play("expect hulk.status surrendered; expect winner players")
