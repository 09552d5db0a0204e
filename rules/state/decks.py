"""Decks and their squares."""

from dataclasses import dataclass, field
from typing import Annotated

from rules.base.words import listed
from rules.state import fields as f
from rules.state.fields import live, sheet
from rules.state.stunts import STUNTS, Stunt

type Square = tuple[int, int]

FLOOR, WALL, COVER, GAP, PAD = ".", "#", "o", "~", "*"
AT_REST = (0, 0)


@dataclass(slots=True, frozen=True)
class Terrain:
    """A kind of square. Rules ask what a square does, so a new kind is one more entry in `TERRAINS`."""

    name: str  # in `get`, `set` and the editor
    title: str
    phrase: str  # after "that square is"
    solid: bool = False  # stops sight, steps and drift, and two that touch at a corner close it
    footing: bool = False  # can be walked on
    cover: bool = False

    @property
    def is_open(self) -> bool:
        """A person or a shot can be there, if only in the air."""
        return self is not OFF_MAP and not self.solid

    @property
    def is_drop(self) -> bool:
        """Under gravity, whoever is there falls."""
        return self.is_open and not self.footing


TERRAINS = {
    FLOOR: Terrain("floor", "Floor", "floor", footing=True),
    WALL: Terrain("wall", "Wall", "a wall", solid=True),
    COVER: Terrain("cover", "Cover", "cover", footing=True, cover=True),
    GAP: Terrain("gap", "Gap", "a gap"),
    PAD: Terrain("pad", "Transporter pad", "a transporter pad", footing=True),
}
OFF_MAP = Terrain("", "Off the map", "off the map")
MARKS = tuple(TERRAINS)
LEGEND = listed([f"{mark} {each.title.lower()}" for mark, each in TERRAINS.items()])

# The marks that have a property, for searches that read a map's rows directly.
SOLID = "".join(mark for mark, each in TERRAINS.items() if each.solid)
WALKABLE = "".join(mark for mark, each in TERRAINS.items() if each.footing)
OPEN = "".join(mark for mark, each in TERRAINS.items() if each.is_open)


@dataclass(slots=True)
class Deck:
    id: str
    name: Annotated[str, live("Name", f.NAME, public=True)]
    rows: Annotated[list[str], sheet("Map", f"Rows of {LEGEND}.", f.MAP, key="map", path=None)]
    ship: Annotated[str, sheet("Ship", "The ship or object that it is on.", f.Ref("ships"), path=None)] = ""
    gravity: Annotated[bool, sheet("Gravity", "It has gravity as the fight begins.", public=True)] = True
    generator: Annotated[
        Square | None, sheet("Generator", "The square of its gravity generator, as X,Y.", f.SQUARE, public=True)
    ] = None
    vital: Annotated[bool, sheet("Vital", "Its ship surrenders when boarders hold it.", public=True)] = False
    actions: Annotated[dict[str, Stunt], STUNTS] = field(default_factory=dict)  # its consoles

    def mark(self, square: Square) -> str:
        """What a square holds, or nothing if it is off the map."""
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else ""

    def terrain(self, square: Square) -> Terrain:
        return TERRAINS.get(self.mark(square), OFF_MAP)

    @property
    def passable(self) -> str:
        """The marks of the squares where someone can be, with the gravity as it is."""
        return WALKABLE if self.gravity else OPEN
