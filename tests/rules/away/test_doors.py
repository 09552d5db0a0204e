"""Doors, areas, and maps as people type them."""

import pytest

from scenarios.loading import ScenarioError, parse
from tests.decks import fight, scenario

ROOMS = "######### #A..+..N# #B..#...# #########"
AREA = '[decks.hall.areas.inner-hall]\nfrom = "6,2"\nto = "5,1"\ntext = "It smells of ozone."\n'


def rows_of(picture):
    return (
        parse(f'[decks.bay]\nmap = """{picture}"""\n[people.a]\nside = "players"\ndeck = "bay"\nat = "2,1"', "t.toml")
        .world.decks["bay"]
        .rows
    )


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("\n####\n#..###\n#....#\n", "###### #..### #....#"),
        ("\n      ##\n    # . +\n", "##### ##.#+"),
        ("#..#\n    #..#\n\n\t#..#  \n  ", "#..# #..# #..#"),
        ("\r\n\t.\r\n\t=+/\r\n", ".## =+/"),
    ],
)
def test_spaces_and_short_rows_are_wall_and_indentation_is_nothing(typed, rows):
    assert rows_of(typed) == rows.split()


def test_a_faulty_area_is_reported_with_its_place():
    with pytest.raises(ScenarioError) as error:
        parse(scenario(ROOMS, extra='[decks.hall.areas.x]\nto = "50,1"\n'), "t.toml")
    assert "areas.x.from" in str(error.value) and "50,1 is off the map" in str(error.value)


def test_an_areas_text_is_read_once_and_only_for_the_players_people():
    table = fight(ROOMS, extra=AREA)
    table.play("skip n; move 5,1; run 7,1; expect hall.entered.inner-hall false")
    assert "ozone" not in table.as_players().say("status") + table.as_players().say("get hall.entered.inner")
    assert "ozone" in table.play("move 3,1; open 4,1; run 7,2; expect hall.entered.inner-hall true")
    assert "ozone" not in table.play("skip a; move 6,2")
    assert "A is in inner-hall. It smells of ozone." in table.as_players().say("status")


@pytest.mark.parametrize(
    ("picture", "line", "reason"),
    [
        (ROOMS, "move 5,1", "a closed door is in the way, at 4,1"),
        (ROOMS, "move 4,1", "4,1 is a closed door"),
        ("A.N..", "move 4,0", "N is in the way, at 2,0"),
        ("A......N", "move 6,0", "the way to 6,0 is 6 m, and A moves 5 m"),
        ("A#.N", "move 2,0", "no known way leads to 2,0"),
        ("+A..+N", "open 4,0", "the door at 4,0 is 3 m away"),
        ("+A..+N", "open 2,0", "2,0 is floor, and not a door"),
        ("A#N #+. ...", "open 1,1", "no closed door is within 1 m"),
    ],
)
def test_a_refusal_says_what_is_in_the_way(picture, line, reason):
    assert fight(picture).say(line) == f"error: {reason}."


def test_a_door_that_moves_out_of_sight_stays_as_it_was_last_seen():
    table = fight("A.#... ..#+#. ....#N")
    players = table.as_players()
    table.play("set a.at 0,0; set n.at 4,0; skip n; open 3,1; expect hall.square.3,1 open-door; move 5,2; pass")
    assert players.get("hall.square.3,1") == "door" and "3,1" not in players.say("log")
    players.play("move 3,2; expect hall.square.3,1 open-door")


def test_a_move_stops_at_a_door_that_was_closed_unseen():
    table = fight("A#..N .#### ../..", a="speed = 9")
    table.play("set hall.square.2,2 door")
    assert "A is stopped by a closed door at 2,2." in table.as_players().play("move 3,2")
    assert table.get("a.at") == "1,2"


def test_line_mode_describes_the_room_and_its_exits():
    players = fight(ROOMS, "charted = false").as_players()
    assert "runs from 1,1 to 3,2" in players.say("status")
    assert "Exits: a closed door at 4,1 (3 m east)." in players.say("status")
    assert "beside a closed door" in players.say("actions")
    players.play("expect hall.square.5,1 unknown; refuse move 5,1; move 3,1; open 4,1; expect hall.square.5,1 floor")
