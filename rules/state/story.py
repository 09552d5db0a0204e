"""A scenario's objectives and events, and how far they have come."""

from dataclasses import dataclass, field

OPEN, MET, FAILED = STATES = ("open", "met", "failed")
# The first parts of the paths that a story has beyond those of `get`.
EVENTS, OBJECTIVES, FIELD = "events", "objectives", "field"
FLAGS = "flags"


@dataclass(slots=True)
class Comparison:
    """A path against a value. With `percent`, the value is a share of the path's maximum."""

    owner: str  # an id, or nothing for a path of the whole game
    name: str
    keys: tuple[str, ...]
    sign: str
    value: bool | int | str
    percent: bool = False


# Every condition in the list must hold, and a condition holds when any of its comparisons does.
type Conditions = list[list[Comparison]]


@dataclass(slots=True)
class Objective:
    text: str
    when: Conditions = field(default_factory=list)
    met: Conditions = field(default_factory=list)  # with none, it is something to keep from failing
    failed: Conditions = field(default_factory=list)
    optional: bool = False
    plan: list[str] = field(default_factory=list)  # commands that further it, for the players' autopilot
    last_round: int | None = None  # of a deadline that the players know

    given: bool = False  # it shows, and counts
    dropped: bool = False
    state: str = OPEN
    known: bool = True  # the players could tell its state from what they know
    decided: int = -1  # the number of turns played when its conditions decided it


@dataclass(slots=True)
class Happening:
    """What a scenario file calls an event."""

    when: Conditions = field(default_factory=list)
    commands: list[str] = field(default_factory=list)
    repeat: bool = False

    fired: int = 0
    due: int | None = None  # the round for which it was triggered
    cancelled: bool = False


@dataclass(slots=True)
class Story:
    objectives: dict[str, Objective] = field(default_factory=dict)
    events: dict[str, Happening] = field(default_factory=dict)
    reserves: dict[str, str] = field(default_factory=dict)  # its effects, and what its events add, packed

    round: int = 0  # the last whose beginning the events have seen
    jammers: dict[str, str] = field(default_factory=dict)  # by ship, as the last turn ended


def last_round(objective: Objective) -> int | None:
    """The last round before the clock alone would decide it."""
    tests = (test for each in (objective.met, objective.failed) if len(each) == 1 for test in each[0])
    clocks = (test for test in tests if (test.owner, test.name) == ("", "round") and test.sign in (">", ">=", "="))
    return min((int(test.value) - (test.sign != ">") for test in clocks), default=None)


def awaited(conditions: Conditions, name: str, value: bool | str) -> list[str]:
    """The events or objectives that must have this value before the conditions can hold."""
    needs = (condition[0] for condition in conditions if len(condition) == 1)
    return [each.keys[0] for each in needs if (each.owner, each.name, each.sign, each.value) == ("", name, "=", value)]
