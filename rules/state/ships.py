"""Ships, and the countdowns and lasting effects between them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from rules.state import fields as f
from rules.state.fields import live, sheet
from rules.state.gambits import Gambit
from rules.state.stunts import STUNTS, Stunt
from rules.state.temperaments import TEMPERAMENTS
from rules.state.voices import OCCASION, VOICE


class Status(StrEnum):
    ACTIVE = auto()
    DESTROYED = auto()
    ESCAPED = auto()
    WARPED = auto()
    SURRENDERED = auto()
    REMOVED = auto()


class Arc(StrEnum):
    FORE = auto()
    AFT = auto()


class System(StrEnum):
    SENSORS = auto()
    SHIELDS = auto()
    IMPULSE = auto()
    WARP = auto()
    WEAPONS = auto()
    TRANSPORTER = auto()


BANDS = ("point-blank", "short", "medium", "long", "far")
BAND_NAMES = ("point-blank", "short range", "medium range", "long range", "Far Away")
POINT_BLANK, SHORT, MEDIUM, LONG, FAR = range(5)
# Plain text, since Python compares and looks up exact strings faster than members of an enum.
FORE, AFT = ARCS = tuple(arc.value for arc in Arc)
SYSTEMS = tuple(system.value for system in System)
ACTIVE = Status.ACTIVE.value
OFFLINE = 3
BEST_LOCK = 5

ARC = f.Word("arc", ARCS)
SYSTEM = f.Word("system", SYSTEMS)
STATUS = f.Word("status", [status.value for status in Status])
BAND = f.Word("range", BANDS)
TEMPERAMENT = f.Word("temperament", tuple(TEMPERAMENTS))
OTHER = f.Ref("ships", "other")
PRESENT = f.Ref("ships", "present")


@dataclass(slots=True)
class Bank:
    """A phaser bank."""

    arc: Annotated[str, sheet("Arc", "The way that it points.", ARC)]
    wr: Annotated[int | None, sheet("WR", "Its own Weapon Rating. The ship's by default.", f.RATING)] = None
    far: Annotated[bool, sheet("Far Away", "It reaches Far Away.")] = False
    fired: int = 0  # the last round in which it did


@dataclass(slots=True)
class Launcher:
    arc: str
    fired: int = 0


class Shown(NamedTuple):
    """The least and the most that a value can be, by the evidence up to a segment."""

    low: int
    high: int
    segment: int


@dataclass(slots=True)
class Observed:
    """What anyone could have written down about a ship by watching the fight."""

    shield_damage: int = 0
    hull_damage: int = 0
    bare: bool = False  # the last hit that its shields might have stopped reached the hull
    tested: int = 0  # the segment of that hit
    shown: dict[str, Shown] = field(default_factory=dict)  # what the players have worked out of its sheet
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
    name: Annotated[str, live("Name", f.NAME, public=True)]
    side: Annotated[str, sheet("Side", "players, neutral, or any other word for a hostile side.", f.SIDE, public=True)]
    max_hull: Annotated[int, live("Full hull", f.POSITIVE)]
    hull: Annotated[int, sheet("Hull", "Hull points.", f.POINTS, ceiling="max_hull")]
    max_shields: Annotated[int, live("Full shields", f.POINTS, kept=True)] = 0
    shields: Annotated[int, sheet("Shields", "Shield strength.", f.POINTS, ceiling="max_shields")] = 0
    type: Annotated[str, sheet("Type", "What a scan calls it.", f.NAME)] = ""
    sr: Annotated[int, sheet("SR", "Shield Rating.", f.RATING)] = 0
    wr: Annotated[int, sheet("WR", "Weapon Rating.", f.RATING)] = 0
    impulse: Annotated[int, sheet("Impulse", "Impulse speed. At 0 it cannot pilot.", f.RATING)] = 0
    warp: Annotated[int, sheet("Warp", "Warp speed. At 0 it cannot warp out.", f.RATING)] = 0
    maneuver: Annotated[
        int, sheet("Maneuver", "Added to the DC to hit it. Negative for a very large ship.", f.MODIFIER)
    ] = 0
    ruggedness: Annotated[
        int, sheet("Ruggedness", "Added to the damage that causes a section roll.", f.Whole(-99, 999))
    ] = 0
    banks: Annotated[list[Bank], sheet("Phasers", "Its banks.", f.Many(f.Part(Bank)), key="phasers")] = field(
        default_factory=list
    )
    launchers: Annotated[list[Launcher], sheet("Launchers", "The arc of each torpedo launcher.", f.Many(ARC))] = field(
        default_factory=list
    )
    torpedoes: Annotated[int, sheet("Torpedoes", "Torpedoes in stock.", f.POINTS)] = 0
    torpedo_wr: Annotated[int | None, sheet("Torpedo WR", "The ship's WR + 5 by default.", f.RATING)] = None
    crew: Annotated[int, sheet("Complement", "How many a scan finds aboard.", f.Whole(0, 10**10))] = 0
    ewar: Annotated[bool, sheet("EWAR", "It has Electronic Warfare modules.")] = False
    raised: Annotated[bool, sheet("Shields raised", "Its shields are up as the fight begins.")] = False
    armed: Annotated[bool, sheet("Armed", "Its weapons are powered as the fight begins.")] = False
    catalogued: Annotated[bool, sheet("Catalogued", "A scan finds its type in the data banks.")] = True
    fearless: Annotated[bool, sheet("Fearless", "It never surrenders to a hail.")] = False
    hidden: Annotated[bool, sheet("Hidden", "To other sides it does not exist, until it shows itself.", kept=False)] = (
        False
    )
    temperament: Annotated[str, sheet("Temperament", "How the autopilot fights it.", TEMPERAMENT)] = "balanced"
    plan: Annotated[
        list[str],
        sheet(
            "Plan", "Actions that its autopilot puts first, such as phasers freighter.", f.LINES, path=None, kept=False
        ),
    ] = field(default_factory=list)
    gambits: Annotated[
        list[Gambit],
        sheet(
            "Gambits", "Heavy blows that it commits to, with read among the extras.", f.Many(f.Part(Gambit)), path=None
        ),
    ] = field(default_factory=list)
    dc: Annotated[
        int,
        sheet(
            "Hazard DC",
            "To maneuver round it or ram it, when it cannot pilot.",
            f.MODIFIER,
            path="hazard-dc",
            public=True,
        ),
    ] = 15
    note: Annotated[str, sheet("Note", "A secret that a scan's misc pick reveals.", f.PROSE)] = ""
    picture: Annotated[
        str, sheet("Picture", "How the viewscreen draws it: a picture's name, or a drawing.", f.PICTURE, path=None)
    ] = ""
    commander: Annotated[
        str, sheet("Commander", "Who speaks for it. With no name, it is silent.", f.NAME, public=True)
    ] = ""
    voice: Annotated[str, sheet("Voice", "How its commander talks.", VOICE, public=True)] = "proud"
    lines: Annotated[
        dict[str, list[str]],
        sheet(
            "Lines", "What is said aboard on an occasion, in place of the usual.", f.Keyed(OCCASION, f.LINES), path=None
        ),
    ] = field(default_factory=dict)

    status: Annotated[str, live("Status", STATUS, public=True)] = ACTIVE
    officers: list[str] = field(default_factory=list)  # those at its stations now
    damage: Annotated[dict[str, int], live("{} damage", f.Keyed(SYSTEM, f.Whole(0, OFFLINE)), kept=True)] = field(
        default_factory=lambda: dict.fromkeys(SYSTEMS, 0)
    )
    ranges: Annotated[
        dict[str, int], live("Range to {}", f.Keyed(OTHER, f.Word("range band", BANDS)), path="range", public=True)
    ] = field(default_factory=dict)
    facing: Annotated[dict[str, str], live("Arc toward {}", f.Keyed(OTHER, ARC), public=True)] = field(
        default_factory=dict
    )
    reinforced: Annotated[str, live("Reinforced", ARC, optional=True, public=True)] = ""
    covering: Annotated[str, live("Covering", PRESENT, optional=True, public=True)] = ""
    fleeing: Annotated[bool, live("Fleeing", public=True)] = False
    pursuing: Annotated[str, live("Pursuing", PRESENT, optional=True, public=True)] = ""
    lock: Annotated[int, live("Lock", f.Whole(0, BEST_LOCK))] = 0
    lock_target: Annotated[str, live("Lock target", PRESENT, optional=True)] = ""
    warp_round: Annotated[int | None, live("Warp round", f.POSITIVE)] = None
    scanned: Annotated[list[str], live("Scan of {}", f.Keyed(OTHER, f.FLAG))] = field(default_factory=list)
    last_used: dict[str, int] = field(default_factory=dict)  # the round, for what comes once a round
    observed: Observed = field(default_factory=Observed)
    actions: Annotated[dict[str, Stunt], STUNTS] = field(default_factory=dict)  # its devices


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
    "evasion", "blinded", "jam", "scramble", "power", "brilliance", "tribbles", "aim", "hesitation", "brace"
]


@dataclass(slots=True)
class Effect:
    """Lasts on `ship` until its owner's next turn; Tactical Brilliance lapses with the round instead."""

    kind: EffectKind
    owner: str
    ship: str
    amount: int = 0
    other: str = ""  # the ship that cannot be scanned, or the system that is powered or aimed at
