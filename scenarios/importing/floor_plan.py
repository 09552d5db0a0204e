"""From walls that are lines to walls that are squares.

Any scale seals the walls, but a coarse one can close a passage. So each is compared with a fine drawing.
"""

from collections import defaultdict
from math import dist
from typing import NamedTuple

from rules.state.decks import DOOR, FLOOR, OPEN_DOOR, WALL, Square
from scenarios.format.fields import LARGEST_MAP
from scenarios.importing.raster import Point, Raster, Run, Segment, area_of, beside, squares_of

SCALES = (2, 3, 4)  # squares to a cell. At 2, a corridor of one cell has one square between its walls
FINE = 6  # with walls three squares thick, so that a gap of half a cell is a crack and not a passage
SMALLEST_ROOM = 9  # fine squares, as a closet of one cell has
NOOK = 3  # squares that may be lost behind furniture, or in a sharp corner
DOORSTEP = 0.5  # cells from a door
MARKS = (FLOOR, WALL, WALL, DOOR, OPEN_DOOR)
BUILT, OBJECT, SHUT, AJAR = range(1, len(MARKS))


class Door(NamedTuple):
    span: Segment
    closed: bool

    def point(self, off: float = 0) -> Point:
        """Its middle, or so many cells to one side of that."""
        (x, y), (far_x, far_y) = self.span
        share = off / (dist(*self.span) or 1)
        return (x + far_x) / 2 + (far_y - y) * share, (y + far_y) / 2 - (far_x - x) * share


class FloorPlan(NamedTuple):
    """In cells, from the top left."""

    size: Point
    walls: list[Segment]
    objects: list[Segment]
    doors: list[Door]


class Drawing(NamedTuple):
    rows: list[str]
    scale: float
    blocked: list[Square]  # where a room or a way between rooms was lost
    outside_filled: bool


def drawn(plan: FloorPlan) -> Drawing:
    """At the smallest scale that loses nothing, or else at the one that loses least."""
    largest = (LARGEST_MAP - 1) / max(plan.size)
    truth, tried = Truth(plan), []
    for scale in sorted({min(scale, largest) for scale in SCALES}):
        tried.append(_drawing(plan, scale, truth))
        if not tried[-1].blocked:
            break
    return min(tried, key=lambda drawing: len(drawing.blocked))


def _raster(plan: FloorPlan, scale: float, thick: bool = False) -> Raster:
    raster = Raster(plan.size, scale)
    for segments, mark in (plan.objects, OBJECT), (plan.walls + [door.span for door in plan.doors], BUILT):
        squares = {square for segment in segments for square in raster.along(segment)}
        raster.put(squares, mark)
        if thick:
            raster.put((near for square in squares for near in beside(square)), mark)
    for room in raster.rooms() if plan.objects else ():
        if raster.bordered_by(room, OBJECT):
            raster.fill(room, OBJECT)
    return raster


class Truth:
    """The rooms that the plan really has, by number from 1."""

    def __init__(self, plan: FloorPlan) -> None:
        self.raster = raster = _raster(plan, FINE, thick=True)
        self.rooms = dict(enumerate((room for room in raster.rooms() if area_of(room) >= SMALLEST_ROOM), 1))
        self._numbers = [[0] * raster.width for _ in range(raster.height)]
        for number, room in self.rooms.items():
            for y, start, stop in room:
                self._numbers[y][start:stop] = [number] * (stop - start)

    def room_at(self, point: Point) -> int:
        """0 where there is none."""
        x, y = square = self.raster.square_at(point)
        return self._numbers[y][x] if self.raster.holds(square) else 0

    def rooms_under(self, piece: list[Run], scale: float) -> set[int]:
        return {self.room_at((x / scale, y / scale)) for x, y in squares_of(piece)} - {0}

    def somewhere_in(self, number: int) -> Point:
        y, start, stop = self.rooms[number][len(self.rooms[number]) // 2]
        return (start + stop - 1) / 2 / FINE, y / FINE


def _hang(raster: Raster, door: Door) -> set[Square]:
    """Its squares. Those at its ends stay wall, as its frame."""
    squares = set(raster.along(door.span)) - set(map(raster.square_at, door.span))
    squares = squares or set(filter(raster.holds, [raster.square_at(door.point())]))
    raster.put(squares, SHUT if door.closed else AJAR)
    return squares


def _drawing(plan: FloorPlan, scale: float, truth: Truth) -> Drawing:
    raster = _raster(plan, scale)
    doorways = [{near for square in _hang(raster, door) for near in beside(square)} for door in plan.doors]
    doorsteps = set[Square]().union(*doorways)
    rooms_at: dict[Square, set[int]] = {}
    found, blocked, nooks = set[int](), list[Square](), list[list[Run]]()
    for piece in sorted(raster.rooms(), key=area_of, reverse=True):
        rooms = truth.rooms_under(piece, scale)
        cut_off = rooms <= found
        if cut_off and area_of(piece) <= NOOK:
            nooks.append(piece)
            continue
        if rooms & found:
            blocked.append(next(squares_of(piece)))
        found |= rooms
        rooms_at |= dict.fromkeys(squares_of(piece), rooms)
    blocked += _slanting_passages(nooks, truth, scale)
    blocked += (raster.square_at(truth.somewhere_in(lost)) for lost in truth.rooms.keys() - found)
    for door, doorway in zip(plan.doors, doorways, strict=True):
        sides = {truth.room_at(door.point(off)) for off in (DOORSTEP, -DOORSTEP)} - {0}
        if sides.difference(*(rooms_at.get(square, ()) for square in doorway)):
            blocked.append(raster.square_at(door.point()))
    for nook in nooks:
        raster.fill(nook, BUILT)
    outside_filled = bool(doorsteps) and _fill_outside(raster, doorsteps)
    return Drawing(["".join(MARKS[mark] for mark in row) for row in raster.rows], scale, blocked, outside_filled)


def _slanting_passages(nooks: list[list[Run]], truth: Truth, scale: float) -> list[Square]:
    """Nooks of one room that touch at their corners are a passage that is too narrow to walk."""
    rooms: defaultdict[int, set[Square]] = defaultdict(set)
    for nook in nooks:
        for room in truth.rooms_under(nook, scale):
            rooms[room].update(squares_of(nook))
    return [
        (x, y)
        for squares in rooms.values()
        for x, y in squares
        if any({(x - 1, y - way), (x + 1, y + way)} <= squares for way in (1, -1))
    ]


def _fill_outside(raster: Raster, doorsteps: set[Square]) -> bool:
    """What lies all round a building, with no door on to it, is rock or space. Nobody should be beamed there."""
    for room in raster.rooms():
        spans_down = room[0].y == 0 and room[-1].y == raster.height - 1
        spans_across = any(run.start == 0 for run in room) and any(run.stop == raster.width for run in room)
        if spans_down and spans_across and doorsteps.isdisjoint(squares_of(room)):
            raster.fill(room, BUILT)
            return True
    return False
