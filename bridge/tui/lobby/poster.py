"""The title's picture: a ship under way, over the game's name."""

from functools import lru_cache

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen.colours import AMBER, DIM, SPACE, hot
from bridge.tui.viewscreen.lettering import lettering
from bridge.tui.viewscreen.pixels import Pixels
from bridge.tui.viewscreen.scene import Side
from bridge.tui.viewscreen.sky import draw_stars, nebula
from bridge.tui.viewscreen.sprites import size, sprite

NAME, MOTTO, SHIP = "BRIDGEWATCH", "One keyboard, six stations and a GM", "cruiser"


@lru_cache(maxsize=4)
def poster(width: int, height: int, depth: Depth) -> Canvas:
    canvas = Canvas.blank(width, height)
    if not width or not height:
        return canvas
    pixels = Pixels(nebula(width, 2 * height, 0) if depth is Depth.FULL else [[SPACE] * width] * (2 * height))
    zoom = 2 if width >= 120 and height >= 22 else 1
    wide, letters = lettering(NAME, zoom)
    words = 5 * zoom + 5  # pixels for the name and the motto
    scale = min(2, int((pixels.height - words - 4) / size(SHIP)[1] * 10) / 10)
    tall = int(size(SHIP)[1] * scale) + 3 if scale >= 0.4 else 0
    top = max(0, pixels.height - tall - words + 2) // 2
    if tall:
        body, light = sprite(SHIP, Side.OURS, scale, False, 0, 0, True)
        pixels.cover(complex(width // 2, top + tall // 2 - 1), body)
        pixels.glow(complex(width // 2, top + tall // 2 - 1), light)
    pixels.cover(complex((width - wide) // 2, top + tall), ((x, y, hot(AMBER, 1.5 - y / zoom / 7)) for x, y in letters))
    pixels.write((width - len(MOTTO)) // 2, (top + tall + words - 2) // 2, MOTTO, DIM)
    draw_stars(pixels, 0)
    pixels.paint(canvas, depth)
    return canvas


def paint_poster(canvas: Canvas, depth: Depth) -> None:
    if canvas.height >= 5:
        canvas.paste(poster(canvas.width, canvas.height, depth))
    else:  # too little for its lettering
        canvas.centre(canvas.height // 2, (" ".join(NAME), "bold captain"))
