"""Fitting a fight to the group: the search for the notch of opposition at which they win as often as was asked.

It stops after a fixed amount of work and not by the clock, so the same fight is fitted alike on every machine.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import exp, log, sqrt

from rules.base.events import PLAYERS
from rules.base.words import counted, percent
from rules.engine import driver
from rules.simulation.fights import Arena
from rules.simulation.figures import Z
from rules.simulation.opposition import NOTCHES, adjust, adjusted, changes
from rules.simulation.routine import moves
from rules.simulation.scenes import amend, fights_of, one_fight
from rules.state.difficulty import AIMS, Difficulty
from rules.state.world import World

TOLERANCE = 0.07
SURE = 1.5  # standard errors that must fit inside the tolerance, besides the miss itself
SEED = 1  # not the game's, whose dice are nobody's to know
# Work is in microseconds, as measured on the machine of docs/speed.md.
BUDGET = 2_200_000
BRIDGE_TURN, FOR_EACH_SHIP = 75, 20
DECK_MOVE, FOR_EACH_PERSON = 190, 10
A_FIGHT, A_NOTCH = 400, 4000
SLOPES = (0.04, 0.08, 0.14, 0.24, 0.4)  # of the log-odds of winning, for each notch
USUAL_REACH = 15  # notches: what is expected of a scenario before any fight is played
CURVE_WEIGHT = 100  # the most fights that the curve counts for, beside those played at a notch itself


@dataclass(slots=True, frozen=True)
class Fit:
    difficulty: Difficulty
    notch: int
    win_chance: float
    margin: float  # either way, at 95% confidence
    fights: int
    changes: list[str]
    scenes: tuple[tuple[str, Fit], ...] = ()  # of an episode, whose other figures are its worst fit's

    @property
    def reached(self) -> bool:
        return abs(self.win_chance - AIMS[self.difficulty]) + SURE * self.margin / Z <= TOLERANCE

    @property
    def verdict(self) -> str:
        """It gives away nothing of the enemy."""
        if not self.fights:
            return f"Could not fit this fight to {self.difficulty}: it is too large to simulate in the time."
        odds = f"the players win about {percent(self.win_chance)} ±{100 * self.margin:.0f}"
        if self.reached:
            return f"Fitted to {self.difficulty}: {odds}."
        aim = f"{self.difficulty} ({percent(AIMS[self.difficulty])})"
        if abs(self.win_chance - AIMS[self.difficulty]) > max(TOLERANCE, self.margin):
            return f"Could not get this fight to {aim}: at the nearest, {odds}."
        return f"Fitted only roughly to {aim}, from {counted(self.fights, 'fight')}: {odds}."

    @property
    def for_the_gm(self) -> str:
        return " ".join([self.verdict, *(self.changes or ["Nothing was changed."])])

    def apply(self, world: World) -> None:
        for id, each in self.scenes:
            amend(world, id, each.apply)
        if not self.scenes:
            adjust(world, self.notch)
            world.notes.append(self.for_the_gm)


class _Curves:
    """Every logistic curve of wins against the notch, each weighed by how well it explains the fights so far."""

    def __init__(self, aim: float) -> None:
        self._odds = log(aim / (1 - aim))
        reach = range(-NOTCHES - 10, NOTCHES + 11)
        self._curves = [(crossing, slope) for crossing in reach for slope in SLOPES]
        self._weights = [exp(-((crossing / USUAL_REACH) ** 2) / 2) for crossing, _ in self._curves]
        self._chances: dict[int, list[float]] = {}

    def _at(self, notch: int) -> list[float]:
        if notch not in self._chances:
            self._chances[notch] = [1 / (1 + exp(slope * (notch - at) - self._odds)) for at, slope in self._curves]
        return self._chances[notch]

    def learn(self, notch: int, won: bool) -> None:
        weights = [each * (p if won else 1 - p) for each, p in zip(self._weights, self._at(notch), strict=True)]
        total = sum(weights)
        self._weights = [each / total for each in weights]

    def likeliest_notch(self) -> int:
        mean = sum(each * at for each, (at, _) in zip(self._weights, self._curves, strict=True)) / sum(self._weights)
        return max(-NOTCHES, min(NOTCHES, round(mean)))

    def chance(self, notch: int) -> tuple[float, float]:
        """Of winning, and its variance."""
        pairs = list(zip(self._weights, self._at(notch), strict=True))
        mean = sum(each * p for each, p in pairs)
        return mean, sum(each * (p - mean) ** 2 for each, p in pairs)


def fit(
    world: World, difficulty: Difficulty, cancelled: Callable[[], bool] = lambda: False, seed: int = SEED
) -> Fit | None:
    """For a world that has not begun, and that stays as it is. It is None only if `cancelled` says so."""
    if fights := fights_of(world):
        fits = [(id, found) for id in fights if (found := fit(one_fight(world, id), difficulty, cancelled, seed))]
        if len(fits) < len(fights):
            return None
        worst = max((found for _, found in fits), key=lambda each: abs(each.win_chance - AIMS[difficulty]))
        return replace(worst, changes=[line for _, found in fits for line in found.changes], scenes=tuple(fits))
    aim, work = AIMS[difficulty], 0
    curves = _Curves(aim)
    arenas: dict[int, Arena] = {}
    played: Counter[int] = Counter()
    won: Counter[int] = Counter()
    while work < BUDGET:
        notch = curves.likeliest_notch()
        if notch not in arenas:
            arenas[notch] = Arena(adjusted(world, notch))
            work += A_NOTCH
        turn = arenas[notch].begin(seed, played.total())
        fight, work = turn.world, work + A_FIGHT
        for move in moves(turn):
            if cancelled():
                return None
            if work >= BUDGET:
                break
            work += DECK_MOVE if turn.actor.deck else BRIDGE_TURN
            work += FOR_EACH_SHIP * len(fight.ships) + FOR_EACH_PERSON * len(fight.ground_order.standing)
            driver.play(turn, move)
        else:
            played[notch] += 1
            won[notch] += fight.winner == PLAYERS
            curves.learn(notch, fight.winner == PLAYERS)
    if not played:
        return Fit(difficulty, 0, 0.5, 0.5, 0, [])

    def estimate(notch: int) -> tuple[float, float]:
        """The curve is only smooth, and a fight has steps, so the fights at the notch itself have their say."""
        usual, variance = curves.chance(notch)
        elsewhere = min(CURVE_WEIGHT, played.total() - played[notch])
        share = (won[notch] + elsewhere * usual + aim) / (played[notch] + elsewhere + 1)
        return share, Z * sqrt(max(variance, share * (1 - share) / (played[notch] + elsewhere + 1)))

    best = min(played, key=lambda notch: abs(estimate(notch)[0] - aim) + estimate(notch)[1] / Z)
    return Fit(difficulty, best, *estimate(best), played.total(), changes(world, best))
