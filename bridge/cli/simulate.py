"""`simulate`."""

from collections import Counter
from typing import Annotated

import typer

from bridge.cli.play import ScenarioName


def simulate(scenario: ScenarioName, runs: Annotated[int, typer.Option(min=1)] = 100) -> None:
    """Play fights under the autopilot, and count the winners."""
    from rules import driver
    from rules.core.turn import Turn
    from rules.game import seat_table
    from scenarios.loading import load

    wins: Counter[str] = Counter()
    for seed in range(runs):
        world = seat_table(load(scenario).world, seed, "all")
        driver.play_out(Turn(world, driver.autopilot_answer, logging=False))
        wins[world.winner] += 1
    print(dict(wins))
