"""Square pixels, two to a cell, with text laid over them."""

from collections.abc import Iterable
from functools import lru_cache

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.kit.text import width_of
from bridge.tui.viewscreen.colours import SPACE, brightness, faded, nearest

type Point = complex  # x + yj, which makes lines and turns plain arithmetic
type Dot = tuple[int, int, int]  # x, y and colour
type Stamp = tuple[Dot, ...]

LIT = 104  # without colours, a pixel that is darker than this is blank


def snapped(at: Point) -> Point:
    return complex(round(at.real), round(at.imag))


def noise(*keys: int) -> float:
    """From 0 to 1, and always the same for the same keys."""
    mixed = hash(keys)
    return ((mixed ^ mixed >> 29) * 0x9E3779B1 >> 20 & 0xFFFF) / 0x10000


@lru_cache(maxsize=4096)
def exact_ink(colour: int, ground: int, depth: Depth) -> str:
    return f"#{nearest(colour, depth):06x} #{nearest(ground, depth):06x}"


class _Cells(dict[tuple[int, int], tuple[str, str]]):
    """The mark and ink for an upper and a lower pixel. A plain lookup is several times as fast as a cached call."""

    def __init__(self, depth: Depth) -> None:
        self.depth = depth

    def __missing__(self, pair: tuple[int, int]) -> tuple[str, str]:
        if len(self) > 30_000:
            self.clear()
        if self.depth is Depth.NONE:
            upper, lower = map(brightness, pair)
            shaded = min(upper, lower) >= LIT and max(upper, lower) < 185
            cell = "▒" if shaded else " ▀▄█"[(upper >= LIT) + 2 * (lower >= LIT)], ""
        else:
            upper, lower = (nearest(colour, self.depth) for colour in pair)
            # The brighter half is the glyph, so that a font's gaps show the darker.
            mark = " " if upper == lower else "▀" if brightness(upper) > brightness(lower) else "▄"
            cell = mark, exact_ink(*(pair if mark == "▀" else pair[::-1]), self.depth)
        self[pair] = cell
        return cell


_CELLS = {depth: _Cells(depth) for depth in Depth}


class Pixels:
    def __init__(self, rows: Iterable[Iterable[int]]) -> None:
        self.rows = [list(row) for row in rows]
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self._texts: list[tuple[int, int, str, int, bool, bool]] = []
        self._written: set[tuple[int, int]] = set()

    def cover(self, at: Point, dots: Iterable[Dot]) -> None:
        left, top, rows, width, height = round(at.real), round(at.imag), self.rows, self.width, self.height
        for x, y, colour in dots:
            if 0 <= (x := x + left) < width and 0 <= (y := y + top) < height:
                rows[y][x] = colour

    def glow(self, at: Point, dots: Iterable[Dot], strength: float = 1) -> None:
        """Add light, up to white."""
        left, top, rows, width, height = round(at.real), round(at.imag), self.rows, self.width, self.height
        if strength < 1:
            dots = [(x, y, faded(colour, strength)) for x, y, colour in dots]
        for x, y, colour in dots:
            if colour and 0 <= (x := x + left) < width and 0 <= (y := y + top) < height:
                total = (rows[y][x] & 0xFEFEFE) + (colour & 0xFEFEFE)
                over = total & 0x1010100
                rows[y][x] = (total | over - (over >> 8)) & 0xFEFEFE

    def is_free(self, x: int, row: int, width: int) -> bool:
        """Whether text would fit here, with a space between it and any other."""
        inside = 0 <= x <= self.width - width and 0 <= row < self.height // 2
        return inside and self._written.isdisjoint((column, row) for column in range(x - 1, x + width + 1))

    def write(self, x: int, row: int, text: str, colour: int, bold: bool = False, chip: bool = False) -> int:
        """A chip is dark text on the colour. The result is the column after the text."""
        after = x + width_of(text)
        self._texts.append((x, row, text, colour, bold or chip, chip))
        self.reserve(x, row, after - x)
        return after

    def reserve(self, x: int, row: int, width: int) -> None:
        self._written.update((column, row) for column in range(x, x + width))

    def paint(self, canvas: Canvas, depth: Depth) -> None:
        cell, left, right = _CELLS[depth].__getitem__, canvas.left, canvas.left + self.width
        for row in range(self.height // 2):
            # These mend a wide character that the edge would cut in two.
            canvas.put(0, row, " ")
            canvas.put(self.width - 1, row, " ")
            marks, inks = zip(*map(cell, zip(self.rows[2 * row], self.rows[2 * row + 1], strict=True)), strict=True)
            canvas.marks[canvas.top + row][left:right] = marks
            canvas.inks[canvas.top + row][left:right] = inks
        for x, row, text, colour, bold, chip in self._texts:
            if not 0 <= row < self.height // 2:
                continue
            if depth is Depth.NONE:
                ink = "reverse" if chip else "dim" if brightness(colour) < 200 else ""
            else:
                under = self.rows[2 * row][max(0, min(self.width - 1, x + len(text) // 2))]
                ground = under if brightness(under) < 64 else SPACE
                ink = exact_ink(SPACE, colour, depth) if chip else exact_ink(colour, ground, depth)
            canvas.put(x, row, text, f"bold {ink}" if bold else ink)
