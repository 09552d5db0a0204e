"""Standing people on a deck."""

from collections.abc import Container, Iterator

from rules.mechanics.geometry import written
from rules.mechanics.routes import spread
from rules.state.decks import Deck, Square

STRAIGHT_FIRST = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def off_map(deck: Deck, square: Square) -> str | None:
    if deck.mark(square):
        return None
    corner = f"{len(deck.rows[0]) - 1},{len(deck.rows) - 1}"
    return f"square {written(square)} is off the map of deck {deck.id}, which runs from 0,0 to {corner}."


def unfit(deck: Deck, square: Square) -> str | None:
    """Why nobody can start on this square."""
    terrain = deck.terrain(square)
    if terrain.solid or (terrain.is_drop and deck.gravity):
        return f"square {written(square)} of deck {deck.id} is {terrain.phrase}. Choose a floor square."
    return off_map(deck, square)


def free_squares(deck: Deck, start: Square, taken: Container[Square]) -> Iterator[Square]:
    """The squares on which nobody stands, from `start` outwards as one would walk."""
    return (square for ring in spread(deck, [start], steps=STRAIGHT_FIRST) for square in ring if square not in taken)
