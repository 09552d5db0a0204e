"""From a key in one window to its step drawn in another, in real terminals of 140×45."""

import os
import tempfile
from statistics import median
from time import perf_counter, sleep

from tests.benchmarks.rows import row
from tests.benchmarks.terminal import BRIDGEWATCH, Terminal

GOAL = 100  # milliseconds
STEPS = 20


def _delays(actor, opening, watcher):
    times = []
    for number in range(STEPS):
        words = f"Signal {number} of the drill"
        actor.press(f"{opening}{words}", words)
        sleep(number % 5 / 200)  # so that steps fall at every point between two looks at the save
        since = perf_counter()
        os.write(actor.fd, b"\r")
        times.append(watcher._wait(since, lambda words=words: words in watcher.text))
        actor.rest()
    return times


def rows():
    with tempfile.TemporaryDirectory() as home:

        def window(*arguments, marker):
            return Terminal([*BRIDGEWATCH, *arguments], marker, BRIDGEWATCH_HOME=home)

        with window("play", "border-patrol", "--seed", "5", "--pace", "off", marker="Log") as table:
            table.press("enter")
            with window("resume", "--gm", marker="CONSOLE") as console:
                found = {"the console to the table": _delays(console, "n", table)}
            with (
                window("resume", "--plain", marker="Round") as lines,
                window("resume", "--gm", marker="CONSOLE") as console,
            ):
                found["the console to line mode"] = _delays(console, "n", lines)
    for name, times in found.items():
        yield row(f"{name}, from the key: median", median(times), GOAL, 1)
        yield row(f"{name}: the slowest of {STEPS}", max(times), GOAL, 1)
