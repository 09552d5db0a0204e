"""The one definition of an action, from which menus, line mode, help and odds all come."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from rules.base.orders import WRITTEN, Origin, Station
from rules.knowledge.prices import Rollable
from rules.mechanics.effects import barred
from rules.play.turn import Turn

type Rule = Callable[..., Sequel | None]
type ParamKind = Literal["word", "ship", "person", "square", "number", "dice", "text"]


class Sequel(NamedTuple):
    """GM commands from a file, to be carried out now."""

    source: str  # as the GM's log names it
    lines: Sequence[str]
    reserves: dict[str, str]
    roles: dict[str, str]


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
    an_id: bool = False  # a word that may name a ship or a person
    ask: str = ""  # how a menu asks for it
    applies: Callable[[Turn, Sequence[str]], bool] = lambda turn, earlier: True  # or else no menu asks for it
    fits: Callable[[Turn, Sequence[str], str], bool] = lambda turn, earlier, option: True  # or no menu offers it
    current: Callable[[Turn, Sequence[str]], Sequence[str]] = lambda turn, earlier: ()  # ticked to begin with

    def value(self, turn: Turn, word: str) -> Any:
        if turn.world.roles and (self.an_id or self.kind in ("ship", "person")):
            word = turn.world.meant(word, turn.voice)
        return self.read(turn, word)


@dataclass(slots=True, frozen=True)
class Action:
    station: Station
    name: str
    title: str
    rule: str
    perform: Rule
    params: tuple[Param, ...] = ()
    key: str = ""
    origin: Origin = WRITTEN
    needs: Callable[[Turn], str | None] | None = None  # why no form of it is possible now
    blocked: Callable[..., str | None] | None = None  # why these arguments are not
    thwarted: Callable[..., str | None] | None = None  # the same, where only trying may tell
    check: Callable[..., Rollable | None] | None = None
    label: Callable[..., str] | None = None  # a menu's name for it, with these arguments
    purpose: str = ""  # what it does, for a menu that would otherwise only list whom it is for
    outlook: Callable[..., str] | None = None  # what it is worth, as far as a view knows
    pointless: Callable[..., bool] | None = None  # allowed, but as far as a view knows it would gain nothing
    free: bool = False  # does not end the turn
    costly: Callable[..., bool] | None = None  # with these arguments, a free action does end the turn
    seen: bool = False  # other sides can watch it, so it ends any hiding
    calm: bool | None = None  # it is only for calm, or only for a fight
    extra: bool = False  # off unless the scenario lists it
    aside: bool = False  # may be given while a question waits
    may_be_secret: bool = False
    stands_for: Callable[[Turn, str], Action] | None = None  # the action that its first argument names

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
                values.append([param.value(turn, word) for word in words[index:]])
            else:
                values.append(param.value(turn, words[index]))
        return values

    def hindrance(self, turn: Turn) -> str | None:
        """Why no form of it is possible now."""
        if turn.world.named_effects and self.uses_a_character and (ban := barred(turn.world, turn.actor, self.name)):
            return ban
        return self.needs(turn) if self.needs else None

    def obstacle(self, turn: Turn, values: Sequence[Any]) -> str | None:
        """Why this cannot be done now, as far as a preview may say."""
        return self.hindrance(turn) or (self.blocked and self.blocked(turn, *values)) or None


def action(station: Station, name: str, title: str, *params: Param, **traits: Any) -> Callable[[Rule], Action]:
    """Define a rule. Its docstring is its help, where `{t.name}` stands for a number from the tables."""
    return lambda rule: Action(station, name, title, " ".join((rule.__doc__ or "").split()), rule, params, **traits)
