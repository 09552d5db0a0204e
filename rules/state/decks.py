"""Decks and their squares."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules.base.words import listed
from rules.state import fields as f
from rules.state.fields import live, sheet
from rules.state.stunts import STUNTS, Stunt

type Square = tuple[int, int]

FLOOR, WALL, COVER, GAP, PAD = ".", "#", "o", "~", "*"
DOOR, OPEN_DOOR, LOCKED_DOOR = "+", "/", "="
UNSEEN = "?"  # only on a side's own chart of a deck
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
    door: Literal["", "closed", "open", "locked"] = ""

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
    DOOR: Terrain("door", "Door", "a closed door", solid=True, door="closed"),
    OPEN_DOOR: Terrain("open-door", "Open door", "an open door", footing=True, door="open"),
    LOCKED_DOOR: Terrain("locked-door", "Locked door", "a locked door", solid=True, door="locked"),
}
UNKNOWN = Terrain("unknown", "Unexplored", "unexplored", solid=True)
CHARTED = TERRAINS | {UNSEEN: UNKNOWN}
OFF_MAP = Terrain("", "Off the map", "off the map")
MARKS = tuple(TERRAINS)
LEGEND = listed([f"{mark} {each.title.lower()}" for mark, each in TERRAINS.items()])

# The marks that have a property, for searches that read a map's rows directly.
SOLID = "".join(mark for mark, each in CHARTED.items() if each.solid)
WALKABLE = "".join(mark for mark, each in TERRAINS.items() if each.footing)
OPEN = "".join(mark for mark, each in TERRAINS.items() if each.is_open)
DOORS = "".join(mark for mark, each in TERRAINS.items() if each.door)
ALL_DOORS_OPEN = str.maketrans(DOORS, OPEN_DOOR * len(DOORS))


@dataclass(slots=True)
class Area:
    """A rectangle of a deck."""

    name: str
    start: Annotated[Square, sheet("From", "One corner, as X,Y.", f.SQUARE, key="from")]
    end: Annotated[Square, sheet("To", "The opposite corner, as X,Y.", f.SQUARE, key="to")]
    text: Annotated[str, sheet("Text", "What the table reads as the players first step into it.", f.PROSE)] = ""
    entered: bool = False

    def holds(self, square: Square) -> bool:
        return all(min(a, b) <= n <= max(a, b) for n, a, b in zip(square, self.start, self.end, strict=True))


@dataclass(slots=True)
class Lying:
    """A weapon or a named thing on the floor."""

    name: str
    at: Square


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
    charted: Annotated[bool, sheet("Charted", "The players know its whole map, not only what they have seen.")] = True
    hidden: Annotated[bool, sheet("Hidden", "Only its ship's side, and those who are on it, know of it.")] = False
    areas: dict[str, Area] = field(default_factory=dict)
    things: list[Lying] = field(default_factory=list)
    own_id: str = ""  # in the table of the ship that owns it

    def mark(self, square: Square) -> str:
        """What a square holds, or nothing if it is off the map."""
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else ""

    def terrain(self, square: Square) -> Terrain:
        return CHARTED.get(self.mark(square), OFF_MAP)

    @property
    def passable(self) -> str:
        """The marks of the squares where someone can be, with the gravity as it is."""
        return WALKABLE if self.gravity else OPEN


def put_mark(rows: list[str], square: Square, mark: str) -> None:
    x, y = square
    rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
