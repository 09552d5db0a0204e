"""What a side remembers of things that it may no longer see."""

from dataclasses import dataclass, field

from rules.state.decks import Square


@dataclass(slots=True)
class Sighting:
    """Where someone was last seen: a person on a square, or a ship at a range `band`."""

    id: str
    name: str
    side: str
    round: int
    deck: str = ""
    at: Square = (0, 0)
    down: bool = False
    band: int | None = None
    in_view: bool = False  # they still were, when the side last looked
    cold: bool = False  # the side has since stood there, and found nobody


@dataclass(slots=True)
class Memory:
    last_seen: dict[str, Sighting] = field(default_factory=dict)
    # The rows of a deck as last seen. A charted deck has none until a door moves.
    charts: dict[str, list[str]] = field(default_factory=dict)
    # The squares that have been looked over since an enemy was last in sight there, as the bits of a number a row.
    searched: dict[str, list[int]] = field(default_factory=dict)
