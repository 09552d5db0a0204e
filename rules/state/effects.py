"""Effects with a name, which the GM, an event or an action puts on something. Those of the stations are in `ships`."""

from dataclasses import dataclass, field
from typing import Annotated

from rules.state import fields as f
from rules.state.fields import sheet

EVERYTHING = "all"  # as a target is typed
MOST_EFFECTS = 200  # in force at once
MOST_ROUNDS = 999
ACTION_NAMES = f.Many(f.NAME, 50, distinct=True)
# The keys that add to a value, with what the table calls each.
SHIFTS = {
    "dc": "DC to hit it",
    "sr": "SR",
    "wr": "WR",
    "impulse": "impulse",
    "warp": "warp",
    "armor": "armor",
    "speed": "speed",
}


@dataclass(slots=True)
class NamedEffect:
    """As a file defines it, and with a target once it is in force."""

    id: str
    name: str
    bonus: Annotated[int, sheet("Bonus", "Added to checks and tests, but not to initiative.", f.MODIFIER)] = 0
    only: Annotated[
        list[str], sheet("Only", "The actions that the bonus is for, such as scan. All by default.", ACTION_NAMES)
    ] = field(default_factory=list)
    dc: Annotated[int, sheet("DC", "Added to the attack DC or the Difficulty to hit it.", f.MODIFIER)] = 0
    sr: Annotated[int, sheet("SR", "Added to a ship's Shield Rating.", f.MODIFIER)] = 0
    wr: Annotated[int, sheet("WR", "Added to a ship's Weapon Ratings.", f.MODIFIER)] = 0
    impulse: Annotated[int, sheet("Impulse", "Added to a ship's impulse speed.", f.MODIFIER)] = 0
    warp: Annotated[int, sheet("Warp", "Added to a ship's warp speed.", f.MODIFIER)] = 0
    armor: Annotated[int, sheet("Armor", "Added to a person's armor.", f.MODIFIER)] = 0
    speed: Annotated[int, sheet("Speed", "Added to the metres of a person's move.", f.MODIFIER)] = 0
    no: Annotated[list[str], sheet("Forbids", "The actions that it forbids, such as warp.", ACTION_NAMES)] = field(
        default_factory=list
    )

    target: str = ""  # a ship, a person or a deck. With none, it is on everything
    last_round: int | None = None
    secret: bool = False  # from the players
