"""The art for each kind of square, and for what is fixed to it."""

from collections.abc import Sequence
from functools import lru_cache

from bridge.tui.deckplan.tiles import DARK, REMEMBERED, Art, Pen, Tile, blank, drawn, lettered
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen.colours import AMBER, BLUE, GREEN, TEAL, VIOLET, WHITE, blend, faded
from rules.public.sheets import CHARTED, SOLID, TERRAINS, UNSEEN

DECK, STEEL, FACE = 0x222C40, 0x8494B8, 0x414D6B
_WALL = {"t": STEEL, "e": 0xB4C2E0, "f": FACE, "s": 0x2E3850, "l": 0x7FD4F0}
_DOOR = {"f": FACE, "d": 0xE0A838, "s": 0x7A5618, "l": GREEN}

WALL_TOP = Art("  ", STEEL, plain="▓▓", fills=True, ground=STEEL)
WALL_FACE = Art(
    "▀▀", STEEL, _WALL, ("tttt eeee ffff ssss", "tttttt tttttt eeeeee ffffff ffffff ssssss"), "▓▓", True, FACE
)
WALL_LAMP = Art(
    "▀▀", STEEL, _WALL, ("tttt eeee fllf ssss", "tttttt tttttt eeeeee ffllff ffffff ssssss"), "▓▓", True, FACE
)
REMEMBERED_WALL = Art("░░", 0xAAAAAA, fills=True)
HULL = Art("  ", FACE, fills=True, ground=0x0C101C)  # wall that borders on nothing but wall
_SHUT = ("sdds sdds sdds sdds", ".sdds. .sdds. .slls. .slls. .sdds. .sdds.")
_LOCKED = ("sdds sdls slds sdds", ".sdds. .sdls. .slds. .sdls. .slds. .sdds.")
_AJAR = (".dd. .... .... .dd.", ".sdds. ...... ...... ...... ...... .sdds.")
_BARRED = _DOOR | {"d": 0xD83C3C, "s": 0x701C1C, "l": 0xFFD8A0}
# In a wall that runs up and down. Each has a glyph for a wall that runs across.
_DOORS = {
    "closed": (Art("▐▌", AMBER, _DOOR, _SHUT), "━━"),
    "locked": (Art("╠╣", WHITE, _BARRED, _LOCKED, ground=0xB02828), "╠╣"),
    "open": (Art("╎╎", AMBER, _DOOR, _AJAR), "╴╶"),
}
DOOR_ART = {state: (art, art.turned(across)) for state, (art, across) in _DOORS.items()}
CRATE = Art(
    "▄▖", 0xD8A860, {"t": 0xD8B070, "f": 0x96703C, "s": 0x5C4424},
    (".... ttt. fsf. sss.", "...... .tttt. .tttt. .fssf. .ffff. .ssss."),
)  # fmt: skip
PIT = Art("~ ", 0x6A5AC0, fills=True, ground=0x0A0618)
PLATFORM = Art(
    "()", TEAL, {"r": 0x28B0A8, "c": 0x145058, "w": 0xC0FFF4},
    (".cc. crrc crrc .cc.", "..rr.. .rccr. rcwwcr rcwwcr .rccr. ..rr.."),
)  # fmt: skip
CONSOLE = Art(
    "▣ ", 0x7FE4FF, {"s": BLUE, "w": 0xC8F0FF, "f": FACE, "k": AMBER, "g": GREEN},
    ("swss ssss fkgf .ff.", "ffffff fwwssf fssssf ffffff fkfggf .f..f."), ground=0x14507C,
)  # fmt: skip
GENERATOR = Art(
    "Φ ", 0xE8CCFF, {"r": VIOLET, "c": WHITE, "f": FACE, "d": 0x6838A0},
    ("fddf drcd dcrd fddf", "f.dd.f .drrd. drccrd drccrd .drrd. f.dd.f"), ground=0x502888,
)  # fmt: skip
THING = Art("✦ ", AMBER, {"g": AMBER, "w": WHITE}, (".... .wg. .gg. ....", "...... ...... ..wg.. .gggg. ..gg.. ......"))
OUTLINE = Art("░░", 0x9C8858, fills=True)  # of an area
_BY_NAME = {"cover": CRATE, "gap": PIT, "pad": PLATFORM}
LAMPS = 4  # squares apart


def _art_at(above: str, row: str, below: str, x: int) -> Art | None:
    terrain = CHARTED[row[x]]
    if terrain.door:
        across = x > 0 and row[x - 1] in SOLID and row[x + 1 : x + 2] in SOLID
        return DOOR_ART[terrain.door][across]
    if not terrain.solid:
        return _BY_NAME.get(terrain.name)
    around = "".join(each[max(0, x - 1) : x + 2] for each in (above, row, below))
    if all(mark in TERRAINS and TERRAINS[mark].solid and not TERRAINS[mark].door for mark in around):
        return HULL
    if below and below[x] in SOLID:
        return WALL_TOP
    return WALL_LAMP if below and x % LAMPS == 2 else WALL_FACE


def ground_for(pen: Pen, lit: bool, tint: int = 0, share: float = 0.2) -> int:
    if not pen.has_shades:
        return 0
    if pen.depth is Depth.INDEXED:  # its only dark colours are pure ones and greys
        return faded(tint, 0.35) if tint else 0x3A3A3A if lit else 0x1E1E1E
    return blend(DECK, tint, share) if tint else DECK if lit else faded(DECK, REMEMBERED)


@lru_cache(maxsize=1024)
def floor(pen: Pen, ground: int, lit: bool) -> Tile:
    """Its plates are ruled in one ink, so that a row of them is quick to send."""
    if not pen.has_shades:
        return drawn(pen, _DOT, ground, lit)
    if pen.size == 1:
        return lettered(blank(pen, ground), 0, "· ", pen.ink(blend(ground, STEEL, 0.45 if lit else 0.2), ground))
    seam = faded(ground, 0.62)
    tile = blank(pen, ground, seam)
    for row in range(pen.size):
        tile = lettered(tile, row, "▏" + ("▁" if row == pen.size - 1 else " ") * (2 * pen.size - 1), tile.inks[0][0])
    return tile


_DOT = Art("· ", 0xB0B0B0)


def scenery(pen: Pen, art: Art | None, lit: bool, ground: int) -> Tile:
    if art is None:
        return floor(pen, ground, lit)
    if art in (WALL_TOP, WALL_FACE, WALL_LAMP) and not lit and not pen.has_shades:
        return drawn(pen, REMEMBERED_WALL, ground)
    return drawn(pen, art, ground, lit)


UNEXPLORED = Art("  ", DARK, ground=DARK)


@lru_cache(maxsize=1024)
def _art_of_row(above: str, row: str, below: str) -> tuple[Art | None, ...]:
    return tuple(UNEXPLORED if mark == UNSEEN else _art_at(above, row, below, x) for x, mark in enumerate(row))


def art_of_row(rows: Sequence[str], y: int) -> tuple[Art | None, ...]:
    """None for bare floor. A wall shows its face to the square below it, and a door lies along its wall."""
    return _art_of_row(rows[y - 1] if y else "", rows[y], rows[y + 1] if y + 1 < len(rows) else "")
