"""What a beat is, and the stage part of the way through one."""

from cmath import phase, rect
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen.colours import DIM, SPACE, blend, faded
from bridge.tui.viewscreen.effects import callout, ease, ring, swell, within
from bridge.tui.viewscreen.layout import Pose, arrange, between
from bridge.tui.viewscreen.pixels import Point, snapped
from bridge.tui.viewscreen.scene import Scene
from bridge.tui.viewscreen.stage import Stage


class Kind(Enum):
    PHASER = auto()
    LAUNCH = auto()
    STRIKE = auto()
    HIT = auto()
    COLLAPSE = auto()
    SYSTEM = auto()
    SCAN = auto()
    JAM = auto()
    HAIL = auto()
    LOCK = auto()
    REPAIR = auto()
    SHIELDS = auto()
    REROUTE = auto()
    EVADE = auto()
    MOVE = auto()
    RAM = auto()
    TRANSPORT = auto()
    ARRIVE = auto()
    WARP = auto()
    ESCAPE = auto()
    SURRENDER = auto()
    DESTROY = auto()


@dataclass(frozen=True, slots=True)
class Beat:
    kind: Kind
    actor: str
    target: str = ""  # the actor itself, if empty
    success: bool = True
    shields: int = 0  # points that the target lost, or gained in a repair
    hull: int = 0
    text: str = ""  # shown over the target, in place of the kind's own word


class Moment(Stage):
    """A stage part of the way through a beat. What differs between the two scenes moves smoothly by itself."""

    def __init__(
        self, canvas: Canvas, before: Scene, after: Scene, beat: Beat, now: float, turned: bool, depth: Depth
    ) -> None:
        super().__init__(canvas, after if turned else before, depth)
        self.before, self.after, self.beat, self.now = before, after, beat, now
        self.cast = cast = before.ships | after.ships
        old, new = (arrange(scene, self.pixels.width, self.pixels.height) for scene in (before, after))
        old, new, share = new | old, old | new, ease(within(now, 0, 0.9))
        self.poses = {id: between(old[id], new[id], share) for id in cast}
        self.actor = cast.get(beat.actor, after.ours)
        self.target = cast.get(beat.target, self.actor)
        flown = {salvo.id: salvo.flown for salvo in before.salvos}
        self.salvos = [
            replace(salvo, flown=salvo.flown * share + flown.get(salvo.id, 0) * (1 - share)) for salvo in after.salvos
        ]
        self.speed, self.travelled = before.warp + (after.warp - before.warp) * share, now

    @property
    def here(self) -> Pose:
        return self.poses[self.actor.id]

    @property
    def there(self) -> Pose:
        return self.poses[self.target.id]

    def age(self, start: float, end: float = 1) -> float:
        return within(self.now, start, end)

    def shift(self, id: str, by: Point) -> None:
        self.poses[id] = replace(self.poses[id], at=self.poses[id].at + snapped(by))

    def tint(self, colour: int, share: Callable[[int, int], float]) -> None:
        """Colour the target's hull, by a share for each of its pixels."""
        body = self.sprite(self.ships.get(self.target.id, self.target)).body
        shares = ((x, y, paint, share(x, y)) for x, y, paint in body)
        dots = ((x, y, blend(paint, colour, part)) for x, y, paint, part in shares if part > 0.03)
        self.pixels.cover(self.there.at, dots)

    def darken(self) -> None:
        """Light shows poorly on a bright hull."""
        share = 0.6 * swell(self.now)
        self.tint(SPACE, lambda x, y: share)

    def sweep(self, colour: int, age: float) -> None:
        front, width = (age * 2.6 - 1.3) * self.there.radii.real, self.there.radii.real * 0.35
        self.tint(colour, lambda x, y: 1 - abs(x - front) / width)

    def say(self, word: str, colour: int, start: float = 0.3, failure: str = "FAILED") -> None:
        text = self.beat.text or (word if self.beat.success else failure)
        callout(self.pixels, self.there, text, colour if self.beat.success else DIM, self.age(start))

    def waves(self, colour: int, spread: float, end: float = 0.7) -> None:
        start = self.rim(self.actor.id, self.there.at, 0.8)
        way = self.rim(self.target.id, self.here.at, 0.6) - start
        for n in range(4):
            if 0 < (age := self.age(n * 0.08, end - 0.24 + n * 0.08)) < 1:
                radius, front = spread * (0.5 + 0.7 * age), start + way * age
                for inset in (0, 1):
                    shade = faded(colour, 1 - n * 0.15 - inset * 0.5)
                    ring(self.pixels, front - rect(radius, phase(way)), radius - inset, shade, phase(way), 0.9)
