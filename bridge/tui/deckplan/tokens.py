"""People on a deck. Each wears a tag of two cells, on the colour of their side."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from bridge.tui.deckplan.tiles import DARK, Art, Pen, Tile, blank, drawn, lettered
from bridge.tui.kit.palette import Depth
from bridge.tui.kit.text import cells
from bridge.tui.viewscreen.colours import AMBER, BLUE, DIM, GREEN, RED, WHITE, blend, faded


class Allegiance(Enum):
    """Its colour, the colour of its tag, and the style and the badge that tell it without colours."""

    FRIEND = GREEN, DARK, "bold reverse", ""
    FOE = 0xE03434, WHITE, "bold underline", "◆"
    BYSTANDER = BLUE, DARK, "bold italic", "○"


class Posture(Enum):
    STANDING, DOWN, DEAD, CAPTIVE = "", "+", "†", "⚐"


class Token(NamedTuple):
    tag: str
    allegiance: Allegiance
    posture: Posture = Posture.STANDING
    hurt: int = 0  # levels lost, of the 4 that fell someone
    acting: bool = False
    covered: bool = False
    shaded: bool = False  # every other square, so that the tags of a crowd do not run together


# Head, visor, body, arms and legs; `c` is the cover that they stand behind, if any.
_STANDING = (".hh. .vv. abba cbbc", "..hh.. ..vv.. abbbba abbbba clcclc clcclc")
_HORNED = ("a..a .vv. abba cbbc", ".a..a. .hvvh. abbbba abbbba clcclc clcclc")
_LYING = (".... .... hbbl hbbl", "...... ...... hbbbbl hbbbbl .a.a.. ......")
_HURT = (0, AMBER, AMBER, RED)
_CRATE, _ASH, _SKIN = 0xB88C4C, 0x565C6A, 0xF0D0B0
SOMEONE = Art("@ ", WHITE, {"h": WHITE, "v": _SKIN, "b": DIM, "a": _ASH, "l": _ASH, "c": _ASH}, _STANDING)  # of no side


def _colours(token: Token) -> tuple[int, int]:
    """Of the body, and of the tag on it."""
    body, text, *_ = token.allegiance.value
    if token.posture is Posture.DEAD:
        return faded(_ASH, 0.7), DIM
    if token.posture is Posture.CAPTIVE:
        return 0xD8DCE4, DARK
    if token.posture is Posture.DOWN:
        return faded(body, 0.38), AMBER if token.allegiance is Allegiance.FRIEND else 0xD09090
    if token.acting:
        return blend(body, WHITE, 0.62), DARK
    return faded(body, 0.8) if token.shaded else body, text


def _badge(token: Token) -> str:
    if token.posture is Posture.STANDING:
        return "▾" if token.acting else token.allegiance.value[3]
    friendly = token.allegiance is Allegiance.FRIEND
    return "×" if token.posture is Posture.DOWN and not friendly else token.posture.value


@lru_cache(maxsize=2048)
def person(pen: Pen, token: Token, ground: int) -> Tile:
    (body, text), standing = _colours(token), token.posture is Posture.STANDING
    if pen.depth is Depth.NONE:
        ink = token.allegiance.value[2] if standing else "bold" if token.posture is Posture.DOWN else "dim"
    elif pen.has_shades or standing or token.posture is Posture.CAPTIVE:
        ink = pen.ink(text, body, "bold")
    else:
        ink = pen.ink(RED if _badge(token) == "×" else text, ground)
    if pen.size == 1:
        initial = first if (first := cells(token.tag))[1] else (" ",)
        return lettered(blank(pen, ground), 0, token.tag if standing else _badge(token) + initial[0], ink)
    tile = _figure(pen, token, body, ground) if pen.has_shades else blank(pen, ground)
    if not (standing and pen.has_shades) and (badge := _badge(token)):
        tile = lettered(tile, 0, badge, pen.ink(text if pen.has_shades and not standing else WHITE, ground, "bold"))
    return lettered(tile, pen.middle, token.tag, ink)


def _figure(pen: Pen, token: Token, body: int, ground: int) -> Tile:
    foe = token.allegiance is Allegiance.FOE
    paints = {
        "h": blend(body, WHITE, 0.6) if token.posture is Posture.STANDING else blend(body, WHITE, 0.25),
        "v": _HURT[token.hurt] if token.hurt and not foe else blend(AMBER, body, token.hurt / 4) if foe else _SKIN,
        "b": body,
        "a": faded(body, 0.7),
        "l": _CRATE if token.covered else faded(body, 0.55),
        "c": _CRATE if token.covered else ground,
    }
    upright = token.posture in (Posture.STANDING, Posture.CAPTIVE)
    return drawn(pen, Art("", body, paints, _LYING if not upright else _HORNED if foe else _STANDING), ground)


@lru_cache(maxsize=512)
def last_seen(pen: Pen, tag: str, allegiance: Allegiance, round: int, ground: int) -> Tile:
    """A question mark and the round, where someone was."""
    colour = blend(allegiance.value[0], WHITE, 0.3)
    tile, ink = blank(pen, ground), pen.ink(colour, ground, "italic")
    if pen.size == 1:
        return lettered(tile, 0, f"?{round if round < 10 else '+'}", ink)
    tile = lettered(tile, 0, f"rd{round}"[-4:] if round > 9 else f"rd {round}", pen.ink(DIM, ground))
    return lettered(tile, pen.middle, f"{tag}?", ink)
