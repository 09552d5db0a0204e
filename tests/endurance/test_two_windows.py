"""A save that another window plays too, or that another program moves, replaces or deletes while it is open."""

import shutil
import sys
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from threading import Thread, Timer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.cli import run
from bridge.saves import autosave, saved_games
from rules.base.words import Refused
from tests.command import bridgewatch, running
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


def test_an_overtaken_ruling_goes_through_even_at_the_same_step_number(tmp_path):
    path, _ = saved(tmp_path / "game", "note one")
    with resumed(path) as first, resumed(path) as second:
        assert not second.game.catch_up()
        first.play("undo; note other")
        assert "one" in second.say("log") and "other" not in second.say("log")
        reply = second.play("note two")
        assert "took something back" in reply and reply.index("other") < reply.index("two")
        assert first.game.catch_up() and not first.game.catch_up()
        assert state(first.game) == state(second.game)
    assert notes(path) == ["other", "two"]


@pytest.mark.parametrize(
    ("meanwhile", "line", "stands"),
    [
        ("note It is a trap", "pass", True),
        ("narrate The lights fail.", "pass", True),
        ("skip hel", "pass", False),
        ("skip hel", "accept", False),
        ("undo", "pass", False),
        ("pass", "seat eng Sam", True),
    ],
)
def test_an_overtaken_move_stands_only_on_the_turn_that_it_was_for(tmp_path, meanwhile, line, stands):
    path, _ = saved(tmp_path / "game", "pass")
    with resumed(path) as gm, resumed(path) as second:
        gm.play(meanwhile)
        reply = second.as_players().say(line)
        assert reply.startswith("error: the game has moved on") != stands and "trap" not in reply
        assert second.game.store.cursor == gm.game.store.cursor + stands


def test_a_ruling_waits_for_a_question_that_came_while_it_was_typed_and_an_override_is_refused(tmp_path):
    path, _ = saved(tmp_path / "game", "skip tac; rolls tac table")
    with resumed(path) as table, resumed(path) as gm, resumed(path) as third:
        table.play("torpedoes raider")
        assert "holds a ruling" in gm.play("set raider.hull 7")
        assert third.say("override 20").startswith("error: the game has moved on")
        table.as_players().play("answer 1")
        assert table.get("raider.hull") == "7"


def test_line_mode_tells_what_others_did_and_nothing_of_a_secret_or_its_undoing(tmp_path):
    path, _ = saved(tmp_path / "game", "pass")
    with resumed(path) as gm, resumed(path) as second:
        table = second.as_players().console
        for secret in ("note It is a trap", "set raider.hull 7", "undo", "dice 3", "lock-table on"):
            gm.play(secret)
            assert table.news() == []
        gm.play("narrate The lights fail.; pass")
        *told, prompt = table.news()
        assert "The lights fail." in told[0] and "sen passes" in told[1] and "shi" in prompt
        assert table.comes_too_soon("pass", 60) and not table.comes_too_soon("status", 60)
        assert table.news() == []


def test_the_lock_outlasts_its_window_and_undo_and_only_the_gm_lifts_it(tmp_path):
    path, _ = saved(tmp_path / "game", "pass; note It is a trap; lock-table on; undo; redo")
    with resumed(path) as gm:
        gm.as_players().play("refuse undo; refuse redo; refuse lock-table off; pass; refuse undo")
        gm.play("lock-table off")
        gm.as_players().play("undo; expect turn sen")


def test_line_mode_prints_another_windows_step_while_it_waits_for_input(tmp_path):
    path, _ = saved(tmp_path / "game", "")
    with running("resume", path, "--plain") as table:
        assert table.stdout.readline().startswith(b"Resuming")
        with resumed(path) as gm:
            gm.play("narrate The lights fail.")
        giving_up = Timer(30, table.kill)
        giving_up.start()
        assert any(b"The lights fail." in line for line in table.stdout)
        giving_up.cancel()
        assert table.communicate(b"quit\n")[1] == b"" and table.returncode == 0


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
    assert len(shown) == 300 and sorted(notes(path)) == sorted(shown)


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
        player.tap(key)
        assert "moved on in another window" in player.text and "shi's turn" in player.text
        assert player.game.store.cursor == 3
