"""The strip under the viewscreen, where the dice tumble and land, and an officer speaks."""

from cmath import rect
from dataclasses import dataclass
from math import pi

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.kit.text import fit, width_of, wrap
from bridge.tui.viewscreen.colours import AMBER, DIM, GREEN, RED, SPACE, TEXT, WHITE, hot
from bridge.tui.viewscreen.lettering import lettering
from bridge.tui.viewscreen.pixels import Pixels, noise

WORDS_ROOM = 30  # columns that large dice and letters must leave
PIPS = ((4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


@dataclass(frozen=True, slots=True)
class Caption:
    dice: tuple[int, ...] = ()
    sides: int = 20
    deed: str = ""  # such as "Tamsin fires phasers at Gaff"
    arithmetic: str = ""  # such as "24 against 12"
    verdict: str = ""  # such as "HIT"
    good: bool = True  # whether the verdict is good news for the table
    outcome: str = ""
    speaker: str = ""
    line: str = ""
    parting: bool = False  # the line is last words, which are heard before the outcome
    theirs: frozenset[int] = frozenset()  # the places of the dice that another side threw


def _large_die(pixels: Pixels, left: int, face: int, sides: int, spin: float, colour: int) -> int:
    """A d6 has pips. Any other die is a hexagon, with a dark face. The result is the column after it."""
    middle = pixels.height // 2
    if sides == 6:
        corner = complex(left, middle - 3)
        pixels.cover(corner, ((x, y, colour) for x in range(7) for y in range(7)))
        pixels.cover(corner, ((1 + pip % 3 * 2, 1 + pip // 3 * 2, SPACE) for pip in PIPS[face - 1]))
        return left + 8
    normals, dots = [rect(1, spin + pi / 3 + n * pi / 3) for n in range(6)], []
    for y in range(-4, 5):
        for x in range(-7, 8):
            reach, facet = max(((complex(x * 0.66, y) / normal).real, n) for n, normal in enumerate(normals))
            if reach <= 4.2:
                rim = hot(colour, (0.5, 0.6, 0.75, 0.9, 0.75, 0.6)[facet])
                dots.append((x, y, rim if reach > 3.35 and (abs(x) > 5 or abs(y) > 2) else SPACE))
    centre = complex(left + 7, middle)
    pixels.cover(centre, dots)
    width, figures = lettering(str(face))
    pixels.cover(centre - complex(width // 2, 2), ((x, y, WHITE) for x, y in figures))
    return left + 16


def _lines(caption: Caption, rolled: bool, landed: bool, roomy: bool) -> list[tuple[str, int]]:
    """The most telling first, since there may be room for only one."""
    working = caption.arithmetic if rolled else ""
    lines = [(caption.deed, TEXT), (working, DIM)]
    if not roomy and working:
        lines = [(f"{caption.deed}: {working}", TEXT)]
    voice = (f"{caption.speaker}: “{caption.line}”" if caption.line else "", AMBER)
    if caption.parting:
        lines.append(voice)
    if landed:
        lines += [(caption.outcome, TEXT)] if caption.parting else [(caption.outcome, TEXT), voice]
    return [line for line in lines if line[0]]


def draw_caption(canvas: Canvas, caption: Caption, thrown: float, landed: bool, depth: Depth) -> None:
    """The dice tumble until `thrown` is 1, and the outcome waits until the deed has `landed`.

    With five rows the dice and the verdict are large.
    """
    if not canvas.width or not canvas.height:
        return
    pixels = Pixels([[SPACE] * canvas.width] * (2 * canvas.height))
    rolling = 1 - thrown if caption.dice else 0
    colour, x, tall = GREEN if caption.good else RED, 1, canvas.height >= 5
    large = tall and len(caption.dice) * (8 if caption.sides == 6 else 16) <= canvas.width - WORDS_ROOM - 12
    row = canvas.height // 2 if tall else 0
    for n, face in enumerate(caption.dice):
        if rolling:
            face = 1 + int(noise(n, face, int(rolling**2 * 7)) * caption.sides)
        shade = DIM if rolling else RED if n in caption.theirs else AMBER
        if large:
            x = _large_die(pixels, x, face, caption.sides, rolling**2 * 5, shade)
        else:
            x = pixels.write(x, row, f" {face:>{len(str(caption.sides))}} ", shade, chip=True) + 1
    width, letters = lettering(caption.verdict)
    if tall and 0 < width <= canvas.width - x - WORDS_ROOM:
        if not rolling:
            pixels.cover(complex(x + 1, canvas.height - 2), ((u, v, hot(colour, 1.25 - v / 16)) for u, v in letters))
        x += width + 4
    elif caption.verdict:
        if not rolling:
            pixels.write(x, row, f" {caption.verdict} ", colour, chip=True)
        x += width_of(caption.verdict) + 3
    if (room := canvas.width - x - 1) > 8:
        said = _lines(caption, not rolling, landed, tall)
        lines = [(line, shade) for text, shade in said for line in (wrap(text, room) if tall else [fit(text, room)])]
        top = max(0, (canvas.height - sum(len(wrap(text, room)) for text, _ in _lines(caption, True, True, tall))) // 2)
        for n, (line, shade) in enumerate(lines, top if tall else 0):
            pixels.write(x, n, line, shade, bold=shade == TEXT)
    pixels.paint(canvas, depth)
