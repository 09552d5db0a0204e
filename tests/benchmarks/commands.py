"""What a step costs as a game grows, and how long the commands with no screen take.

Figures are medians of wall time in milliseconds, saving included.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from bridge.plain.console import Console
from bridge.saves import autosave, saved_games
from rules.engine.game import seat_table
from scenarios.loading import parse
from tests.benchmarks.rows import row
from tests.command import bridgewatch, environment

SHORT, LONG = 50, 5000  # steps
SAVES = 500


def fleets(ships):
    """Two sides of cruisers, which neither warp out nor yield."""
    sheet = 'like = "cruiser"\nwarp = 0\nfearless = true\n'
    return "".join(f'[ships.{side}]\n{sheet}side = "{side}"\ncount = {ships // 2}\n' for side in ("players", "foes"))


def played(path, ships, steps):
    """A saved game in which people play everyone, so that each step is one turn or one answer."""
    scenario = parse(fleets(ships), "fleets.toml")
    for ship in seat_table(scenario.world, 1, "none").ships.values():
        ship.hull = ship.max_hull = ship.torpedoes = 999_999
    game = autosave.start(scenario, path)
    while game.store.cursor < steps or game.question:
        game.submit("accept")
    return game


def timed(work, *arguments):
    started = perf_counter()
    work(*arguments)
    return (perf_counter() - started) * 1000


def side_by_side(times, *works):
    """They take turns, so that a busy machine slows them alike."""
    return [median(each) for each in zip(*([timed(work) for work in works] for _ in range(times)), strict=True)]


def _growth(folder):
    games = [played(folder / f"after-{steps}", 2, steps) for steps in (LONG, SHORT)]
    works = [work for game in games for work in (lambda game=game: game.submit("pass"), game.undo)]
    long_step, long_undo, short_step, short_undo = side_by_side(200, *works)
    paths = [autosave.path_of(game) for game in games]
    for game in games:
        autosave.close(game)

    def resume(path):
        game = autosave.resume(path)
        list(Console(game).opening(resumed=True))
        autosave.close(game)

    resumes = side_by_side(100, *(lambda path=path: resume(path) for path in paths))
    against = f"after {LONG:,} steps, against {SHORT}"
    yield row(f"a step {against}", long_step, short_step, 1.5)
    yield row(f"an undo {against}", long_undo, short_undo, 1.5)
    yield row(f"a resume {against}", *resumes, 1.5)


def _size(folder):
    games = [played(folder / f"ships-{ships}", ships, 100) for ships in (2, 20, 30)]
    for line, times in (("accept", 200), ("status", 20), ("actions", 20)):
        duel, tenfold, thirty = side_by_side(
            times, *(lambda g=g, line=line: Console(g, True).reply(line) for g in games)
        )
        what = "a turn" if line == "accept" else f"`{line}`"
        yield row(f"{what} in line mode with 20 ships, against a duel", tenfold, duel, 10 if line == "accept" else None)
        yield row(f"{what} in line mode with 30 ships, against a duel", thirty, duel)
    for game in games:
        autosave.close(game)


def _launches(folder):
    def command(*arguments):
        done = bridgewatch(*arguments)
        assert done.returncode == 0, done

    def python():
        subprocess.run([sys.executable, "-c", "import typer, pydantic.main"], env=environment(), check=True)

    def launch(name, work):
        work()
        return row(f"{name}, against importing typer and pydantic", *side_by_side(5, work, python))

    numbers = count()
    for ships, name in ((2, "a duel"), (30, "30 ships")):
        scenario, save = folder / f"{ships}.toml", folder / f"ships-{ships}"
        scenario.write_text(fleets(ships), encoding="utf-8")
        yield launch(
            f"`play --plain`, {name}",
            lambda file=scenario: command("play", file, "--plain", "--seed", 1, "--save", folder / str(next(numbers))),
        )
        yield launch(f"`check`, {name}", lambda file=scenario: command("check", file))
        yield launch(f"`resume --plain`, {name}", lambda file=save: command("resume", file, "--plain"))
        yield launch(f"`log --format html`, {name}", lambda file=save: command("log", file, "--format", "html"))
    yield launch(f"`log`, {LONG:,} steps", lambda: command("log", folder / f"after-{LONG}"))
    for number in range(SAVES):
        shutil.copy(folder / f"after-{SHORT}", saved_games.folder() / f"{number}{saved_games.SUFFIX}")
    yield launch(f"`list`, {SAVES} saves", lambda: command("list"))


def rows():
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, BRIDGEWATCH_HOME=home):
        return [each for part in (_growth, _size, _launches) for each in part(Path(home))]
