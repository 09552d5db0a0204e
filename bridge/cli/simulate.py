"""`simulate`."""

import os
from typing import Annotated

import typer

from bridge.cli.play import Crew, HouseRules, ScenarioName, ShipClass

MOST_RUNS = 10_000_000


def simulate(
    scenario: ScenarioName,
    runs: Annotated[int, typer.Option(min=1, max=MOST_RUNS, help="How many fights.")] = 2000,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many processes. One a core by default.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report, for any --jobs.")] = 0,
    worth: Annotated[
        bool, typer.Option("--worth", help="Play the fights again for each seat, with that seat only passing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, and no plots.")] = False,
    crew: Crew = None,
    ship: ShipClass = None,
    house_rules: HouseRules = None,
) -> None:
    """Play many fights under the autopilot, and report on the balance."""
    import json

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bridge.report import running
    from bridge.report.data import as_data
    from bridge.report.plots import plots
    from rules.simulation.fights import Arena
    from rules.simulation.report import report
    from scenarios.loading import load

    world = load(scenario, crew=crew, ship=ship, house_rules=house_rules).world
    arena = Arena(world)
    benched = sorted(arena.seats) if worth else []
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Fighting", total=runs * (1 + len(benched)))
        jobs = jobs or os.process_cpu_count() or 1
        tallies = running.play(arena, seed, runs, benched, jobs, lambda done: bar.advance(task, done))
    found = report(world, tallies.pop(running.FULL_CREW), tallies)
    if as_json:
        print(json.dumps(as_data(found, seed), ensure_ascii=False, indent=2))
    else:
        console = Console(highlight=False)
        for part in plots(found, seed):
            console.print(part)
