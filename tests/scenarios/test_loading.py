"""The file format: what a sound file gives, and how people really type one."""

from pathlib import Path

import pytest

from rules.base.dice import Dice
from rules.state.ships import Bank, Launcher
from scenarios.loading import ScenarioError, load, parse
from scenarios.schema import schema_text

WHOLE = '''
title = "Whole"
briefing = """
One.
Two.
"""
note = "Secret"
range = "far"
at_warp = true
extras = ["hail"]

[ships.ours]
name = "Ours"
side = "players"
hull = 60
shields = 40
torpedo_wr = 20
phasers = [{ arc = "fore", wr = 3, far = true }, { arc = "aft" }]
launchers = ["fore"]

[ships.theirs]
side = "raiders"
hull = 40
temperament = "cautious"

[ships.rock]
side = "neutral"
hull = 9

[[positions]]
between = ["theirs", "rock"]
range = "point-blank"
facing = ["aft", "fore"]

[people.ada]
ship = "ours"
player = "Sam"
stations = ["captain", "helm"]
bridge = { dexterity = 3, engineering = 4, knowledge = 2 }

[people.foe]
ship = "theirs"
stations = ["tactical"]
deck = "hold"
at = "1,1"
autopilot = true
ground = { fitness = 4, resistance = 1, weapon = "gun", skills = { energy_weapon = 2, cookery = 1 } }

[weapons.gun]
skill = "energy_weapon"
damage = "2d6+4"
ranges = [2, 10, 25, 50]

[decks.hold]
ship = "theirs"
generator = "2,1"
map = """
####
#.o#
####
"""
'''


def test_a_whole_file_becomes_a_world():
    scenario = parse(WHOLE, "whole.toml")
    world = scenario.world
    ours, theirs, rock = world.ships.values()
    ada, foe = world.people.values()
    assert (scenario.name, scenario.source) == ("whole", WHOLE)
    assert (world.title, world.briefing, world.notes) == ("Whole", "One.\nTwo.", ["Secret"])
    assert (world.at_warp, world.extras, world.opening_range) == (True, ["hail"], 4)
    assert (ours.name, ours.hull, ours.max_hull, ours.shields, ours.max_shields) == ("Ours", 60, 60, 40, 40)
    assert (ours.banks, ours.launchers) == ([Bank("fore", 3, True), Bank("aft")], [Launcher("fore")])
    assert (theirs.name, theirs.temperament, ours.temperament) == ("theirs", "cautious", "balanced")
    assert (ours.ranges, theirs.ranges) == ({"theirs": 4, "rock": 1}, {"ours": 4, "rock": 0})
    assert (theirs.facing, rock.facing) == ({"ours": "fore", "rock": "aft"}, {"ours": "fore", "theirs": "fore"})
    assert (ada.side, ada.aboard, ada.player, ada.bridge["science"]) == ("players", "ours", "Sam", 4)
    assert (foe.side, foe.aboard, foe.deck, foe.at, foe.autopilot) == ("raiders", "theirs", "hold", (1, 1), True)
    assert (foe.ground.strength, foe.ground.resistance) == (4, 1)
    assert foe.ground.skills == {"energy_weapon": 2, "cookery": 1}
    assert (world.weapons["gun"].damage, world.weapons["gun"].ranges) == (Dice(2, 6, 4), (2, 10, 25, 50))
    assert (world.decks["hold"].rows, world.decks["hold"].generator) == (["####", "#.o#", "####"], (2, 1))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"far"', '"Far Away"'),
        ('"point-blank"', '"Point Blank range"'),
        ('{ arc = "aft" }', '"Stern"'),
        ('launchers = ["fore"]', 'launchers = "forward"'),
        ('"2d6+4"', '"2D6 + 4"'),
        ('"players"', '" Players "'),
        ('ship = "ours"', 'ship = "OURS"'),
        ('weapon = "gun"', 'weapon = "Gun"'),
        ("[ships.", "[Ships."),
        ("[ships.theirs", "[SHIPS.theirs"),
        ("at_warp", "At-Warp"),
        ("hull = 60", 'Hull = "60"'),
        ("hull = 60", "hull = 60.0"),
        ("dexterity = 3", 'dexterity = "+3"'),
        ("{ energy_weapon", '{ "Energy Weapon"'),
        ('"captain", "helm"', '"Captain", "HELM", "helm"'),
        ('["captain", "helm"]', '"Captain, Helm"'),
        ('at = "1,1"', "at = [1, 1]"),
        ('at = "1,1"', 'at = "1, 1"'),
        ("#.o#\n", "  #.O#  \n\n"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\ntitle", "\ufefftitle"),
    ],
)
def test_a_file_as_typed_gives_the_same_world(own_folder, clean, typed):
    assert clean in WHOLE
    path = own_folder("typed.toml", WHOLE.replace(clean, typed))
    assert load(str(path)).world == parse(WHOLE, "clean").world


def test_utf_16_is_named_as_the_cause(own_folder):
    with pytest.raises(ScenarioError, match="this is not UTF-8 text"):
        load(str(own_folder("wide.toml", WHOLE.encode("utf-16"))))


def test_ids_in_any_script_stay_distinct():
    names = ["大和", "武蔵", "Заря", "Звезда", "विक्रांत"]
    text = "".join(f'[ships."{name}"]\nside = "players"\nhull = 5\n' for name in names)
    world = parse(text + '[people."佐藤"]\nship = "ЗАРЯ"\n', "f").world
    assert [ship.name for ship in world.ships.values()] == names
    assert world.people["佐藤"].ship == "Заря"


def test_start_takes_quoted_and_dotted_paths(duel):
    text = duel + '[start]\n"ours.hull" = 40\nours.raised = true\ntheirs.damage.warp = 2\n'
    assert parse(text, "f").world.start == {"ours.hull": "40", "ours.raised": "true", "theirs.damage.warp": "2"}


def test_a_site_with_no_ship_is_what_its_people_are_aboard():
    text = '[decks.cave]\nmap = "..."\n[people.ada]\nside = "players"\ndeck = "cave"\nat = "2,0"\n'
    assert parse(text, "f").world.people["ada"].aboard == "cave"


def test_the_committed_schema_is_current():
    committed = Path(__file__).parents[2] / "docs" / "scenario.schema.json"
    assert committed.read_text("utf-8") == schema_text(), "run: python -m scenarios.schema > docs/scenario.schema.json"
