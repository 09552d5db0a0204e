"""People, their two sheets and their weapons."""

from dataclasses import dataclass, field
from typing import Annotated

from rules.base.dice import Dice
from rules.base.orders import STATIONS_AND_POST
from rules.state import fields as f
from rules.state.decks import AT_REST, Square
from rules.state.fields import live, sheet
from rules.state.stunts import STUNTS, Stunt

ATTRIBUTES = ("fitness", "coordination", "intellect", "presence")
SKILLS = (
    "athletics", "command", "dodge", "energy_weapon", "engineering", "environmental_suit", "first_aid",
    "planetary_tactics", "primitive_weapon", "projectile_weapon", "unarmed_combat", "zero_g_combat",
)  # fmt: skip
LEVELS = ("healthy", "stunned", "injured", "wounded", "incapacitated", "near-death", "killed")
INCAPACITATED = LEVELS.index("incapacitated")
KILLED = LEVELS.index("killed")
SURRENDERED = "surrendered"

ATTRIBUTE = f.Whole(1, 20)
MIGHT = f.Whole(1, 999)
BONUS = f.Whole(-5, 7)  # in a file, where a higher number is far more likely to be an ability score
WEAPON = f.Ref("weapons")
STATIONS = f.Many(f.Word("station", [station.value for station in STATIONS_AND_POST]), distinct=True)

# The rules read this sheet by name, so a person holds it as a dictionary.
BRIDGE_SHEET = {
    "strength": sheet("Strength", "The bonus, not the score.", BONUS),
    "dexterity": sheet("Dexterity", "The bonus. Piloting, attacks, shields and jamming.", BONUS),
    "intelligence": sheet("Intelligence", "The bonus. Scans, repairs and re-routing.", BONUS),
    "charisma": sheet("Charisma", "The bonus. Tactical Brilliance and hails.", BONUS),
    "physical": sheet("Physical", "Piloting, attacks and initiative.", f.MODIFIER),
    "science": sheet(
        "Science",
        "By default the higher of engineering and knowledge.",
        f.MODIFIER,
        follows=("engineering", "knowledge"),
    ),
    "knowledge": sheet("Knowledge", "Tactical Brilliance and hails.", f.MODIFIER),
    "communication": sheet("Communication", "For improvised attempts.", f.MODIFIER),
    "engineering": sheet("Engineering", "For improvised attempts, and the default for science.", f.MODIFIER),
    "medicine": sheet("Medicine", "For improvised attempts.", f.MODIFIER),
    "subterfuge": sheet("Subterfuge", "For improvised attempts.", f.MODIFIER),
}
BONUSES = tuple(name for name, each in BRIDGE_SHEET.items() if each.kind is BONUS)
RANKS = tuple(name for name in BRIDGE_SHEET if name not in BONUSES)
BRIDGE = f.Keyed(f.Word("bonus or rank", tuple(BRIDGE_SHEET)), f.MODIFIER)


def _four_rising(ranges: list[int]) -> list[int]:
    if ranges and (len(ranges) != 4 or ranges != sorted(ranges)):
        raise ValueError("must be four distances, nearest first, such as [2, 10, 25, 50], or none for melee.")
    return ranges


@dataclass(slots=True)
class Weapon:
    id: str
    name: str
    skill: Annotated[str, sheet("Skill", "The ground skill that uses it, such as energy_weapon.", f.SKILL)]
    damage: Annotated[Dice, sheet("Damage", "Dice, such as 2d6+4.", f.DICE)]
    stun_damage: Annotated[Dice | None, sheet("Stun damage", "Dice, if it has a stun setting.", f.DICE)] = None
    ranges: Annotated[
        tuple[int, ...],
        sheet("Ranges", "Four rising distances in metres. None for melee.", f.Series(f.POSITIVE, 0, 20, _four_rising)),
    ] = ()
    autofire: Annotated[bool, sheet("Autofire", "It can fire bursts.")] = False
    kinetic: Annotated[bool, sheet("Kinetic", "Its recoil sets a floating shooter drifting.")] = False
    impact: Annotated[bool, sheet("Impact", "Its hits throw people in zero-G.")] = False


