"""`simulate`."""

import os
from contextlib import suppress
from typing import Annotated

import typer

from bridge.cli.play import Crew, HouseRules, ScenarioName, ShipClass

MOST_RUNS = 10_000_000


def simulate(
    scenario: ScenarioName,
    scene: Annotated[str | None, typer.Option(help="Which fight of an episode.")] = None,
    runs: Annotated[int, typer.Option(min=1, max=MOST_RUNS, help="How many fights.")] = 2000,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many processes. One a core by default.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report, for any --jobs.")] = 0,
    worth: Annotated[
        bool, typer.Option("--worth", help="Measure what each seat is worth, and how well a fixed routine does.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, and no plots.")] = False,
    crew: Crew = None,
    ship: ShipClass = None,
    house_rules: HouseRules = None,
) -> None:
    """Play many fights under the autopilot, and report on the balance."""
    import json

    from rich.console import Console

    from bridge.report.data import as_data
    from bridge.report.plots import plots
    from bridge.report.running import Workers
    from bridge.report.watching import Watch
    from rules.public.simulation import Study, one_fight, report
    from scenarios.loading import load

    world = one_fight(load(scenario, crew=crew, ship=ship, house_rules=house_rules).world, scene)
    workers = Workers(jobs or os.process_cpu_count() or 1)
    watch = Watch(lambda: report(study))
    study = Study(world, seed, runs, workers, watch.advance)
    with suppress(KeyboardInterrupt), watch.live, workers:
        study.play(worth)
    if study.tally.runs and as_json:
        print(json.dumps(as_data(report(study), seed), ensure_ascii=False, indent=2))
    elif study.tally.runs:
        console = Console(highlight=False)
        for part in plots(report(study), seed):
            console.print(part)
    if not study.complete:
        raise KeyboardInterrupt
