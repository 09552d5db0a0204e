"""What the GM can add to a fight. The rules read no files, so whoever runs them supplies this."""

from dataclasses import dataclass, field
from typing import Protocol

from rules.state.people import Person, Weapon
from rules.state.ships import Ship


@dataclass(slots=True)
class Recruit:
    """A ship with its officers, or one person. Ids and sides are given as they join."""

    ship: Ship | None = None
    people: list[Person] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)


class Library(Protocol):
    def ship_names(self) -> list[str]: ...
    def person_names(self) -> list[str]: ...
    def recruit(self, name: str) -> Recruit:
        """A fresh copy of an entry. Raises `Refused` if its file is faulty."""
