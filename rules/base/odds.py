"""Exact odds, as fractions."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import accumulate

from rules.base.dice import Dice

type Distribution = dict[int, Fraction]


@cache
def d20(advantage: bool) -> Distribution:
    return {face: Fraction(2 * face - 1, 400) if advantage else Fraction(1, 20) for face in range(1, 21)}


@cache
def check_chance(bonus: int, dc: int, advantage: bool = False, one_fails: bool = False) -> Fraction:
    """A natural 20 succeeds against any DC. Only Re-route fails on a natural 1 whatever the total."""
    least = min(20, max(dc - bonus, 2 if one_fails else 1))
    return 1 - Fraction(least - 1, 20) ** (2 if advantage else 1)


@cache
def opposed_chance(lead: int, advantage: bool = False, their_advantage: bool = False) -> Fraction:
    """The chance of the higher total, for the side whose modifier is `lead` above the other's."""
    power = 2 if their_advantage else 1
    beaten = {face: Fraction(min(20, max(0, face + lead - 1)), 20) ** power for face in range(1, 21)}
    return sum((chance * beaten[face] for face, chance in d20(advantage).items()), Fraction())


def _highest(dice: int, face: int, sides: int = 6) -> Fraction:
    """The chance that the highest of these dice shows this face."""
    return Fraction(face**dice - (face - 1) ** dice, sides**dice)


@cache
def pool(dice: int) -> Distribution:
    """What a pool of d6 comes to, before the skill, with the Drama Die among them."""
    others = dice - 1
    plain = {face: Fraction(face**dice - (face - 1) ** dice, 6**dice) for face in range(1, 6)}
    plain[6] = Fraction(5, 6) * _highest(others, 6)
    dramatic = {6 + face: _highest(max(others, 1), face) / 6 for face in range(1, 7)}
    return {total: chance for total, chance in (plain | dramatic).items() if chance}


@cache
def pool_chance(dice: int, skill: int, difficulty: int) -> Fraction:
    return at_least(pool(dice), difficulty - skill)


def at_least(distribution: Distribution, least: int) -> Fraction:
    return sum((chance for total, chance in distribution.items() if total >= least), Fraction())


@cache
def damage(dice: Dice) -> Distribution:
    ways, lowest = [1], dice.bonus  # of making each total, from the lowest up
    for number, sides in dice.groups:
        lowest += number if number > 0 else number * sides
        margin = [0] * (sides - 1)
        for _ in range(abs(number)):
            running = list(accumulate(margin + ways + margin, initial=0))
            ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    rolls = sum(ways)
    return {total: Fraction(count, rolls) for total, count in enumerate(ways, lowest)}


def pierce_chance(shots: Iterable[tuple[Fraction, Dice]], soak: int) -> Fraction:
    """The chance that shots, each with its chance to hit, add up to more than `soak`."""
    held: Distribution = {0: Fraction(1)}  # the totals that have not got through yet
    for hits, dice in shots:
        after = {total: chance * (1 - hits) for total, chance in held.items()}
        for total, chance in held.items():
            for points, share in damage(dice).items():
                if (reached := total + max(0, points)) <= soak:
                    after[reached] = after.get(reached, Fraction()) + chance * hits * share
        held = after
    return 1 - sum(held.values(), Fraction())
