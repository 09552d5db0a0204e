"""`bridgewatch simulate`."""

import json
import os
import re
import signal
import subprocess

import pytest

from bridge.cli import BAD_INPUT, INTERRUPTED, run
from tests.command import COMMAND, ROOT, bridgewatch, environment, posix_only


def simulate(capsys, *arguments):
    assert run(["simulate", *arguments, "--jobs", "1"]) == 0
    return capsys.readouterr().out


def test_the_same_seed_gives_the_same_report_for_any_jobs(capsys):
    options = ["warp-duel", "--runs", "12", "--worth", "--json", "--seed"]
    shared = bridgewatch("simulate", *options, "7", "--jobs", "2")
    assert shared.stderr == ""
    assert shared.stdout == simulate(capsys, *options, "7")
    assert json.loads(shared.stdout)["seats"] != json.loads(simulate(capsys, *options, "8"))["seats"]


def test_json_has_the_keys_that_the_manual_lists(capsys):
    found = json.loads(simulate(capsys, "border-patrol", "--runs", "5", "--worth", "--json"))
    manual = (ROOT / "docs" / "balance.md").read_text(encoding="utf-8")
    assert [key for key in (*found, *found["seats"][0], *found["routine"]) if f"`{key}`" not in manual] == []
    assert list(found["wins"]) == ["players", "vorrish", "draw"]
    assert found["runs"] == sum(found["wins"].values()) == sum(each["fights"] for each in found["endings"]) == 5
    assert found["rounds"] == sum(int(rounds) * count for rounds, count in found["fights_by_rounds"].items()) / 5
    assert sum(found["damage_dealt"].values()) == pytest.approx(1)
    for seat in found["seats"]:
        assert seat["idle"] + sum(seat["actions"].values()) == pytest.approx(1)
        assert seat["worth"]["low"] < seat["worth"]["share"] < seat["worth"]["high"]


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ("border-patrol", ["torpedo", "Imre, Shields", "routine"]),
        ("doorkeeper", ["wounds", "Away team"]),
        ("cutting-out", ["beam"]),
    ],
)
def test_the_plots_fit_80_columns_for_ships_decks_and_both(capsys, scenario, words):
    shown = simulate(capsys, scenario, "--runs", "2", *(["--worth"] if "routine" in words else []))
    assert [each for each in ("Who wins", "How fights end", "minutes", "█", *words) if each not in shown] == []
    assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ambush --runs 0", "--runs"),
        ("ambush --runs many", "--runs"),
        ("ambush --jobs 0", "--jobs"),
        ("ambush --seed 1.5", "--seed"),
        ("ambush --wroth", "--worth"),
        ("ambsh", "ambush"),
    ],
)
def test_a_bad_option_gets_one_line(capsys, arguments, cause):
    assert run(["simulate", *arguments.split()]) == BAD_INPUT
    shown, errors = capsys.readouterr()
    assert (shown, errors.count("\n")) == ("", 1)
    assert errors.startswith("error: ") and cause in errors


def read_to_the_end(terminal):
    """The end comes only when no process is left that holds the terminal."""
    shown = b""
    try:
        while chunk := os.read(terminal, 4096):
            shown += chunk
    except OSError:
        pass  # how Linux says it
    return shown


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_every_process_and_prints_what_the_rough_answer_had_come_to(jobs):
    terminal, errors = os.openpty()
    command = [*COMMAND, "simulate", "ambush", "--runs", "10000", "--worth", "--json", "--jobs", jobs]
    settings = environment() | {"TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=settings,
        stdout=subprocess.PIPE,
        stderr=errors,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell ignores it
    ) as process:
        os.close(errors)
        shown = b""
        while not re.search(rb"(?s)So far the players win \d+% .*[1-9]\d\d/10000", shown):
            shown += os.read(terminal, 4096)
        os.killpg(process.pid, signal.SIGINT)
        shown += read_to_the_end(terminal)
        found = json.loads(process.stdout.read())
        assert (process.wait(), found["complete"], found["routine"]) == (INTERRUPTED, False, None)
        assert 100 <= found["runs"] == sum(found["wins"].values()) < 10000
    os.close(terminal)
    assert not re.search(rb"Traceback|Warning|error", shown)
