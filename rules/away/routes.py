"""Long routes across a deck. A set of squares is the bits of one number, so a step of a search is a few shifts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rules.away.state import MARKS, Deck, Square


@lru_cache(maxsize=32)
def _passable(rows: tuple[str, ...], marks: str) -> int:
    """Each row ends in a spare 0, so that no step wraps round the edge."""
    digits = str.maketrans({mark: str(int(mark in marks)) for mark in MARKS})
    return int("0".join(rows).translate(digits)[::-1], 2)


def by_route(deck: Deck, goals: Iterable[Square], squares: Iterable[Square], marks: str) -> Iterator[list[Square]]:
    """These squares in groups, by the length of the route over `marks` to a goal. Those with none are left out."""
    stride = len(deck.rows[0]) + 1
    ring, wanted = (sum(1 << (y * stride + x) for x, y in set(each)) for each in (goals, squares))
    unseen = _passable(tuple(deck.rows), marks) & ~ring
    while ring and wanted:
        if found := ring & wanted:
            wanted ^= found
            group = []
            while found:
                y, x = divmod(bit := found.bit_length() - 1, stride)
                group.append((x, y))
                found ^= 1 << bit
            yield group
        ring |= ring << 1 | ring >> 1
        ring = (ring | ring << stride | ring >> stride) & unseen
        unseen ^= ring
