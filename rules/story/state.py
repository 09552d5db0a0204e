"""A scenario's objectives and events, and how far they have come."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Condition:
    path: str
    value: str


@dataclass(slots=True)
class Objective:
    text: str
    when: list[Condition] = field(default_factory=list)
    met: bool = False


@dataclass(slots=True)
class Happening:
    when: list[Condition] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)
    fired: bool = False


@dataclass(slots=True)
class Story:
    objectives: list[Objective] = field(default_factory=list)
    events: list[Happening] = field(default_factory=list)
