"""The `bridgewatch` command, as a shell sees it."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bridge.cli import run
from bridge.saves import saved_games
from tests.benchmarks.terminal import Terminal
from tests.command import COMMAND, ROOT, bridgewatch, environment, posix_only, running
from tests.table import CASES

PLAY = ("play", str(CASES / "bridge.toml"), "--plain", "--seed", "1")


@pytest.fixture
def call(capsys, monkeypatch, tmp_path):
    """In this process, which is much quicker."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments, lines=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(lines))
        return run(list(arguments)), *capsys.readouterr()

    return call


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("plya", "play"),
        ("play border-petrol --plain", "Did you mean border-patrol?"),
        ("play --plain --sed 1", "--seed"),
        ("play --plain --seed x", "--seed"),
        ("play --plain --dice loaded", "table"),
        ("play --plain --autopilot", "--autopilot"),
        ("play . --plain", "is a folder"),
        ("play", "--plain"),
        ("", "--plain"),
        ("resume --plain", "no saved game yet"),
        ("resume ./gone --plain", "no saved game at"),
        ("log --format pdf", "markdown"),
        ("log", "no saved game yet"),
        ("check", "FILE"),
        ("simulate border-patrol --runs 0", "--runs"),
    ],
)
def test_bad_input_gets_one_line_and_status_2_and_makes_no_save(call, arguments, cause):
    status, out, err = call(*arguments.split())
    assert (status, out) == (2, "")
    assert err.startswith("error: ") and err.count("\n") == 1 and cause.lower() in err.lower()
    assert saved_games.paths() == []


def test_the_same_seed_and_lines_give_the_same_game(call):
    lines = "accept\n" * 20
    assert call(*PLAY, lines=lines) == call(*PLAY, lines=lines) != call(*PLAY[:-1], "2", lines=lines)


def test_quit_ends_the_game_and_resume_takes_the_latest_or_a_name(call):
    call(*PLAY, lines="# a comment\n\npass\nQUIT\npass\n")
    (older,) = saved_games.paths()
    call(*PLAY, "--save", "elsewhere.game", lines="pass\npass\n")
    assert call("resume", "--plain", lines="get turn")[1].endswith("turn = shi\n")
    for name in (older.stem, older.stem.upper(), older.name, str(older)):
        status, out, _ = call("resume", name, "--plain", lines="get turn")
        assert status == 0 and "  cap passes.\n" in out and out.endswith("turn = sen\n")
    assert all(name in call("list")[1] for name in (older.stem, "elsewhere.game"))


@posix_only
def test_a_save_may_have_any_name(call):
    for name in (":memory:", "file:a?mode=ro", "100% 艦 #1"):
        call(*PLAY, "--save", name, lines="pass")
        assert call("resume", name, "--plain", lines="get turn")[1].endswith("turn = sen\n")


def test_log_prints_either_format_and_writes_only_new_files(call, tmp_path):
    call(*PLAY, "--gm", lines="note A trap.\n")
    assert call("log")[1].startswith("# Test range\n")
    assert ["A trap" in call("log", *gm)[1] for gm in ((), ("--gm",))] == [False, True]
    assert call("log", "-o", "fight.HTML")[:2] == (0, "Wrote fight.HTML\n")
    assert (tmp_path / "fight.HTML").read_text("utf-8") == call("log", "--format", "HTML")[1]
    assert call("log", "-o", "fight.HTML")[::2] == (
        2,
        "error: fight.HTML already exists, and is never overwritten. Choose another name.\n",
    )


def test_a_bom_crlf_and_a_c_locale_change_nothing_and_bad_bytes_are_named(monkeypatch, call):
    lines = ["command hel 全速前進", "pass", "get turn"]
    clean = call(*PLAY, lines="\n".join(lines))[1]
    monkeypatch.setenv("LC_ALL", "C")
    done = bridgewatch(*PLAY, lines="\r\n".join(lines).encode("utf-8-sig") + b"\r\ncommand caf\xe9\r\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == f"{clean}error: the line holds a control or undecodable character (U+DCE9).\n"


@posix_only
def test_each_reply_comes_at_once_and_an_interrupt_leaves_the_game_saved(call):
    with running(*PLAY, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        process.stdin.write(b"pass\nget turn\n")
        process.stdin.flush()
        assert b"turn = sen\n" in iter(process.stdout.readline, b"")
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read().strip()) == (130, b"")
    assert call("resume", "--plain", lines="get turn")[1].endswith("turn = sen\n")


def test_a_reader_that_stops_reading_causes_no_traceback():
    with running(*PLAY) as process:
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""
    assert len(saved_games.paths()) == 1


@pytest.mark.parametrize(
    "arguments",
    [
        PLAY,
        ("resume", "--plain"),
        ("list",),
        ("check", "border-patrol"),
        ("log",),
        ("simulate", "chase", "--runs", "2"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_command_with_no_screen_never_imports_textual(arguments, call, monkeypatch):
    call(*PLAY)
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = bridgewatch(*arguments)
    assert done.returncode == 0
    assert " typer\n" in done.stderr and "textual" not in done.stderr


def test_a_fault_in_the_screens_keeps_its_details_from_the_table(tmp_path):
    broken = "import bridge.cli, bridge.tui.game.panels.log as log; "
    broken += "log._digest = lambda _: {}['the duke']; bridge.cli.main()"
    with Terminal([sys.executable, "-c", broken, "play", "--pace", "off"], "error:", TMPDIR=str(tmp_path)) as terminal:
        assert terminal.process.wait() == 1
        assert "bridgewatch resume" in terminal.text.replace("\n", "")
        assert "duke" not in terminal.text
    (details,) = tmp_path.glob("bridgewatch-*.txt")
    assert "KeyError: 'the duke'" in details.read_text("utf-8")


@pytest.mark.parametrize("arguments", [("log",), ("list",), ("--help",), PLAY], ids=lambda arguments: arguments[0])
def test_output_that_goes_nowhere_gets_its_cause_or_a_quiet_exit(call, arguments):
    def ending(output):
        done = subprocess.run(
            [*COMMAND, *arguments], input=b"", stdout=output, stderr=subprocess.PIPE, cwd=ROOT, env=environment()
        )
        return done.returncode, done.stderr.decode()

    call(*PLAY, lines="accept\n" * 30)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        assert ending(closed) == (0, "")
    if (full := Path("/dev/full")).exists():
        with full.open("wb") as output:
            assert ending(output) == (2, "error: cannot write the output: No space left on device.\n")
