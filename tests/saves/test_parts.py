"""A step adds to its save only what changed, and comes back whole."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from bridge.saves import autosave, tables
from bridge.saves.parts import Parts
from rules.engine import codec
from scenarios.loading import parse
from tests.table import BRIDGE, Table

texts = st.text(max_size=4) | st.builds(lambda text, times: text * times, st.text(max_size=3), st.integers(100, 900))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=4),
    max_leaves=12,
)


@settings(max_examples=60)
@given(st.lists(values, min_size=1, max_size=3))
def test_any_json_comes_back_byte_for_byte_and_is_kept_once(documents):
    with closing(sqlite3.connect(":memory:")) as database:
        for statement in tables.SCHEMA:
            database.execute(statement)
        packed = [to_json(each) for each in (*documents, documents, documents[::-1], dict(enumerate([documents] * 50)))]
        writer = Parts()
        references = [writer.keep(database, each) for each in packed]
        assert [Parts().read(database, each) for each in references] == packed
        assert [Parts().keep(database, each) for each in packed] == references


def with_decks(count):
    rng = Random(1)
    maps = ("\n".join("".join(rng.choices("..#o", k=60)) for _ in range(30)) for _ in range(count))
    return BRIDGE + "".join(f'\n[decks.d{number}]\nmap = """\n{each}\n"""\n' for number, each in enumerate(maps))


@pytest.mark.parametrize("line", ["note Again.", "set d7.gravity {}", "set raider.raised {}"])
def test_a_step_does_not_repeat_the_maps(tmp_path, line):
    path = tmp_path / "game"
    table = Table(game=autosave.start(parse(with_decks(40), "test.toml"), path))
    before = path.stat().st_size
    for number in range(20):
        table.play(line.format(bool(number % 2)) + "; pass")
    assert (path.stat().st_size - before) / 40 < 2000
    whole = codec.pack_world(table.game.world)
    assert len(whole) > 70_000 and table.game.store.step(40).position.settled == whole
    autosave.close(table.game)
