"""A tally as the figures that a GM wants."""

from collections import Counter
from dataclasses import dataclass
from math import hypot, sqrt
from typing import NamedTuple

from rules.base.orders import BRIDGE_STATIONS
from rules.simulation.fights import seats_of
from rules.simulation.tally import Tally
from rules.state.people import Person
from rules.state.world import World

Z = 1.96  # 95% confidence
BORED = 0.15  # the share of idle turns from which a player is bored
DIFFICULTIES = ((0.95, "walkover"), (0.85, "easy"), (0.6, "fair"), (0.35, "hard"), (0.1, "grim"), (0.0, "hopeless"))


class Chance(NamedTuple):
    share: float
    low: float
    high: float


def chance(count: int, runs: int) -> Chance:
    """With Wilson's interval, which stays sound near 0 and 1."""
    share, spread = count / runs, Z * Z / runs
    middle = (share + spread / 2) / (1 + spread)
    reach = Z * sqrt(share * (1 - share) / runs + spread / runs / 4) / (1 + spread)
    return Chance(share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach)))


def fall(wins: int, wins_without: int, runs: int) -> Chance:
    """The difference of two chances, with Newcombe's interval. Shared seeds make the true one a little narrower."""
    full, less = chance(wins, runs), chance(wins_without, runs)
    drop = full.share - less.share
    below = hypot(full.share - full.low, less.high - less.share)
    above = hypot(full.high - full.share, less.share - less.low)
    return Chance(drop, drop - below, drop + above)


def difficulty(win_chance: float) -> str:
    return next(word for least, word in DIFFICULTIES if win_chance >= least)


def mean(counts: Counter[int]) -> float:
    return sum(value * count for value, count in counts.items()) / (counts.total() or 1)


def percentile(counts: Counter[int], share: float) -> int:
    left = share * counts.total()
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    return 0


@dataclass(slots=True)
class Seat:
    """How one player's turns are spent."""

    id: str
    name: str
    stations: list[str]
    turns: int
    actions: dict[str, float]  # the share of turns that were not idle, by action, the commonest first
    idle: float
    worth: Chance | None = None  # the fall in the players' chance of winning when this seat only passes

    @property
    def post(self) -> str:
        if len(self.stations) == len(BRIDGE_STATIONS):
            return "All stations"
        return "/".join(station.capitalize() for station in self.stations) or "Away team"


def _seat(person: Person, tally: Tally) -> Seat:
    spent = {(action, idle): count for (seat, action, idle), count in tally.turns.items() if seat == person.id}
    turns = sum(spent.values())
    busy = sorted((-count, action) for (action, idle), count in spent.items() if not idle)
    idle = (turns + sum(count for count, _ in busy)) / turns if turns else 1.0
    stations = [] if person.deck else [str(each) for each in person.stations]
    return Seat(person.id, person.name, stations, turns, {action: -count / turns for count, action in busy}, idle)


def seats(world: World, tally: Tally) -> list[Seat]:
    """A seat that never gets a turn counts as wholly idle."""
    return [_seat(person, tally) for person in seats_of(world)]
