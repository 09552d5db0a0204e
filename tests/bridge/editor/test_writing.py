import errno
import os
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.tui.editor import tree
from scenarios.library import catalog, writing
from scenarios.library.writing import rewritten
from tests.command import posix_only

COMMENTED = '''# Session 12
title = "Ambush"   # working title
briefing = """
# not a comment
Go."""
ships.scout.hull = 10  # dotted

# Our ship
[ships.ours]
Hull = 60 # after the refit
phasers = [
  "fore",  # the good one
  "aft",
]

[people.ada]
bridge = { science = 4 }  # her best

# The enemy
[ships.theirs]
name = '#1'

# Where they lie
[[positions]]
range = "long"  # for now
# The end
'''
COMMENTS = [
    "Session 12", "working title", "dotted", "Our ship", "after the refit", "the good one", "her best", "The enemy",
    "Where they lie", "for now", "The end",
]  # fmt: skip


def test_a_change_touches_only_its_own_line():
    data = tree.put(tomllib.loads(COMMENTED), ("ships", "ours", "hull"), 75)
    assert rewritten(COMMENTED, data) == COMMENTED.replace("Hull = 60", "Hull = 75")


@pytest.mark.parametrize("path", sorted(catalog.BUNDLED.rglob("*.toml")), ids=lambda path: path.stem)
def test_a_file_that_was_not_changed_stays_as_it_is(path):
    text = path.read_text()
    assert rewritten(text, tomllib.loads(text)) == text


def test_a_new_file_reads_as_one_would_type_it():
    ada = {"name": "Ada", "bridge": {"science": 4}}
    data = {"briefing": 'One.\nTwo "三".', "people": {"ada": ada, "大和": {}}, "title": "Late"}
    assert rewritten("", data) == (
        'briefing = """\nOne.\nTwo \\"三\\"."""\ntitle = "Late"\n\n'
        '[people.ada]\nname = "Ada"\nbridge = { science = 4 }\n\n[people."大和"]\n'
    )


def test_the_comment_above_a_table_outlasts_the_table_before_it():
    data = tree.put(tomllib.loads(COMMENTED), ("people",), None)
    assert "# The enemy\n[ships.theirs]" in rewritten(COMMENTED, data)


WORDS = st.text(st.characters(exclude_categories=["Cs"]), max_size=8) | st.sampled_from(
    ['"""', "a\\\nb", "# x", "\x1b"]
)
VALUES = st.recursive(
    st.integers(-99, 99) | st.booleans() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b.c", "大 和"]), inner),
    max_leaves=5,
)


@settings(max_examples=150)
@given(st.data())
def test_any_changes_are_written_and_every_comment_is_kept(places, draws):
    data = tomllib.loads(COMMENTED)
    for _ in range(draws.draw(st.integers(1, 4))):
        where = draws.draw(st.sampled_from([("new",), ("ships", "new", "hull"), *places(data)]))
        data = tree.put(data, where, draws.draw(st.none() | VALUES))
    text = rewritten("\ufeff" + COMMENTED.replace("\n", "\r\n"), data)
    assert tomllib.loads(text) == data
    assert [text.count(f"# {comment}") for comment in COMMENTS] == [1] * len(COMMENTS)


def test_a_renamed_table_keeps_its_place():
    text = "[people.a]\nx = 1  # first\n\n[people.b]\nx = 2\n"
    result = rewritten(text, {"people": {"c": {"x": 1}, "b": {"x": 2}}})
    assert result == text.replace("people.a", "people.c")


def test_a_full_disk_leaves_the_file_as_it_was(own_file, monkeypatch):
    path = own_file("ships/a.toml", "hull = 1\n")

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        writing.write(path, "hull = 2\n", new=False)
    assert [each.read_text() for each in path.parent.iterdir()] == ["hull = 1\n"]


def test_a_new_file_never_replaces_another(own_file):
    path = own_file("ships/a.toml", "hull = 1\n")
    with pytest.raises(FileExistsError):
        writing.write(path, "hull = 2\n", new=True)
    assert path.read_text() == "hull = 1\n"


@posix_only
def test_a_link_is_written_through_but_never_to_a_bundled_file(own_file, tmp_path, monkeypatch):
    target, link = own_file("elsewhere/a.toml", "hull = 1\n"), tmp_path / "link.toml"
    link.symlink_to(target)
    writing.write(link, "hull = 2\n", new=False)
    assert link.is_symlink() and target.read_text() == "hull = 2\n"
    monkeypatch.setattr(catalog, "BUNDLED", target.parent)
    with pytest.raises(PermissionError):
        writing.write(link, "hull = 3\n", new=False)
    assert target.read_text() == "hull = 2\n"
