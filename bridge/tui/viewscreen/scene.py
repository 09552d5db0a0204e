"""What the viewscreen is told."""

from dataclasses import dataclass
from enum import Enum, auto

BANDS = ("POINT-BLANK", "SHORT", "MEDIUM", "LONG", "FAR")


class Side(Enum):
    OURS = auto()
    ALLY = auto()
    NEUTRAL = auto()
    HOSTILE = auto()


class Shield(Enum):
    FULL = auto()
    WEAK = auto()
    REINFORCED = auto()
    BARE = auto()
    UNKNOWN = auto()
    NONE = auto()  # it never had any, so their absence is not news


class Fate(Enum):
    ACTIVE = auto()
    SURRENDERED = auto()
    WRECK = auto()
    GONE = auto()  # not drawn, but it keeps its place so that the others do not move


@dataclass(frozen=True, slots=True)
class Ship:
    id: str
    name: str
    picture: str = "unknown"  # a bundled picture's name, or a drawing
    side: Side = Side.HOSTILE
    band: int = 2  # an index into BANDS
    astern: bool = False  # we show it our stern
    turned_away: bool = False  # it shows us its stern
    fore: Shield = Shield.UNKNOWN
    aft: Shield = Shield.UNKNOWN
    hull: float | None = None  # the share that is left, if known
    fires: int = 0
    engines: bool = True
    fate: Fate = Fate.ACTIVE
    covered_by: str = ""
    note: str = ""  # a word or two after its name, such as "jammed"


@dataclass(frozen=True, slots=True)
class Salvo:
    id: str
    source: str
    target: str
    count: int
    due: int  # segments until it lands
    flown: float = 0.5  # the share of the way that it has come


@dataclass(frozen=True, slots=True)
class Scene:
    ours: Ship
    contacts: tuple[Ship, ...] = ()  # their order decides their places, so keep it from turn to turn
    salvos: tuple[Salvo, ...] = ()
    target: str = ""
    warp: bool = False
    sky: int = 0  # picks the nebula and the stars

    @property
    def ships(self) -> dict[str, Ship]:
        return {ship.id: ship for ship in (*self.contacts, self.ours)}
