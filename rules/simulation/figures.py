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
REPETITIVE, REPETITIVE_ON_A_DECK = 0.6, 0.7  # and the share of turns on one action
MOST_OUT_EARLY = 0.05
DIFFICULTIES = ((0.95, "walkover"), (0.85, "easy"), (0.6, "fair"), (0.35, "hard"), (0.1, "grim"), (0.0, "hopeless"))


class Chance(NamedTuple):
    share: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def chance(count: int, runs: int) -> Chance:
    """With Wilson's interval, which stays sound near 0 and 1."""
    share, spread = count / runs, Z * Z / runs
    middle = (share + spread / 2) / (1 + spread)
    reach = Z * sqrt(share * (1 - share) / runs + spread / runs / 4) / (1 + spread)
    return Chance(share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach)))


def margin_of_a_difference(first: float, second: float, runs: int) -> float:
    """Half of Newcombe's interval, for two chances that each come from `runs` fights of their own."""
    one, other = chance(round(first * runs), runs), chance(round(second * runs), runs)
    below = hypot(one.share - one.low, other.high - other.share)
    above = hypot(one.high - one.share, other.share - other.low)
    return (below + above) / 2


def fall(won: int, runs: int, won_again: int, replayed: int) -> Chance:
    """How far the chance of winning falls, given the first `replayed` of `runs` fights played again in another way.

    `won` and `won_again` have a bit for each fight. The same dice often give the same result, so this counts only
    the results that changed, among the wins and among the losses, and weighs the two by all the runs.
    """
    wins, first = won.bit_count() / runs, won & ((1 << replayed) - 1)
    drop = variance = changing = 0.0
    for weight, changed, fights in (
        (wins, (first & ~won_again).bit_count(), first.bit_count()),
        (wins - 1, (won_again & ~first).bit_count(), replayed - first.bit_count()),
    ):
        drop += weight * changed / max(1, fights)
        smoothed = (changed + 1) / (fights + 2)  # so that no change among a few fights is not taken for certainty
        variance += weight**2 * smoothed * (1 - smoothed) / (fights + 2)
        changing += smoothed
    reach = Z * sqrt(variance + changing**2 * wins * (1 - wins) / runs)
    return Chance(drop, max(-1.0, drop - reach), min(1.0, drop + reach))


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
    turns: int  # those that it took
    commonest: str  # the action, idle or not
    repeats: float  # the share of `turns` spent on it
    # These three are shares of the fight: the turns that it took, and the rounds in which it had none.
    actions: dict[str, float]  # by action, for those that were not idle, the commonest first
    waiting: float
    down: float
    out_early: float  # the share of fights in which it was out before its second turn
    worth: Chance | None = None  # the fall in the players' chance of winning when this seat only passes

    @property
    def idle(self) -> float:
        return self.waiting + self.down

    @property
    def repetitive(self) -> bool:
        return self.repeats > (REPETITIVE if self.stations else REPETITIVE_ON_A_DECK)

    @property
    def post(self) -> str:
        if len(self.stations) == len(BRIDGE_STATIONS):
            return "All stations"
        return "/".join(station.capitalize() for station in self.stations) or "Away team"


def _seat(person: Person, tally: Tally) -> Seat:
    taken: Counter[str] = Counter()
    busy: Counter[str] = Counter()
    for (seat, action, idle), count in sorted(tally.turns.items()):  # so that ties fall alike in every run
        if seat == person.id:
            taken[action] += count
            busy[action] += 0 if idle else count
    turns, down = taken.total(), tally.missed[person.id, True]
    whole = turns + down + tally.missed[person.id, False]
    commonest, repeats = taken.most_common(1)[0] if turns else ("", 0)
    return Seat(
        person.id,
        person.name,
        [] if person.deck else [str(each) for each in person.stations],
        turns,
        commonest,
        repeats / max(1, turns),
        {action: count / whole for action, count in busy.most_common() if count},
        (whole - down - busy.total()) / whole if whole else 1.0,
        down / max(1, whole),
        tally.out_early[person.id] / tally.runs,
    )


def out_early(tally: Tally) -> float:
    """The share of fights in which any player's character is out before their second turn."""
    return tally.totals["out early"] / tally.runs


def seats(world: World, tally: Tally) -> list[Seat]:
    """A seat that never gets a turn counts as wholly idle."""
    return [_seat(person, tally) for person in seats_of(world)]
