"""Play outside initiative, with ships, with no map, and with nobody at the table."""

from random import Random

import pytest

from rules.base.words import Refused
from rules.simulation.fights import Arena
from scenarios.loading import parse
from tests.endurance import invariants
from tests.endurance.lines import any_line
from tests.table import Table, new_game

ROOMS = """
calm = true
[decks.lab]
charted = false
map = '''
#################
#...#.......#...#
#...+.......+...#
#...#.......#...#
#################
'''
[decks.lab.areas.hall]
from = "7,1"
to = "8,3"
text = "Frost on the walls."
[people.ana]
side = "players"
deck = "lab"
at = "1,2"
ground = { weapon = "rifle", coordination = 6, armor = 30 }
[people.ben]
side = "players"
deck = "lab"
at = "1,1"
[people.warden]
side = "raiders"
deck = "lab"
at = "15,1"
"""
CHARTED = ROOMS.replace("charted = false", "")
ALONE = """
[ships.ours]
like = "frigate"
side = "players"
[ships.hulk]
side = "neutral"
hull = 40
[decks.hold]
ship = "hulk"
map = "*....."
[people.cap]
ship = "ours"
stations = ["captain", "helm", "tactical"]
[people.eng]
ship = "ours"
stations = ["engineering", "shields", "sensors"]
"""
TALK = """
calm = true
[people.ana]
side = "players"
[people.envoy]
side = "neutral"
"""


def test_a_game_that_would_be_decided_at_once_starts_calm():
    Table(ALONE).play("expect calm true; expect winner none; expect order none; expect turn cap; end players")


def test_an_enemy_that_arrives_as_the_game_begins_makes_it_an_ordinary_fight():
    table = Table(ALONE + '[events.ambush]\nwhen = "round = 1"\ndo = "add frigate 1 pirates"')
    table.play("expect calm false")
    table.play(f"remove {list(table.game.world.ships)[-1]}; expect winner players")


def test_a_hostile_ship_breaks_the_calm_and_its_going_restores_it():
    table = Table(ALONE)
    table.play("as eng; add frigate 1 pirates; expect calm false; expect round 1")
    assert table.get("order") != "none"
    table.play(f"remove {list(table.game.world.ships)[-1]}; expect calm true; expect winner none; expect turn eng")


def test_delays_resolve_at_once():
    table = Table(ALONE)
    table.play("set ours.raised true; as eng; dice 1; shields down; expect ours.raised false")
    table.play("as cap; warp; expect ours.status warped; expect winner draw")


def test_a_failed_beam_is_tried_again_and_the_bridge_never_has_to_pass():
    table = Table(ALONE)
    table.play("set ours.raised false; as eng; dice 1; beam hold eng; dice 19; beam hold eng; expect turn eng")
    table.play("move 5,0; move 1,0; expect eng.at 1,0; expect segment 0; as eng-relief; dice 19; beam ours eng")
    table.play("expect eng.deck none; expect calm true")


def test_real_dice_and_an_override_work_in_calm():
    table = Table(ALONE, table_dice=True)
    table.play("expect question none; set ours.raised false; as eng; beam hold cap; expect question dice; answer 1")
    table.play("expect cap.deck none; override 30; expect cap.deck hold; undo; expect cap.deck none")


def test_a_move_stops_where_a_text_is_read_and_the_team_stays_behind():
    table = Table(CHARTED)
    assert "Frost on the walls." in table.play("march 11,2; expect ana.at 7,2; expect ben.at 6,2")
    table.play("march 13,2; expect lab.square.12,2 open-door; expect calm false; expect ben.at 10,2")


def test_someone_who_stands_at_a_door_opens_it_for_the_mover():
    Table(CHARTED).play("as ben; move 3,2; as ana; move 6,2; expect ana.at 6,2; expect lab.square.4,2 open-door")


def test_someone_hidden_starts_no_fight_by_seeing_an_enemy():
    Table(CHARTED).play(
        "set ana.hidden true; set ana.at 13,3; expect calm true; set ana.hidden false; expect calm false"
    )


def test_people_on_no_map_can_act():
    table = Table(TALK)
    table.play("dice 10; attempt communication charisma 12 greets the envoy; pass; expect turn ana")
    assert "Calm: ana acts" in table.say("status")
    table.play("fight; expect calm true; expect winner none")


def test_objectives_and_events_run_in_calm():
    story = (
        '[objectives.wait]\ntext = "Wait"\nmet = "events.bell"\n[events.bell]\nwhen = "round > 2"\ndo = "narrate Dong."'
    )
    table = Table(TALK + story)
    table.play("pass; pass; linger; expect winner none; linger; expect winner players")
    assert new_game(TALK + story, autopilot="all").world.winner == "players"


def test_effects_last_until_time_passes():
    Table(TALK).play("affect ana dazed 1; pass; pass; expect ana.effects dazed; linger; expect ana.effects none")


def test_an_action_from_a_file_can_start_a_fight():
    table = Table(ALONE + '[actions.taunt]\nsuccess = ["set flags.rude 1", "fight"]')
    table.play("do taunt; expect flags.rude 1; expect calm false")


def test_the_autopilot_waits_while_a_person_has_anyone_to_play():
    ally = ROOMS.replace('at = "1,2"', 'at = "1,2"\nautopilot = true')
    Table(ally, autopilot="enemies").play("expect turn ben; as ana; expect turn ana; expect ana.at 1,2")


@pytest.mark.parametrize("scenario", [ROOMS, ALONE], ids=["deck", "ship"])
def test_the_autopilot_plays_a_calm_game_to_its_end(scenario):
    world = Arena(parse(scenario, "test.toml").world).fight(1, 0)
    assert (world.winner, world.round < 20) == ("players", True)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("scenario", [ROOMS, ALONE, TALK], ids=["deck", "ship", "talk"])
def test_random_lines(scenario, seed):
    game, rng = new_game(scenario, seed, "enemies" if seed else "none", table_dice=seed == 2), Random(seed)
    for _ in range(120):
        try:
            invariants.check(game, game.submit(any_line(game, rng), gm=True))
        except Refused:
            continue
