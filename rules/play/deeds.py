"""Putting deeds in the log. A simulation keeps none, and so builds none."""

from typing import TypedDict, Unpack

from rules.base.acts import Act
from rules.base.events import NEUTRAL, PLAYERS, Audience, Deed, Ref
from rules.knowledge.sight import audience_of
from rules.mechanics.geometry import written
from rules.play.turn import Turn
from rules.state.decks import Deck, Square
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.world import DRAW, World

type Thing = Ship | Person | Deck | Square | Ref

VERDICTS = {"": Act.GOES_ON, DRAW: Act.DRAWN, NEUTRAL: Act.LOST, PLAYERS: Act.WON}


class Facts(TypedDict, total=False):
    amount: int
    due: int
    detail: str
    working: str
    station: str
    system: str
    path: tuple[Square, ...]
    success: bool | None


def ref(world: World, thing: Thing | None) -> Ref | None:
    match thing:
        case Person():
            return Ref(thing.id, world.billing(thing), thing.side, thing.deck, thing.at if thing.deck else None)
        case Ship():
            return Ref(thing.id, thing.name, thing.side)
        case Deck():
            return Ref(thing.id, thing.name)
        case (x, y):
            return Ref("", written((x, y)), at=(x, y))
    return thing


def ship_of(world: World, person: Person | None) -> Ship | None:
    """The ship on whose bridge they are."""
    return world.ships.get(person.ship) if person and not person.deck else None


def privy(side: str) -> Audience:
    """Who learns of that side's secret."""
    return "table" if side == PLAYERS else "gm"


def did(
    turn: Turn,
    act: Act,
    doer: Ship | Person | None = None,
    target: Thing | None = None,
    to: Audience | None = None,
    **facts: Unpack[Facts],
) -> None:
    """By default it is for whoever can watch the present action."""
    if not turn.logging:
        return
    world = turn.world
    who, ship = (doer, ship_of(world, doer)) if isinstance(doer, Person) else (None, doer)
    deed = Deed(act, ref(world, who), ref(world, ship), ref(world, target), **facts)
    if ship and isinstance(target, Ship) and target is not ship:
        deed.band, deed.arcs = ship.ranges[target.id], (ship.facing[target.id], target.facing[ship.id])
    turn.log(deed, to)


def appears(turn: Turn, person: Person, act: Act = Act.APPEARS) -> None:
    if turn.logging and person.deck:
        did(turn, act, person, to=audience_of(turn.world, person))


def verdict(turn: Turn) -> None:
    did(turn, VERDICTS.get(turn.world.winner, Act.BEATEN), to="table", detail=turn.world.winner)


def target_now(turn: Turn) -> Ref | None:
    """Of the action under way."""
    return next(
        (each.target for each in reversed(turn.events) if isinstance(each, Deed) and each.act is Act.TURN), None
    )
