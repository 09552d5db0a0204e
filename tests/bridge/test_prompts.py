"""Menus, checklists and names, by themselves."""

import pytest

from bridge.tui.kit.keys import Key
from bridge.tui.kit.prompts import Checklist, Row, give_keys
from bridge.tui.kit.text import short_name


@pytest.mark.parametrize(
    ("labels", "keys"),
    [
        (["Reinforce fore", "Reinforce aft"], "fa"),
        (["Trade places with Noor", "Trade places with Tamsin"], "nt"),
        (["Repair", "Repair warp"], "rw"),
        (["Repair warp"], "r"),
        (["Ada", "Abe"], "ab"),
    ],
)
def test_a_key_is_the_initial_of_what_tells_a_row_apart(labels, keys):
    assert "".join(row.key for row in give_keys([Row(label) for label in labels])) == keys


@pytest.mark.parametrize(
    ("keys", "sent"),
    [
        ("enter", []),
        ("enter enter", [["a"]]),
        ("enter down enter", []),
        ("enter down enter enter", [["a", "b"]]),
        ("space down enter", [["a"]]),
        ("space down space enter", [["a", "b"]]),
    ],
)
def test_a_checklist_can_be_ticked_with_enter_and_is_not_sent_early(keys, sent):
    done = []
    checklist = Checklist("Whom?", [Row(word) for word in "abc"], words="abc", done=done.append)
    for name in keys.split():
        checklist.press(Key(name, ""))
    assert done == sent


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Wasp 1", "Wasp 1"),
        ("Cold Sovereign", "Sovereign"),
        ("The Far Gleaner 2", "Gleaner 2"),
        ("Indefatigable 2", "Indefatig…"),
    ],
)
def test_a_long_name_keeps_its_last_words(name, short):
    assert short_name(name, 10) == short