@dataclass(slots=True)
class Ground:
    fitness: Annotated[int, sheet("Fitness", "Dice for athletics.", ATTRIBUTE)] = 2
    coordination: Annotated[int, sheet("Coordination", "Dice for attacks, dodging and initiative.", ATTRIBUTE)] = 2
    intellect: Annotated[int, sheet("Intellect", "Dice for first aid, sabotage and tactics.", ATTRIBUTE)] = 2
    presence: Annotated[int, sheet("Presence", "Dice for command.", ATTRIBUTE)] = 2
    strength: Annotated[
        int, sheet("Strength", "Added to melee damage. Fitness by default.", MIGHT, follows=("fitness",))
    ] = 2
    resistance: Annotated[
        int,
        sheet(
            "Resistance", "Comes off each hit, and sizes wound levels. Fitness by default.", MIGHT, follows=("fitness",)
        ),
    ] = 2
    armor: Annotated[int, sheet("Armor", "Comes off each hit.", f.RATING)] = 0
    speed: Annotated[int, sheet("Speed", "Metres in one move.", f.RATING)] = 5
    skills: Annotated[
        dict[str, int], sheet("Skills", "The level of each skill, usually from 0 to 6.", f.Keyed(f.SKILL, f.SMALL))
    ] = field(default_factory=dict)
    weapon: Annotated[
        str, sheet("Weapon", "The one in hand, from this file or the library.", WEAPON, optional=True, public=True)
    ] = ""
    carries: Annotated[list[str], sheet("Carries", "Other weapons.", f.Many(WEAPON))] = field(default_factory=list)
    things: Annotated[list[str], sheet("Things", "Whatever else they have, by name.", f.Many(f.NAME))] = field(
        default_factory=list
    )
    boots: Annotated[bool, sheet("Boots", "They have magnetic boots.")] = False
    anchored: Annotated[bool, sheet("Anchored", "They are fixed in place in zero-G.")] = False
    zero_g_training: Annotated[bool, sheet("Zero-G training", "They ignore the free-fall penalty.")] = False
    initiative: Annotated[
        int | None, sheet("Initiative", "A fixed total, not rolled.", f.MODIFIER, path=None, kept=False)
    ] = None
    group: Annotated[
        str, sheet("Group", "Those of a side with the same group share one initiative roll.", f.NAME, optional=True)
    ] = ""

    initiative_total: int = 0
    wounds: Annotated[int, live("Wounds", f.POINTS, public=True, kept=True)] = 0
    stun: Annotated[int, live("Stun", f.POINTS, public=True)] = 0
    aided: Annotated[bool, live("Aided")] = False
    soak_known: bool = False  # a hit has shown everyone their resistance + armor
    set_to_kill: list[str] = field(default_factory=list)
    bursts: list[tuple[str, int]] = field(default_factory=list)  # weapon and round, for recoil
    dodge: Annotated[int, live("Dodge", f.SMALL, public=True)] = 0
    moved: bool = False
    loses_turn: Annotated[bool, live("Loses turn", public=True)] = False
    leader: str = ""
    # Those whom they hold ready to fire.
    squad: Annotated[list[str], live("Squad", f.Many(f.Ref("people")), public=True)] = field(default_factory=list)
    squad_bonus: int = 0
    squad_round: int = 0
    boots_on: Annotated[bool, live("Boots on")] = True
    drift: Annotated[Square, live("Drift", f.SQUARE, public=True)] = AT_REST
    # The penalty in zero-G: 0 once acclimated, 2 after a dramatic failure.
    free_fall: Annotated[int, live("Free fall", f.SMALL)] = 1
    tried_to_acclimate: bool = False
    led_by: str = ""  # once they have surrendered
    gained: list[str] = field(default_factory=list)  # the weapons and things that came to them in play
    repelling: bool = False  # they left the bridge to fight boarders, and will go back


@dataclass(slots=True)
class Person:
    id: str
    name: Annotated[str, live("Name", f.NAME, public=True)]
    side: Annotated[str, sheet("Side", "Their ship's by default.", f.SIDE, public=True)]
    ship: Annotated[str, sheet("Ship", "The ship that they belong to.", f.Ref("ships"), public=True, kept=False)] = ""
    stations: Annotated[
        list[str],
        sheet(
            "Stations",
            "Those that they hold. With post, someone who has none still gets a turn.",
            STATIONS,
            public=True,
        ),
    ] = field(default_factory=list)
    bridge: Annotated[dict[str, int], live("{} on the bridge", BRIDGE, kept=True)] = field(
        default_factory=lambda: dict.fromkeys(BRIDGE_SHEET, 0)
    )
    ground: Annotated[Ground, sheet("Ground sheet", "For away teams.", f.Part(Ground), path=None)] = field(
        default_factory=Ground
    )
    # Once it is rolled, the total is here too.
    initiative: Annotated[
        int | None, sheet("Initiative", "A fixed total on the bridge, not rolled.", f.MODIFIER, path=None, kept=False)
    ] = None

    autopilot: Annotated[
        bool, sheet("Autopilot", "The game plays them, even on the players' side.", path=None, kept=False)
    ] = False
    player: Annotated[str, sheet("Player", "Who plays them.", f.NAME, optional=True, public=True)] = ""
    hidden: Annotated[bool, sheet("Hidden", "To other sides they do not exist, until they attack.", kept=False)] = False
    table_dice: bool = False

    aboard: Annotated[str, live("Aboard", f.Ref("ships"), public=True)] = ""  # the ship that they are on now
    deck: Annotated[
        str, sheet("Deck", "The deck that they start on.", f.Ref("decks"), optional=True, public=True, kept=False)
    ] = ""
    at: Annotated[Square, sheet("Square", "Where they stand on it, as X,Y.", f.SQUARE, public=True, kept=False)] = (
        0,
        0,
    )
    gone: str = ""  # `adrift`, `surrendered` or `removed`
    relieves: str = ""  # for a relief officer: whose stations they hold
    orders: tuple[str, str] | None = None  # who gave them a command, and its words
    actions: Annotated[dict[str, Stunt], STUNTS] = field(default_factory=dict)  # their talents


RELIEF = "-relief"
RELIEF_RANK = 2
