"""The room that someone is in, and the ways out of it."""

from collections.abc import Iterator

from rules.base.words import listed
from rules.knowledge.deck_view import DeckView
from rules.mechanics.geometry import STEPS, bearing, closed_corner, distance, written
from rules.mechanics.routes import spread
from rules.state.decks import DOORS, OPEN_DOOR, UNSEEN, Deck, Square
from rules.state.people import Person

MOST_EXITS = 8
APART = 4  # metres between two places from which to see more, for both to be worth naming


def _room(deck: Deck, start: Square) -> list[Square]:
    """The known squares that can be reached without passing a door, nearest first."""
    return [square for ring in spread(deck, [start], marks=deck.passable.replace(OPEN_DOOR, "")) for square in ring]


def _exits(deck: Deck, room: list[Square]) -> list[tuple[Square, str]]:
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


def _has_rooms(deck: Deck) -> bool:
    return any(mark in row for row in deck.rows for mark in DOORS + UNSEEN)


def exits(scene: DeckView, start: Square) -> list[tuple[Square, str]]:
    """Its doors, and then the places from which more of it would show, each nearest first."""
    return _exits(scene.deck, _room(scene.deck, start)) if _has_rooms(scene.deck) else []


def describe(scene: DeckView, person: Person) -> Iterator[str]:
    deck, start = scene.deck, person.at
    for area in scene.areas:
        if area.holds(start):
            yield f"{person.name} is in {area.name}. {' '.join(area.text.split())}".strip()
    if not _has_rooms(deck):
        return
    room = _room(deck, start)
    across, down = zip(*room, strict=True)
    yield f"The room, as far as it is known, runs from {min(across)},{min(down)} to {max(across)},{max(down)}."
    ways = [f"{what} at {written(square)} ({bearing(start, square)})" for square, what in _exits(deck, room)]
    more = [f"{len(ways) - MOST_EXITS} more"] if len(ways) > MOST_EXITS else []
    yield f"Exits: {listed([*ways[:MOST_EXITS], *more]) or 'none'}."
