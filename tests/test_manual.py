"""The manual says what the game does, and its examples run."""

import io
import re
import shlex
import sys
from pathlib import Path

import pytest

from bridge.cli import run
from bridge.tui.game.screen import KEYS
from bridge.tui.rulebook import key_help
from rules.actions.catalogue import ACTIONS
from rules.actions.starship import shields
from scenarios.library import catalog
from tests import rulebook
from tests.screens import playing
from tests.table import Table

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def test_the_rules_page_is_what_the_definitions_give():
    assert page("rules") == rulebook.text(), "run `uv run python -m tests.rulebook`"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_every_link_leads_somewhere(path):
    assert path.name == "README.md" or f"(docs/{path.name})" in PAGES[ROOT / "README.md"]
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.is_file()
        headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_keys_are_those_of_the_game():
    assert [key for key, meaning in key_help(KEYS).items() if f"| `{key}` | {meaning} |" not in page("playing")] == []
    rulings = [each for each in ACTIONS.values() if each.key and not each.uses_a_character]
    assert sorted(re.findall(r"`([A-Z])`", page("gm").partition("| key |")[2].partition("\n\n")[0])) == sorted(
        each.key.upper() for each in rulings
    )


def test_the_readme_counts_the_scenarios():
    assert "Fourteen scenarios and a season of five episodes" in PAGES[ROOT / "README.md"]
    assert len(catalog.files("scenarios", bundled=True)) == 14 + 5


@pytest.mark.parametrize("name", ["playing", "line-mode", "saves"])
def test_the_shell_examples_run(name, tmp_path, monkeypatch, capsys):
    """Those that would open the screens run in line mode."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    run(["play", "--plain", "--save", "SAVE"])
    lines = re.findall(r"^bridgewatch (.*)", page(name), re.MULTILINE)
    assert lines
    for words in (shlex.split(line, comments=True) for line in lines):
        assert run(words + ["--plain"] * (words[0] in ("play", "resume"))) == 0, capsys.readouterr().err


@pytest.fixture
def with_the_example_action():
    (source,) = re.findall(r"```python\n(@action.*?)```", page("architecture"), re.DOTALL)
    module = dict(vars(shields))
    exec(source, module)
    ACTIONS["vent"] = module["vent"]
    yield
    del ACTIONS["vent"]


async def test_an_action_added_to_one_module_appears_everywhere(with_the_example_action):
    table = Table()
    assert "chair vent" in table.say("actions")
    assert "into a torpedo" in table.say("help vent")
    assert "### Vent the grid [A]" in rulebook.text()
    table.play("skip shi; dice 20")
    async with playing(table.game) as player:
        assert re.search(r"G Vent the grid +d20 \+\d against 12 +\d+%", player.text)
        player.tap("g")
    table.play("expect resolute.torpedoes 11; undo; expect resolute.torpedoes 10")
