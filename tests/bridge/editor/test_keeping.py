"""Saving changes what was changed, and nothing else."""

import re
import shutil

import pytest

from bridge.tui.editor import entries
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.home import Item, removal_question
from scenarios.checking import check
from scenarios.library import catalog

# Every <id> is a mention that must follow a new id.
MARKED = """\
title = 'The raider'   # working title

[ships.<ours>]   # ours
like="cruiser"
side = 'players'
officers = "resolute"
phasers = [
    "fore",   # the good one
    # salvaged
    "aft",    # it sticks
]

[people.<looter>]
like = "guard"
side = "pirates"
deck = '<hold>'
at = "1,0"
ground = {weapon="<gun>", carries=["blade", "<gun>"]}

# Two of them
[ships.<raider>]
like = "raider"
side = "pirates"
count = 2
plan = "phasers  <ours>"

[ships.raider-king]
like = "frigate"
side = "pirates"

[people.<raider>-1-pilot]
name = "Red"

[ships.<scout>]
like = "scout"
side = "pirates"
reserve = true

[decks.<hold>]
ship = "<raider>-2"
map = "..*."

[weapons.<gun>]
like = "rifle"

[[positions]]  # close
between = ["<raider>", "<ours>"]
range = "short"

[[positions]]  # distant
between = ["raider-king", "<ours>"]
range = "long"

[start]
<ours>.hull = 40   # dented
"<ours>.range.<raider>-1" = "far"

[objectives.<scan>]
text = "Scan the raider"
met = "<ours>.scanned.<raider>-1 or <raider>-2.hull<=50%"
plan = ["scan <raider>-1"]

[events.<help>]
when = ["not <raider>-1.jammed", "objectives.<scan> = met", "raider-king.hull > 1"]
do = [
  "narrate The raider calls for help.",  # aloud
  "add <scout>",  # late
  "add raider",
  "add guard 1 pirates <hold>",
  "damage <raider>-1 2d6",
]

[events.after]
when = ["events.<help>", "<looter>.weapon = <gun>"]
do = ["trigger <help> 2", "objective <scan> met", "set <hold>.gravity false", "hurt <looter> 3"]

[events.last]
do = "set <looter>.deck <hold>"
"""


def unmarked(old="", new=""):
    return re.sub(r"<(\w+)>", lambda found: new if found[1] == old else found[1], MARKED)


@pytest.fixture
def draft(own_file):
    return Draft.open("scenarios", own_file("scenarios/a.toml", unmarked()))


def saved(draft):
    draft.save()
    assert check(str(draft.path)) == []
    return draft.path.read_text("utf-8")


@pytest.mark.parametrize(
    "entry",
    [
        "ships.ours",
        "ships.raider",
        "ships.scout",
        "people.looter",
        "decks.hold",
        "weapons.gun",
        "objectives.scan",
        "events.help",
    ],
)
def test_a_new_id_changes_its_mentions_and_nothing_else(draft, entry):
    section, old = entry.split(".")
    draft.change(entries.renamed(draft, draft.data, (section, old), "new"), ())
    assert saved(draft) == unmarked(old, "new")


@pytest.mark.parametrize(
    ("where", "value", "before", "after"),
    [
        (("events", "help", "do", 0), "narrate Help!", "The raider calls for help.", "Help!"),
        (("events", "help", "do", 0), None, '"narrate The', '# "narrate The'),
        (("events", "help", "do", 2), None, '  "add raider",\n', ""),
        (("events", "help", "do", 5), "note a", '2d6",\n', '2d6",\n  "note a",\n'),
        (("events", "help", "when", 0), None, '"not raider-1.jammed", ', ""),
        (("ships", "ours", "phasers", 1, "wr"), 3, '"aft",', '{ arc = "aft", wr = 3 },'),
        (("positions", 1, "range"), "far", '"long"', '"far"'),
        (("start", "ours.hull"), 30, "= 40", "= 30"),
    ],
)
def test_a_change_to_a_list_leaves_its_other_items_and_their_comments(draft, where, value, before, after):
    draft.put(where, value)
    assert saved(draft) == unmarked().replace(before, after)


def test_comments_move_with_their_items(draft):
    draft.put(("ships", "ours", "phasers"), ["aft", "fore"])
    assert '[\n    # salvaged\n    "aft",    # it sticks\n    "fore",   # the good one\n]' in saved(draft)


def test_a_removed_table_of_a_list_leaves_its_comment_to_no_other(draft):
    draft.put(("positions", 0), None)
    assert '# [[positions]]  # close\n\n[[positions]]  # distant\nbetween = ["raider-king"' in saved(draft)


def test_a_bundled_file_is_copied_when_the_install_is_behind_a_link(tmp_path, monkeypatch):
    shutil.copytree(catalog.BUNDLED, tmp_path / "real")
    (tmp_path / "link").symlink_to(tmp_path / "real", target_is_directory=True)
    monkeypatch.setattr(catalog, "BUNDLED", tmp_path / "link")
    path = catalog.locate("cruiser", "ships")
    before, draft = path.read_bytes(), Draft.open("ships", path)
    draft.put(("hull",), 99)
    draft.save()
    assert path.read_bytes() == before
    assert "hull = 99" in (catalog.user_folder("ships") / "my-cruiser.toml").read_text("utf-8")


def test_removing_an_entry_names_what_uses_it(own_file):
    gun = own_file("weapons/zap.toml", 'like = "rifle"')
    own_file("people/thug.toml", 'ground.weapon = "Zap"')
    own_file("people/clerk.toml", 'name = "zap"')
    own_file("scenarios/raid.toml", unmarked().replace('like = "guard"', 'like = "thug"').replace('weapon="gun", ', ""))
    question = removal_question(Item("Zap", "", "yours", gun))
    assert question.startswith("It is used by the encounter raid and the person thug.")
