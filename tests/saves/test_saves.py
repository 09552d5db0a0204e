"""A real save of every format opens whole, and plays to its end."""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from bridge import export
from bridge.cli import run
from bridge.saves import autosave, format_1, tables
from tests.command import ROOT, bridgewatch
from tests.endurance import invariants
from tests.endurance.test_storage import read_only, resumed
from tests.endurance.wandering import state

FOLDER = Path(__file__).parent
SAVES = sorted(FOLDER.glob("*.bridgewatch"))
# Beside each is what the release that wrote it read from it.
FORMAT_1 = sorted(FOLDER.glob("format-1-*.bridgewatch"))


def sample(name, folder):
    return Path(shutil.copy(FOLDER / f"format-1-{name}.bridgewatch", folder))


def format_of(path):
    with closing(sqlite3.connect(path)) as database:
        return tables.format_of(database)


def test_every_format_has_its_saves():
    assert {int(path.stem.split("-")[1]) for path in SAVES} == set(range(1, tables.FORMAT + 1))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_it_opens_undoes_to_its_start_and_plays_to_its_end(path, tmp_path):
    with resumed(Path(shutil.copy(path, tmp_path))) as table:
        game = table.game
        assert game.question or "question" not in path.stem
        steps = game.store.cursor
        assert steps
        for move in [game.undo] * steps + [game.redo] * steps:
            move()
        game.submit("release players", gm=True)
        invariants.check(game, game.log(gm=True))
        assert game.world.winner
        assert "Round 1" in export.render(game)


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.stem)
def test_format_1_has_the_same_values_log_and_question_before_and_after_its_migration(path, tmp_path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    copy = Path(shutil.copy(path, tmp_path))
    for format in (1, tables.FORMAT):
        with resumed(copy) as table:
            game = table.game
            assert {each: game.get(each, gm=True) for each in expected["values"]} == expected["values"]
            assert (game.question and game.question.prompt) == expected["question"]
            for gm, log in ((False, "log"), (True, "gm-log")):
                assert [event.text(gm) for event in game.log(gm)] == expected[log]
            assert (game.store.cursor, game.store.last - game.store.cursor) == (expected["steps"], expected["undone"])
            assert format_of(copy) == format
            for _ in range(expected["steps"]):
                game.undo()
            assert {each: game.get(each, gm=True) for each in expected["at-the-start"]} == expected["at-the-start"]
            for _ in range(expected["steps"]):
                game.redo()


def test_a_read_only_format_1_save_gives_its_log_and_its_crew(capsys):
    with tempfile.TemporaryDirectory() as folder:
        path = sample("finished", folder)
        path.chmod(0o444)
        contents = path.read_bytes()
        assert run(["log", str(path)]) == 0
        log = capsys.readouterr().out
        with read_only(path.parent):
            assert run(["log", str(path)]) == 0
        assert capsys.readouterr().out == log and "Noor" in log
        second = bridgewatch(
            "play",
            "ambush",
            "--plain",
            "--seed",
            1,
            "--autopilot",
            "none",
            "--after",
            path,
            lines=b"get resolute.hull\nget noor.wounds",
        )
        assert second.stdout.endswith("resolute.hull = 40\nnoor.wounds = 1\n")
        assert path.read_bytes() == contents


def test_a_format_1_save_is_listed_and_two_windows_can_both_have_it_open(data_folder, capsys):
    (data_folder / "saves").mkdir(parents=True)
    path = sample("mid-round", data_folder / "saves")
    assert run(["list"]) == 0 and "Border Patrol, round " in capsys.readouterr().out
    with resumed(path) as first, resumed(path) as second:
        first.play("note one")
        second.play("note two")
        assert second.game.world.notes[-2:] == ["one", "two"] and autosave.path_of(second.game) == path


KILLED = """
import os, sys
from pathlib import Path
from bridge.saves import autosave
from bridge.saves import tables

def die(database, *_):
    os._exit(9)

def migrate(database, migrate=tables.migrate):
    database.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the file
    database.execute("PRAGMA cache_spill = 1")
    migrate(database)

game = autosave.resume(Path(sys.argv[1]))
tables.migrate = migrate
setattr(tables, sys.argv[2], die)
game.submit("note Lost.", gm=True)
"""


@pytest.mark.parametrize("moment", ["_create", "add_step"])
def test_a_kill_in_mid_migration_loses_nothing(tmp_path, moment):
    path = sample("mid-round", tmp_path)
    contents = path.read_bytes()
    with resumed(path) as table:
        before = state(table.game)
    assert subprocess.run([sys.executable, "-c", KILLED, path, moment], cwd=ROOT).returncode == 9
    assert Path(f"{path}-journal").exists()
    with resumed(path) as table:
        assert state(table.game) == before and path.read_bytes() == contents
        table.play("note Kept.")


def test_every_format_1_world_and_event_passes_through_its_upgrade_once(tmp_path, monkeypatch):
    world, event = format_1.upgrade_world, format_1.upgrade_event
    monkeypatch.setattr(format_1, "upgrade_world", lambda old: world(old | {"title": f"{old['title']}!"}))
    monkeypatch.setattr(format_1, "upgrade_event", lambda old, at: event(old | {"round": old["round"] + 100}, at))
    with resumed(sample("override", tmp_path)) as table:
        assert {each.round // 100 for each in table.game.log(gm=True)} == {1}
        assert b"Border Patrol!" in table.game.store.step(0).origin
        table.play("note one; undo; redo")
        assert table.get("title") == "Border Patrol!"
