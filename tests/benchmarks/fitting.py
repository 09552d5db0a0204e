"""How near a fitted fight comes to its aim on fresh seeds, for a weak, a strong and a three-person crew.

Run `python -m tests.benchmarks.fitting [FIGHTS [SCENARIO...]]`.
"""

import sys
from time import process_time

from rules.base.events import PLAYERS
from rules.simulation.fights import Arena
from rules.simulation.fitting import fit
from rules.state.difficulty import AIMS
from scenarios.loading import load
from tests.benchmarks.rivals import SEED

CREWS = {"weak": (None, -1), "strong": (None, 1), "three": ("warship-officers", 0)}


def with_crew(name, crew, edge):
    """Each step of `edge` is 2 on every bridge check, or 1 on every skill and on armor."""
    world = load(name, crew=crew).world
    for person in (each for each in world.people.values() if each.side == PLAYERS):
        for rank in ("physical", "science", "knowledge"):
            person.bridge[rank] += 2 * edge
        sheet = person.ground
        sheet.skills = {skill: max(0, level + edge) for skill, level in sheet.skills.items()}
        sheet.armor = max(0, sheet.armor + edge)
    return world


def main(fights="1000", *names):
    print(f"| Scenario | Crew | {' | '.join(f'{name} ({aim:.0%})' for name, aim in AIMS.items())} | Longest |")
    print("|---" * (len(AIMS) + 3) + "|")
    for name in names or ("border-patrol", "hull-walk"):
        for label, crew in CREWS.items():
            cells, seconds = [], []
            for difficulty in AIMS:
                world, started = with_crew(name, *crew), process_time()
                found = fit(world, difficulty)
                seconds.append(process_time() - started)
                found.apply(world)
                wins = Arena(world).wins(SEED, range(int(fights))).bit_count() / int(fights)
                cells.append(f"{wins:.0%}" if found.reached else f"({wins:.0%})")
            print(f"| `{name}` | {label} | {' | '.join(cells)} | {max(seconds):.1f} s |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
