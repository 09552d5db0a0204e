"""What happened, as records. Text is made from them only when someone reads the log."""

from dataclasses import dataclass
from typing import Literal

from rules.base.words import counted, itemised, terms

# `players` is for a stand-in, which the players read where the GM reads the truth.
type Audience = Literal["table", "gm", "players"]
type Tone = Literal["plain", "quiet", "good", "bad", "notice", "story", "ruling", "round"]
type SavedParts = tuple[tuple[int, str], ...]

PLAYERS = "players"
NEUTRAL = "neutral"


def favour(side: str, helps: bool = True) -> Tone:
    """How the players feel about something that helps this side, or harms it."""
    return "good" if (side == PLAYERS) == helps else "bad"


@dataclass(slots=True, kw_only=True)
class Stamp:
    audience: Audience = "table"
    round: int = 0
    segment: int = 0


@dataclass(slots=True)
class Told(Stamp):
    """A sentence. The names in it are kept apart from the template, so that they stay text."""

    template: str
    names: tuple[str | int, ...] = ()
    tone: Tone = "plain"
    kind: Literal["told"] = "told"

    def text(self, gm: bool) -> str:
        return self.template.format(*self.names)


@dataclass(slots=True)
class Rolled(Stamp):
    """A d20 check, or a test with the Drama Die first when `pool` is set."""

    serial: int
    who: str
    name: str
    side: str
    deed: str
    faces: tuple[int, ...]
    parts: SavedParts
    total: int
    against: SavedParts = ()
    success: bool | None = None
    outcome: str = ""
    pool: bool = False
    kind: Literal["rolled"] = "rolled"

    @property
    def tone(self) -> Tone:
        if self.success is None:
            return "plain"
        if not self.success:
            return "quiet"
        return favour(self.side)

    @property
    def dice(self) -> str:
        first, *others = self.faces
        if self.pool:
            counts = f"6 + {max(others)}" if first == 6 else max(self.faces)
            return f"{' '.join([f'[{first}]', *map(str, others)])} → {counts}"
        return f"{max(self.faces)} (best of {first}, {others[0]})" if others else str(first)

    def text(self, gm: bool) -> str:
        parts = self.parts if gm or self.side == PLAYERS else [(sum(n for n, _ in self.parts), "")]
        target = f", {'Difficulty' if self.pool else 'DC'} {itemised(self.against)}" if self.against else ""
        return f"{self.name} {self.deed}: {self.dice}{terms(parts)} = {self.total}{target}. {self.outcome}".strip()


@dataclass(slots=True)
class Damaged(Stamp):
    """Damage to a ship. `shields` came off the ship `screen`, which differs from `ship` under Cover."""

    ship: str
    name: str
    side: str
    cause: str
    by: str
    arc: str
    sum: str
    secret_sum: str
    screen: str
    screen_name: str
    rolled: int
    shields: int
    hull: int
    kind: Literal["damaged"] = "damaged"

    @property
    def tone(self) -> Tone:
        return favour(self.side, helps=False)

    def text(self, gm: bool) -> str:
        owner = "" if self.screen == self.ship else f"{self.screen_name}'s "
        # The hull is charged in full: what it had left would tell a secret.
        struck = [f"{self.shields} to {owner}shields"] * bool(self.shields)
        struck += [f"{self.rolled - self.shields} to the hull"] * bool(self.hull)
        working = f"{self.secret_sum if gm else ''}{self.sum}"
        where = f"{self.name}, {self.arc}" if self.arc else self.name
        return f"{self.cause.capitalize()} hits {where}: {working}. {', '.join(struck) or 'No harm'}."


@dataclass(slots=True)
class Mended(Stamp):
    ship: str
    name: str
    by: str
    what: Literal["hull", "shields"]
    sum: str
    points: int
    tone: Tone = "good"
    kind: Literal["mended"] = "mended"

    def text(self, gm: bool) -> str:
        return f"{self.name} regains {self.points} {self.what} (rolled {self.sum})."


@dataclass(slots=True)
class Wounded(Stamp):
    person: str
    name: str
    side: str
    by: str
    sum: str
    soak: int
    points: int
    stun: bool
    level: str
    kind: Literal["wounded"] = "wounded"

    @property
    def tone(self) -> Tone:
        if not self.points:
            return "quiet"
        return favour(self.side, helps=False)

    def text(self, gm: bool) -> str:
        harm = f"{self.points} stun" if self.stun else counted(self.points, "wound")
        result = f"{harm}, {self.level}" if self.points else "no harm"
        return f"{self.name} is hit: {self.sum}, less {self.soak} resistance and armor: {result}."


@dataclass(slots=True)
class RoundBegan(Stamp):
    """`standing` holds every ship's hull and shield strength, for the chart in the captain's log."""

    standing: dict[str, tuple[int, int]]
    tone: Tone = "round"
    kind: Literal["round"] = "round"

    def text(self, gm: bool) -> str:
        return f"Round {self.round}"


type Event = Told | Rolled | Damaged | Mended | Wounded | RoundBegan
