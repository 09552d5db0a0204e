"""A deck from a Universal VTT map: JSON that holds walls as lines, doors, and a picture that we ignore."""

from itertools import pairwise
from math import dist
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from rules.base.words import Refused, counted
from rules.mechanics.geometry import written
from scenarios.format.fields import LARGEST_MAP
from scenarios.format.problems import Problem
from scenarios.importing.floor_plan import SCALES, Door, FloorPlan, drawn
from scenarios.importing.imported import Imported, deck, named
from scenarios.importing.raster import Point, Segment

LARGEST_FILE = 200 * 2**20
MOST_POINTS = 100_000
LONGEST_WALLS = 40_000  # cells, in all

Cells = Annotated[float, Field(ge=-1e6, le=1e6)]


class Place(BaseModel):
    x: Cells
    y: Cells


class Resolution(BaseModel):
    map_origin: Place = Place(x=0, y=0)
    map_size: Place


class Portal(BaseModel):
    bounds: Annotated[list[Place], Field(min_length=2)]
    closed: bool = True


class VttMap(BaseModel):
    resolution: Resolution
    line_of_sight: list[list[Place]] | None = None
    objects_line_of_sight: list[list[Place]] | None = None
    portals: list[Portal] | None = None

    def point(self, place: Place) -> Point:
        """Places are on the whole drawing, of which the file may be a part."""
        origin = self.resolution.map_origin
        return place.x - origin.x, place.y - origin.y

    def segments(self, lines: list[list[Place]] | None) -> list[Segment]:
        return [segment for line in lines or () for segment in pairwise(map(self.point, line))]


def read(text: str) -> Imported:
    plan = _plan(_parsed(text))
    drawing = drawn(plan)
    if drawing.blocked and drawing.scale < SCALES[0]:
        most = (LARGEST_MAP - 1) // SCALES[0]
        raise Refused(f"its passages do not fit on a deck. Export it in parts of at most {most}×{most} cells.")
    doors = sum(
        all(0 <= along <= side for along, side in zip(door.point(), plan.size, strict=True)) for door in plan.doors
    )
    remarks = [f"Each cell is {drawing.scale:.3g} squares across. It has {counted(doors, 'door')}."]
    if not plan.walls and not plan.objects:
        remarks.append("The file has no walls, only a picture, so the deck is all floor.")
    if drawing.outside_filled:
        remarks.append("No door leads outside, so the outside is wall.")
    if drawing.blocked:
        squares = named([written(square) for square in sorted(set(drawing.blocked))])
        remarks.append(f"It is too narrow to pass near {squares}. Widen it in the editor.")
    return deck(drawing.rows, *remarks)


def _parsed(text: str) -> VttMap:
    # The picture has none of these characters, so they measure the rest before any of it is parsed.
    if text.count("{") + text.count("[") > MOST_POINTS or text.count(",") > 5 * MOST_POINTS:
        raise Refused(f"it has more than {MOST_POINTS:,} points, which is the limit.")
    try:
        return VttMap.model_validate_json(text)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        fault = Problem("", first["loc"], first["msg"])
        raise Refused(f"this is not a whole Universal VTT map ({fault}). Export it again.") from None


def _plan(vtt: VttMap) -> FloorPlan:
    size = vtt.resolution.map_size.x, vtt.resolution.map_size.y
    if min(size) < 1 or max(size) >= LARGEST_MAP:
        most = LARGEST_MAP - 1
        raise Refused(f"the map is {size[0]:g}×{size[1]:g} cells, and must be from 1×1 to {most}×{most}.")
    doors = [Door((vtt.point(each.bounds[0]), vtt.point(each.bounds[-1])), each.closed) for each in vtt.portals or ()]
    plan = FloorPlan(size, vtt.segments(vtt.line_of_sight), vtt.segments(vtt.objects_line_of_sight), doors)
    segments = (*plan.walls, *plan.objects, *(door.span for door in doors))
    if sum(min(dist(*segment), max(size)) for segment in segments) > LONGEST_WALLS:
        raise Refused(f"its walls are more than {LONGEST_WALLS:,} cells long in all, which is the limit.")
    return plan
