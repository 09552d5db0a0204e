"""A save that another window plays too, or that another program moves, replaces or deletes while it is open."""

import shutil
import sys
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from threading import Thread

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.cli import run
from bridge.saves import autosave, saved_games
from rules.base.words import Refused
from tests.command import bridgewatch
from tests.endurance.test_storage import resumed, saved
from tests.endurance.wandering import state
from tests.screens import playing

moves_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file")


def replace_with_a_copy(path):
    Path(shutil.copy(path, path.with_name("copy"))).replace(path)


def overwrite_with_itself(path):
    path.write_bytes(path.read_bytes())


def rename(path):
    path.rename(path.with_name("renamed"))


def notes(path):
    with resumed(path) as table:
        return table.game.world.notes


@moves_open_files
@pytest.mark.parametrize("before", [[], ["one"]], ids=["before the first step", "later"])
@pytest.mark.parametrize("meddle", [replace_with_a_copy, overwrite_with_itself, rename, Path.unlink])
def test_play_goes_on_and_every_step_is_saved(tmp_path, meddle, before):
    path, start = saved(tmp_path / "game")
    with resumed(path) as table:
        for note in before:
            table.play(f"note {note}")
        meddle(path)
        assert "torpedo" in table.say("log")
        table.play("note two")
        meddle(path)
        table.play("note three; undo")
    assert notes(path) == [*before, "two"]
    with resumed(path) as table:
        table.play("; ".join(["undo"] * (len(before) + 1)))
        assert state(table.game) == start


@moves_open_files
@pytest.mark.parametrize("intruder", ["older copy", "other game", "letter", "no folder"])
def test_a_game_that_loses_its_place_goes_on_whole_in_the_saves_folder(tmp_path, intruder):
    path, _ = saved(tmp_path / "stick" / "game")
    other = {"older copy": path, "other game": saved(tmp_path / "other")[0]}.get(intruder)
    contents = other.read_bytes() if other else b"Dear all"
    with resumed(path) as table, resumed(path) as second:
        table.play("note one")
        if intruder == "no folder":
            shutil.rmtree(path.parent)
        else:
            path.unlink()
            path.write_bytes(contents)
        reply = table.say("note two")
        refuge = autosave.path_of(table.game)
        assert reply.startswith("error: the save ") and f"the whole game is now saved as {refuge.stem}." in reply
        assert refuge.stem in second.say("note two")
        table.play("note two")
    assert saved_games.locate(None) == refuge and notes(refuge) == ["one", "two"]
    assert not path.parent.exists() if intruder == "no folder" else path.read_bytes() == contents


def test_a_game_whose_file_is_overwritten_goes_on_from_where_it_stands(tmp_path):
    path, _ = saved(tmp_path / "game")
    older = path.read_bytes()
    with resumed(path) as table:
        table.play("note one")
        path.write_bytes(older)
        assert table.say("note two").startswith("error: the save was overwritten")
        table.play("note two")
    assert notes(saved_games.locate(None)) == ["one", "two"] and path.read_bytes() == older


def test_a_stale_window_is_refused_and_caught_up_even_at_the_same_step_number(tmp_path):
    path, _ = saved(tmp_path / "game", "note one")
    with resumed(path) as first, resumed(path) as second:
        assert not second.game.catch_up()
        first.play("undo; note other")
        assert "one" in second.say("log") and "other" not in second.say("log")
        reply = second.say("note two")
        assert reply.startswith("error: the game has moved on in another window.") and "other" in reply
        second.play("note two")
        assert first.game.catch_up() and not first.game.catch_up()
        assert state(first.game) == state(second.game)
    assert notes(path) == ["other", "two"]


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(["note", "undo", "redo"])), min_size=6, max_size=12))
def test_two_windows_play_one_game(moves):
    path, _ = saved(script="")
    kept, cursor, fresh = [], 0, {0, 1}
    with ExitStack() as stack:
        games = [stack.enter_context(resumed(path)).game for _ in range(2)]
        for number, (window, move) in enumerate(moves):
            game = games[window]
            allowed = window in fresh and {"note": True, "undo": cursor > 0, "redo": cursor < len(kept)}[move]
            if not allowed:
                with pytest.raises(Refused):
                    game.submit("note lost", gm=True) if move == "note" else getattr(game, move)()
                fresh.add(window)
            else:
                game.submit(f"note n{number}", gm=True) if move == "note" else getattr(game, move)()
                kept = [*kept[:cursor], f"n{number}"] if move == "note" else kept
                cursor, fresh = cursor + (-1 if move == "undo" else 1), {window}
            assert game.world.notes == kept[:cursor]


