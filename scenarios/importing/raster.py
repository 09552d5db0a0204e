"""Lines drawn on a grid of squares, and the rooms that they leave."""

import re
from collections.abc import Iterable, Iterator
from math import ceil, floor
from typing import NamedTuple

from rules.state.decks import Square

type Point = tuple[float, float]
type Segment = tuple[Point, Point]

EMPTY_RUN = re.compile(b"\0+")


class Run(NamedTuple):
    """Empty squares side by side."""

    y: int
    start: int
    stop: int


def _nearest(value: float) -> int:
    return floor(value + 0.5 + 1e-6)


def beside(square: Square) -> list[Square]:
    x, y = square
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


class Raster:
    """`scale` squares to a cell, with the cells' edges through the middle of squares."""

    def __init__(self, size: Point, scale: float) -> None:
        self.scale = scale
        self.width, self.height = (_nearest(side * scale) + 1 for side in size)
        self.rows = [bytearray(self.width) for _ in range(self.height)]

    def square_at(self, point: Point) -> Square:
        return _nearest(point[0] * self.scale), _nearest(point[1] * self.scale)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def along(self, segment: Segment) -> list[Square]:
        """Squares that touch, at least by their corners, and keep to the true line so that what ends on it meets it."""
        ends = [(x * self.scale, y * self.scale) for x, y in segment]
        steep = abs(ends[1][1] - ends[0][1]) > abs(ends[1][0] - ends[0][0])
        (start, from_side), (stop, to_side) = sorted(end[::-1] if steep else end for end in ends)
        slope = (to_side - from_side) / (stop - start) if stop > start else 0
        steps = range(max(0, ceil(start)), min(floor(stop) + 1, self.height if steep else self.width))
        between = ((step, _nearest(from_side + (step - start) * slope)) for step in steps)
        squares = [*map(self.square_at, segment), *((side, step) if steep else (step, side) for step, side in between)]
        return list(filter(self.holds, squares))

    def put(self, squares: Iterable[Square], mark: int) -> None:
        for x, y in filter(self.holds, squares):
            self.rows[y][x] = mark

    def fill(self, room: list[Run], mark: int) -> None:
        for y, start, stop in room:
            self.rows[y][start:stop] = bytes([mark]) * (stop - start)

    def rooms(self) -> list[list[Run]]:
        """Empty squares that join by their sides. That is where one can walk, since two walls close a corner."""
        runs: list[Run] = []
        parents: list[int] = []

        def root(index: int) -> int:
            while parents[index] != index:
                parents[index] = parents[parents[index]]
                index = parents[index]
            return index

        above = 0
        for y, row in enumerate(self.rows):
            first = len(runs)
            for found in EMPTY_RUN.finditer(row):
                run, index = Run(y, *found.span()), len(runs)
                runs.append(run)
                parents.append(index)
                while above < first and runs[above].stop <= run.start:
                    above += 1
                for other in range(above, first):
                    if runs[other].start >= run.stop:
                        break
                    parents[root(index)] = root(other)
            above = first
        rooms: dict[int, list[Run]] = {}
        for index, run in enumerate(runs):
            rooms.setdefault(root(index), []).append(run)
        return list(rooms.values())

    def bordered_by(self, room: list[Run], mark: int) -> bool:
        return all(
            start > 0 and stop < self.width and self.rows[y][start - 1] == self.rows[y][stop] == mark
            for y, start, stop in room
        )


def squares_of(room: list[Run]) -> Iterator[Square]:
    return ((x, y) for y, start, stop in room for x in range(start, stop))


def area_of(room: list[Run]) -> int:
    return sum(stop - start for _, start, stop in room)
