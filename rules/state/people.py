"""People, their two sheets and their weapons."""

from dataclasses import dataclass, field

from rules.base.dice import Dice
from rules.state.decks import AT_REST, Square

ATTRIBUTES = ("fitness", "coordination", "intellect", "presence")
SKILLS = (
    "athletics", "command", "dodge", "energy_weapon", "engineering", "environmental_suit", "first_aid",
    "planetary_tactics", "primitive_weapon", "projectile_weapon", "unarmed_combat", "zero_g_combat",
)  # fmt: skip
LEVELS = ("healthy", "stunned", "injured", "wounded", "incapacitated", "near-death", "killed")
INCAPACITATED = LEVELS.index("incapacitated")
KILLED = LEVELS.index("killed")


@dataclass(slots=True)
class Weapon:
    id: str
    name: str
    skill: str
    damage: Dice
    stun_damage: Dice | None = None
    ranges: tuple[int, ...] = ()  # none for a melee weapon
    autofire: bool = False
    kinetic: bool = False
    impact: bool = False


@dataclass(slots=True)
class Ground:
    fitness: int = 2
    coordination: int = 2
    intellect: int = 2
    presence: int = 2
    strength: int = 2
    resistance: int = 2
    armor: int = 0
    speed: int = 5
    skills: dict[str, int] = field(default_factory=dict)
    weapon: str = ""
    carries: list[str] = field(default_factory=list)
    boots: bool = False
    anchored: bool = False
    zero_g_training: bool = False
    initiative: int | None = None  # a fixed total, not rolled

    initiative_total: int = 0
    wounds: int = 0
    stun: int = 0
    aided: bool = False
    soak_known: bool = False  # a hit has shown everyone their resistance + armor
    set_to_kill: list[str] = field(default_factory=list)
    bursts: list[tuple[str, int]] = field(default_factory=list)  # weapon and round, for recoil
    dodge: int = 0
    moved: bool = False
    loses_turn: bool = False
    leader: str = ""
    squad: list[str] = field(default_factory=list)  # those whom they hold ready to fire
    squad_bonus: int = 0
    squad_round: int = 0
    boots_on: bool = True
    drift: Square = AT_REST
    free_fall: int = 1  # the penalty in zero-G: 0 once acclimated, 2 after a dramatic failure
    tried_to_acclimate: bool = False
    repelling: bool = False  # they left the bridge to fight boarders, and will go back


BONUSES = ("strength", "dexterity", "intelligence", "charisma")
RANKS = ("physical", "science", "knowledge", "communication", "engineering", "medicine", "subterfuge")


@dataclass(slots=True)
class Person:
    id: str
    name: str
    side: str
    ship: str = ""  # the ship that they belong to
    stations: list[str] = field(default_factory=list)
    bridge: dict[str, int] = field(default_factory=lambda: dict.fromkeys(BONUSES + RANKS, 0))
    ground: Ground = field(default_factory=Ground)
    initiative: int | None = None  # on the bridge: fixed by the scenario, or else rolled once

    autopilot: bool = False
    player: str = ""
    table_dice: bool = False

    aboard: str = ""  # the ship that they are on now
    deck: str = ""
    at: Square = (0, 0)
    gone: str = ""  # `adrift`, `surrendered` or `removed`
    relieves: str = ""  # for a relief officer: whose stations they hold
    orders: tuple[str, str] | None = None  # who gave them a command, and its words


RELIEF = "-relief"
RELIEF_RANK = 2
