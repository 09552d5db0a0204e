"""Dice expressions, and the automatic dice."""

import re
from hashlib import blake2b
from struct import Struct
from typing import NamedTuple

from rules.core.words import Refused, fold

MOST_DICE = 100
LARGEST_DIE = 100
DRAWS_PER_BLOCK = 16

_pack_place = Struct("<3Q").pack
_unpack_draws = Struct(f"<{DRAWS_PER_BLOCK}I").unpack


class Dice(NamedTuple):
    """An expression such as 2d6+4."""

    number: int
    sides: int = 6
    bonus: int = 0

    def __str__(self) -> str:
        if not self.number:
            return str(self.bonus)
        return f"{self.number}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"

    @property
    def mean(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.bonus


def parse_dice(text: str) -> Dice:
    """Read `2d6+4`, `2D6 + 4`, `d6` or a plain number."""
    plain = fold(text).replace("−", "-").strip()
    if re.fullmatch(r"\d{1,6}", plain):
        return Dice(0, 6, int(plain))
    found = re.fullmatch(r"(\d{0,9}) *d *(\d{1,9})(?: *([+-]) *(\d{1,6}))?", plain)
    if not found:
        raise Refused(f"'{text[:60]}' is not a dice roll. Write it like 2d6+4.")
    dice = Dice(int(found[1] or 1), int(found[2]), int(found[3] + found[4]) if found[3] else 0)
    if dice.number > MOST_DICE or not 2 <= dice.sides <= LARGEST_DIE:
        raise Refused(f"a roll may have at most {MOST_DICE} dice, of 2 to {LARGEST_DIE} sides.")
    return dice


def draws(seed: int, place: int, block: int) -> tuple[int, ...]:
    """Random 32-bit numbers that follow from the seed and the place in the game alone."""
    return _unpack_draws(blake2b(_pack_place(seed % 2**64, place, block)).digest())
