"""Every way across a deck: a move, a long route, and where there is room to stand.

Long routes hold a set of squares as the bits of one number, so that a step of the search is a few shifts.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from rules.mechanics.geometry import STEPS, closed_corner, squares_marked
from rules.state.decks import MARKS, PAD, WALKABLE, WALL, Deck, Square


def spread(
    deck: Deck,
    starts: Iterable[Square],
    blocked: Container[Square] = (),
    marks: str = WALKABLE,
    steps: Sequence[Square] = STEPS,
) -> Iterator[list[Square]]:
    """The starting squares, then those one step's walk from them, and so on. `steps` sets the order in a ring."""
    rows, ring = deck.rows, list(starts)
    height, width = len(rows), len(rows[0])
    seen = set(ring)
    while ring:
        yield ring
        inner, ring = ring, []
        for x, y in inner:
            for dx, dy in steps:
                square = near_x, near_y = x + dx, y + dy
                if square in seen or not (0 <= near_x < width and 0 <= near_y < height):
                    continue
                if rows[near_y][near_x] in marks and square not in blocked and not closed_corner(deck, (x, y), square):
                    seen.add(square)
                    ring.append(square)


def reach(
    deck: Deck, start: Square, speed: int, taken: Iterable[Square], friends: Container[Square] = ()
) -> dict[Square, int]:
    """Each square where a move can end, with the length of the shortest path. It may pass those `friends` hold."""
    others = set(taken) - {start}
    rings = zip(range(speed + 1), spread(deck, [start], {each for each in others if each not in friends}), strict=False)
    return {square: steps for steps, ring in rings for square in ring if square not in others}


def landing_squares(deck: Deck, count: int, taken: Container[Square], at: Square | None = None) -> list[Square]:
    """This square or the pads in reading order, and then as near as there is room. There may be fewer than `count`."""
    found: list[Square] = []
    for ring in spread(deck, [at] if at else squares_marked(deck, PAD) or squares_marked(deck, WALKABLE)[:1]):
        found += sorted((square for square in ring if square not in taken), key=lambda square: square[::-1])
        if len(found) >= count:
            break
    return found[:count]


def farthest(deck: Deck, starts: Iterable[Square]) -> Square:
    """The square with the longest walk from the nearest of these."""
    *_, last = spread(deck, starts)
    return last[0]


@lru_cache(maxsize=32)
def _marked(rows: tuple[str, ...], marks: str) -> int:
    """Each row ends in a spare 0, so that no step wraps round the edge."""
    digits = str.maketrans({mark: str(int(mark in marks)) for mark in MARKS})
    return int("0".join(rows).translate(digits)[::-1], 2)


def by_route(deck: Deck, goals: Iterable[Square], squares: Iterable[Square], marks: str) -> Iterator[list[Square]]:
    """These squares in groups, by the length of the route over `marks` to a goal. Those with none are left out."""
    rows, stride = tuple(deck.rows), len(deck.rows[0]) + 1
    ring, wanted = (sum(1 << (y * stride + x) for x, y in set(each)) for each in (goals, squares))
    unseen, clear = _marked(rows, marks) & ~ring, ~_marked(rows, WALL)
    while ring and wanted:
        if found := ring & wanted:
            wanted ^= found
            group = []
            while found:
                y, x = divmod(bit := found.bit_length() - 1, stride)
                group.append((x, y))
                found ^= 1 << bit
            yield group
        # A diagonal step is two straight ones, in either order, by way of a square that is not a wall.
        across, down = (ring << 1 | ring >> 1) & clear, (ring << stride | ring >> stride) & clear
        ring = (across | down | across << stride | across >> stride | down << 1 | down >> 1) & unseen
        unseen ^= ring
