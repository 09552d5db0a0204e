"""Files wherever they are kept, and whichever tool reads them."""

import json
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from scenarios.checking import check
from scenarios.format.text import parse_toml
from scenarios.library import catalog
from scenarios.loading import parse
from tests.command import bridgewatch

SCHEMA = json.loads((Path(__file__).parents[2] / "docs" / "scenario.schema.json").read_text("utf-8"))
OTHER_FORMATS = ("voices", "advancement")
BUNDLED = sorted(path for path in catalog.BUNDLED.rglob("*.toml") if path.parent.name not in OTHER_FORMATS)


def fits_the_schema(text):
    return Draft202012Validator(SCHEMA).is_valid(parse_toml(text, ""))


@pytest.mark.parametrize("folder", ["Downloads", "people", "scenarios"])
def test_a_library_file_passes_in_any_folder(tmp_path, folder):
    (tmp_path / folder).mkdir()
    for kind in ("ships", "crews", "people", "weapons", "decks"):
        for path in catalog.files(kind, bundled=True).values():
            assert check(str(shutil.copy(path, tmp_path / folder / "ours.toml"))) == []


@pytest.mark.parametrize("text", ["hail_dc = 3", "[tables]\ncover = 1", 'like = "rifle"', 'Like = "guard"\nName = "A"'])
def test_a_file_is_known_by_what_it_holds(tmp_path, text):
    (path := tmp_path / "ours.toml").write_text(text)
    assert check(str(path)) == []


def test_a_stray_file_gets_the_errors_of_its_own_kind(tmp_path):
    (path := tmp_path / "ours.toml").write_text("hull = 40\nsheilds = 3\n")
    assert check(str(path)) == [f"{path}: sheilds: unknown key. Did you mean shields?"]


def test_a_file_in_the_library_is_checked_as_the_game_will_read_it(own_folder):
    assert "hull: unknown key" in check(str(own_folder("weapons/ours.toml", "hull = 40\n")))[0]


def test_toml_1_1_is_read(duel):
    world = parse(duel + "ground = {\n  armor = 4,  # a vest\n}\n", "f.toml").world
    assert world.people["foe"].ground.armor == 4


def test_list_marks_a_scenario_whose_ship_has_gone(own_folder, duel):
    own_folder("scenarios/sound.toml", duel)
    own_folder("scenarios/lost.toml", duel + '[ships.third]\nlike = "gone"\nside = "raiders"\n')
    assert [line.split()[0] for line in bridgewatch("list").stdout.splitlines() if "Broken" in line] == ["lost"]


def test_the_schema_takes_the_bundled_files():
    Draft202012Validator.check_schema(SCHEMA)
    assert [path.name for path in BUNDLED if not fits_the_schema(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "line",
    [
        'range = "Far Away"',
        'Range = "Point Blank"',
        '"At Warp" = true',
        'extras = "restore, Hail"',
        'people.ada.stations = "helm, tactical"',
        'people.ada.at = "5,2"',
        'Ships."大和".phasers = "forward"',
        'ships.a.phasers = [{ arc = "Forward", wr = 3 }, "aft"]',
        'ships.a.temperament = "CAUTIOUS"',
        'weapons.a.damage = "2D6 + 4"',
        'positions = [{ between = ["a", "b"], range = "Far Away", facing = ["forward", "aft"] }]',
        "start.ours.hull = 40",
    ],
)
def test_the_schema_takes_what_the_manual_offers(line):
    assert fits_the_schema(f'title = "A"\n{line}')


@pytest.mark.parametrize(
    "text", ['range = "farther"', 'people.a.stations = "helm, cook"', "Ships.a.HULL = 0", "hul = 3", "hull = 0"]
)
def test_the_schema_rejects_mistakes(text):
    assert not fits_the_schema(text)
