"""Dice expressions, and the automatic dice."""

import re
from hashlib import blake2b
from struct import Struct
from typing import NamedTuple

from rules.base.words import Refused, fold

MOST_DICE = 100
LARGEST_DIE = 100
DRAWS_PER_BLOCK = 16

_pack_place = Struct("<3Q").pack
_unpack_draws = Struct(f"<{DRAWS_PER_BLOCK}I").unpack


_TERM = r"(\d{0,9})\s*d\s*(\d{1,9}|%)|(\d{1,6})"
DICE_TEXT = re.compile(rf"[-−+]?\s*(?:{_TERM})(?:\s*[-−+]\s*(?:{_TERM}))*(?!\S)", re.IGNORECASE)

type Group = tuple[int, int]  # a number of dice, negative if they are taken away, and their sides


class Dice(NamedTuple):
    """An expression such as 2d6+4, or 1d6+1d4."""

    number: int
    sides: int = 6
    bonus: int = 0
    more: tuple[Group, ...] = ()

    def __str__(self) -> str:
        terms = [f"{number:+}d{sides}" for number, sides in self.groups]
        return "".join([*terms, f"{self.bonus:+}"] if self.bonus or not terms else terms).removeprefix("+")

    @property
    def groups(self) -> tuple[Group, ...]:
        return ((self.number, self.sides), *self.more) if self.number else ()

    @property
    def mean(self) -> float:
        return sum(number * (sides + 1) / 2 for number, sides in self.groups) + self.bonus

    @property
    def variance(self) -> float:
        return sum(abs(number) * (sides**2 - 1) / 12 for number, sides in self.groups)

    @property
    def highest(self) -> int:
        return sum(number * sides if number > 0 else number for number, sides in self.groups) + self.bonus

    def times(self, count: int) -> Dice:
        more = tuple((number * count, sides) for number, sides in self.more)
        return Dice(self.number * count, self.sides, self.bonus * count, more)


def parse_dice(text: str) -> Dice:
    """Read `2d6+4`, `4 + 2D6`, `1d6+1d4`, `d%` or a plain number."""
    plain = fold(text).replace("−", "-").strip()
    if not DICE_TEXT.fullmatch(plain):
        raise Refused(f"'{text[:60]}' is not a dice roll. Write it like 2d6+4.")
    groups: list[Group] = []
    bonus = 0
    for sign, number, sides, points in re.findall(rf"([-+]?)\s*(?:{_TERM})", plain):
        if points:
            bonus += int(sign + points)
        elif count := int(sign + (number or "1")):
            groups.append((count, 100 if sides == "%" else int(sides)))
    if not groups:
        if bonus < 0:
            raise Refused(f"'{text[:60]}' is below 0. Give points, or dice like 2d6+4.")
        return Dice(0, 6, bonus)
    too_many = sum(abs(number) for number, _ in groups) > MOST_DICE
    if too_many or not all(2 <= sides <= LARGEST_DIE for _, sides in groups):
        raise Refused(f"a roll may have at most {MOST_DICE} dice, of 2 to {LARGEST_DIE} sides.")
    return Dice(*groups[0], bonus, tuple(groups[1:]))


def draws(seed: int, place: int, block: int) -> tuple[int, ...]:
    """Random 32-bit numbers that follow from the seed and the place in the game alone."""
    return _unpack_draws(blake2b(_pack_place(seed % 2**64, place, block)).digest())
