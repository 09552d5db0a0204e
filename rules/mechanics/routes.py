"""Every way across a deck: a move, a long route, and where there is room to stand.

Long routes hold a set of squares as the bits of one number, so that a step of the search is a few shifts. Past
`HORIZON` steps that is still too slow, so the search heads for a landmark near each goal, whose distances are kept.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice, pairwise
from math import dist

from rules.mechanics.geometry import STEPS, closed_corner, distance, line, squares_marked
from rules.state.decks import CHARTED, PAD, SOLID, WALKABLE, Deck, Square

HORIZON = 200  # steps, which cross the largest open deck
DISTRICT = 64  # the most steps from a square to its landmark. Under half of HORIZON, or a walker could stop at one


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


def shortest_path(
    deck: Deck, start: Square, end: Square, blocked: Container[Square], most: int | None = None
) -> list[Square]:
    """The steps after `start`, as straight as may be. There are none if no way has at `most` so many."""
    straight = list(line(start, (end[0] - start[0], end[1] - start[1])))
    if most is not None and len(straight) > most:
        return []
    steps = pairwise([start, *straight])
    if all(deck.mark(b) in WALKABLE and b not in blocked and not closed_corner(deck, a, b) for a, b in steps):
        return straight
    rings: list[list[Square]] = []
    for ring in islice(spread(deck, [start], blocked), None if most is None else most + 1):
        if end in ring:
            return way_back(deck, rings, end)
        rings.append(ring)
    return []


def way_back(deck: Deck, rings: Sequence[Sequence[Square]], end: Square) -> list[Square]:
    """The steps to a square of the next ring of a `spread`, after the one that it started from."""
    path, start = [end], rings[0][0]
    for ring in reversed(rings[1:]):
        beside = (each for each in ring if distance(each, path[-1]) == 1 and not closed_corner(deck, each, path[-1]))
        path.append(min(beside, key=lambda square: dist(square, start) + dist(square, end)))
    return path[::-1]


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
    digits = str.maketrans({mark: str(int(mark in marks)) for mark in CHARTED})
    return int("0".join(rows).translate(digits)[::-1], 2)


@lru_cache(maxsize=8)
def _landmarks(rows: tuple[str, ...], marks: str) -> dict[Square, Square]:
    """Each square's landmark. They depend only on the map, so a replay finds the same routes."""
    deck, landmarks = Deck("", "", list(rows)), dict[Square, Square]()
    for square in squares_marked(deck, marks):
        if square not in landmarks:
            for ring in islice(spread(deck, [square], landmarks, marks), DISTRICT):
                landmarks.update(dict.fromkeys(ring, square))
    return landmarks


@lru_cache(maxsize=8)
def _distances(rows: tuple[str, ...], marks: str, starts: frozenset[Square]) -> dict[Square, int]:
    rings = spread(Deck("", "", list(rows)), starts, marks=marks)
    return {square: steps for steps, ring in enumerate(rings) for square in ring}


def _by_landmark(deck: Deck, goals: set[Square], squares: set[Square], marks: str) -> Iterator[list[Square]]:
    rows = tuple(deck.rows)
    landmarks = _landmarks(rows, marks)
    # A goal may itself be off the route, as a generator in a wall is.
    near = (square for ring in islice(spread(deck, goals, marks=marks), 2) for square in ring)
    steps = _distances(rows, marks, frozenset(landmarks[square] for square in near if square in landmarks))
    ranked = sorted((steps[square], square) for square in squares if square in steps)
    for _, group in groupby(ranked, key=lambda pair: pair[0]):
        yield [square for _, square in group]


def by_route(deck: Deck, goals: Iterable[Square], squares: Iterable[Square], marks: str) -> Iterator[list[Square]]:
    """These squares in groups, by the length of the route over `marks` to a goal. Those with none are left out.

    If all are beyond `HORIZON`, the route is to a landmark near the goal, and may not be the very shortest.
    """
    goals, squares = set(goals), set(squares)
    rows, stride = tuple(deck.rows), len(deck.rows[0]) + 1
    ring, wanted = (sum(1 << (y * stride + x) for x, y in each) for each in (goals, squares))
    unseen, clear = _marked(rows, marks) & ~ring, ~_marked(rows, SOLID)
    asked, steps = wanted, 0
    while ring and wanted:
        if steps > HORIZON and wanted == asked:
            yield from _by_landmark(deck, goals, squares, marks)
            return
        steps += 1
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
