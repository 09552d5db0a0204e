"""A ship's picture as coloured pixels at some size, with its damage and its shields."""

from cmath import phase, rect
from functools import lru_cache
from math import pi
from typing import NamedTuple

from bridge.tui.viewscreen.colours import AMBER, BLUE, DIM, FIRE, RED, blend, channels, faded, hot, pack
from bridge.tui.viewscreen.pixels import Point, Stamp, noise, snapped
from bridge.tui.viewscreen.scene import Shield, Side
from scenarios.format.pictures import picture

MARKS = "+#=-aoew"
PAINTS = {
    Side.OURS: (0xE6EEFA, 0xA9BAD6, 0x66799E, 0x323E5C, 0x2F8CFF, 0xFFD866, 0x9BEBFF, 0xFFA23E),
    Side.ALLY: (0xCDEBD2, 0x86BC9C, 0x4A7F6E, 0x234240, 0x22C870, 0xFFF2A8, 0x9BFFE0, 0xFFA23E),
    Side.NEUTRAL: (0xDDCFB4, 0xA8977C, 0x706252, 0x3C342F, 0xE8A020, 0xB8FAFF, 0xFFD9A0, 0xFF7A4A),
    Side.HOSTILE: (0xF08A70, 0xC24C44, 0x822C38, 0x45182A, 0xFFC060, 0xFFF6D0, 0xFFC27A, 0xB6FF6A),
}
PLUMES = {Side.OURS: BLUE, Side.ALLY: 0x20D0A0, Side.NEUTRAL: FIRE, Side.HOSTILE: FIRE}
SMALLEST = 0.25  # below this a picture is a smudge, and an arrowhead at least shows its facing
ARROWHEAD = {
    (x, y): mark
    for y, row in enumerate(("##=..", "=a+++", "##=.."), -1)
    for x, mark in enumerate(row, -2)
    if mark != "."
}


class Sprite(NamedTuple):
    body: Stamp
    light: Stamp  # plumes and fires


@lru_cache(maxsize=256)
def size(art: str) -> tuple[int, int]:
    rows = picture(art).split()
    return len(rows[0]), len(rows)


@lru_cache(maxsize=64)
def _doubled(art: str) -> dict[tuple[int, int], str]:
    """Twice the size with its steps smoothed, by the Scale2x rule."""
    marks = {(x, y): mark for y, row in enumerate(picture(art).split()) for x, mark in enumerate(row)}
    doubled = {}
    for (x, y), mark in marks.items():
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            beside, above = marks.get((x + dx, y), "."), marks.get((x, y + dy), ".")
            corner = beside == above and beside not in (marks.get((x - dx, y), "."), marks.get((x, y - dy), "."))
            doubled[2 * x + (dx > 0), 2 * y + (dy > 0)] = beside if corner and mark not in "oew" else mark
    return doubled


