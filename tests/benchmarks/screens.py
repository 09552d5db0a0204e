"""Launch, keys and memory of the screens, in a real terminal of 140×45."""

import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.rows import key_goal, row
from tests.benchmarks.terminal import BRIDGEWATCH, Terminal, baseline

FLEET = """
title = "Fleet action"
briefing = "Ten ships against twenty."
[ships.flag]
like = "dreadnought"
side = "players"
officers = "resolute"
raised = true
[ships.escort]
like = "frigate"
side = "players"
count = 9
officers = "lone-pilot"
[ships.wolf]
like = "fighter"
side = "pack"
count = 20
raised = true
"""
RUNS = 7
BRIEFED = "to begin"


def _launch(folder, *arguments, marker):
    times = []
    for _ in range(RUNS + 1):
        with Terminal([*BRIDGEWATCH, *arguments], marker, BRIDGEWATCH_HOME=folder) as terminal:
            times.append(terminal.launch)
    return median(times[1:])


def _keys(folder, scenario):
    """The median of each kind of key, and the peak memory after them all."""
    with Terminal([*BRIDGEWATCH, "play", scenario, "--seed", "5"], BRIEFED, BRIDGEWATCH_HOME=folder) as terminal:
        terminal.press("escape")
        terminal.rest()
        times = {"an action, with the autopilot's replies, saved and drawn": [], "undo": []}
        for _ in range(12):
            terminal.press("n")
            times["an action, with the autopilot's replies, saved and drawn"].append(terminal.press("enter"))
            terminal.rest()
        for _ in range(6):
            times["undo"].append(terminal.press("u"))
            terminal.rest()
        if "N advice" not in terminal.text:
            terminal.press("n")
            terminal.press("enter")
            terminal.rest()
        switches = {name: [] for name in ("Captain", "Sensors", "Shields", "Helm", "Tactical", "Engineering", "Away")}
        terminal.press("8")
        for _ in range(5):
            for key, name in enumerate(switches, 1):
                switches[name].append(terminal.press(str(key)))
        slowest = max(switches, key=lambda name: median(switches[name]))
        times[f"a tab switch (the slowest: {slowest})"] = switches[slowest]
        terminal.press("1")
        times["moving a cursor"] = [terminal.press("down") for _ in range(15)]
        times["opening the GM's tab"], times["a GM's ruling"] = [], []
        for _ in range(5):
            times["opening the GM's tab"].append(terminal.press("ctrl+g"))
            terminal.press("m")
            terminal.press("1")
            times["a GM's ruling"].append(terminal.press("enter"))
            terminal.press("ctrl+g")
        return {name: median(each) for name, each in times.items()}, terminal.peak_mib


def _playing_out(folder):
    """The median share of a core, in percent."""
    with Terminal([*BRIDGEWATCH, "play", "--seed", "5"], BRIEFED, BRIDGEWATCH_HOME=folder) as terminal:
        terminal.busy_share("enter")
        shares = []
        for _ in range(6):
            terminal.press("n")
            shares.append(terminal.busy_share("enter"))
    return 100 * median(filter(None, shares))


def rows():
    empty = baseline()
    found = []

    def add(*measured):
        found.append(row(*measured))

    with tempfile.TemporaryDirectory() as folder:
        fleet = Path(folder, "fleet.toml")
        fleet.write_text(FLEET, encoding="utf-8")
        add("launch to the title screen", _launch(folder, marker="Scenarios"), empty.launch, 2)
        add("launch to a playable bridge", _launch(folder, "play", "--seed", "5", marker=BRIEFED), empty.launch, 2)
        add("resume to a playable bridge", _launch(folder, "resume", marker="Log"), empty.launch, 2)
        add("launch, 30 ships", _launch(folder, "play", str(fleet), "--seed", "5", marker=BRIEFED), empty.launch, 2)
        add("a turn being played out, against a quarter of a core", _playing_out(folder), 25, 1, "%")
        for size, scenario in (("", "border-patrol"), (", 30 ships", str(fleet))):
            times, memory = _keys(folder, scenario)
            for name, figure in times.items():
                add(name + size, figure, empty.key, key_goal("cursor" in name, large=bool(size)))
            add("peak memory" + size, memory, empty.memory, 2, "MiB")
    return found
