"""Distance, sight and directions on a deck."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, pi

from rules.state.decks import AT_REST, SOLID, Deck, Square

# Clockwise from east, as angles run on a map whose y points down.
COMPASS = {
    "e": (1, 0), "se": (1, 1), "s": (0, 1), "sw": (-1, 1),
    "w": (-1, 0), "nw": (-1, -1), "n": (0, -1), "ne": (1, -1),
}  # fmt: skip
STEPS = tuple(COMPASS.values())
BEARINGS = dict(
    zip(STEPS, ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"), strict=True)
)


def written(square: Square) -> str:
    return f"{square[0]},{square[1]}"


def heading(drift: Square) -> str:
    return bearing(AT_REST, drift)


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def direction(start: Square, end: Square) -> Square:
    """The nearest of the eight directions, by angle."""
    if start == end:
        return AT_REST
    return STEPS[round(atan2(end[1] - start[1], end[0] - start[0]) / (pi / 4)) % 8]


def bearing(start: Square, end: Square) -> str:
    """`6 m north-east`, for those who play without a map."""
    return "on the same square" if start == end else f"{distance(start, end)} m {BEARINGS[direction(start, end)]}"


def scaled(step: Square, metres: int) -> Square:
    return step[0] * metres, step[1] * metres


def closed_corner(deck: Deck, one: Square, other: Square) -> bool:
    """Whether two walls touch at the corner between these neighbours."""
    (x, y), (far_x, far_y) = one, other
    return x != far_x and y != far_y and deck.terrain((x, far_y)).solid and deck.terrain((far_x, y)).solid


def within(deck: Deck, one: Square, other: Square, metres: int = 1) -> bool:
    """No more than a metre or two apart, with no closed corner between. So short a line meets one only diagonally."""
    offset = other[0] - one[0], other[1] - one[1]
    if distance(one, other) > metres:
        return False
    diagonal = abs(offset[0]) == abs(offset[1])
    return not (diagonal and any(closed_corner(deck, *step) for step in pairwise([one, *line(one, offset)])))


def in_sight(deck: Deck, start: Square, end: Square) -> bool:
    """Walks the squares whose inside the line crosses. Through a corner it steps diagonally, unless that is closed."""
    (x, y), rows = start, deck.rows
    wide, high = abs(end[0] - x), abs(end[1] - y)
    step_x, step_y = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    lead = high - wide  # below 0 while the line meets a vertical edge before a horizontal one
    while (x, y) != end:
        across, down = lead <= 0, lead >= 0
        if across and down and closed_corner(deck, (x, y), (x + step_x, y + step_y)):
            return False
        if across:
            x, lead = x + step_x, lead + 2 * high
        if down:
            y, lead = y + step_y, lead - 2 * wide
        if rows[y][x] in SOLID:
            return False
    return True


def line(start: Square, offset: Square) -> Iterator[Square]:
    """The squares that a drift or a throw passes, a metre at a time."""
    metres = distance(AT_REST, offset)

    def along(length: int, metre: int) -> int:
        return (2 * abs(length) * metre + metres) // (2 * metres) * (1 if length > 0 else -1)

    for metre in range(1, metres + 1):
        yield start[0] + along(offset[0], metre), start[1] + along(offset[1], metre)


def squares_marked(deck: Deck, marks: str) -> list[Square]:
    return [(x, y) for y, row in enumerate(deck.rows) for x, mark in enumerate(row) if mark in marks]
