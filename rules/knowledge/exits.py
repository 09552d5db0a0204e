"""The ways on from a part of a deck, as a side has charted it."""

from rules.mechanics.geometry import STEPS, closed_corner, distance
from rules.state.decks import DOORS, UNSEEN, Deck, Square

APART = 4  # metres between two places from which to see more, for both to be worth naming


def exits_from(deck: Deck, room: list[Square]) -> list[tuple[Square, str]]:
    """The doors beside these squares, and then the squares from which more would show, each with what it is."""
    doors: dict[Square, str] = {}
    edges: list[Square] = []
    for here in room:
        for square in ((here[0] + dx, here[1] + dy) for dx, dy in STEPS):
            mark = deck.mark(square)
            if not mark or closed_corner(deck, here, square):
                continue
            if mark in DOORS:
                doors[square] = deck.terrain(square).phrase
            elif mark == UNSEEN and all(distance(here, other) >= APART for other in edges):
                edges.append(here)
    return [*doors.items(), *((square, "unexplored ground") for square in edges)]


def has_rooms(deck: Deck) -> bool:
    return any(mark in row for row in deck.rows for mark in DOORS + UNSEEN)
