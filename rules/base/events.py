"""What happened, as records. The log, the viewscreen and the debrief are all made from their fields."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from rules.base.acts import Act, Mood
from rules.base.words import counted, itemised, listed, terms

# `players` is for a stand-in, which the players read where the GM reads the truth.
type Audience = Literal["table", "gm", "players"]
type Tone = Literal["plain", "quiet", "good", "bad", "notice", "story", "ruling", "round"]
type SavedParts = tuple[tuple[int, str], ...]

PLAYERS = "players"
NEUTRAL = "neutral"
INITIATIVE, CHASE, COUNTER = "initiative", "chase", "counter"  # the rolls that are part of no action of one's own
CALM: dict[Mood, Tone] = {Mood.NEWS: "notice", Mood.PLAIN: "plain", Mood.QUIET: "quiet"}


def favour(side: str, helps: bool = True) -> Tone:
    """How the players feel about something that helps this side, or harms it."""
    if side == NEUTRAL:
        return "notice"
    return "good" if (side == PLAYERS) == helps else "bad"


@dataclass(slots=True, frozen=True)
class Ref:
    """A ship, a person, a deck, a square or a thing, as it was then. A square has no id."""

    id: str
    name: str
    side: str = ""
    deck: str = ""
    at: tuple[int, int] | None = None

    def __str__(self) -> str:
        return self.name


class Line(NamedTuple):
    """A line of the log: what came of it, and then the arithmetic."""

    result: str
    working: str = ""


@dataclass(slots=True, kw_only=True)
class Stamp:
    audience: Audience = "table"
    round: int = 0
    segment: int = 0
    worded: tuple[str, ...] = ()  # as a format 1 save had it: the players' line, and then the GM's

    def for_players(self) -> Self:
        """A copy that holds no secret of another side's in any field."""
        return replace(self, worded=self.worded[:1]) if self.worded else self

    def _line(self) -> Line:
        raise NotImplementedError

    @property
    def line(self) -> Line:
        return Line(self.worded[-1]) if self.worded else self._line()

    @property
    def in_log(self) -> bool:
        return True

    def text(self, gm: bool) -> str:
        return " ".join(filter(None, (self if gm else self.for_players()).line))


@dataclass(slots=True)
class Told(Stamp):
    """Narration, a note or a ruling. The names in it are kept apart from the template, so that they stay text."""

    template: str
    names: tuple[str | int, ...] = ()
    tone: Tone = "plain"
    kind: Literal["told"] = "told"

    def _line(self) -> Line:
        return Line(self.template.format(*self.names))


@dataclass(slots=True)
class Deed(Stamp):
    """`who`, of `ship`, does `act` to `target`. Each `Act` says which of the other fields it has."""

    act: Act
    who: Ref | None = None
    ship: Ref | None = None
    target: Ref | None = None
    amount: int = 0
    due: int = 0
    detail: str = ""
    working: str = ""
    station: str = ""
    system: str = ""
    band: int | None = None  # the range between `ship` and `target`, afterwards
    arcs: tuple[str, ...] = ()  # the arc that each of them then shows the other
    path: tuple[tuple[int, int], ...] = ()
    success: bool | None = None  # of a banked total
    kind: Literal["deed"] = "deed"

    @property
    def subject(self) -> Ref | None:
        return self.who or self.ship

    @property
    def side(self) -> str:
        return self.subject.side if self.subject else PLAYERS

    @property
    def tone(self) -> Tone:
        return CALM.get(self.act.mood) or favour(self.side, self.act.mood is Mood.GAIN and self.success is not False)

    @property
    def in_log(self) -> bool:
        return bool(self.act.phrase)

    def _line(self) -> Line:
        named = ("subject", "who", "ship", "target", "amount", "due", "detail", "system", "arcs")
        return Line(self.act.phrase.format_map({name: getattr(self, name) for name in named}), self.working)


def _masked(parts: SavedParts, labels: tuple[str, ...]) -> SavedParts:
    """The sum still adds up, and does not say why."""
    if not labels:
        return parts
    unseen = sum(number for number, label in parts if label in labels)
    return (*(part for part in parts if part[1] not in labels), *([(unseen, "unseen")] if unseen else []))


