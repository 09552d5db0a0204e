"""Capitals five pixels high, to be read from across a room."""

import unicodedata
from functools import lru_cache

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import fit

_SHEETS = {
    "ABCDEFGHIJKLMNOPQRS": """
        .##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...# #...# .##. ###. .##. ###. .###
        #..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.## ##..# #..# #..# #..# #..# #...
        #### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.# #.#.# #..# ###. #..# ###. .##.
        #..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...# #..## #..# #... #.#. #.#. ...#
        #..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...# #...# .##. #... .#.# #..# ###.""",
    "TUVWXYZØŁĐÞ -+'.,!?:": """
        ##### #..# #...# #...# #...# #...# #### .###. .#... .###. #... .. ... ... # . . # ##. .
        ..#.. #..# #...# #...# .#.#. .#.#. ...# #..## .#.#. .#..# ###. .. ... .#. # . . # ..# #
        ..#.. #..# #...# #.#.# ..#.. ..#.. .##. #.#.# .##.. ###.# #..# .. ### ### . . . # .#. .
        ..#.. #..# .#.#. ##.## .#.#. ..#.. #... ##..# ##... .#..# ###. .. ... .#. . . # . ... #
        ..#.. .##. ..#.. #...# #...# ..#.. #### .###. .#### .###. #... .. ... ... . # # # .#. .""",
    "0123456789=": """
        ### .#. ### ### #.# ### ### ### ### ### ...
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ###
        #.# .#. ### .## ### ### ### ..# ### ### ...
        #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ###
        ### ### ### ### ..# ### ### ..# ### ### ...""",
}
GLYPHS = {
    letter: rows
    for letters, sheet in _SHEETS.items()
    for letter, rows in zip(letters, zip(*map(str.split, sheet.strip().splitlines()), strict=True), strict=True)
}
SPELLINGS = str.maketrans({"Æ": "AE", "Œ": "OE", "Ð": "Đ", "’": "'", "−": "-", "–": "-"})
# Grave, acute and diaeresis. Any other accent above a letter is a bar.
ACCENTS = {"\u0300": (0, 1), "\u0301": (2, 3), "\u0308": (0, 3)}
ABOVE = 230  # Unicode's combining class


@lru_cache(maxsize=256)
def lettering(text: str, zoom: int = 1) -> tuple[int, frozenset[tuple[int, int]]]:
    """The width, and the pixels that are set. Accents lie outside rows 0 to 4. The width is 0 for other scripts."""
    dots, left, after = set(), 0, 0
    for letter in unicodedata.normalize("NFD", text.upper()).translate(SPELLINGS):
        if place := unicodedata.combining(letter):
            dots |= {(left + x, -2) for x in ACCENTS.get(letter, (1, 2))} if place == ABOVE else {(left + 2, 5)}
        elif rows := GLYPHS.get(letter):
            left, after = after, after + len(rows[0]) + 1
            dots |= {(left + x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
        else:
            return 0, frozenset()
    grain = [(dx, dy) for dx in range(zoom) for dy in range(zoom)]
    return max(0, after - 1) * zoom, frozenset((x * zoom + dx, y * zoom + dy) for x, y in dots for dx, dy in grain)


def draw_banner(canvas: Canvas, text: str, ink: str) -> None:
    """Centred, and as large as fits: 3 rows, 4 with accents, or twice that. Otherwise it is one bold line."""
    for zoom in (2, 1):
        width, dots = lettering(text, zoom)
        top, bottom = min((y for _, y in dots), default=0), max((y for _, y in dots), default=0) + 1
        if 0 < width <= canvas.width and bottom - top <= 2 * canvas.height:
            top -= (2 * canvas.height - bottom + top) // 2
            for row, y in enumerate(range(top, bottom, 2)):
                marks = (" ▀▄█"[((x, y) in dots) + 2 * ((x, y + 1) in dots)] for x in range(width))
                canvas.put((canvas.width - width) // 2, row, "".join(marks), ink)
            return
    canvas.centre((canvas.height - 1) // 2, (fit(text, canvas.width), f"bold {ink}"))
