"""The editor and its forecast, in a real terminal of 140×45."""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from tests.benchmarks.rows import key_goal, row
from tests.benchmarks.terminal import BRIDGEWATCH, QUIET, Terminal, baseline
from tests.decks import crowded

RUNS = 5
OURS = 'title = "Trial"\n[ships.ours]\nlike = "cruiser"\nside = "players"\nofficers = "resolute"\n'
CLASSES = ("raider", "fighter", "scout", "frigate", "torpedo-boat")


def _encounter(ships):
    """Each ship has a table, and so a row in the form."""
    others = (f'[ships.s{n}]\nlike = "{CLASSES[n % len(CLASSES)]}"\nside = "them"\n' for n in range(ships - 1))
    return OURS + "".join(others)


def _title(folder):
    return Terminal(BRIDGEWATCH, "Scenarios", BRIDGEWATCH_HOME=folder)


def _first(folder, key, marker):
    """The first time in a run, which includes its imports."""
    times = []
    for _ in range(RUNS):
        with _title(folder) as terminal:
            times.append(terminal.press(key, marker))
    return median(times)


def _open(terminal):
    """The user's only encounter."""
    terminal.press("e", "EDITOR")
    terminal.press("3")
    terminal.press("down")
    return terminal.press("enter", "ENCOUNTER")


def _form(folder):
    """Keys are timed while the forecast is at work, as it is after each change."""
    with _title(folder) as terminal:
        times = {"opening a form": [_open(terminal)]}
        terminal.wait_for("autopilot fight")
        times["a form's cursor"] = [terminal.press(key) for key in ["down"] * 15 + ["up"] * 15]
        times["a typed key"] = [terminal.press(letter) for letter in "Thelongwayround"]
        terminal.press("enter")
        for _ in range(3):
            terminal.press("down")
        changes, forecasts = times["a changed value, kept and drawn"], times["a change's forecast"] = [], []
        for key in ["right", "left"] * 4:
            since = perf_counter()
            changes.append(terminal.press(key))
            terminal.wait_for("updating…")
            terminal.wait_for("autopilot fight")
            forecasts.append((perf_counter() - since - QUIET) * 1000)
        return times, terminal.peak_mib


def _strokes(folder):
    with _title(folder) as terminal:
        _open(terminal)
        while "│ Map: " not in terminal.text:
            terminal.press("tab")
        terminal.press("enter", "MAP")
        sleep(1)
        walk = ["right"] * 12 + ["down"] * 8
        times = {"a map's cursor": [terminal.press(key) for key in walk]}
        terminal.press("space")
        times["a paint stroke, kept and drawn"] = [terminal.press(key) for key in walk]
        return times, terminal.peak_mib


def rows():
    empty, found = baseline(), []

    def add(*measured):
        found.append(row(*measured))

    sizes = {", a duel": (_form, _encounter(2)), ", 30 ships": (_form, _encounter(30))}
    sizes[", 100×100 with 60 people"] = _strokes, crowded(people=60)
    with tempfile.TemporaryDirectory() as folder:
        add("opening the editor", _first(folder, "e", "EDITOR"), empty.launch, 1)
        add("opening the quick encounter", _first(folder, "f", "QUICK"), empty.launch, 1)
    for size, (measure, text) in sizes.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "scenarios", "trial.toml")
            path.parent.mkdir(parents=True)
            path.write_text(text, encoding="utf-8")
            times, memory = measure(folder)
        for name, each in times.items():
            if "forecast" in name:
                add(name + size, median(each), 1000, 1)
            elif "opening" in name:
                add(name + size, median(each), empty.launch, 1)
            else:
                add(name + size, median(each), empty.key, key_goal("cursor" in name, large=size != ", a duel"))
        add("the editor's peak memory" + size, memory, empty.memory, 2, "MiB")
    return found