@lru_cache(maxsize=512)
def _resized(art: str, scale: float) -> dict[tuple[int, int], str]:
    """The marks that fall in each pixel, counted from the centre. Odd sizes keep the keel on one row."""
    width, height = size(art)
    if scale < SMALLEST:
        return ARROWHEAD if scale > 0.1 else {(-1, 0): "=", (0, 0): "#", (1, 0): "+"}
    if scale == 1:
        rows = enumerate(picture(art).split(), -(height // 2))
        return {(x, y): mark for y, row in rows for x, mark in enumerate(row, -(width // 2)) if mark != "."}
    across, down, marks = max(1, int(width * scale / 2)), int(height * scale / 2), _doubled(art)
    found = {}
    for y in range(-down, down + 1):
        ys = [int(height + (y + part) * 2 * height / (2 * down + 1)) for part in (-0.31, 0.001, 0.31)]
        for x in range(-across, across + 1):
            xs = [int(width + (x + part) * 2 * width / (2 * across + 1)) for part in (-0.31, 0.001, 0.31)]
            inside = "".join(marks[u, v] for v in ys for u in xs).replace(".", "")
            if len(inside) >= (4 if scale > 0.45 else 3):
                found[x, y] = inside
    return found or {(0, 0): "#"}


@lru_cache(maxsize=512)
def sprite(art: str, side: Side, scale: float, leftward: bool, harm: float, fires: int, engines: bool) -> Sprite:
    marks, paints = _resized(art, scale), dict(zip(MARKS, PAINTS[side], strict=True))
    if not engines:
        paints["e"] = paints["-"]
    ahead, reach = -1 if leftward else 1, max(1, size(art)[1] * scale / 2)
    plating = sorted(marks, key=lambda spot: noise(round(spot[0] / scale / 3), round(spot[1] / scale / 3), 5))
    burns = [complex(*plating[n * len(plating) // 23]) for n in range(max(int(harm * 7), min(fires, 7)))]
    body, light = [], []
    for (x, y), inside in marks.items():
        # Small lights would be averaged away, so half of a pixel is enough to win it.
        lamp = next((mark for mark in "ewo" if inside.count(mark) >= min(4, len(inside))), "")
        if lamp:
            colour = paints[lamp]
        else:
            commonest = max(inside, key=inside.count)
            parts = zip(*(channels(paints[mark]) for mark in inside + commonest * 6), strict=True)
            sunlit = 1.06 - 0.2 * max(0, y / reach) - 0.08 * (y > 0)
            sunlit *= 1.22 if (x, y - 1) not in marks else 0.88 if (x, y + 1) not in marks else 1
            colour = pack(*(sum(part) / len(part) * round(sunlit, 1) for part in parts)) & 0xFCFCFC
        burnt = min((abs(complex(x, y) - burn) for burn in burns), default=99) / scale + noise(x, y) * 1.5
        body.append((x * ahead, y, blend(colour, 0x1A1216, 0.85 if burnt < 2.4 else 0.45) if burnt < 3.8 else colour))
        if lamp == "e" and engines and (x - 1, y) not in marks:
            length = max(1, int(5 * scale))
            light += [((x - 1 - n) * ahead, y, faded(PLUMES[side], (1 - n / length) ** 1.5)) for n in range(length)]
    for burn in burns[:fires]:
        flame = ball(max(1.2, round(2.8 * scale, 1)), FIRE, 1.7, ragged=True)
        light += [(int(burn.real + x) * ahead, int(burn.imag + y), colour) for x, y, colour in flame]
    return Sprite(tuple(body), tuple(light))


@lru_cache(maxsize=512)
def ball(radius: float, colour: int, heat: float, ragged: bool = False) -> Stamp:
    span = range(-int(radius) - 1, int(radius) + 2)
    depths = (
        (x, y, 1 - abs(complex(x, y)) / radius * (0.8 + 0.4 * noise(x // 2, y // 2, 9) if ragged else 1))
        for y in span
        for x in span
    )
    return tuple((x, y, hot(colour, round(depth**1.2 * heat * 8) / 8)) for x, y, depth in depths if depth > 0)


@lru_cache(maxsize=64)
def wreckage(body: Stamp, spread: float) -> Stamp:
    """The hull in pieces, which drift apart and cool as `spread` goes from 0 to 1."""
    reach = max(abs(x) for x, _, _ in body)
    cores = [rect(reach * 0.55, n * 1.26 + 0.4) for n in range(5)]
    dots = []
    for x, y, colour in body:
        spot = complex(x, y)
        core, other = sorted(cores, key=lambda core: abs(spot - core))[:2]
        edge = abs(spot - other) - abs(spot - core) < 1.4
        if not edge or noise(x, y) > 0.5 * spread:
            spot += complex(core.real * 0.45, core.imag * 0.3) * spread
            cold = blend(faded(colour, 0.6), 0x70788A, 0.55)
            ember = hot(FIRE, 1.6 - spread * (0.8 if noise(y, x) > 0.7 else 1.3))
            dots.append((round(spot.real), round(spot.imag), ember if edge else blend(colour, cold, spread)))
    return tuple(dots)


def turned(stamp: Stamp, angle: float) -> Stamp:
    colours, turn = {(x, y): colour for x, y, colour in stamp}, rect(1, angle)
    landed = {(int((to := complex(x, y) * turn).real // 1), int(to.imag // 1)) for x, y in colours}
    near = {(x + dx, y + dy) for x, y in landed for dx in (0, 1) for dy in (0, 1)}
    sources = ((x, y, complex(x, y) / turn) for x, y in near)
    return tuple((x, y, colour) for x, y, at in sources if (colour := colours.get((round(at.real), round(at.imag)))))


@lru_cache(maxsize=128)
def shell(radii: Point) -> list[tuple[int, int, float, float]]:
    """The pixels near an ellipse, each with how far outside it lies and its angle from the right."""
    across, down, found = radii.real, radii.imag, []
    for y in range(-int(down) - 2, int(down) + 3):
        for x in range(-int(across) - 2, int(across) + 3):
            if (far := abs(unit := complex(x / across, y / down))) > 0.3:
                outside = (far - 1) * far / abs(complex(x / across**2, y / down**2))
                if -5 < outside < 1.5:
                    found.append((x, y, outside, phase(unit)))
    return found


def _beads(radii: Point) -> list[Point]:
    """Evenly spaced pixels on a quarter of an ellipse."""
    beads = [complex(radii.real)]
    for step in range(100):
        way = rect(1, step * pi / 200)
        if abs((spot := snapped(complex(way.real * radii.real, way.imag * radii.imag))) - beads[-1]) >= 3:
            beads.append(spot)
    return beads


@lru_cache(maxsize=512)
def arc(radii: Point, state: Shield, leftward: bool, colour: int) -> Stamp:
    """Each state has its own shape as well as its colour: solid, double, dashed, dotted or missing."""
    dots, roomy = [], radii.imag > 9
    beads = _beads(radii)
    for x, y, outside, angle in shell(radii):
        if (along := abs(angle) / (pi / 2)) > (0.88 if roomy else 0.75):
            continue
        line, taper = max(0, 1 - abs(outside) / 1.05) ** 0.7, min(1, 1.7 - along * 1.3)
        if not roomy:
            line = float(abs(outside) < 0.52)
        haze = (1 + outside / 5) ** 2 * 0.28 * (1 - along) if outside < 0 and roomy else 0
        match state:
            case Shield.FULL:
                shade = hot(colour, max(line * taper * 1.1, haze))
            case Shield.REINFORCED:
                inner = max(0, 1 - abs(outside + 2.6) / 0.9) if roomy else 0
                shade = hot(colour, max(min(1, 1.7 - abs(outside) * 1.3) * taper * 1.6, inner * taper, haze))
            case Shield.WEAK:
                dash = any(abs(complex(x, abs(y)) - bead) < 1.9 for bead in beads[::2])
                shade = faded(AMBER, line * 0.9) if dash else 0
            case Shield.UNKNOWN:
                shade = faded(DIM, 0.75) if complex(x, abs(y)) in beads else 0
            case Shield.BARE:
                shade = faded(RED, 0.24 * line * (1 - along))
            case Shield.NONE:
                shade = 0
        if shade:
            dots.append((-x if leftward else x, y, shade))
    return tuple(dots)
