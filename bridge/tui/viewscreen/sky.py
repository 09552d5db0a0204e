"""What lies behind the ships: a nebula and stars, or the streaks of warp."""

from functools import lru_cache
from math import sin

from bridge.tui.viewscreen.colours import BLUE, DIM, FAINT, SPACE, VIOLET, blend, brightness, faded
from bridge.tui.viewscreen.pixels import Pixels, noise

NEBULAE = ((0x1C1034, 0x08222E), (0x0C1A36, 0x26102A), (0x08222A, 0x141434), (0x28121E, 0x101A32))


@lru_cache(maxsize=8)
def nebula(width: int, height: int, seed: int) -> tuple[tuple[int, ...], ...]:
    """Two drifts of gas in a few flat shades, which keeps the runs of one colour long."""
    first, second = NEBULAE[seed % len(NEBULAE)]
    shades = [blend(SPACE, tint, step / 4) for tint in (first, second) for step in range(5)]
    phase = noise(seed) * 6

    def shade(x: float, y: float) -> int:
        wisps = 0.2 * sin(x * 13 + 2 * sin(y * 7 + phase)) + 0.1 * sin(x * 29 - y * 13 + 2 * sin(x * 11))
        density = sin(x * 4.2 + y * 2.6 + phase + 0.7 * sin(y * 5 - x * 6)) * 0.85 + wisps
        return shades[max(0, min(4, int(abs(density) * 6 - 1.4))) + (5 if density < 0 else 0)]

    return tuple(tuple(shade(x / width, y / height) for x in range(width)) for y in range(height))


@lru_cache(maxsize=8)
def _stars(width: int, height: int, seed: int) -> list[tuple[int, int, float]]:
    count = width * height // 110
    return [(int(noise(seed, n, 1) * width), int(noise(seed, n, 2) * height), noise(n, 3)) for n in range(count)]


def draw_streaks(pixels: Pixels, seed: int, speed: float, travelled: float) -> None:
    """Each streak laps the screen a whole number of times as `travelled` goes from 0 to 1."""
    for x, y, near in _stars(pixels.width, pixels.height, seed)[::2]:
        length, colour = int((6 + near * 22) * speed), BLUE if near > 0.3 else VIOLET
        head = x - round(travelled * pixels.width * (1 + (near > 0.6)))
        shades = [faded(colour, (0.14 + near * 0.22) * part) for part in (1, 0.6, 0.3)]
        pixels.glow(0, (((head + n) % pixels.width, y, shades[3 * n // length]) for n in range(length)))


def draw_stars(pixels: Pixels, seed: int) -> None:
    """Drawn last, as text, which is finer than a pixel, and only where the sky is still empty."""
    for x, y, near in _stars(pixels.width, pixels.height, seed):
        if max(brightness(pixels.rows[y][x]), brightness(pixels.rows[y ^ 1][x])) < 56 and pixels.is_free(x, y // 2, 1):
            pixels.write(x, y // 2, "·" if near > 0.3 else ".", DIM if near > 0.7 else FAINT + 0x0A0A0A)
