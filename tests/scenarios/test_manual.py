"""The examples in docs/scenarios.md are real files, and it leaves no key out."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rules.engine import driver
from rules.engine.game import seat_table
from rules.play.turn import Turn
from rules.state.tables import Tables
from rules.story.conditions import read_condition
from scenarios.building.rehearsal import SCRIPTED
from scenarios.checking import check
from scenarios.format import models
from scenarios.format.models import TablesModel
from scenarios.library import catalog
from scenarios.loading import load

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "scenarios.md").read_text("utf-8")
EXAMPLES = re.findall(r"```toml\n# (?:add to )?(\S+)\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def examples(own_folder):
    files = {}
    for name, text in EXAMPLES:
        files[name] = files.get(name, "") + text
        own_folder(name, files[name])
    return files


def test_the_examples_are_sound_and_play_to_an_end(examples, data_folder):
    assert len(EXAMPLES) == MANUAL.count("```toml")
    assert [check(str(data_folder / name)) for name in examples] == [[]] * 4
    world = seat_table(load("first", ship="endeavour").world, 1, "all")
    driver.play_out(Turn(world, driver.autopilot_answer))
    assert world.winner
    assert world.people["mara"].ship == "endeavour"
    assert world.story.events["battering"].fired


def test_the_example_conditions_can_be_read(examples):
    table = MANUAL.partition("| condition | note |")[2].partition("\n\n")[0]
    written = [each for row in table.splitlines()[2:] for each in re.findall("`(.*?)`", row.split("|")[1])]
    world = load("first").world
    assert len([read_condition(world, each) for each in written]) == 9


def test_the_house_rules_shown_are_all_of_the_games_own(examples):
    assert list(tomllib.loads(examples["house-rules.toml"])) == list(TablesModel.model_fields)
    assert load("first").world.tables == Tables()


def test_every_key_and_effect_is_described_and_every_entry_named_exists():
    tables = [each for name, each in vars(models).items() if name.endswith("Model")]
    words = {*SCRIPTED, *(key for table in tables for key in table.model_fields)}
    pages = MANUAL + (DOCS / "free-play.md").read_text("utf-8")
    assert {word for word in words if not re.search(rf"[`\[]{word}\b|\b{word} = |[{{,] {word}[, ]", pages)} == set()
    for kind in ("ships", "crews", "people", "weapons", "decks"):
        (row,) = re.findall(rf"^\| {kind} \| (.*)", MANUAL, re.MULTILINE)
        assert set(re.findall("`(.*?)`", row)) <= set(catalog.files(kind, bundled=True))


def test_the_schema_takes_the_examples(examples):
    validator = Draft202012Validator(json.loads((DOCS / "scenario.schema.json").read_text("utf-8")))
    assert [name for name, text in examples.items() if not validator.is_valid(tomllib.loads(text))] == []
