"""What a run of fights came to. It holds whole numbers only, so parts add up alike in any order."""

from collections import Counter
from dataclasses import dataclass, field, fields


@dataclass(slots=True)
class Tally:
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)  # fights, by winner and how
    rounds: Counter[int] = field(default_factory=Counter)  # fights, by length
    seconds: Counter[int] = field(default_factory=Counter)  # fights, by time at the table
    hull_lost: Counter[int] = field(default_factory=Counter)  # fights, by the percentage of the players' hull
    dealt: Counter[tuple[bool, str]] = field(default_factory=Counter)  # points, by whether the players took them, cause
    totals: Counter[str] = field(default_factory=Counter)
    turns: Counter[tuple[str, str, bool]] = field(default_factory=Counter)  # by seat, action and whether it was idle
    missed: Counter[tuple[str, bool]] = field(default_factory=Counter)  # rounds with no turn, by seat and whether down
    out_early: Counter[str] = field(default_factory=Counter)  # fights, by the seat that was out before its second turn
    won: int = 0  # a bit for each fight's number, set if the players won it

    def __add__(self, other: Tally) -> Tally:
        """Of two runs that share no fight."""
        return Tally(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))

    @property
    def runs(self) -> int:
        return self.endings.total()

    def wins(self, side: str) -> int:
        return sum(count for (winner, _), count in self.endings.items() if winner == side)
