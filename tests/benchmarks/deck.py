"""The Away tab on a 100×100 deck, in a real terminal of 140×45, and the autopilot's turns there."""

import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from rules.engine import clock, driver
from rules.engine.game import seat_table
from rules.play.turn import Turn
from scenarios.loading import load
from tests.benchmarks.rows import key_goal, row
from tests.benchmarks.terminal import BRIDGEWATCH, Terminal, baseline
from tests.decks import crowded

TURNS = 3000


def _keys(folder, scenario):
    """The times of each kind of key, and the peak memory after them all."""
    with Terminal([*BRIDGEWATCH, "play", scenario, "--seed", "5"], "? rules", BRIDGEWATCH_HOME=folder) as terminal:
        if "to begin" in terminal.text:
            terminal.press("enter")
        terminal.press("\x1b[1;2D\x1b[1;2A" * 20)  # Shift and the arrows, to the top left corner
        across, down = (20, 8) if scenario == "doorkeeper" else (70, 30)  # far enough that a large deck scrolls
        walk = ["right"] * across + ["down"] * down
        times = {"moving the deck's cursor": [terminal.press(key) for key in walk]}
        actions = times["a deck action, with the autopilot's replies, saved and drawn"] = []
        for _ in range(25):
            terminal.press("n")
            actions.append(terminal.press("enter"))
            terminal.rest()
        times["undo on a deck"] = []
        for _ in range(6):
            times["undo on a deck"].append(terminal.press("u"))
        return times, terminal.peak_mib


def _turn(scenario):
    """Milliseconds of CPU for one turn, with the autopilot on both sides."""
    turns = spent = seed = 0
    while turns < TURNS:
        turn = Turn(seat_table(load(scenario).world, seed, "all"), driver.autopilot_answer, logging=False)
        clock.begin(turn)
        started = process_time()
        for move in driver.moves_that_need_nobody(turn):
            driver.play(turn, move)
        turns, spent, seed = turns + turn.world.turns, spent + process_time() - started, seed + 1
    return spent / turns * 1000


def rows():
    empty, found = baseline(), []

    def add(*measured):
        found.append(row(*measured))

    with tempfile.TemporaryDirectory() as folder:
        decks = {", 7 people": "doorkeeper"}
        for people in (60, 100):
            path = Path(folder, f"crowd-{people}.toml")
            path.write_text(crowded(people=people), encoding="utf-8")
            decks[f", 100×100 with {people} people"] = str(path)
        usual = _turn("doorkeeper")
        for size, scenario in decks.items():
            times, memory = _keys(folder, scenario)
            for name, each in times.items():
                add(name + size, median(each), empty.key, key_goal("cursor" in name, large=scenario != "doorkeeper"))
            add("peak memory" + size, memory, empty.memory, 2, "MiB")
            if scenario != "doorkeeper":
                add("an autopilot's turn" + size, _turn(scenario), usual, 10)
    return found
