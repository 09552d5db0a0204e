"""The room that someone is in, and the ways out of it."""

from collections.abc import Iterator

from rules.public.decks import DeckView, bearing, spread, written
from rules.public.game import exits_from, has_rooms
from rules.public.sheets import OPEN_DOOR, Deck, Person, Square
from rules.public.words import listed

MOST_EXITS = 8


def _room(deck: Deck, start: Square) -> list[Square]:
    """The known squares that can be reached without passing a door, nearest first."""
    return [square for ring in spread(deck, [start], marks=deck.passable.replace(OPEN_DOOR, "")) for square in ring]


def exits(scene: DeckView, start: Square) -> list[tuple[Square, str]]:
    """Its doors, and then the places from which more of it would show, each nearest first."""
    return exits_from(scene.deck, _room(scene.deck, start)) if has_rooms(scene.deck) else []


def describe(scene: DeckView, person: Person) -> Iterator[str]:
    deck, start = scene.deck, person.at
    for area in scene.areas:
        if area.holds(start):
            yield f"{person.name} is in {area.name}. {' '.join(area.text.split())}".strip()
    if not has_rooms(deck):
        return
    room = _room(deck, start)
    across, down = zip(*room, strict=True)
    yield f"The room, as far as it is known, runs from {min(across)},{min(down)} to {max(across)},{max(down)}."
    ways = [f"{what} at {written(square)} ({bearing(start, square)})" for square, what in exits_from(deck, room)]
    more = [f"{len(ways) - MOST_EXITS} more"] if len(ways) > MOST_EXITS else []
    yield f"Exits: {listed([*ways[:MOST_EXITS], *more]) or 'none'}."
