"""Light that beats are made of. An effect's `age` runs from 0 to 1, and it draws nothing outside that."""

from cmath import phase, rect
from math import pi, tau

from bridge.tui.viewscreen.colours import AMBER, FIRE, SPACE, faded, hot
from bridge.tui.viewscreen.labels import place
from bridge.tui.viewscreen.layout import Pose
from bridge.tui.viewscreen.lettering import lettering
from bridge.tui.viewscreen.pixels import Pixels, Point, noise
from bridge.tui.viewscreen.sprites import ball, shell


def within(progress: float, start: float, end: float) -> float:
    return max(0.0, min(1.0, (progress - start) / (end - start)))


def ease(age: float) -> float:
    return age * age * (3 - 2 * age)


def swell(age: float) -> float:
    """One quick rise and one slow fall, so that nothing flickers."""
    return min(age / 0.15, (1 - age) / 0.85 * 1.3, 1)


def beam(pixels: Pixels, start: Point, end: Point, colour: int, girth: float, heat: float = 1.9) -> None:
    way = end - start
    if abs(way) < 1:
        return
    steep = abs(way.imag) > abs(way.real)
    if steep:
        start, way = complex(start.imag, start.real), complex(way.imag, way.real)
    shades = [hot(colour, heat * (1 - n / 8) ** 1.8) for n in range(8)]
    first, last = sorted((round(start.real), round(start.real + way.real)))
    dots = []
    for along in range(first, last + 1):
        middle = start.imag + (along - start.real) * way.imag / way.real
        for across in range(int(middle - girth), int(middle + girth) + 2):
            if (off := int(abs(across - middle) / girth * 8)) < 8:
                dots.append((across, along, shades[off]) if steep else (along, across, shades[off]))
    pixels.glow(0, dots)


def ring(pixels: Pixels, at: Point, radius: float, colour: int, aim: float = 0, spread: float = pi) -> None:
    steps = int(radius * spread * 1.3) + 1
    spots = (rect(radius, aim + spread * n / steps) for n in range(-steps, steps + 1))
    pixels.glow(at, {(round(spot.real), round(spot.imag), colour) for spot in spots})


def sparks(pixels: Pixels, at: Point, reach: float, colour: int, age: float, count: int = 16) -> None:
    if 0 < age < 1:
        for n in range(count):
            way = rect(reach * (0.35 + noise(n, 1)) * age**0.6, noise(n, 2) * tau)
            pixels.glow(at + way, [(0, 0, hot(colour, 2 * (1 - age)))])
            pixels.glow(at + way * 0.88, [(0, 0, faded(colour, 0.7 * (1 - age)))])


def blast(pixels: Pixels, at: Point, radius: float, age: float, colour: int = FIRE) -> None:
    if 0 < age < 1:
        reach = round(max(2, radius * (0.4 + 0.6 * age**0.5)))
        pixels.glow(at, ball(reach, colour, round(swell(age) * (1.25 - age) * 9) / 4, ragged=True))
        sparks(pixels, at, radius * 1.7, AMBER, age, int(radius * 2))


def flare(pixels: Pixels, pose: Pose, toward: Point, colour: int, age: float) -> None:
    """A shield lights where it is struck, and a ripple runs round it."""
    if 0 < age < 1:
        way, strength, dots = toward - pose.at, swell(age), []
        struck = phase(complex(way.real / pose.radii.real, way.imag / pose.radii.imag))
        for x, y, outside, angle in shell(pose.radii):
            if (apart := abs((angle - struck + pi) % tau - pi)) < 1.5:
                heat = max(0, 1.9 - apart * 1.5) + max(0, 0.9 - 4 * abs(apart - age * 1.6))
                depth = (1 + outside / 5) ** 2.5 if outside < 0 else 1 - outside / 1.5
                dots.append((x, y, hot(colour, round(heat * depth * strength * 6) / 6)))
        pixels.glow(pose.at, dots)


def _plate(pixels: Pixels, centre: float, top: int, text: str, colour: int, zoom: int = 1) -> bool:
    """Large letters on a dark plate, which starts at a row, if they fit."""
    (width, dots), rows = lettering(text, zoom), range(top, top + (5 * zoom + 3) // 2)
    left = max(0, min(pixels.width - width - 2, round(centre - width / 2 - 1)))
    if not 0 < width < pixels.width * 0.6 or not all(pixels.is_free(left, row, width + 2) for row in rows):
        return False
    for row in rows:
        pixels.reserve(left, row, width + 2)
    pixels.cover(complex(left, 2 * top), ((x, y, SPACE) for x in range(width + 2) for y in range(5 * zoom + 2)))
    pixels.cover(complex(left + 1, 2 * top + 1), ((x, y, hot(colour, 1.5 - y / zoom / 8)) for x, y in dots))
    return True


def callout(pixels: Pixels, pose: Pose, text: str, colour: int, age: float) -> None:
    if text and 0 < age < 1:
        row = max(0, int(pose.at.imag - pose.radii.imag) // 2)
        large = pixels.height >= 28 and pose.radii.imag > 9
        if not (large and _plate(pixels, pose.at.real, max(0, row - 2), text, colour)):
            place(pixels, pose.at.real, (row, row + 1, row + 2), (f" {text} ", colour, True))


def number(pixels: Pixels, at: Point, amount: int, what: str, colour: int, age: float) -> None:
    """A loss or a gain that rises from a point, in large figures where there is room."""
    if not amount or not 0 < age < 1:
        return
    text, zoom, unrisen = f"{amount:+}".replace("-", "−"), 1 + (pixels.height > 48), round(3 * (1 - age) ** 4)
    top = max(0, int(at.imag) // 2 - 6 * zoom - 2) + unrisen
    if pixels.height >= 28 and _plate(pixels, at.real, top, text, colour, zoom):
        place(pixels, at.real, (top + (5 * zoom + 3) // 2,), (f" {what} ", colour, True))
    else:
        row = max(0, int(at.imag) // 2 - 4) + unrisen
        place(pixels, at.real, (row, row + 1, row + 2), (f" {text} {what} ", colour, True))
