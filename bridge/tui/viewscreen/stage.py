"""One frame of a scene: the sky, the ships, their shields and their torpedoes."""

from collections.abc import Callable
from math import pi

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen.colours import AMBER, BLUE, FIRE, SPACE, TEAL, VIOLET, hot
from bridge.tui.viewscreen.labels import draw_labels
from bridge.tui.viewscreen.layout import arrange
from bridge.tui.viewscreen.lettering import GLYPHS
from bridge.tui.viewscreen.pixels import Pixels, Point, Stamp
from bridge.tui.viewscreen.scene import Fate, Salvo, Scene, Shield, Ship, Side
from bridge.tui.viewscreen.sky import draw_stars, draw_streaks, nebula
from bridge.tui.viewscreen.sprites import SMALLEST, Sprite, arc, ball, sprite, turned, wreckage

SHIELD_COLOURS = {Side.OURS: BLUE, Side.ALLY: TEAL, Side.NEUTRAL: TEAL, Side.HOSTILE: VIOLET}
QUERY = (".####.", "##..##", "....##", "...##.", "..##..", "......", "..##..")


class Stage:
    """A beat may change `ships`, `poses` and `salvos` before it calls `draw`."""

    def __init__(self, canvas: Canvas, scene: Scene, depth: Depth) -> None:
        self.canvas, self.scene, self.depth = canvas, scene, depth
        width, height = canvas.width, canvas.height * 2
        self.pixels = Pixels(nebula(width, height, scene.sky) if depth is Depth.FULL else [[SPACE] * width] * height)
        self.ships, self.salvos = scene.ships, list(scene.salvos)
        self.poses = dict(arrange(scene, width, height))
        self.speed, self.travelled = float(scene.warp), 0.0

    def sprite(self, ship: Ship) -> Sprite:
        pose, harm = self.poses[ship.id], 0 if ship.hull is None else round(1 - max(0, min(1, ship.hull)), 1)
        running = ship.engines and ship.fate in (Fate.ACTIVE, Fate.GONE)
        return sprite(ship.picture, ship.side, pose.scale, pose.turn > 0.5, harm, ship.fires, running)

    def rim(self, id: str, toward: Point, share: float = 1) -> Point:
        """The point of a ship's shields that faces another. At a share of about a half, it is on the hull."""
        pose = self.poses[id]
        way = toward - pose.at or 1
        return pose.at + way / abs(complex(way.real / pose.radii.real, way.imag / pose.radii.imag)) * share

    def draw(self) -> None:
        if self.speed:
            draw_streaks(self.pixels, self.scene.sky, self.speed, self.travelled)
        for ship in self.ships.values():
            if ship.fate is Fate.WRECK:
                self.pixels.cover(self.poses[ship.id].at, wreckage(self.sprite(ship).body, 1))
            elif ship.fate is not Fate.GONE:
                self._draw_ship(ship)
        for salvo in self.salvos:
            self._draw_salvo(salvo)

    def _draw_ship(self, ship: Ship) -> None:
        pose, (body, light) = self.poses[ship.id], self.sprite(ship)
        leftward, colour = pose.turn > 0.5, SHIELD_COLOURS[ship.side]
        fore, aft = ship.fore, ship.aft
        if guard := self.ships.get(ship.covered_by):
            fore, aft, colour = Shield.FULL, Shield.FULL, SHIELD_COLOURS[guard.side]
            start, end = self.rim(guard.id, pose.at, 0.7), self.rim(ship.id, self.poses[guard.id].at)
            steps = int(abs(end - start) / 2) + 1
            for step in range(steps):
                self.pixels.glow(start + (end - start) * step / steps, [(0, 0, colour)])
        shields: Stamp = ()
        # The dots of shields that we have not read would swamp a small hull.
        if pose.scale >= (0.5 if fore is Shield.UNKNOWN else SMALLEST):
            shields = arc(pose.radii, fore, leftward, colour) + arc(pose.radii, aft, not leftward, colour)
        if angle := (pose.turn - leftward) * pi:
            body, light, shields = turned(body, angle), turned(light, angle), turned(shields, angle)
        self.pixels.glow(pose.at, shields)
        self.pixels.cover(pose.at, body)
        self.pixels.glow(pose.at, light)
        if ship.picture == "unknown" and pose.scale >= 0.5:
            rows = QUERY if pose.scale >= 0.8 else GLYPHS["?"]
            query = ((x, y, AMBER) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#")
            self.pixels.cover(pose.at - complex(len(rows[0]) // 2 + 1 - 2 * leftward, len(rows) // 2), query)

    def salvo_at(self, salvo: Salvo, flown: float) -> Point:
        """Torpedoes swing wide of the line of fire: ours above it, and theirs below."""
        target = self.poses[salvo.target].at
        source = self.poses[salvo.source].at if salvo.source in self.poses else complex(self.pixels.width, 0)
        start = self.rim(salvo.source, target, 0.9) if salvo.source in self.poses else source
        swing = self.pixels.height * flown * (1 - flown) * (-0.8j if salvo.source == self.scene.ours.id else 0.8j)
        return start + (self.rim(salvo.target, source) - start) * flown + swing

    def _draw_salvo(self, salvo: Salvo) -> None:
        if salvo.target not in self.poses:
            return
        colour, roomy = (
            TEAL if salvo.source == self.scene.ours.id else FIRE,
            self.pixels.height > 24 and self.pixels.width > 70,
        )
        head = self.salvo_at(salvo, salvo.flown)
        back = -1 if self.poses[salvo.target].at.real > head.real else 1
        length = 9 if roomy else 5
        bolt = [(n * back, 0, hot(colour, 2 - 1.7 * n / length)) for n in range(length)]
        for place in (0, -3j + 3 * back, 3j + 3 * back)[: salvo.count if roomy else 1]:
            # The dark edge keeps it clear of whatever it passes over.
            self.pixels.cover(head + place, ((n * back, y, SPACE) for n in range(-1, length - 2) for y in (-1, 0, 1)))
            self.pixels.glow(head + place, ball(2.4, colour, 1.4))
            self.pixels.cover(head + place, bolt)

    def finish(self, on_click: Callable[[str], object] | None = None) -> None:
        salvos = [(each, self.salvo_at(each, each.flown)) for each in self.salvos if each.target in self.poses]
        draw_labels(self.pixels, self.scene, self.poses, salvos)
        if not self.speed:
            draw_stars(self.pixels, self.scene.sky)
        self.pixels.paint(self.canvas, self.depth)
        if on_click:
            for ship in self.scene.contacts:
                if ship.fate is not Fate.GONE:
                    self._listen(ship.id, on_click)

    def _listen(self, id: str, on_click: Callable[[str], object]) -> None:
        pose = self.poses[id]
        corner, extent = pose.at - pose.radii, 2 * pose.radii
        area = self.canvas.part(
            int(corner.real), int(corner.imag) // 2, int(extent.real) + 1, int(extent.imag) // 2 + 2
        )
        area.on_click(lambda x, y: on_click(id))


def draw_scene(canvas: Canvas, scene: Scene, depth: Depth, on_click: Callable[[str], object] | None = None) -> None:
    """`on_click` is given the id of the contact that was clicked."""
    if canvas.width and canvas.height:
        stage = Stage(canvas, scene, depth)
        stage.draw()
        stage.finish(on_click)