@dataclass(slots=True)
class Rolled(Stamp):
    """A d20 check, or a test with the Drama Die first when `pool` is set. A shot is an `attack`.

    With an `expression` it is any dice at all, and `who` is nobody.
    """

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
    action: str = ""
    attack: bool = False
    steps: int = 0
    evaded: bool = False  # it would have hit, but for Evasive Maneuvers
    source: Ref | None = None  # their ship or, on a deck, themselves
    target: Ref | None = None
    expression: str = ""
    unseen: tuple[str, ...] = ()  # the labels of the parts that are secret effects
    kind: Literal["rolled"] = "rolled"

    @property
    def tone(self) -> Tone:
        return "plain" if self.success is None else favour(self.side, self.success)

    @property
    def dice(self) -> str:
        first, *others = self.faces
        if self.expression:
            return f"{first}{terms([(face, '') for face in others])}"
        if self.pool:
            counts = f"6 + {max(others)}" if first == 6 else max(self.faces)
            return f"{' '.join([f'[{first}]', *map(str, others)])} → {counts}"
        return f"{max(self.faces)} (best of {first}, {others[0]})" if others else str(first)

    @property
    def working(self) -> str:
        target = f", {'Difficulty' if self.pool else 'DC'} {itemised(self.against)}" if self.against else ""
        return f"{self.dice}{terms(self.parts)} = {self.total}{target}."

    def for_players(self) -> Self:
        """The serial would count the rolls that they did not see."""
        parts = self.parts if self.side == PLAYERS else ((sum(number for number, _ in self.parts), ""),)
        parts, against = (_masked(each, self.unseen) for each in (parts, self.against))
        return replace(super().for_players(), serial=0, parts=parts, against=against, unseen=())

    def _line(self) -> Line:
        return Line(f"{self.outcome or f'Total {self.total}.'} {self.name} {self.deed}:", self.working)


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
    source: Ref | None = None  # the ship that it came from
    tier: int = 0
    dice: str = ""  # that tier's
    reinforced: bool = False
    broke: bool = False  # the players can tell that this left `screen` with no shields
    kind: Literal["damaged"] = "damaged"

    @property
    def spilled(self) -> bool:
        """The shields took some of it, and failed."""
        return 0 < self.shields < self.rolled

    @property
    def tone(self) -> Tone:
        by_others = self.source is None or self.source.side != PLAYERS
        return "bad" if self.side == NEUTRAL and by_others else favour(self.side, helps=False)

    def for_players(self) -> Self:
        """Another side's hull is charged in full: what it had left would tell a secret."""
        hull = self.hull if self.side == PLAYERS else self.rolled - self.shields
        return replace(super().for_players(), secret_sum="", hull=hull)

    @property
    def losses(self) -> list[str]:
        owner = "" if self.screen == self.ship else f"{self.screen_name}'s "
        charged = {f"{owner}shields": self.shields, "the hull": self.rolled - self.shields}
        return [f"{points} to {what}" for what, points in charged.items() if points]

    def _line(self) -> Line:
        how = ", ".join(filter(None, (self.cause.capitalize(), self.arc)))
        result = f"{self.name} takes {listed(self.losses) or 'no harm'}."
        if self.broke:
            result += f" {'Its' if self.screen == self.ship else f"{self.screen_name}'s"} shields are gone!"
        return Line(result, f"{how}: {self.secret_sum}{self.sum}.")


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

    def _line(self) -> Line:
        return Line(f"{self.name} regains {self.points} {self.what}", f"(rolled {self.sum}).")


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
    source: Ref | None = None
    target: Ref | None = None
    effects: SavedParts = ()  # on their armor, of those that the players know
    kind: Literal["wounded"] = "wounded"

    @property
    def tone(self) -> Tone:
        return favour(self.side, helps=not self.points)

    @property
    def harm(self) -> str:
        harm = f"{self.points} stun" if self.stun else counted(self.points, "wound")
        return f"{harm}, {self.level}" if self.points else "no harm"

    def _line(self) -> Line:
        effects = f" (with{terms(self.effects)})" if self.effects else ""
        return Line(f"{self.name} takes {self.harm}.", f"{self.sum}, less {self.soak} resistance and armor{effects}.")


@dataclass(slots=True)
class RoundBegan(Stamp):
    """`standing` holds every ship's hull and shield strength, for the chart in the captain's log."""

    standing: dict[str, tuple[int, int]]
    theirs: tuple[str, ...] = ()  # the ships of other sides
    tone: Tone = "round"
    kind: Literal["round"] = "round"

    def for_players(self) -> Self:
        return replace(self, standing=self.standing | dict.fromkeys(self.theirs, (0, 0)))

    def _line(self) -> Line:
        return Line(f"Round {self.round}")


@dataclass(slots=True)
class SceneBegan(Stamp):
    """`number` counts the scenes played. Its text follows, unless it is `resumed` after a detour."""

    number: int
    title: str
    speaker: str = ""
    talk: bool = False
    resumed: bool = False
    tone: Tone = "round"
    kind: Literal["scene"] = "scene"

    @property
    def heading(self) -> str:
        return f"Scene {self.number}: {self.title}" if self.title else f"Scene {self.number}"

    def _line(self) -> Line:
        return Line(
            f"{self.heading}{', resumed' if self.resumed else ''}{f' ({self.speaker})' if self.speaker else ''}"
        )


type Event = Told | Deed | Rolled | Damaged | Mended | Wounded | RoundBegan | SceneBegan
