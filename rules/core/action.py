"""The one definition of an action, from which menus, line mode, help and odds all come."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from rules.core.words import percent

if TYPE_CHECKING:
    from rules.core.turn import Turn
    from rules.view import View


class Station(StrEnum):
    CAPTAIN = "captain"
    SENSORS = "sensors"
    SHIELDS = "shields"
    HELM = "helm"
    TACTICAL = "tactical"
    ENGINEERING = "engineering"
    AWAY = "away"
    ANYONE = "anyone"
    TABLE = "table"
    GM = "gm"


BRIDGE_STATIONS = tuple(Station)[:6]


class Origin(StrEnum):
    WRITTEN = "W"
    RULED = "R"
    ADDED = "A"


WRITTEN, RULED, ADDED = Origin


class Order(NamedTuple):
    """A command as a small value. `why` is the autopilot's reason, where it chose."""

    name: str
    args: tuple[str, ...] = ()
    why: str = ""
    chair: bool = False
    idle: bool = False  # the autopilot found nothing worth a turn, and only marks time
    later: bool = False  # a ruling that may wait for a question to be answered

    def __str__(self) -> str:
        return "chair " * self.chair + " ".join((self.name, *self.args))


@dataclass(slots=True)
class Roll:
    """A check's result. `natural` is 0 where a banked total or the GM took the die's place."""

    total: int
    natural: int = 0
    success: bool = False
    steps: int = 0  # full 5 points over a DC, or the margin of a test
    fumble: bool = False

    @property
    def critical(self) -> bool:
        return self.natural == 20


class Price(NamedTuple):
    """A check before it is rolled. `caveat` says what the chance takes for granted."""

    dice: str
    working: str
    chance: float | None = None
    caveat: str = ""

    @property
    def odds(self) -> str:
        """The chance in words, with its caveat."""
        return "" if self.chance is None else f"{percent(self.chance)} {self.caveat}".strip()


class Rollable(Protocol):
    def roll(self, turn: Turn) -> Roll: ...
    def price(self, view: View) -> Price: ...


type ParamKind = Literal["word", "ship", "person", "square", "number", "dice", "text"]


@dataclass(slots=True, frozen=True)
class Param:
    """One argument of a command. `options` lists what a menu offers, and `read` may accept more."""

    name: str
    kind: ParamKind
    read: Callable[[Turn, str], Any]
    options: Callable[[Turn], Sequence[str]] | None = None
    optional: bool = False
    many: bool = False  # takes the remaining words, as a list
    rare: bool = False  # menus leave it out until they are asked for every form
    ask: str = ""  # how a menu asks for it
    applies: Callable[[Turn, Sequence[str]], bool] = lambda turn, earlier: True  # or else no menu asks for it


@dataclass(slots=True, frozen=True)
class Action:
    station: Station
    name: str
    title: str
    key: str
    origin: Origin
    rule: str
    perform: Callable[..., None]
    params: tuple[Param, ...] = ()
    needs: Callable[[Turn], str | None] | None = None  # why no form of it is possible now
    blocked: Callable[..., str | None] | None = None  # why these arguments are not
    thwarted: Callable[..., str | None] | None = None  # the same, where only trying may tell
    check: Callable[..., Rollable | None] | None = None
    label: Callable[..., str] | None = None  # a menu's name for it, with these arguments
    outlook: Callable[..., str] | None = None  # what it is worth, as far as a view knows
    free: bool = False  # does not end the turn
    seen: bool = False  # other sides can watch it
    extra: bool = False  # off unless the scenario lists it
    aside: bool = False  # may be given while a question waits

    @property
    def uses_a_character(self) -> bool:
        return self.station is not Station.GM and self.station is not Station.TABLE

    @property
    def heading(self) -> str:
        """The title, where no argument follows it."""
        return self.title.removesuffix(":")

    @property
    def usage(self) -> str:
        words = [f"{p.name}..." if p.many else p.name for p in self.params]
        shown = [f"[{word}]" if p.optional else word for word, p in zip(words, self.params, strict=True)]
        return " ".join([self.name, *shown])

    def read(self, turn: Turn, words: Sequence[str]) -> list[Any]:
        """The values that these words name. There must be as many words as the parameters take."""
        values: list[Any] = []
        for index, param in enumerate(self.params):
            if index >= len(words):
                values.append([] if param.many else None)
            elif param.many:
                values.append([param.read(turn, word) for word in words[index:]])
            else:
                values.append(param.read(turn, words[index]))
        return values

    def obstacle(self, turn: Turn, values: Sequence[Any]) -> str | None:
        """Why this cannot be done now, as far as a preview may say."""
        return (self.needs and self.needs(turn)) or (self.blocked and self.blocked(turn, *values)) or None


ACTIONS: dict[str, Action] = {}


def action[F: Callable[..., None]](
    station: Station,
    name: str,
    title: str,
    *params: Param,
    key: str,
    origin: Origin = WRITTEN,
    needs: Callable[[Turn], str | None] | None = None,
    blocked: Callable[..., str | None] | None = None,
    thwarted: Callable[..., str | None] | None = None,
    check: Callable[..., Rollable | None] | None = None,
    label: Callable[..., str] | None = None,
    outlook: Callable[..., str] | None = None,
    free: bool = False,
    seen: bool = False,
    extra: bool = False,
    aside: bool = False,
) -> Callable[[F], F]:
    """Register a rule. Its docstring is its help, where `{t.name}` stands for a number from the tables."""

    def register(perform: F) -> F:
        rule = " ".join((perform.__doc__ or "").split())
        ACTIONS[name] = Action(
            station, name, title, key, origin, rule, perform, params,
            needs, blocked, thwarted, check, label, outlook, free, seen, extra, aside,
        )  # fmt: skip
        return perform

    return register
