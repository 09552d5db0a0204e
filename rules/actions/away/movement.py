"""Walking and running."""

from rules.actions.away import roaming
from rules.actions.away.params import sight_of, unless_held
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.knowledge.view import View
from rules.mechanics.condition import occupied, speed_of, weightless
from rules.mechanics.geometry import written
from rules.mechanics.movement import cannot_walk
from rules.mechanics.routes import shortest_path
from rules.play.action import action
from rules.play.params import SQUARE
from rules.play.turn import Turn
from rules.play.walking import walk
from rules.state.decks import ALL_DOORS_OPEN, DOOR, Deck, Square
from rules.state.people import Person


def known_ground(turn: Turn) -> tuple[Deck, dict[Square, Person]]:
    """The actor's deck and who stands where on it, as far as their side knows. A move is chosen on this."""
    sight, deck = sight_of(turn), turn.world.decks[turn.actor.deck]
    return sight.chart(deck), {at: each for at, each in occupied(turn.world, deck.id).items() if sight.sees(each)}


def no_room(deck: Deck, taken: dict[Square, Person], square: Square) -> str | None:
    """Why this is not a free floor square."""
    if not (terrain := deck.terrain(square)).footing:
        return f"{written(square)} is {terrain.phrase}"
    return f"{taken[square].name} is at {written(square)}" if square in taken else None


def _strangers(person: Person, taken: dict[Square, Person]) -> set[Square]:
    return {at for at, other in taken.items() if other.side != person.side}


def _in_the_way(person: Person, speed: int, deck: Deck, taken: dict[Square, Person], square: Square) -> str:
    """The first person or door on the way that they would take, if there were none."""
    unbarred = Deck("", "", [row.translate(ALL_DOORS_OPEN) for row in deck.rows])
    strangers = _strangers(person, taken)
    for ground, blocked in ((deck, set[Square]()), (unbarred, strangers), (unbarred, set[Square]())):
        for step in shortest_path(ground, person.at, square, blocked, speed):
            if step in strangers:
                return f"{taken[step].name} is in the way, at {written(step)}"
            if deck.terrain(step).solid:
                return f"{deck.terrain(step).phrase} is in the way, at {written(step)}"
    if path := shortest_path(deck, person.at, square, strangers):
        return f"the way to {written(square)} is {len(path)} m, and {person.name} moves {speed} m"
    return f"no known way leads to {written(square)}"


def _no_path(turn: Turn, square: Square) -> str | None:
    person, (deck, taken) = turn.actor, known_ground(turn)
    calm = turn.world.calm
    if not (calm and deck.mark(square) == DOOR) and (obstacle := no_room(deck, taken, square)):
        return obstacle
    if calm:
        return roaming.no_route(turn.world, person, square)
    speed = speed_of(turn.world, person)
    if shortest_path(deck, person.at, square, _strangers(person, taken), speed):
        return None
    return _in_the_way(person, speed, deck, taken, square)


def _cannot_run(turn: Turn) -> str | None:
    return "nobody can run in zero-G" if weightless(turn.world, turn.actor) else cannot_walk(turn.world, turn.actor)


def already_moved(turn: Turn) -> str | None:
    return "already moved this turn" if turn.actor.ground.moved else None


def _walk(turn: Turn, act: Act, square: Square) -> None:
    person, (deck, taken) = turn.actor, known_ground(turn)
    walk(turn, act, person, shortest_path(deck, person.at, square, _strangers(person, taken)))


def _footing(view: View, turn: Turn, square: Square) -> str:
    return "into cover" if turn.world.decks[turn.actor.deck].terrain(square).cover else ""


@action(
    Station.AWAY, "move", "Move to", SQUARE,
    key="m",
    origin=ADDED,
    free=True,
    needs=unless_held(lambda turn: already_moved(turn) or cannot_walk(turn.world, turn.actor)),
    blocked=_no_path,
    outlook=_footing,
)  # fmt: skip
def move(turn: Turn, square: Square) -> None:
    """Once a turn, before the action, along a path no longer than the character's speed. A path steps to any of
    the eight neighbours, but not onto a wall or a gap, nor between two walls that touch at a corner. It may pass
    someone of the same side, but no other active character, and cannot end on one [A]. It is chosen on what
    their side knows, and stops short at anyone or anything unseen [A]. In zero-G only those who are fixed can
    move [W]. In calm it has any length, opens unlocked doors on the way, and stops where an enemy comes into sight
    or an area's text is read [A]."""
    if turn.world.calm:
        roaming.roam(turn, turn.actor, roaming.route(turn.world, turn.actor, square))
    else:
        turn.actor.ground.moved = True
        _walk(turn, Act.MOVES, square)


@action(
    Station.AWAY, "march", "Lead the team to", SQUARE,
    key="t",
    origin=ADDED,
    free=True,
    calm=True,
    needs=move.needs,
    blocked=_no_path,
    outlook=_footing,
)  # fmt: skip
def march(turn: Turn, square: Square) -> None:
    """In calm, a move that everyone of the same side on the deck follows, if they can walk and know a way. They
    close up behind the leader before any fight starts [A]."""
    move.perform(turn, square)
    roaming.follow(turn, turn.actor)


@action(
    Station.AWAY, "run", "Run to", SQUARE,
    key="r",
    calm=False,
    origin=ADDED,
    needs=unless_held(_cannot_run),
    blocked=_no_path,
    outlook=_footing,
)  # fmt: skip
def run(turn: Turn, square: Square) -> None:
    """An action that makes another move [A]. Not in zero-G [W]."""
    _walk(turn, Act.RUNS, square)
