"""Each thing that can happen, as a picture that moves from the scene before it to the scene after."""

from collections.abc import Callable
from typing import NamedTuple

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen import combat, flight, operations
from bridge.tui.viewscreen.moment import Beat, Kind, Moment
from bridge.tui.viewscreen.scene import Scene
from bridge.tui.viewscreen.stage import draw_scene


class Script(NamedTuple):
    draw: Callable[[Moment], None]
    seconds: float  # at full pace
    turning: float  # the progress at which the scene after takes over


SCRIPTS = {
    Kind.PHASER: Script(combat.phaser, 0.9, 0.35),
    Kind.LAUNCH: Script(combat.launch, 0.7, 0),
    Kind.STRIKE: Script(combat.strike, 1.0, 0.35),
    Kind.HIT: Script(combat.hit, 0.7, 0.1),
    Kind.COLLAPSE: Script(combat.collapse, 0.7, 0.15),
    Kind.SYSTEM: Script(combat.system, 0.7, 0.2),
    Kind.SCAN: Script(operations.scan, 0.9, 0.5),
    Kind.JAM: Script(operations.jam, 0.8, 0.4),
    Kind.HAIL: Script(operations.hail, 0.8, 0.8),
    Kind.LOCK: Script(operations.lock, 0.7, 0.55),
    Kind.REPAIR: Script(operations.repair, 0.8, 0.5),
    Kind.SHIELDS: Script(operations.shields, 0.6, 0.15),
    Kind.REROUTE: Script(operations.reroute, 0.7, 0.5),
    Kind.EVADE: Script(flight.evade, 0.8, 0.5),
    Kind.MOVE: Script(flight.move, 0.8, 0.45),
    Kind.RAM: Script(combat.ram, 1.0, 0.42),
    Kind.TRANSPORT: Script(operations.transport, 0.9, 0.6),
    Kind.ARRIVE: Script(flight.arrive, 0.8, 0.5),
    Kind.WARP: Script(flight.warp, 0.9, 0.5),
    Kind.ESCAPE: Script(flight.escape, 0.8, 0.4),
    Kind.SURRENDER: Script(operations.surrender, 0.9, 0.3),
    Kind.DESTROY: Script(combat.destroy, 1.4, 0.3),
}


def draw_beat(canvas: Canvas, before: Scene, after: Scene, beat: Beat, progress: float, depth: Depth) -> None:
    if progress >= 1:
        draw_scene(canvas, after, depth)
    elif canvas.width and canvas.height:
        script = SCRIPTS[beat.kind]
        moment = Moment(canvas, before, after, beat, max(0, progress), progress >= script.turning, depth)
        script.draw(moment)
        moment.finish()
