"""Distance, sight, paths and directions on a deck."""

from collections.abc import Container, Iterable, Iterator
from math import atan2, pi

from rules.away.state import AT_REST, PAD, WALKABLE, WALL, Deck, Square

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


def in_sight(deck: Deck, start: Square, end: Square) -> bool:
    """Walks the squares whose inside the line crosses. Through a corner it steps diagonally, touching neither side."""
    (x, y), rows = start, deck.rows
    wide, high = abs(end[0] - x), abs(end[1] - y)
    step_x, step_y = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    lead = high - wide  # below 0 while the line meets a vertical edge before a horizontal one
    while (x, y) != end:
        across, down = lead <= 0, lead >= 0
        if across:
            x, lead = x + step_x, lead + 2 * high
        if down:
            y, lead = y + step_y, lead - 2 * wide
        if rows[y][x] == WALL:
            return False
    return True


def line(start: Square, offset: Square) -> Iterator[Square]:
    """The squares that a drift or a throw passes, a metre at a time."""
    metres = distance(AT_REST, offset)

    def along(length: int, metre: int) -> int:
        return (2 * abs(length) * metre + metres) // (2 * metres) * (1 if length > 0 else -1)

    for metre in range(1, metres + 1):
        yield start[0] + along(offset[0], metre), start[1] + along(offset[1], metre)


def spread(
    deck: Deck, starts: Iterable[Square], blocked: Container[Square] = (), marks: str = WALKABLE
) -> Iterator[list[Square]]:
    """The starting squares, then those one step's walk from them, and so on."""
    rows, ring = deck.rows, list(starts)
    height, width = len(rows), len(rows[0])
    seen = set(ring)
    while ring:
        yield ring
        inner, ring = ring, []
        for x, y in inner:
            for dx, dy in STEPS:
                square = near_x, near_y = x + dx, y + dy
                if square not in seen:
                    seen.add(square)
                    on_map = 0 <= near_x < width and 0 <= near_y < height
                    if on_map and rows[near_y][near_x] in marks and square not in blocked:
                        ring.append(square)


def reach(deck: Deck, start: Square, speed: int, blocked: Container[Square]) -> dict[Square, int]:
    """Each square within a move, with the length of the shortest path to it."""
    rings = zip(range(speed + 1), spread(deck, [start], blocked), strict=False)
    return {square: steps for steps, ring in rings for square in ring}


def squares_marked(deck: Deck, marks: str) -> list[Square]:
    return [(x, y) for y, row in enumerate(deck.rows) for x, mark in enumerate(row) if mark in marks]


def landing_squares(deck: Deck, count: int, taken: Container[Square]) -> list[Square]:
    """The pads in reading order, and then as near as there is room. There may be fewer than `count`."""
    found: list[Square] = []
    for ring in spread(deck, squares_marked(deck, PAD) or squares_marked(deck, WALKABLE)[:1]):
        found += sorted((square for square in ring if square not in taken), key=lambda square: square[::-1])
        if len(found) >= count:
            break
    return found[:count]
