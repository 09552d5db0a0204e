"""What the GM can add to a fight. The rules read no files, so whoever runs them supplies this."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from rules.state.decks import Deck
from rules.state.effects import NamedEffect
from rules.state.people import Person, Weapon
from rules.state.ships import Ship
from rules.state.stunts import Stunt

type Supply = Literal["people", "weapons", "decks", "effects", "actions"]


@dataclass(slots=True)
class Recruit:
    """A ship with its officers, one person, or one entry of another kind. Ids and sides are given as they join."""

    ship: Ship | None = None
    people: list[Person] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    deck: Deck | None = None
    effect: NamedEffect | None = None
    action: Stunt | None = None
    own_decks: list[Deck] = field(default_factory=list)  # the ship's


class Library(Protocol):
    def ship_names(self) -> list[str]: ...
    def person_names(self) -> list[str]: ...
    def recruit(self, name: str) -> Recruit:
        """A fresh copy of an entry. Raises `Refused` if its file is faulty."""

    def names(self, kind: Supply) -> list[str]: ...
    def supply(self, kind: Supply, name: str) -> Recruit:
        """As `recruit`, for one of the `names` of this kind."""
