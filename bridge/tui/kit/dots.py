"""Line drawing in Braille dots, two across and four down in each cell, which makes the dots about square."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin

from bridge.tui.kit.canvas import Canvas

type Point = tuple[float, float]
type Drawing = tuple[tuple[int, int, str], ...]  # runs of marks, each with its column and row

BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
# The upper half of each hull, from the bow. Every other side's ship has the one shape, so that it tells nothing.
HULLS: dict[str, tuple[Point, ...]] = {
    "ours": (
        (1, 0), (0.86, 0.2), (0.55, 0.36), (0.2, 0.36), (0, 0.17), (-0.3, 0.17), (-0.45, 0.64), (-0.1, 0.66),
        (0, 0.8), (-0.1, 0.94), (-1, 0.94), (-1, 0.66), (-0.72, 0.64), (-0.64, 0.18), (-0.85, 0.12), (-0.85, 0),
    ),
    "theirs": (
        (1, 0), (0.55, 0.2), (0.25, 0.2), (-0.7, 0.98), (-1, 0.98), (-0.55, 0.3), (-0.8, 0.16), (-0.65, 0),
    ),
    "object": ((0.6, 0), (0.5, 0.5), (0.15, 0.85), (-0.3, 0.75), (-0.55, 0.4), (-0.6, 0)),
}  # fmt: skip


def _drawing(points: Iterable[Point]) -> Drawing:
    bits: dict[tuple[int, int], int] = {}
    for point in points:
        (column, across), (row, down) = divmod(round(point[0]), 2), divmod(round(point[1]), 4)
        bits[row, column] = bits.get((row, column), 0) | BITS[across][down]
    runs: list[tuple[int, int, str]] = []
    for (row, column), pattern in sorted(bits.items()):
        if runs and runs[-1][1] == row and runs[-1][0] + len(runs[-1][2]) == column:
            runs[-1] = (runs[-1][0], row, runs[-1][2] + chr(0x2800 + pattern))
        else:
            runs.append((column, row, chr(0x2800 + pattern)))
    return tuple(runs)


def _joined(corners: Sequence[Point]) -> Iterable[Point]:
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
        yield from ((x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps) for step in range(steps + 1))


@lru_cache(maxsize=256)
def _hull(shape: str, width: int, height: int, heading: int) -> Drawing:
    mid_x, mid_y = width - 0.5, 2 * height - 0.5
    long = min(mid_x, 1.7 * mid_y)
    half = HULLS[shape]
    outline = [*half, *((x, -y) for x, y in reversed(half))]
    return _drawing(_joined([(mid_x + heading * x * long, mid_y + y * long / 1.7) for x, y in outline]))


@lru_cache(maxsize=256)
def _arc(width: int, height: int, scale: float, start: int, end: int, spacing: int) -> Drawing:
    mid_x, mid_y = width - 0.5, 2 * height - 0.5
    steps = max(1, round(radians(end - start) * max(mid_x, mid_y) * scale / spacing))
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return _drawing((mid_x + mid_x * scale * cos(angle), mid_y + mid_y * scale * sin(angle)) for angle in angles)


def _show(canvas: Canvas, drawing: Drawing, ink: str) -> None:
    for x, y, marks in drawing:
        canvas.put(x, y, marks, ink)


def draw_hull(canvas: Canvas, shape: str, ink: str, heading: int = 1) -> None:
    """A ship as large as the canvas allows, with its bow to the right (1) or the left (−1)."""
    if canvas.width and canvas.height:
        _show(canvas, _hull(shape, canvas.width, canvas.height, heading), ink)


def draw_arc(canvas: Canvas, ink: str, scale: float = 1, start: int = 0, end: int = 360, spacing: int = 1) -> None:
    """Part of the ellipse that fills the canvas, in degrees from the right. A `spacing` above 1 dots it."""
    if canvas.width and canvas.height:
        _show(canvas, _arc(canvas.width, canvas.height, scale, start, end, spacing), ink)


def draw_stars(canvas: Canvas, streaks: bool = False) -> None:
    """The same stars every time. At warp they streak."""
    for number in range(canvas.width * canvas.height // 55):
        scatter = (number + 3) ** 3 * 2654435761 >> 7
        canvas.put(scatter % canvas.width, scatter // 997 % canvas.height, "───" if streaks else "·", "faint")


def draw_line(canvas: Canvas, start: complex, end: complex, ink: str) -> None:
    """Between two points, in columns across and half rows down."""
    ends = [(2 * point.real, 2 * point.imag) for point in (start, end)]
    _show(canvas, _drawing((x + u, y + v) for x, y in _joined(ends) for u in (-1, 0) for v in (-1, 0)), ink)
