"""The heavy blows that an enemy ship commits to ahead of time, and that the stations can answer."""

from dataclasses import dataclass, field
from typing import Annotated

from rules.base.dice import Dice
from rules.state import fields as f
from rules.state.fields import sheet

READ = "read"  # the extra that brings gambits into play
WARNING = 2  # rounds, so that every officer has a turn after Sensors has had one
FOILED = 2  # answers
# Each is named for the action that gives it.
ANSWERS = ("hail", "ewar", "reinforce", "brace", "maneuver", "range", "evade", "lock", "reroute")
FLEETING = ("hail", "ewar", "brace", "evade", "reroute")  # they last a turn, so count only in the round that it strikes


@dataclass(slots=True)
class Gambit:
    """A heavy blow that the ship may commit to, when `read` is among the extras."""

    name: Annotated[str, sheet("Name", "What Sensors reads, such as Lance.", f.NAME)] = "Broadside"
    damage: Annotated[Dice, sheet("Damage", "What it does if nobody answers it.", f.DICE)] = Dice(8)
    arc: Annotated[str, sheet("Arc", "Where it strikes.", f.Word("arc", ("fore", "aft")))] = "fore"
    answers: Annotated[
        list[str], sheet("Answers", "One halves it, and two foil it.", f.Many(f.Word("answer", ANSWERS), distinct=True))
    ] = field(default_factory=list)


@dataclass(slots=True)
class Commitment:
    """`ship` strikes `target` as `round` ends. All of it is in the open but the gambit."""

    ship: str
    target: str
    round: int
    band: int  # the range that it was laid for
    gambit: Gambit | None  # None in the view of a side that has not read it
    read: bool = False
