"""Ship classes, crews, people and weapons that a scenario names and overrides."""

import pytest

from rules.base.words import Refused
from scenarios.building.reinforcements import FileLibrary
from scenarios.checking import check
from scenarios.loading import ScenarioError, load, parse
from tests.scenarios.test_files import BUNDLED
from tests.table import BRIDGE

OURS = '[ships.ours]\nlike = "cruiser"\nside = "players"\nofficers = "resolute"\n'


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_every_bundled_file_is_sound(path):
    assert check(str(path)) == []


def test_a_scenario_overrides_a_class_and_one_of_its_crew():
    world = parse(OURS + "hull = 5\n[people.joss]\nbridge.dexterity = -1\n", "f").world
    ours, joss, usual = world.ships["ours"], world.people["joss"], parse(OURS, "f").world
    assert (ours.name, ours.type, ours.max_hull, ours.sr) == ("ours", "cruiser", 5, usual.ships["ours"].sr)
    assert (joss.name, joss.stations) == ("Joss", ["helm"])
    assert joss.bridge == usual.people["joss"].bridge | {"dexterity": -1}
    assert world.weapons[joss.ground.weapon].name == "Hand phaser"


def test_three_of_these_have_their_own_ids_names_and_officers():
    text = OURS + '[ships.wolf]\nlike = "raider"\nname = "Wolf"\nside = "pack"\ncount = 3\n'
    world = parse(text + '[[positions]]\nbetween = ["wolf", "ours"]\nrange = "far"\n', "f").world
    wolves = list(world.ships.values())[1:]
    assert [(ship.id, ship.name) for ship in wolves] == [(f"wolf-{n}", f"Wolf {n}") for n in (1, 2, 3)]
    assert [world.people[f"{ship.id}-pilot"].ship for ship in wolves] == ["wolf-1", "wolf-2", "wolf-3"]
    assert [ship.ranges["ours"] for ship in wolves] == [4, 4, 4]
    assert wolves[0].banks[0] is not wolves[1].banks[0]


def test_copies_stand_round_their_square_and_leave_others_theirs():
    text = '[decks.d]\nmap = "....#."\n[people.g]\nlike = "guard"\nside = "x"\ndeck = "d"\nat = "0,0"\ncount = 3\n'
    world = parse(text + '[people.ada]\nside = "players"\ndeck = "d"\nat = "1,0"\n', "f").world
    assert {person.name: person.at[0] for person in world.people.values()} == {
        "Guard 1": 0, "Guard 2": 2, "Guard 3": 3, "ada": 1,
    }  # fmt: skip


def test_a_ship_that_the_scenario_staffs_does_without_its_classes_officers():
    text = '[ships.a]\nlike = "cruiser"\nside = "players"\n[people.me]\nship = "a"\nstations = "helm"\n'
    assert list(parse(text + '[ships.b]\nlike = "raider"\nside = "x"\nofficers = "none"\n', "f").world.people) == ["me"]


def test_a_users_class_builds_on_the_bundled_one_and_leaves_bundled_scenarios_alone(own_folder):
    own_folder("ships/cruiser.toml", 'like = "cruiser"\nhull = 1')
    ours = parse(OURS, "f").world.ships["ours"]
    assert (ours.hull, ours.type) == (1, "cruiser")
    assert load("border-patrol").world.ships["resolute"].hull > 1


def test_a_circle_is_refused(own_folder, problems):
    own_folder("ships/a.toml", 'like = "b"')
    own_folder("ships/b.toml", 'like = "a"')
    (problem,) = problems(OURS.replace("cruiser", "a"))
    assert "b.toml: like: these entries refer to each other in a circle: a → b → a." in problem


def test_a_typo_in_one_entry_names_its_file_and_spoils_no_other(own_folder, problems):
    path = own_folder("ships/tug.toml", "hull = 5\nsheilds = 3")
    message = f"{path}: sheilds: unknown key. Did you mean shields?"
    assert problems(OURS.replace("cruiser", "tug")) == check(str(path)) == [message]
    with pytest.raises(Refused, match="sheilds"):
        FileLibrary().recruit("tug")
    assert FileLibrary().recruit("Torpedo Boat").ship.type == "torpedo boat"


def test_recruits_come_with_officers_and_weapons(own_folder):
    own_folder("people/cook.toml", 'ground.weapon = "blade"')
    library = FileLibrary()
    assert len({station for person in library.recruit("cruiser").people for station in person.stations}) == 6
    cook = library.recruit("cook")
    assert (cook.ship, cook.people[0].ground.weapon, cook.weapons[0].id) == (None, "blade", "blade")
    assert "cook" in library.person_names()
    assert len(library.ship_names()) >= 8


def test_a_reserve_whose_like_is_faulty_is_reported():
    reserve = '[people.late]\nlike = []\nreserve = true\nside = "raiders"\n[events.go]\ndo = "add late"\n'
    with pytest.raises(ScenarioError, match=r"people\.late\.like"):
        parse(BRIDGE + reserve, "f")
