"""A field is declared once, and all else follows."""

import re
import shutil
import subprocess
import sys

import pytest

from rules.state.fields import Whole, declarations
from rules.state.people import Ground
from rules.state.ships import Ship
from scenarios.loading import ScenarioError, parse
from tests.command import ROOT
from tests.table import Table

SCENARIO = """
[ships.ours]
side = "players"
hull = 9
officers = "small-crew"
[ships.foe]
like = "raider"
side = "them"
"""
USE_THE_CLOAK = f"""
import json
from bridge.tui.editor import drawing, starters
from rules.state.fields import rested
from scenarios.schema import schema_text
from tests.bridge.editor.conftest import Typist
from tests.table import Table

table = Table({SCENARIO!r} + "cloak = 2\\n[events.seen]\\nwhen = 'foe.cloak < 1'\\ndo = 'set ours.hull 1'")
table.play("expect foe.cloak 2; expect ours.cloak 0; refuse set foe.cloak 6")
assert table.as_players().get("foe.cloak") == "unknown"
assert "GM sets ours's cloak: 3 (was 0)." in table.play("set ours.cloak +3")
assert rested(table.game.world.ships["ours"]).cloak == 3
table.play("set foe.cloak 0; pass; expect ours.hull 1")

key = json.loads(schema_text())["$defs"]["ShipModel"]["properties"]["cloak"]
assert (key["title"], key["minimum"], key["maximum"]) == ("Cloak", 0, 5)

form = Typist(starters.new("ships"))
form.fill(("cloak",), "4")
form.reveal(("cloak",))
assert form.draft.data["cloak"] == 4
assert "Cloak: How well it hides. From 0 to 5." in str(drawing.help_lines(form, 99))
"""


def test_the_field_that_the_manual_adds_works_everywhere(tmp_path):
    (line,) = re.findall(r"(?m)^cloak: .*", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    ships = shutil.copytree(ROOT / "rules", tmp_path / "rules") / "state" / "ships.py"
    ships.write_text(ships.read_text("utf-8").replace("    fearless:", f"    {line}\n    fearless:"), "utf-8")
    script = f"import sys; sys.path[:0] = [{str(tmp_path)!r}, {str(ROOT)!r}]\n{USE_THE_CLOAK}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


NUMBERS = [
    (table, owner, each)
    for record, table, owner in [(Ship, "", "foe"), (Ground, "[people.ada]\nship = 'ours'\nground.", "ada")]
    for each in declarations(record).values()
    if each.in_files and each.path and isinstance(each.kind, Whole) and not each.ceiling
]


@pytest.mark.parametrize(("table", "owner", "field"), NUMBERS, ids=[each.key for *_, each in NUMBERS])
def test_a_file_and_a_ruling_take_the_same_numbers(table, owner, field):
    low, high = field.kind
    game = Table(f"{SCENARIO}{table}{field.key} = {high}")
    path = f"{owner}.{field.path}"
    game.play(f"expect {path} {high}; set {path} {low}; expect {path} {low}; refuse set {path} {high + 1}")
    with pytest.raises(ScenarioError, match=f"must be at most {high}"):
        parse(f"{SCENARIO}{table}{field.key} = {high + 1}", "test.toml")
