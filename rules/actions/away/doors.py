"""Opening and closing doors."""

from rules.actions.away.params import held, moderate_test
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.base.words import read_pair
from rules.knowledge.sight import Sight, audience_of
from rules.mechanics.condition import people_on
from rules.mechanics.geometry import STEPS, distance, within, written
from rules.mechanics.ground_checks import PoolTest
from rules.play.action import Param, action
from rules.play.deeds import did
from rules.play.hiding import give_away
from rules.play.noticing import change_square
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.decks import DOOR, OPEN_DOOR, Deck, Square
from rules.state.people import Person

SHUT, AJAR = ("closed", "locked"), ("open",)


def _chart(turn: Turn) -> Deck:
    return Sight(turn.world, turn.actor.side).chart(turn.world.decks[turn.actor.deck])


def _doors_beside(turn: Turn, states: tuple[str, ...]) -> list[str]:
    deck, (x, y) = _chart(turn), turn.actor.at
    near = ((x + dx, y + dy) for dx, dy in STEPS)
    return [written(each) for each in near if deck.terrain(each).door in states and within(deck, (x, y), each)]


def _door(states: tuple[str, ...]) -> Param:
    return Param(
        "X,Y", "word", lambda turn, word: read_pair(word), lambda turn: _doors_beside(turn, states), ask="Which door?"
    )


def _out_of_reach(turn: Turn, square: Square) -> str | None:
    deck, at = _chart(turn), turn.actor.at
    if not deck.terrain(square).door:
        return f"{written(square)} is {deck.terrain(square).phrase}, and not a door"
    if distance(at, square) > 1:
        return f"the door at {written(square)} is {distance(at, square)} m away"
    return None if within(deck, at, square) else f"the door at {written(square)} is behind a closed corner"


def _is_locked(turn: Turn, square: Square) -> bool:
    return _chart(turn).terrain(square).door == "locked"


def _cannot_open(turn: Turn, square: Square) -> str | None:
    is_open = _chart(turn).terrain(square).door == "open"
    return _out_of_reach(turn, square) or ("that door is already open" if is_open else None)


def lock_test(turn: Turn, square: Square) -> PoolTest | None:
    deed = f"works on the lock at {written(square)}"
    return moderate_test(turn, "open", deed, "intellect", "engineering") if _is_locked(turn, square) else None


def swing(turn: Turn, person: Person, square: Square, opening: bool) -> None:
    """Players who see the door but not the hand learn only that it moved."""
    world, deck = turn.world, turn.world.decks[person.deck]
    act, before = Act.OPENS_DOOR if opening else Act.CLOSES_DOOR, Sight(world).chart(deck).mark(square)
    if not opening:
        did(turn, act, person, square, audience := audience_of(world, person))
    change_square(turn, deck, square, OPEN_DOOR if opening else DOOR)
    if opening:
        did(turn, act, person, square, audience := audience_of(world, person))
    if audience == "gm" and Sight(world).chart(deck).mark(square) != before:
        did(turn, Act.DOOR_MOVES, None, square, "players", detail="opens" if opening else "closes")


@action(
    Station.AWAY, "open", "Open the door at", _door(SHUT),
    key="+",
    origin=ADDED,
    free=True,
    costly=_is_locked,
    seen=True,
    needs=lambda turn: held(turn) or (None if _doors_beside(turn, SHUT) else "no closed door is within 1 m"),
    blocked=_cannot_open,
    check=lock_test,
    outlook=lambda view, turn, square: "locked: takes the action" if _is_locked(turn, square) else "free",
)  # fmt: skip
def open_door(turn: Turn, square: Square) -> None:
    """Free, at a distance of 1. A door that is not open is a wall to sight and movement. Opening a locked one is an
    action: intellect + engineering against {t.moderate} [A]."""
    if not _is_locked(turn, square) or roll_check(turn).success:
        swing(turn, turn.actor, square, opening=True)


def _in_the_doorway(turn: Turn, square: Square) -> list[Person]:
    return [each for each in people_on(turn.world, turn.actor.deck) if each.at == square]


def _cannot_close(turn: Turn, square: Square) -> str | None:
    if obstacle := _out_of_reach(turn, square):
        return obstacle
    if _chart(turn).terrain(square).door != "open":
        return "that door is already closed"
    there = next(filter(Sight(turn.world, turn.actor.side).sees, _in_the_doorway(turn, square)), None)
    return f"{there.name} is in the doorway" if there else None


@action(
    Station.AWAY, "close", "Close the door at", _door(AJAR),
    key="-",
    origin=ADDED,
    free=True,
    seen=True,
    needs=lambda turn: held(turn) or (None if _doors_beside(turn, AJAR) else "no open door is within 1 m"),
    blocked=_cannot_close,
    outlook=lambda view, turn, square: "free",
)  # fmt: skip
def close_door(turn: Turn, square: Square) -> None:
    """Free, at a distance of 1. A door cannot close on anyone, standing or fallen, and does not lock again [A]."""
    if lurking := _in_the_doorway(turn, square):
        for each in lurking:
            give_away(turn, each)
    else:
        swing(turn, turn.actor, square, opening=False)
