"""Actions that a file defines: a scenario's own, a ship's device, a character's talent or a deck's console."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from rules.base.orders import STATIONS_AND_POST, Station
from rules.state import fields as f
from rules.state.fields import live, sheet
from rules.state.story import Conditions

DO = "do"
ACTOR, SHIP, TARGET, DECK = PLACEHOLDERS = ("{actor}", "{ship}", "{target}", "{deck}")
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
MOST_STUNTS = 100  # of one scenario, ship, person or deck
POSTS = f.Many(f.Word("station", [each.value for each in (*STATIONS_AND_POST, Station.AWAY)]), distinct=True)


@dataclass(slots=True)
class Stunt:
    """Play never changes one, so copies of a ship may share it. The world counts the tries."""

    id: str
    name: str
    text: Annotated[str, sheet("Text", "What the menu's ? says of it.", f.LINE)] = ""
    stations: Annotated[
        list[str], sheet("Station", "Only these stations, or away for a deck.", POSTS, key="station")
    ] = field(default_factory=list)
    who: Annotated[
        list[str], sheet("Who", "Only these people, or the officers of these ships.", f.Many(f.NAME, 50))
    ] = field(default_factory=list)
    deck: Annotated[str, sheet("Deck", "Only on this deck.", f.Ref("decks"))] = ""
    at: Annotated[tuple[int, int] | None, sheet("Square", "Only within 1 m of this square, as X,Y.", f.SQUARE)] = None
    target: Annotated[
        str | None, sheet("Target", "What it is aimed at, if anything.", f.Word("target", ("ship", "person")))
    ] = None
    dc: Annotated[int | None, sheet("DC", "The DC or Difficulty of its check.", f.MODIFIER)] = None
    uses: Annotated[int | None, sheet("Uses", "The tries in one fight. No limit by default.", f.Whole(1, 999))] = None
    free: Annotated[bool, sheet("Free", "It does not end the turn.")] = False
    seen: Annotated[bool, sheet("Seen", "Other sides see it done on a bridge.")] = True

    skill: str = ""
    attribute: str = ""
    when: Conditions = field(default_factory=list)
    success: list[str] = field(default_factory=list)
    failure: list[str] = field(default_factory=list)
    reserves: dict[str, str] = field(default_factory=dict)  # what its commands take from the library, packed


STUNTS = live("Actions", f.Keyed(f.NAME, f.Part(Stunt)), kept=True, path=None)


@dataclass(slots=True)
class Opening:
    """A stunt as it is offered to one person now. Its conditions and commands are the GM's, and are left out."""

    stunt: Stunt
    targets: list[str]
    tries_left: int | None
