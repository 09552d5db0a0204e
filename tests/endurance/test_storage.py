"""Whatever is wrong with the disk or the file, the message is clear and nothing is lost."""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from bridge.cli import run
from bridge.saves import autosave, saved_games
from bridge.saves.errors import SaveError
from bridge.saves.tables import FORMAT
from scenarios.loading import parse
from tests.command import bridgewatch
from tests.endurance.wandering import state
from tests.table import BRIDGE, Table

NOBODY = 65534


def saved(path=None, script="skip tac; dice 16 1; torpedoes raider; pass"):
    game = autosave.start(parse(BRIDGE, "test.toml"), path)
    Table(game=game).play(script)
    now, path = state(game), autosave.path_of(game)
    autosave.close(game)
    return path, now


@contextmanager
def resumed(path):
    game = autosave.resume(path)
    try:
        yield Table(game=game)
    finally:
        autosave.close(game)


@contextmanager
def room_for(size):
    """No file may grow past this, which a program cannot tell from a full disk."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so root plays as somebody else meanwhile."""
    if not hasattr(os, "seteuid"):
        pytest.skip("needs POSIX permissions")
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.mark.parametrize("spare", [-8000, 0, 100, 5000, 20000])
def test_a_full_disk_refuses_the_line_and_play_goes_on_once_there_is_room(tmp_path, spare):
    path, _ = saved(tmp_path / "game")
    with resumed(path) as table:
        with room_for(path.stat().st_size + spare):
            for _ in range(99):
                before, reply = state(table.game), table.say("pass")
                if reply.startswith("error:"):
                    break
        assert reply.startswith(f"error: cannot save to {path}: the disk is full")
        assert state(table.game) == before
        table.play("pass; undo")
    with resumed(path) as table:
        assert state(table.game) == before


def test_a_game_that_ends_on_a_full_disk_keeps_what_was_saved(tmp_path):
    path, before = saved(tmp_path / "game")
    with room_for(100), resumed(path) as table:
        replies = [table.say(line) for line in ("pass", "undo")]
    assert all("the disk is full" in reply for reply in replies)
    with resumed(path) as table:
        assert state(table.game) == before


def test_a_new_game_on_a_full_disk_leaves_no_file(tmp_path):
    with pytest.raises(SaveError, match="cannot"), room_for(100):
        saved(tmp_path / "game")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("mode", [0o666, 0o444], ids=["folder", "file too"])
def test_a_read_only_folder(mode):
    with tempfile.TemporaryDirectory() as name:
        path, before = saved(Path(name, "game"))
        path.chmod(mode)
        contents = path.read_bytes()
        with read_only(path.parent):
            with pytest.raises(SaveError, match="read-only"), resumed(path) as table:
                table.game.submit("pass")
            with pytest.raises(SaveError, match="Permission denied"):
                saved(path.with_name("new"))
            game = autosave.resume(path)
            assert state(game) == before
            autosave.close(game)
        assert path.read_bytes() == contents


@pytest.mark.parametrize("kept", [0, 10, 100, 4096, 8192, -4096, -100, -1])
def test_a_truncated_save_is_named_and_left_alone_and_the_others_still_open(kept, capsys):
    good, before = saved()
    bad, _ = saved()
    bad.write_bytes(contents := bad.read_bytes()[:kept])
    assert run(["resume", "--plain"]) == run(["log", bad.stem]) == 2
    assert capsys.readouterr().err.count(f"error: {bad} is damaged") == 2
    assert run(["list"]) == 0
    listing = capsys.readouterr().out
    assert f"{bad} is damaged" in listing and "Test range, round 1" in listing
    assert bad.read_bytes() == contents
    with resumed(good) as table:
        assert state(table.game) == before


def test_a_save_with_a_bit_changed_gives_a_message_or_a_state_that_was_saved(tmp_path):
    path, _ = saved(tmp_path / "game")

    def worlds():
        with resumed(path) as table:
            found = {state(table.game)[0]}
            while table.game.store.cursor:
                table.game.undo()
                found.add(state(table.game)[0])
            return found

    contents, rng, messages = path.read_bytes(), Random(1), 0
    used = [index for index, byte in enumerate(contents) if byte]
    genuine = worlds()
    for _ in range(100):
        changed = bytearray(contents)
        changed[rng.choice(used)] ^= 1 << rng.randrange(8)
        path.write_bytes(changed)
        try:
            assert worlds() <= genuine
        except SaveError:
            messages += 1
    assert messages > 50


def test_a_save_of_a_newer_format_is_refused_and_left_alone(tmp_path, capsys):
    path, _ = saved(tmp_path / "game")
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    contents = path.read_bytes()
    assert run(["resume", str(path), "--plain"]) == 2
    assert "from a newer Bridgewatch" in capsys.readouterr().err
    assert path.read_bytes() == contents


def test_a_save_that_another_program_keeps_locked_refuses_the_line_until_it_lets_go(tmp_path, monkeypatch):
    monkeypatch.setattr("bridge.saves.file.PATIENCE", 0)
    path, _ = saved(tmp_path / "game")
    with resumed(path) as table:
        with closing(sqlite3.connect(path, autocommit=True)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert table.say("pass") == f"error: {path} is locked by another program. Try again, or close that one."
        table.play("pass; expect turn cap")
        assert autosave.path_of(table.game) == path


def test_a_home_folder_may_be_typed_as_a_tilde_and_hidden_files_are_not_games(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert bridgewatch("play", "--plain", "--save", "~/game").returncode == 0
    assert run(["log", "~/game", "-o", "~/log.md"]) == 0
    assert {each.name for each in tmp_path.iterdir()} == {"game", "log.md"}
    (saved_games.folder() / "._old.bridgewatch").write_text("resource fork")
    assert saved_games.paths() == [tmp_path / "game"]


def test_a_file_that_exists_is_never_overwritten(tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    for path in (notes, tmp_path):
        with pytest.raises(SaveError, match="already exists"):
            saved(path)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("notes", "mine")]
