"""The players' ship and people. It is stated as a scenario is loaded, and outlives the scene."""

from dataclasses import dataclass, field
from typing import Literal

from rules.state.decks import Deck
from rules.state.people import Person, Weapon
from rules.state.ships import Ship

type Fate = Literal["", "missing", "killed"]

MOST_FLAGS = 1000


@dataclass(slots=True)
class Member:
    """In a scene their sheets and wounds are the world's, under `id`. Otherwise `person` and `weapons` hold them."""

    id: str  # it is empty once they are dead and mourned
    person: Person | None = None
    weapons: list[Weapon] = field(default_factory=list)
    fate: Fate = ""
    cause: str = ""  # of that fate, in a few words
    stations: list[str] = field(default_factory=list)  # kept for them through a scene with no ship
    lent_weapons: list[str] = field(default_factory=list)
    lent_boots: bool = False
    gained: list[str] = field(default_factory=list)  # weapons and things that they found, which no file has


@dataclass(slots=True)
class Party:
    members: dict[str, Member] = field(default_factory=dict)  # by their own id, which a scene may have no room for
    ship_id: str = ""  # while their ship is in the scene
    ship: Ship | None = None  # and while it is not
    magazine: int = 0  # its full stock of torpedoes
    decks: list[Deck] = field(default_factory=list)  # its own, as they are at the start of every scene
    lent_ewar: bool = False
    brought: list[str] = field(default_factory=list)  # those who took the place of the scenario's own
    flags: dict[str, int] = field(default_factory=dict)  # the GM's secrets, which go wherever the party does

    @property
    def ids(self) -> list[str]:
        """Of those in the scene."""
        return [member.id for member in self.members.values() if member.person is None]
