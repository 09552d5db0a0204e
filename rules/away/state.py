"""Decks, weapons, and a person's ground sheet and state."""

from dataclasses import dataclass, field

from rules.core.dice import Dice

type Square = tuple[int, int]

FLOOR, WALL, COVER, GAP, PAD = MARKS = (".", "#", "o", "~", "*")
WALKABLE = FLOOR + COVER + PAD
AT_REST = (0, 0)
ATTRIBUTES = ("fitness", "coordination", "intellect", "presence")
SKILLS = (
    "athletics", "command", "dodge", "energy_weapon", "engineering", "environmental_suit", "first_aid",
    "planetary_tactics", "primitive_weapon", "projectile_weapon", "unarmed_combat", "zero_g_combat",
)  # fmt: skip
LEVELS = ("healthy", "stunned", "injured", "wounded", "incapacitated", "near-death", "killed")
INCAPACITATED = LEVELS.index("incapacitated")
KILLED = LEVELS.index("killed")


@dataclass(slots=True)
class Deck:
    id: str
    name: str
    rows: list[str]
    ship: str = ""
    gravity: bool = True
    generator: Square | None = None
    vital: bool = False

    def mark(self, square: Square) -> str:
        """What a square holds, or nothing if it is off the map."""
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else ""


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
