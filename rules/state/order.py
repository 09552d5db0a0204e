"""Who has acted this round and who is still to. Nothing points into a list, so edits lose no turn."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(slots=True)
class TurnOrder:
    standing: list[str] = field(default_factory=list)  # the order of the rounds to come
    acted: list[str] = field(default_factory=list)  # ends with whoever is acting now
    waiting: list[str] = field(default_factory=list)

    @property
    def this_round(self) -> list[str]:
        return self.acted + self.waiting

    def begin_round(self) -> None:
        self.acted = []
        self.waiting = self.standing.copy()

    def advance(self) -> str:
        who = self.waiting.pop(0)
        self.acted.append(who)
        return who

    def join(self, who: str, rank: Callable[[str], tuple[int, ...]]) -> None:
        """From the next round, ahead of the first whom they outrank."""
        own, standing = rank(who), self.standing
        standing.insert(next((i for i, other in enumerate(standing) if rank(other) < own), len(standing)), who)

    def drop(self, who: str) -> None:
        for people in (self.standing, self.acted, self.waiting):
            if who in people:
                people.remove(who)

    def substitute(self, old: str, new: str) -> None:
        for people in (self.standing, self.acted, self.waiting):
            if old in people:
                people[people.index(old)] = new
