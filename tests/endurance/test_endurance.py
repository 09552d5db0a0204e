"""The quick forms."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.plain.guide import OWN_COMMANDS
from rules.actions.catalogue import ACTIONS
from rules.story.paths import DECK_FIELDS, GAME_FIELDS, PERSON_FIELDS, SHIP_FIELDS
from tests.endurance import invariants
from tests.endurance.killing import kill, kill_one_of_two
from tests.endurance.wandering import SCENARIOS, state, wander
from tests.table import BRIDGE, GROUND, Table

IDS = ["resolute", "raider", "shuttle", "cap", "tac", "foe", "guard", "hold", "hall", "lead", "gun", "one"]
ODD = [
    "0",
    "-1",
    "3",
    "999999",
    "1e3",
    "٣",
    "²",
    "9" * 30,
    "3,1",
    "-1,0",
    "1,",
    ",",
    "2d6+4",
    "100d100",
    "0d6",
    "{}",
    ".",
]
KEYWORDS = ["none", "off", "all", "fore", "far", "true", "hull", "players", "scout", "science", "intelligence", "auto"]
FIELDS = [*GAME_FIELDS, *SHIP_FIELDS, *PERSON_FIELDS, *DECK_FIELDS]
words = st.sampled_from(IDS) | st.sampled_from(ODD) | st.sampled_from(KEYWORDS) | st.text(max_size=6)
paths = st.builds(
    lambda *parts: ".".join(filter(None, parts)), st.sampled_from(IDS), st.sampled_from(FIELDS), st.just("") | words
)
lines = st.one_of(
    st.builds("{} {} {}".format, st.sampled_from(["get", "set"]), paths, st.just("") | words),
    st.builds(
        lambda name, rest: " ".join([name, *rest]),
        st.sampled_from([*ACTIONS, *OWN_COMMANDS, "chair"]),
        st.lists(words, max_size=4),
    ),
    st.text(st.characters(), max_size=20),
)
MOMENTS = [
    (BRIDGE, ""),
    (BRIDGE, "skip sen; dice 16; scan raider"),
    (BRIDGE, "rolls all table; brilliance"),
    (GROUND, ""),
    (GROUND, "set hall.gravity false; pass; dice 6 5 1; autofire one"),
]


@pytest.mark.parametrize("seed", range(len(SCENARIOS) * 2))
def test_random_commands(seed):
    assert wander(seed, most=100)["commands"]


@pytest.mark.parametrize("seed", [0, 1, 9])
def test_a_killed_game_has_every_step_that_was_shown(seed):
    assert kill(seed)["kills"] == 1


def test_a_window_plays_on_with_every_step_when_another_is_killed():
    assert kill_one_of_two(0)["kills"] == 1


@settings(max_examples=100)
@given(st.sampled_from(MOMENTS), st.booleans(), st.lists(lines, min_size=8, max_size=8))
def test_any_line_is_carried_out_or_refused_in_one_line(moment, gm, typed):
    table = Table(moment[0])
    table.play(moment[1])
    console = (table if gm else table.as_players()).console
    for line in typed:
        before = state(table.game)
        reply = console.reply(line)
        assert all(len(each.splitlines()) == 1 and each.encode() for each in reply)
        if any(each.startswith("error:") for each in reply):
            assert len(reply) == 1 and state(table.game) == before
        invariants.check(table.game, table.game.latest(gm=True))
