"""Walking and running."""

from rules.actions.away.params import unless_held
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.knowledge.view import View
from rules.mechanics.condition import occupied, speed_of, weightless, within_a_move
from rules.mechanics.geometry import distance, written
from rules.mechanics.movement import cannot_walk
from rules.mechanics.routes import shortest_path
from rules.play.action import action
from rules.play.deeds import went
from rules.play.params import SQUARE
from rules.play.turn import Turn
from rules.state.decks import Square
from rules.state.people import Person
from rules.state.world import World


def no_room(world: World, person: Person, square: Square) -> str | None:
    """Why this is not a free floor square."""
    if not (terrain := world.decks[person.deck].terrain(square)).footing:
        return f"{written(square)} is {terrain.phrase}"
    there = occupied(world, person.deck).get(square)
    return f"{there.name} is at {written(square)}" if there else None


def _no_path(turn: Turn, square: Square) -> str | None:
    person = turn.actor
    if obstacle := no_room(turn.world, person, square):
        return obstacle
    speed = speed_of(turn.world, person)
    if distance(person.at, square) > speed or square not in within_a_move(turn.world, person):
        return f"no path of {speed} m or less leads to {written(square)}"
    return None


def _cannot_run(turn: Turn) -> str | None:
    return "nobody can run in zero-G" if weightless(turn.world, turn.actor) else cannot_walk(turn.world, turn.actor)


def already_moved(turn: Turn) -> str | None:
    return "already moved this turn" if turn.actor.ground.moved else None


def _walk(turn: Turn, act: Act, square: Square) -> None:
    """Only the log needs the squares on the way."""
    person, path = turn.actor, [square]
    if turn.logging:
        blocked = {at for at, other in occupied(turn.world, person.deck).items() if other.side != person.side}
        path = shortest_path(turn.world.decks[person.deck], person.at, square, blocked)
    went(turn, act, person, *path)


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
    someone of the same side, but no other active character, and cannot end on one [A]. In zero-G only those who
    are fixed can move [W]."""
    turn.actor.ground.moved = True
    _walk(turn, Act.MOVES, square)


@action(
    Station.AWAY, "run", "Run to", SQUARE,
    key="r",
    origin=ADDED,
    needs=unless_held(_cannot_run),
    blocked=_no_path,
    outlook=_footing,
)  # fmt: skip
def run(turn: Turn, square: Square) -> None:
    """An action that makes another move [A]. Not in zero-G [W]."""
    _walk(turn, Act.RUNS, square)
