"""Where each ship goes. Range runs across the screen, and each contact keeps to its own lane where it can."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from bridge.tui.viewscreen.pixels import Point, snapped
from bridge.tui.viewscreen.scene import BANDS, Scene, Ship
from bridge.tui.viewscreen.sprites import SMALLEST, size

PERSPECTIVE = (1, 1, 1, 0.8, 0.65)


@dataclass(frozen=True, slots=True)
class Pose:
    at: Point
    scale: float
    turn: float  # 0 with the bow to the right, 1 to the left
    radii: Point  # of its shields
    room: int  # columns for its label


def _pose(ship: Ship, at: Point, box: Point, largest: float, leftward: bool) -> Pose:
    width, height = size(ship.picture)
    scale = min(largest, (box.real - 3) / (width + 7), (box.imag - 1) / (height + 3))
    # A picture is sharpest at the size that it was drawn.
    scale = 1 if 0.9 < scale < 1.2 else int(scale * 20) / 20
    if box.imag <= 4 or scale < SMALLEST:
        scale = 0.2 if box.imag > 2 and box.real >= 5 else 0.1
    across, down = (width / 2 + 4) * scale + 1.5, (height / 2 + 4) * scale + 1.5
    radii = complex(max(2, round(across)), max(1, round(min(down, box.imag / 2 - 0.6))))
    return Pose(snapped(at), scale, float(leftward), radii, int(box.real))


def _flank(ships: list[Ship], near: float, far: float, height: int, largest: float) -> dict[str, Pose]:
    """Contacts between two columns. Each band takes as many files as it needs, and what is left spaces them."""
    width, rows, outward = abs(far - near), max(1, height // 2 - 1), 1 if far > near else -1
    thinnest = 2 if len(ships) > 18 else 3 if len(ships) > 3 else 5
    lanes = max(
        range(1, max(1, min(len(ships), rows // thinnest)) + 1),
        key=lambda lanes: min(width / ceil(len(ships) / lanes) / 3.2, rows // lanes * 2 - 2),
    )
    files = [ceil(sum(ship.band == band for ship in ships) / lanes) for band in range(len(BANDS))]
    lane_rows = rows // lanes
    # With a lane each, nobody need make room for anybody else.
    abreast = 1 if lanes == len(ships) else sum(files)
    file_width = min(width / abreast, max(14, (lane_rows * 2 - 2) * 2.6), max(22, width * 0.66), width, 56 * largest)
    gap = (width - file_width * abreast) / (len(BANDS) - 1)
    poses, taken = {}, set()
    for index, ship in enumerate(ships):
        slots = ((file, (index + step) % lanes) for step in range(lanes) for file in range(files[ship.band]))
        file, lane = next(slot for slot in slots if (ship.band, slot) not in taken)
        taken.add((ship.band, (file, lane)))
        nearer = sum(files[: ship.band]) + file if abreast > 1 else 0
        x = near + outward * ((nearer + 0.5) * file_width + ship.band * gap)
        y = 2 * (1 + (rows - lanes * lane_rows) // 2 + lane * lane_rows) + lane_rows - 1.6
        box, leftward = complex(file_width, lane_rows * 2 - 2), (outward > 0) != ship.turned_away
        poses[ship.id] = _pose(ship, complex(x, y), box, largest * PERSPECTIVE[ship.band], leftward)
    return poses


@lru_cache(maxsize=16)
def arrange(scene: Scene, width: int, height: int) -> dict[str, Pose]:
    """The first contact is on the right. Those that face our other arc are on the left."""
    leftward = bool(scene.contacts) and scene.contacts[0].astern
    right = [ship for ship in scene.contacts if ship.astern == leftward]
    left = [ship for ship in scene.contacts if ship.astern != leftward]
    largest = max(1, min(height / 37, width / 130))
    share = (
        (0.3 if left else 0.37 if width > 70 else 0.43)
        * (0.7 if len(scene.contacts) > 8 else 0.85 if len(scene.contacts) > 2 else 1)
        if right
        else 0.6
    )
    box = complex(width * share, max(2, height - 4))
    reach = _pose(scene.ours, 0, box, largest, leftward).radii.real + 2
    x = reach + (width - 2 * reach) * (len(left) + 2) / (len(scene.contacts) + 4) if left else reach + 1
    ours = _pose(scene.ours, complex(x if right else width / 2, height / 2 - 0.6), box, largest, leftward)
    poses = {scene.ours.id: ours}
    if right:
        poses |= _flank(right, min(x + reach, width - 3), width - 1, height, largest)
    if left:
        poses |= _flank(left, max(x - reach, 2), 0, height, largest)
    return poses


def between(start: Pose, end: Pose, share: float) -> Pose:
    if start == end or share >= 1:
        return end
    radii = start.radii + (end.radii - start.radii) * share
    return Pose(
        snapped(start.at + (end.at - start.at) * share),
        start.scale + round((end.scale - start.scale) * share, 1),
        start.turn + (end.turn - start.turn) * share,
        snapped(radii),
        end.room,
    )
