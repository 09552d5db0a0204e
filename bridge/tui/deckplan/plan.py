"""A whole map in full light, as lines of text, for whoever is making it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter

from bridge.tui.deckplan.scenery import art_of_row, ground_for, scenery
from bridge.tui.deckplan.tiles import Art, Pen, Tile
from bridge.tui.kit.text import Line


def tile_of(pen: Pen, art: Art | None) -> Tile:
    return scenery(pen, art, True, ground_for(pen, True))


@lru_cache(maxsize=256)
def _lines(pen: Pen, arts: tuple[Art | None, ...], over: tuple[tuple[int, Tile], ...]) -> list[Line]:
    placed = dict(over)
    tiles = [placed.get(x) or tile_of(pen, art) for x, art in enumerate(arts)]
    rows = (chain(*(zip(each.marks[row], each.inks[row], strict=True) for each in tiles)) for row in range(pen.size))
    return [[("".join(mark for mark, _ in run), ink) for ink, run in groupby(row, itemgetter(1))] for row in rows]


def lines_of_row(pen: Pen, rows: Sequence[str], y: int, columns: range, over: Mapping[int, Tile]) -> list[Line]:
    """`over` is what stands on the row, by column."""
    shown = tuple((x - columns.start, tile) for x, tile in over.items() if x in columns)
    return _lines(pen, art_of_row(rows, y)[columns.start : columns.stop], shown)
