"""One square's cells. At size 1 it is two cells of text. At sizes 2 and 3 it is a picture, with text laid over it.

Without enough colours for a picture it is text at every size, so every meaning has a mark of its own.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bridge.tui.kit.palette import Depth
from bridge.tui.kit.text import cells
from bridge.tui.viewscreen.colours import brightness, faded
from bridge.tui.viewscreen.pixels import exact_ink

LARGEST = 3  # rows to a square, which is twice as many columns wide
DARK = 0x030409
REMEMBERED = 0.5  # of the light


class Tile(NamedTuple):
    marks: tuple[tuple[str, ...], ...]
    inks: tuple[tuple[str, ...], ...]


class Pen(NamedTuple):
    """How squares are drawn on one canvas."""

    size: int
    depth: Depth

    @property
    def has_shades(self) -> bool:
        return self.depth in (Depth.FULL, Depth.INDEXED)

    @property
    def middle(self) -> int:
        """The row of a square's text."""
        return self.size // 2

    def ink(self, colour: int, ground: int, style: str = "") -> str:
        if self.depth is Depth.NONE:
            return style or ("dim" if brightness(colour) < 150 else "")
        return f"{style} {exact_ink(colour, ground, self.depth)}".strip()


@dataclass(frozen=True, eq=False)
class Art:
    """A picture is rows of letters from `paints`, and a dot lets the ground show."""

    glyph: str
    colour: int
    paints: Mapping[str, int] = field(default_factory=dict)
    pictures: tuple[str, ...] = ()  # 4 and then 6 pixels square
    plain: str = ""  # the glyph where there are no shades, if that differs
    fills: bool = False  # its glyph is repeated all over a larger square
    ground: int | None = None  # behind its glyph, in place of the floor

    def turned(self, glyph: str) -> Art:
        """Across the other way."""
        pictures = tuple(" ".join(map("".join, zip(*each.split(), strict=True))) for each in self.pictures)
        return Art(glyph, self.colour, self.paints, pictures, self.plain, self.fills, self.ground)


def blank(pen: Pen, ground: int, colour: int = 0) -> Tile:
    wide, ink = 2 * pen.size, pen.ink(colour or ground, ground)
    return Tile(((" ",) * wide,) * pen.size, ((ink,) * wide,) * pen.size)


@lru_cache(maxsize=4096)
def lettered(tile: Tile, row: int, text: str, ink: str, column: int | None = None) -> Tile:
    """The text is in the middle of its row, unless a `column` is given."""
    marks, inks, new = list(tile.marks), list(tile.inks), tuple(cells(text))
    start = (len(marks[row]) - len(new)) // 2 if column is None else column
    marks[row] = (*marks[row][:start], *new, *marks[row][start + len(new) :])
    inks[row] = (*inks[row][:start], *[ink] * len(new), *inks[row][start + len(new) :])
    return Tile(tuple(marks), tuple(inks))


def _picture(pen: Pen, art: Art, ground: int, light: float) -> Tile:
    paints = {letter: faded(colour, light) for letter, colour in art.paints.items()} | {".": ground}
    rows = [[paints[letter] for letter in row] for row in art.pictures[pen.size - 2].split()]
    pairs = [list(zip(upper, lower, strict=True)) for upper, lower in zip(rows[::2], rows[1::2], strict=True)]
    return Tile(
        tuple(tuple(" " if upper == lower else "▀" for upper, lower in row) for row in pairs),
        tuple(tuple(pen.ink(upper, lower) for upper, lower in row) for row in pairs),
    )


@lru_cache(maxsize=4096)
def drawn(pen: Pen, art: Art, ground: int, lit: bool = True) -> Tile:
    light = 1 if lit else REMEMBERED
    if pen.size > 1 and pen.has_shades and art.pictures:
        return _picture(pen, art, ground, light)
    if pen.has_shades and art.ground is not None:
        ground = faded(art.ground, light)
    glyph = art.glyph if pen.has_shades else art.plain or art.glyph
    colour = faded(art.colour, light)
    tile, ink = blank(pen, ground, colour), pen.ink(colour, ground)
    for row in range(pen.size) if art.fills else (pen.middle,):
        tile = lettered(tile, row, glyph * pen.size if art.fills else glyph, ink)
    return tile


def framed(pen: Pen, tile: Tile, colour: int, ground: int) -> Tile:
    """With a bracket at each corner. At size 1 there is no room, so it is lit up instead."""
    if pen.size == 1:
        empty = set(tile.marks[0]) <= set(" ·•▓░▀")
        ink = "bold reverse underline" if pen.depth is Depth.NONE else pen.ink(DARK, colour, "bold")
        return lettered(tile, 0, "[]" if empty else "".join(tile.marks[0]), ink)
    ink, last = pen.ink(colour, ground, "bold"), 2 * pen.size - 1
    for row, column, corner in ((0, 0, "┏"), (0, last, "┓"), (-1, 0, "┗"), (-1, last, "┛")):
        tile = lettered(tile, row, corner, ink, column)
    return tile
