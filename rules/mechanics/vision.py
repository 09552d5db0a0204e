"""All that shows from a square, and lines of sight that are worked out once for each map."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from math import ceil, floor
from typing import NamedTuple

from rules.mechanics.geometry import in_sight
from rules.state.decks import SOLID, Deck, Square

type Beam = tuple[float, float]  # the least and the greatest slope that is still lit

MOST_LINES = 100_000  # that are kept for one map
SEARCH_RADIUS = 15  # metres. It bounds the cost of a search, and not how far anyone sees
HAIR = 1e-9  # far less than any two slopes on a map differ by
# A step outwards and a step sideways, for each eighth of the circle.
OCTANTS = [octant for x in (1, -1) for y in (1, -1) for octant in (((x, 0), (0, y)), ((0, y), (x, 0)))]


class Vista(NamedTuple):
    clear: frozenset[Square]  # where someone would be in sight
    shown: frozenset[Square]  # those, with the walls and the squares of which only a part shows


class Lines(dict[tuple[Square, Square], bool]):
    """`lines[start, end]` is `in_sight`."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self._deck = Deck("", "", list(rows))

    def __missing__(self, ends: tuple[Square, Square]) -> bool:
        if len(self) > MOST_LINES:
            self.clear()
        found = self[ends] = in_sight(self._deck, *ends)
        return found


_lines = lru_cache(maxsize=16)(Lines)


def lines_on(deck: Deck) -> Lines:
    return _lines(tuple(deck.rows))


def vista(deck: Deck, eye: Square) -> Vista:
    return _vista(tuple(deck.rows), eye)


def looked_over(deck: Deck, eyes: Iterable[Square]) -> Iterator[tuple[int, int]]:
    """What a search from these squares covers: the number of a row, and its squares as bits."""
    rows = tuple(deck.rows)
    return chain.from_iterable(_looked_over(rows, eye) for eye in eyes)


@lru_cache(maxsize=2048)
def _looked_over(rows: tuple[str, ...], eye: Square) -> list[tuple[int, int]]:
    found: dict[int, int] = {}
    for x, y in _cast(rows, eye, SEARCH_RADIUS).clear:
        found[y] = found.get(y, 0) | 1 << x
    return list(found.items())


@lru_cache(maxsize=128)
def _vista(rows: tuple[str, ...], eye: Square) -> Vista:
    return _cast(rows, eye, len(rows) + len(rows[0]))


def _cast(rows: tuple[str, ...], eye: Square, radius: int) -> Vista:
    clear, shown = {eye}, {eye}
    for outwards, sideways in OCTANTS:
        _Octant(rows, eye, outwards, sideways).cast(radius, clear, shown)
    return Vista(frozenset(clear), frozenset(shown))


class _Octant(NamedTuple):
    """Shadowcasting with square walls, which agrees with `in_sight` on every square."""

    rows: tuple[str, ...]
    eye: Square
    outwards: Square
    sideways: Square

    def square(self, depth: int, aside: int) -> Square:
        (x, y), (out_x, out_y), (side_x, side_y) = self.eye, self.outwards, self.sideways
        return x + depth * out_x + aside * side_x, y + depth * out_y + aside * side_y

    def mark(self, square: Square) -> str:
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) else ""

    def is_wall(self, depth: int, aside: int) -> bool:
        return (mark := self.mark(self.square(depth, aside))) != "" and mark in SOLID

    def cast(self, radius: int, clear: set[Square], shown: set[Square]) -> None:
        beams, depth = [(0.0, 1.0)], 0
        while beams and depth <= radius and self.mark(self.square(depth, 0)):
            beams = [part for beam in beams for part in self._cross(depth, beam, clear, shown)]
            depth += 1

    def _cross(self, depth: int, beam: Beam, clear: set[Square], shown: set[Square]) -> Iterator[Beam]:
        """Light one row of squares. The result is what gets past it."""
        (low, high), near, far = beam, max(0, depth - 0.5), depth + 0.5
        rest, slack = low, 1000 * HAIR
        for aside in range(ceil(low * near - 0.5 - slack), floor(high * far + 0.5 + slack) + 1):
            square = self.square(depth, aside)
            if not (mark := self.mark(square)):
                break
            first, last = (aside - 0.5) / far, (aside + 0.5) / near if near else 2.0
            if mark not in SOLID:
                if depth and low <= aside / depth <= high:
                    clear.add(square)
                if max(rest, first) <= min(high, last):
                    shown.add(square)
                continue
            if max(rest, first) <= min(high, last) + slack:
                shown.add(square)
            if aside and self.is_wall(depth + 1, aside - 1):
                first -= HAIR  # the corner between the two is closed
            if rest <= min(first, high):
                yield rest, min(first, high)
            rest = max(rest, last)
        if rest <= high:
            yield rest, high