def test_two_processes_at_once_lose_no_step_that_either_showed(tmp_path):
    path, _ = saved(tmp_path / "game", "")
    shown = []

    def play(name):
        lines = "".join(f"note {name}{number}\nget title\n" for number in range(150))
        replies = bridgewatch("resume", path, "--plain", "--gm", lines=lines.encode()).stdout.split("title = ")
        assert len(replies) == 151
        shown.extend(f"{name}{number}" for number, reply in enumerate(replies[:-1]) if "error:" not in reply)

    windows = [Thread(target=play, args=(name,)) for name in "ab"]
    for window in windows:
        window.start()
    for window in windows:
        window.join()
    assert shown and sorted(notes(path)) == sorted(shown)


def test_log_reads_an_open_game_and_no_journal_is_left_beside_it(tmp_path, capsys):
    path, _ = saved(tmp_path / "game")
    with resumed(path) as table:
        table.play("narrate The lights fail.")
        assert run(["log", str(path)]) == 0 and "The lights fail." in capsys.readouterr().out
        assert list(tmp_path.iterdir()) == [path]
        table.play("pass")


def test_two_games_that_start_in_one_second_both_start(monkeypatch):
    class Stopped(datetime):
        @classmethod
        def now(cls):
            return cls(2030, 1, 1)

    link, rivals = Path.hardlink_to, []

    def rival_gets_there_first(path, target):
        monkeypatch.setattr(Path, "hardlink_to", link)
        rivals.append(saved(script="note rival")[0])
        link(path, target)

    monkeypatch.setattr(saved_games, "datetime", Stopped)
    monkeypatch.setattr(Path, "hardlink_to", rival_gets_there_first)
    ours, _ = saved(script="note ours")
    assert (notes(ours), notes(*rivals)) == (["ours"], ["rival"])


def test_a_new_game_never_takes_the_journal_of_an_earlier_one(tmp_path):
    (journal := tmp_path / "game-journal").write_bytes(b"half a step")
    with pytest.raises(Refused, match="part of an earlier game"):
        saved(tmp_path / "game")
    assert list(tmp_path.iterdir()) == [journal]


@moves_open_files
@pytest.mark.parametrize(("meddle", "left"), [(Path.unlink, "game"), (rename, "renamed")])
def test_leaving_saves_a_game_again_only_if_it_is_in_no_file(tmp_path, meddle, left):
    path, _ = saved(tmp_path / "game")
    with resumed(path) as table:
        table.play("note last")
        meddle(path)
        autosave.close(table.game)
    assert [each.name for each in tmp_path.iterdir()] == [left] and saved_games.paths() in ([], [path])
    assert notes(tmp_path / left) == ["last"]


@pytest.mark.parametrize("key", ["space", "u"])
async def test_a_stale_screen_shows_where_the_game_now_stands(tmp_path, key):
    path, _ = saved(tmp_path / "game", "pass")
    async with playing(autosave.resume(path), resumed=True) as player:
        with resumed(path) as table:
            table.play("pass; narrate The lights fail.")
        await player.press(key)
        assert "moved on in another window" in player.text and "shi's turn" in player.text
        assert player.game.store.cursor == 3
