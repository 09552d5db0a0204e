"""What checks and tests share: the result of one, and its price beforehand."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.base.events import SavedParts
from rules.base.words import percent


def with_modifier(against: SavedParts, modifier: int) -> SavedParts:
    return (*against, (modifier, "GM")) if against and modifier else against


def total_of(parts: SavedParts) -> int:
    total = 0
    for number, _ in parts:
        total += number
    return total


@dataclass(slots=True)
class Roll:
    """A check's result. `natural` is 0 where a banked total or the GM took the die's place."""

    total: int
    natural: int = 0
    success: bool = False
    steps: int = 0  # full 5 points over a DC, or the margin of a test
    fumble: bool = False

    @property
    def critical(self) -> bool:
        return self.natural == 20


class Price(NamedTuple):
    """A check before it is rolled. `caveat` says what the chance takes for granted."""

    dice: str
    working: str
    chance: float | None = None
    caveat: str = ""

    @property
    def odds(self) -> str:
        """The chance in words, with its caveat."""
        return "" if self.chance is None else f"{percent(self.chance)} {self.caveat}".strip()
