"""Each bundled scenario against the targets of docs/balance.md, as one row. A `!` marks a target that is missed.

Run `python -m tests.benchmarks.balance --help`.
"""

import os
from argparse import ArgumentParser
from collections import defaultdict

from bridge.report.running import Workers
from rules.base.events import PLAYERS
from rules.simulation.advice import LEAST_LEAD, LEAST_WORTH, ROUNDS, WIN_CHANCE
from rules.simulation.fights import fight_seed
from rules.simulation.figures import BORED, MOST_OUT_EARLY, REPETITIVE, REPETITIVE_ON_A_DECK, mean
from rules.simulation.report import report
from rules.simulation.study import Study
from scenarios.loading import load
from tests.benchmarks.rivals import SEED, Autopilot, Without, fight

SCENARIOS = (
    *("border-patrol", "ambush", "chase", "cutting-out", "escape", "rescue", "silence", "survey", "warp-duel"),
    *("doorkeeper", "hull-walk", "long-gallery"),
)
TARGETS = {
    "Wins": f"{WIN_CHANCE[0]:.0%} to {WIN_CHANCE[1]:.0%}",
    "Rounds": f"{ROUNDS[0]} to {ROUNDS[1]}",
    "Routine behind": f"{100 * LEAST_LEAD:.0f} or more",
    "Most on one action": f"{REPETITIVE:.0%}; {REPETITIVE_ON_A_DECK:.0%} on a deck",
    "Most idle": f"{BORED:.0%}",
    "Least worth": f"{100 * LEAST_WORTH:.0f} or more",
    "Out early": f"under {MOST_OUT_EARLY:.0%}",
}


def wins_without(arena, action, fights):
    """In the same fights as the report's, when the players never take this action."""
    wins = 0
    for number in range(fights):
        world = arena.world(fight_seed(SEED, number))
        wins += fight(world, defaultdict(Autopilot, {PLAYERS: Without(action)})).winner == PLAYERS
    return wins


def _marked(figure, missed):
    return f"{figure} !" if missed else figure


def _worst(seats, badness, missed, words):
    """The worst seat, and how many miss the target."""
    if not seats:
        return ""
    failing = [seat for seat in seats if missed(seat)]
    seat = max(failing or seats, key=badness)
    return f"{seat.name} {words(seat)}" + (f" !{len(failing)}" if failing else "")


def row(found):
    wins, rounds, seats = found.chances[PLAYERS].share, mean(found.rounds), found.seats
    behind = found.routine and found.routine.behind
    return [
        _marked(f"{wins:.0%}", not WIN_CHANCE[0] <= wins <= WIN_CHANCE[1]),
        _marked(f"{rounds:.1f}", not ROUNDS[0] <= rounds <= ROUNDS[1]),
        _marked(f"{100 * behind.share:.0f} ±{100 * behind.margin:.0f}", behind.share < LEAST_LEAD) if behind else "",
        _worst(seats, lambda s: s.repeats, lambda s: s.repetitive, lambda s: f"{s.commonest} {s.repeats:.0%}"),
        _worst(seats, lambda s: s.idle, lambda s: s.idle > BORED, lambda s: f"{s.idle:.0%}"),
        _worst(
            [seat for seat in seats if seat.worth and seat.stations],
            lambda s: -s.worth.share,
            lambda s: s.worth.share < LEAST_WORTH,
            lambda s: f"{100 * s.worth.share:.0f}",
        ),
        _marked(f"{found.out_early:.0%}", found.out_early >= MOST_OUT_EARLY),
    ]


def _print(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0] + " `!3` means that three seats miss it.")
    parser.add_argument("runs", nargs="?", type=int, default=2000)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS, help="names or files")
    parser.add_argument("--seed", type=int, default=SEED, help="tune on another than this default")
    parser.add_argument("--jobs", type=int, default=os.process_cpu_count())
    parser.add_argument("--quick", action="store_true", help="leave out worth and the routine, which take most time")
    asked = parser.parse_args()
    _print("Scenario", *TARGETS)
    _print(*["---"] * (len(TARGETS) + 1))
    _print("target", *TARGETS.values())
    with Workers(asked.jobs) as workers:
        for name in asked.scenarios:
            study = Study(load(name).world, asked.seed, asked.runs, workers).play(worth=not asked.quick)
            _print(f"`{name}`", *row(report(study)))


if __name__ == "__main__":
    main()
