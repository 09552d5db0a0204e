"""Ships, and the countdowns and lasting effects between them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

BANDS = ("point-blank", "short", "medium", "long", "far")
BAND_NAMES = ("point-blank", "short range", "medium range", "long range", "Far Away")
POINT_BLANK, SHORT, MEDIUM, LONG, FAR = range(5)
FORE, AFT = ARCS = ("fore", "aft")
SYSTEMS = ("sensors", "shields", "impulse", "warp", "weapons", "transporter")
OFFLINE = 3
BEST_LOCK = 5
ACTIVE = "active"
STATUSES = (ACTIVE, "destroyed", "escaped", "warped", "surrendered", "removed")


@dataclass(slots=True)
class Bank:
    """A phaser bank. Without a `wr` of its own it has the ship's."""

    arc: str
    wr: int | None = None
    far: bool = False
    fired: int = 0  # the last round in which it did


@dataclass(slots=True)
class Launcher:
    arc: str
    fired: int = 0


@dataclass(slots=True)
class Observed:
    """What anyone could have written down about a ship by watching the fight."""

    shield_damage: int = 0
    hull_damage: int = 0
    bare: bool = False  # the last hit that its shields might have stopped reached the hull
    piloting: int | None = None  # its helm officer's modifier, when they last rolled
    gunnery: int | None = None  # the modifier of its best attack roll
    banks: dict[str, int] = field(default_factory=dict)  # the most that it has fired at once from each arc
    launched: bool = False
    maneuvered: bool = False  # it has tried for position
    hails_defied: int = 0  # that were heard while it seemed to have no shields


class Reading(NamedTuple):
    value: bool | int | str
    round: int
    segment: int


@dataclass(slots=True)
class Ship:
    """The ratings here are the sheet's. `ratings` derives what they are now."""

    id: str
    name: str
    side: str
    max_hull: int
    hull: int
    max_shields: int = 0
    shields: int = 0
    type: str = ""
    catalogued: bool = True
    sr: int = 0
    wr: int = 0
    impulse: int = 0
    warp: int = 0
    crew: int = 0
    maneuver: int = 0
    ruggedness: int = 0
    torpedoes: int = 0
    torpedo_wr: int | None = None
    raised: bool = False
    armed: bool = False
    ewar: bool = False
    fearless: bool = False
    banks: list[Bank] = field(default_factory=list)
    launchers: list[Launcher] = field(default_factory=list)
    dc: int = 15
    note: str = ""
    temperament: str = ""
    plan: list[str] = field(default_factory=list)  # commands that its autopilot works towards

    status: str = ACTIVE
    officers: list[str] = field(default_factory=list)  # those at its stations now
    damage: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SYSTEMS, 0))
    ranges: dict[str, int] = field(default_factory=dict)
    facing: dict[str, str] = field(default_factory=dict)  # the arc that it shows each other ship
    reinforced: str = ""
    covering: str = ""
    fleeing: bool = False
    pursuing: str = ""
    lock: int = 0
    lock_target: str = ""
    warp_round: int | None = None
    scanned: list[str] = field(default_factory=list)
    last_used: dict[str, int] = field(default_factory=dict)  # the round, for what comes once a round
    observed: Observed = field(default_factory=Observed)


@dataclass(slots=True)
class Countdown:
    """Resolves as segment `due` ends. For torpedoes, `ship` is their target."""

    kind: Literal["torpedoes", "shields-up", "shields-down", "warp"]
    due: int
    ship: str
    source: str = ""
    officer: str = ""
    count: int = 0
    arc: str = ""
    wr: int = 0
    critical: bool = False


type EffectKind = Literal[
    "evasion", "blinded", "jam", "scramble", "power", "brilliance", "tribbles", "aim", "hesitation"
]


@dataclass(slots=True)
class Effect:
    """Lasts on `ship` until its owner's next turn; Tactical Brilliance lapses with the round instead."""

    kind: EffectKind
    owner: str
    ship: str
    amount: int = 0
    other: str = ""  # the ship that cannot be scanned, or the system that is powered or aimed at
