"""The screen as pictures, frame by frame."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bridge.tui.game.playback.projector import FRAME

# The share of a cell's height that each block fills, from its top to its bottom.
BLOCKS = {"▀": (0, 4), "█": (0, 8)} | {mark: (7 - n, 8) for n, mark in enumerate("▁▂▃▄▅▆▇")}


def frames(player, step=FRAME):
    """Runs the playback to its end, and stops at each frame to give the seconds so far."""
    projector, began = player.app.screen.projector, player.now
    while projector.running:
        yield player.now - began
        player.now += step
        projector.tick()


@cache
def _font(bold, size):
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", size)


@cache
def _cell(mark, ink, ground, bold, width):
    cell = Image.new("RGB", (width, 2 * width), ground)
    pen = ImageDraw.Draw(cell)
    if mark in BLOCKS:
        top, bottom = BLOCKS[mark]
        pen.rectangle((0, top * width // 4, width, bottom * width // 4 - 1), ink)
    elif "⠀" <= mark <= "⣿":
        for bit, (x, y) in enumerate(((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))):
            if ord(mark) >> bit & 1:
                pen.rectangle((x * width / 2, y * width / 2, (x + 0.6) * width / 2, (y + 0.6) * width / 2), ink)
    else:
        pen.text((0, 0), mark, ink, _font(bold, round(width * 5 / 3)))
    return cell


def picture(app, width=8):
    canvas = app.screen.surface.canvas
    image = Image.new("RGB", (canvas.width * width, canvas.height * 2 * width))
    for y, row in enumerate(canvas.marks):
        for x, mark in enumerate(row):
            style = app.palette.style(canvas.inks[y][x])
            ink = style.color.get_truecolor().hex if style.color else "#888888" if style.dim else "#dddddd"
            ground = style.bgcolor.get_truecolor().hex if style.bgcolor else "#000000"
            colours = (ground, ink) if style.reverse else (ink, ground)
            image.paste(_cell(mark, *colours, bool(style.bold), width), (x * width, 2 * y * width))
    return image
