"""The viewscreen in a scene of talk: whoever is speaking, or the place."""

from functools import lru_cache

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.kit.text import fit, width_of
from bridge.tui.viewscreen.colours import AMBER, SPACE
from bridge.tui.viewscreen.pixels import Pixels
from bridge.tui.viewscreen.scene import Side
from bridge.tui.viewscreen.sky import draw_stars, nebula
from bridge.tui.viewscreen.sprites import size, sprite
from scenarios.format import sights

SLACK = 1.25  # a picture may be cropped by this much, to be drawn at a whole scale


def _draw_sight(pixels: Pixels, name: str) -> None:
    """A portrait, which is square, is cropped to the face and never shrunk. A place is kept whole where it can be."""
    colours, (width, height) = sights.colours_of(name), sights.size_of(name)
    room = min(pixels.width / width, pixels.height / height) * SLACK
    portrait = width == height
    scale = max(1, int(room)) if portrait or room >= 1 else min(1, room * SLACK, pixels.height / height)
    left, spare = (pixels.width - width * scale) / 2, pixels.height - height * scale
    top = (spare if spare > 0 else max(spare, spare / 2, -3 * scale)) if portrait else spare / 2
    for y, row in enumerate(pixels.rows):
        for x in range(pixels.width):
            row[x] = colours.get((int((x - left + 0.5) // scale), int((y - top + 0.5) // scale)), row[x])


def _draw_ship(pixels: Pixels, art: str, side: Side) -> None:
    width, height = size(art)
    scale = min(2, int(min((pixels.width - 6) / width, (pixels.height - 4) / height) * 10) / 10)
    body, light = sprite(art, side, max(0.1, scale), False, 0, 0, True)
    middle = complex(pixels.width // 2, pixels.height // 2)
    pixels.cover(middle, body)
    pixels.glow(middle, light)


@lru_cache(maxsize=4)
def sight(picture: str, side: Side, speaker: str, width: int, height: int, depth: Depth) -> Canvas:
    """`side` colours the picture of a ship."""
    canvas, seed = Canvas.blank(width, height), sum(map(ord, picture))
    if not width or not height:
        return canvas
    pixels = Pixels(nebula(width, 2 * height, seed) if depth is Depth.FULL else [[SPACE] * width] * (2 * height))
    _draw_sight(pixels, picture) if picture in sights.names() else _draw_ship(pixels, picture, side)
    if speaker and width_of(chip := f" {fit(speaker, width - 2)} ") >= width_of(speaker):
        pixels.write((width - width_of(chip)) // 2, height - 1, chip, AMBER, chip=True)
    if picture not in sights.names():
        draw_stars(pixels, seed)
    pixels.paint(canvas, depth)
    return canvas
