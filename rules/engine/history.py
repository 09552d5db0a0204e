"""A game as a list of steps, one for each line of a person's that changed anything."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from rules.base.events import Event
from rules.base.words import Refused


@dataclass(slots=True)
class Position:
    """A pause is data: the last settled state, and the pending command with the replies to it so far."""

    settled: bytes
    pending: tuple[str, ...] = ()
    shown: int = 0  # how many of the pending command's events are already in the log


@dataclass(slots=True)
class Step:
    """`lines` led from step `base` to here. That is the step before, except where the GM overrode an earlier roll."""

    base: int
    lines: tuple[str, ...]
    position: Position
    events: list[Event]
    overrides: dict[int, int] = field(default_factory=dict)
    origin: bytes = b""  # of the first step: the world before any roll, so that those can be overridden too


class MovedOn(Refused):
    """The store no longer stands where this window last saw it."""


class Store(Protocol):
    """Where the steps are kept. A method that cannot keep its change raises `Refused`, and changes nothing.

    Other windows may share it. Their steps stay out of sight until `catch_up`, and meanwhile a change is `MovedOn`.
    """

    @property
    def cursor(self) -> int:
        """The step that the game is at, or −1 before the first."""

    @property
    def last(self) -> int: ...

    def step(self, number: int) -> Step: ...
    def log_of(self, number: int) -> tuple[int, list[Event]]:
        """A step's base and events, without the cost of its state."""

    def append(self, step: Step, summary: str) -> None:
        """Keep a step after the cursor, in place of any that were undone, and move there."""

    def move_to(self, number: int, summary: str) -> None: ...

    def catch_up(self, position: Position) -> tuple[str, Position] | None:
        """What has happened meanwhile and where the game now stands, if anything has. Asking is cheap.

        `position` is where this window has the game, which is saved anew if all else has been lost.
        """


def logs_backwards(store: Store) -> Iterator[tuple[int, list[Event]]]:
    """The number and events of each step that led here, the newest first."""
    number = store.cursor
    while number >= 0:
        base, events = store.log_of(number)
        yield number, events
        number = base


@dataclass(slots=True)
class Memory:
    """A store for a game that is not saved."""

    steps: list[Step] = field(default_factory=list)
    cursor: int = -1
    last: int = -1

    def step(self, number: int) -> Step:
        return self.steps[number]

    def log_of(self, number: int) -> tuple[int, list[Event]]:
        return self.steps[number].base, self.steps[number].events

    def append(self, step: Step, summary: str) -> None:
        self.steps[self.cursor + 1 :] = [step]
        self.cursor = self.last = self.cursor + 1

    def move_to(self, number: int, summary: str) -> None:
        self.cursor = number

    def catch_up(self, position: Position) -> None:
        return None
