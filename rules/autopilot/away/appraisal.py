"""Quick estimates of what a hit is worth, from what shows of the target. The odds that players read are exact."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, sqrt

from rules.base import odds
from rules.base.dice import Dice
from rules.knowledge.deck_view import Figure
from rules.mechanics.ground_checks import PoolTest
from rules.mechanics.rolls import total_of
from rules.state.people import INCAPACITATED

USUAL_RESISTANCE = 3
MOST_OUTCOMES = 300  # of a damage roll that is worth counting one by one
DECILES = (-1.64, -1.04, -0.67, -0.39, -0.13, 0.13, 0.39, 0.67, 1.04, 1.64)  # the middle of each, on a normal curve
KNOCKOUT = 0.3  # the share of a target's worth that only putting them down earns


@lru_cache(maxsize=4096)
def _pool_chance(dice: int, needed: int) -> float:
    return float(odds.pool_chance(dice, 0, needed))


def chance(test: PoolTest, harder: int = 0) -> float:
    return _pool_chance(test.dice, total_of(test.against) + harder - total_of(test.parts))


def soak_of(target: Figure) -> int:
    return USUAL_RESISTANCE if target.soak is None else target.soak


def points_left(target: Figure) -> int:
    """To put them down. Their wounds and their level together hint at the size of a level."""
    points, level = target.wounds + target.stun, INCAPACITATED - target.levels_left
    size = ceil(points / (level + 0.75)) if level else max(points, min(soak_of(target), USUAL_RESISTANCE))
    return max(1, INCAPACITATED * size + 1 - points)


@lru_cache(maxsize=4096)
def _outcomes(dice: Dice) -> tuple[tuple[int, float], ...]:
    if sum(abs(number) * sides for number, sides in dice.groups) > MOST_OUTCOMES:
        return ((round(dice.mean), 1.0),)
    return tuple((points, float(share)) for points, share in odds.damage(dice).items())


def _share(points: float, left: int) -> float:
    return 1.0 if points >= left else max(0, points) / left * (1 - KNOCKOUT)


@lru_cache(maxsize=4096)
def _harm(dice: Dice, soak: int, left: int) -> float:
    return sum(share * _share(points - soak, left) for points, share in _outcomes(dice))


def harm(dice: Dice, target: Figure) -> float:
    """The worth of one hit, where 1 is a target put down."""
    return _harm(dice, soak_of(target), points_left(target))


def points_through(dice: Dice, target: Figure) -> float:
    soak = soak_of(target)
    return sum(share * max(0, points - soak) for points, share in _outcomes(dice))


def volley_harm(shots: Sequence[tuple[float, Dice]], target: Figure) -> float:
    """The worth of shots that add up, each with its chance to hit. Their sum is near enough to normal."""
    mean = sum(hits * dice.mean for hits, dice in shots)
    variance = sum(hits * (dice.variance + (1 - hits) * dice.mean**2) for hits, dice in shots)
    soak, left, spread = soak_of(target), points_left(target), sqrt(variance)
    return sum(_share(mean + spread * each - soak, left) for each in DECILES) / len(DECILES)
