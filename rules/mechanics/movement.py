"""How far a character can walk, leap or drift."""

from rules.mechanics.condition import floats, occupied, speed_of
from rules.mechanics.geometry import closed_corner, line, scaled
from rules.state.decks import OFF_MAP, Square
from rules.state.people import Person
from rules.state.world import World


def glide(world: World, person: Person, offset: Square) -> tuple[Square | None, bool]:
    """Where this much movement would leave them (None is off the map), and whether something stops it."""
    deck, at = world.decks[person.deck], person.at
    taken = occupied(world, deck.id, but=person)
    for square in line(at, offset):
        terrain = deck.terrain(square)
        if terrain is OFF_MAP:
            return None, False
        if terrain.solid or square in taken or closed_corner(deck, at, square):
            return at, True
        at = square
    return at, False


def drift_end(world: World, person: Person, drift: Square) -> Square | None:
    """Where a drift would stop at last, if nobody moved. None is off the map."""
    rows = world.decks[person.deck].rows
    return glide(world, person, scaled(drift, len(rows) + len(rows[0])))[0]


def cannot_walk(world: World, person: Person) -> str | None:
    if floats(world, person):
        return "floating: jump or leap instead"
    return None if speed_of(world, person) else f"{person.name} cannot move"


SHORTEST_LEAP = 4


def longest_leap(person: Person) -> int:
    return max(SHORTEST_LEAP, 2 * person.ground.strength)
