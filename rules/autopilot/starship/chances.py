"""The odds of a check as floats, by what it needs on the die."""

from functools import cache

from rules.base import odds
from rules.mechanics.bridge_checks import STEP


@cache
def chance(need: int, advantage: bool = False) -> float:
    """Of a success, for a check that needs this much on the die."""
    return float(odds.check_chance(0, need, advantage))


@cache
def step_chance(need: int, advantage: bool = False) -> float:
    return float(odds.at_least(odds.d20(advantage), need + STEP))


@cache
def successes(need: int) -> float:
    """The mean of one for a success, and one more for each step."""
    return chance(need) + sum(step_chance(each) for each in range(need, 20, STEP))


@cache
def winning(lead: int, advantage: bool = False) -> float:
    return float(odds.opposed_chance(lead, advantage))
