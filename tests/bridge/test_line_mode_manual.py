"""The examples in docs/line-mode.md are real, and its tables leave nothing out."""

import re
from pathlib import Path

import pytest

from bridge.plain.guide import OWN_COMMANDS
from rules.actions.catalogue import ACTIONS
from rules.story import paths
from tests.table import Table

MANUAL = (Path(__file__).parents[2] / "docs" / "line-mode.md").read_text("utf-8")
(SCENARIO,) = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
EXAMPLES = re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL)


def transcript(example):
    table = Table(SCENARIO)
    return "".join(f"> {line}\n{table.say(line)}\n" for line in re.findall("^> (.*)", example, re.MULTILINE))


def rows(heading):
    section = MANUAL.partition(f"# {heading}\n")[2].partition("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    return [[cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_is_what_the_game_prints(example):
    assert transcript(example) == example


def test_the_commands_are_those_of_the_game():
    listed = {word.split()[0] for row in rows("Commands") for word in re.findall("`(.*?)`", row[0])}
    assert listed == {*OWN_COMMANDS, *(name for name, each in ACTIONS.items() if each.station == "table")}
    rulings = {f"`{each.usage}`{' †' * each.aside}" for each in ACTIONS.values() if each.station == "gm"}
    assert {row[0] for row in rows("The GM's commands")} == rulings


@pytest.mark.parametrize(
    ("heading", "fields"),
    [
        ("The game", paths.GAME_FIELDS),
        ("Ships", paths.SHIP_FIELDS),
        ("People", paths.PERSON_FIELDS),
        ("Decks", paths.DECK_FIELDS),
    ],
    ids=["game", "ships", "people", "decks"],
)
def test_the_paths_are_those_of_the_game(heading, fields):
    marked = heading in ("Ships", "People")
    listed = {
        name: (keys.count("."), bool(star), marked and row[2] == "yes")
        for row in rows(heading)
        for name, keys, star in re.findall(r"`(?:[A-Z]+\.)?([a-z-]+)(.*?)`(\*?)", row[0])
        if name != "question"  # the game's own, since it is no part of the world
    }
    assert listed == {name: (len(each.keys), bool(each.put), marked and each.public) for name, each in fields.items()}
