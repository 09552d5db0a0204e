"""Colours as 0xRRGGBB, and the nearest that a poorer terminal has. Space is dark in the light theme too."""

from functools import lru_cache

from bridge.tui.kit.palette import Depth

SPACE, WHITE = 0x060912, 0xFFFFFF
TEXT, DIM, FAINT = 0xE4EAF5, 0x8F9AB2, 0x4A5672
RED, AMBER, GREEN, BLUE, TEAL, VIOLET = 0xFF5252, 0xFFC94D, 0x5FE08A, 0x3FA2FF, 0x3FE8D0, 0xC080FF
FIRE = 0xFF6A1A
_FLAME = (0, 0x8C1408, FIRE, 0xFFD040, WHITE)
_CUBE = (0, 95, 135, 175, 215, 255)


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def pack(red: float, green: float, blue: float) -> int:
    return min(255, int(red)) << 16 | min(255, int(green)) << 8 | min(255, int(blue))


def brightness(colour: int) -> int:
    return max(channels(colour))


def faded(colour: int, share: float) -> int:
    """In sixteenths, so that a glow has few colours and long runs."""
    level = max(0, min(16, int(share * 16 + 0.5)))
    return ((colour & 0xFF00FF) * level >> 4 & 0xFF00FF) | ((colour & 0xFF00) * level >> 4 & 0xFF00)


def blend(start: int, end: int, share: float) -> int:
    share = round(share * 16) / 16
    return faded(start, 1 - share) + faded(end, share)


def hot(colour: int, heat: float) -> int:
    """Black at 0, the colour at 1, and white at 2."""
    if colour == FIRE:
        step = max(0, min(3.99, heat * 2))
        return blend(_FLAME[int(step)], _FLAME[int(step) + 1], step % 1)
    return faded(colour, heat) if heat <= 1 else blend(colour, WHITE, heat - 1)


@lru_cache(maxsize=8192)
def nearest(colour: int, depth: Depth) -> int:
    """Rich's own choice turns dim glows into blots, and tinted hulls grey."""
    if depth is Depth.FULL:
        return colour
    parts, top = channels(colour), brightness(colour)
    if depth is Depth.INDEXED:
        if top < 64:
            return 0 if top < 30 else 0x010101 * (sum(parts) // 30 * 10 + 8)
        return pack(*(min(_CUBE, key=lambda level: abs(level - part)) for part in parts))
    if top < 72:
        return 0
    if top - min(parts) < top * 0.36:
        return 0x555555 if top < 135 else 0xAAAAAA if top < 215 else WHITE
    middle = min(parts) + (top - min(parts)) * 0.48
    lit, unlit = (255, 85) if top > 185 else (170, 0)
    return pack(*(lit if part > middle else unlit for part in parts))
