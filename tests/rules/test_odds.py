"""Our exact odds, against icepool's."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6, d20

from rules.base import odds
from rules.base.dice import Dice


def natural(advantage):
    return icepool.highest(d20, d20) if advantage else d20


def distribution(die):
    return {outcome: Fraction(count, die.denominator()) for outcome, count in die.items() if count}


@pytest.mark.parametrize("advantage", [False, True])
@pytest.mark.parametrize("one_fails", [False, True])
def test_checks(advantage, one_fails):
    for dc in range(-2, 32):

        def succeeds(face, dc=dc):
            return (face + 4 >= dc or face == 20) and not (one_fails and face == 1)

        expected = natural(advantage).map(succeeds).probability(True)
        assert odds.check_chance(4, dc, advantage, one_fails) == expected


@pytest.mark.parametrize("ours", [False, True])
@pytest.mark.parametrize("theirs", [False, True])
def test_opposed_checks(ours, theirs):
    for lead in range(-22, 23):
        expected = (natural(ours) + lead > natural(theirs)).probability(True)
        assert odds.opposed_chance(lead, ours, theirs) == expected


@pytest.mark.parametrize("dice", range(1, 7))
def test_pools_with_the_drama_die(dice):
    others = d6.highest(dice - 1) if dice > 1 else None

    def result(drama):
        if drama == 6:
            return 6 + (d6 if others is None else others)
        return drama if others is None else icepool.highest(others, drama)

    assert odds.pool(dice) == distribution(d6.map(result))


def test_damage():
    assert odds.damage(Dice(3, 6, 4)) == distribution(3 @ d6 + 4)


@pytest.mark.parametrize("soak", [0, 9, 20, 31, 60])
def test_getting_through_resistance(soak):
    first = icepool.Die({0: 1, 1: 2}) @ (2 @ d6 + 8)
    second = icepool.Die({0: 3, 1: 1}) @ (2 @ d6 + 6)
    shots = [(Fraction(2, 3), Dice(2, 6, 8)), (Fraction(1, 4), Dice(2, 6, 6))]
    assert odds.pierce_chance(shots, soak) == (first + second > soak).probability(True)
