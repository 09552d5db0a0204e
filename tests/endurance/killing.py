"""Kills a game at a random moment, and holds its save against a game that was played in peace."""

import os
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from threading import Thread

from bridge.saves import autosave
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import load
from tests.command import running
from tests.endurance.lines import any_line, try_line
from tests.endurance.wandering import SCENARIOS, fresh_world, state

LINES = 60
SHOWN = b"dice = "  # `get dice` follows each line, so its reply marks that line's as shown


def _script(scenario, seed, dice, rng):
    """Lines that all change the game, and its state before and after each."""
    game = Game(Memory(), FileLibrary(), seat_table(fresh_world(scenario), seed, "enemies", dice == "table"))
    lines, states = [], [state(game)]
    while len(lines) < LINES:
        cursor = game.store.cursor
        if cursor and rng.random() < 0.1:
            line = "undo"
            game.undo()
        else:
            try_line(game, line := any_line(game, rng))
        if game.store.cursor != cursor:
            lines.append(line)
            states.append(state(game))
    return lines, states


def _feed(stream, lines):
    try:
        for line in lines:
            os.write(stream.fileno(), f"{line}\nget dice\n".encode())
    except OSError:  # a broken pipe, which Windows calls an invalid argument
        pass


def kill(seed):
    rng = Random(seed)
    scenario, dice = SCENARIOS[seed % len(SCENARIOS)], rng.choice(["auto", "table"])
    lines, states = _script(scenario, seed, dice, rng)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game")
        with running("play", scenario, "--plain", "--gm", "--seed", seed, "--dice", dice, "--save", path) as process:
            feeder = Thread(target=_feed, args=(process.stdin, lines))
            feeder.start()
            output = b""
            if seed % 10 == 9:  # while the file is being made
                while not any(Path(folder).iterdir()) and process.poll() is None:
                    time.sleep(0.0002)
            else:
                wanted = rng.randrange(1, LINES)
                while output.count(SHOWN) < wanted and (more := process.stdout.readline()):
                    output += more
            time.sleep(rng.random() * 0.003)
            process.kill()
            output += process.stdout.read()
            feeder.join()
            assert process.stderr.read() == b""
        shown = sum(line.startswith(SHOWN) for line in output.splitlines())
        if not output and not path.exists():
            return Counter(kills=1, before_the_save_existed=1)
        journal = Path(f"{path}-journal")
        in_a_write = journal.exists() and any(journal.read_bytes()[:8])
        game = autosave.resume(path)
        try:
            assert state(game) in states[shown : shown + 2], f"seed {seed}: a step was lost after {shown} lines"
            return Counter(kills=1, in_mid_question=bool(game.question), in_mid_write=int(in_a_write))
        finally:
            autosave.close(game)


def kill_one_of_two(seed):
    """Two windows take steps as fast as they can, and one is killed. The other must finish, with nothing lost."""
    rng = Random(seed)
    notes = [[f"{name}{number}" for number in range(LINES)] for name in "ab"]
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        path = Path(folder, "game")
        autosave.close(autosave.start(load("border-patrol"), path))
        victim, survivor = windows = [stack.enter_context(running("resume", path, "--plain", "--gm")) for _ in notes]
        for window in windows:
            window.stdout.readline()
        for window, own in zip(windows, notes, strict=True):
            _feed(window.stdin, [f"note {each}" for each in own])
        output, wanted = b"", rng.randrange(1, LINES // 2)
        drain = Thread(target=survivor.stdout.read)
        drain.start()
        survivor.stdin.close()
        while output.count(SHOWN) < wanted and (more := victim.stdout.readline()):
            output += more
        time.sleep(rng.random() * 0.003)
        victim.kill()
        shown = (output + victim.stdout.read()).count(SHOWN)
        drain.join()
        assert (survivor.wait(), survivor.stderr.read(), victim.stderr.read()) == (0, b"", b"")
        game = autosave.resume(path)
        kept = [[each for each in game.world.notes if each in own] for own in notes]
        autosave.close(game)
    assert kept[0] in (notes[0][:shown], notes[0][: shown + 1]) and kept[1] == notes[1], f"seed {seed}: a step was lost"
    return Counter(kills=1)
