"""The figures of every bundled scenario, as the tables of docs/balance.md.

Run `python -m tests.benchmarks.balance [FIGHTS [SCENARIO...]]`.
"""

import os
import sys
from collections import defaultdict

from bridge.report import running
from rules.base.events import PLAYERS
from rules.base.orders import BRIDGE_STATIONS
from rules.simulation.fights import Arena, fight_seed
from rules.simulation.figures import mean
from rules.simulation.report import report
from rules.state.world import DRAW
from scenarios.loading import load
from tests.benchmarks.rivals import SEED, Autopilot, Without, fight

# Every scenario but the tutorial, with the actions that it is meant to turn on.
POINTS = {
    "border-patrol": ("phasers", "torpedoes"),
    "ambush": ("scan",),
    "chase": (),
    "cutting-out": ("beam",),
    "escape": ("emergency-warp",),
    "rescue": ("cover",),
    "silence": ("ewar", "reroute"),
    "survey": ("scan",),
    "warp-duel": ("torpedoes", "lock"),
    "doorkeeper": ("concentrate",),
    "hull-walk": ("leap",),
    "long-gallery": ("autofire",),
}


def wins_without(arena, action, fights):
    """In the same fights as the report's, when the players never take this action."""
    wins = 0
    for number in range(fights):
        world = arena.world(fight_seed(SEED, number))
        wins += fight(world, defaultdict(Autopilot, {PLAYERS: Without(action)})).winner == PLAYERS
    return wins


def _rows(name, fights):
    """The scenario's row in each table. One with no bridge has none in the second."""
    world = load(name).world
    arena = Arena(world)
    officers = sorted(each for each in arena.seats if world.people[each].stations)
    tallies = running.play(arena, SEED, fights, officers, os.process_cpu_count(), lambda done: None)
    found = report(world, tallies.pop(running.FULL_CREW), tallies)
    weapons = " / ".join(f"{found.dealt.get(cause, 0):.0%}" for cause in ("phaser", "torpedo")) if found.dealt else ""
    without = ", ".join(f"`{each}` {wins_without(arena, each, fights) / fights:.0%}" for each in POINTS[name])
    wins, draws = found.wins[PLAYERS] / fights, found.wins[DRAW] / fights
    minutes = mean(found.seconds) / 60
    outcome = [f"{wins:.0%}", f"{draws:.1%}", f"{mean(found.rounds):.1f}", f"{minutes:.0f}", weapons, without]
    seats = {seat.stations[0]: seat for seat in found.seats if seat.stations}
    stations = [f"{100 * seats[each].worth.share:.0f} / {seats[each].idle:.0%}" for each in BRIDGE_STATIONS if seats]
    return [f"`{name}`", *outcome], [f"`{name}`", *stations] if stations else None


def _print_table(heads, rows):
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def main(fights="2000", *names):
    outcomes, stations = zip(*(_rows(name, int(fights)) for name in names or POINTS), strict=True)
    _print_table(["Scenario", "Wins", "Draws", "Rounds", "Minutes", "Phasers / torpedoes", "Wins without"], outcomes)
    _print_table(["Worth / idle", *(each.capitalize() for each in BRIDGE_STATIONS)], filter(None, stations))


if __name__ == "__main__":
    main(*sys.argv[1:])
