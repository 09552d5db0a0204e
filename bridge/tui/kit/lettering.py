"""Capitals three rows high, for the title and the debrief."""

from bridge.tui.kit.canvas import Canvas

LETTERS = {
    "A": ("┏━┓", "┣━┫", "╹ ╹"), "B": ("┏┓ ", "┣┻┓", "┗━┛"), "C": ("┏━╸", "┃  ", "┗━╸"), "D": ("╺┳┓", " ┃┃", "╺┻┛"),
    "E": ("┏━╸", "┣━ ", "┗━╸"), "F": ("┏━╸", "┣━ ", "╹  "), "G": ("┏━╸", "┃╺┓", "┗━┛"), "H": ("╻ ╻", "┣━┫", "╹ ╹"),
    "I": ("╻", "┃", "╹"), "O": ("┏━┓", "┃ ┃", "┗━┛"), "R": ("┏━┓", "┣┳┛", "╹┗╸"), "T": ("╺┳╸", " ┃ ", " ╹ "),
    "V": ("╻ ╻", "┃┏┛", "┗┛ "), "W": ("╻ ╻", "┃╻┃", "┗┻┛"), "Y": ("╻ ╻", "┗┳┛", " ╹ "),
}  # fmt: skip


def draw_lettering(canvas: Canvas, word: str, ink: str) -> None:
    for row in range(3):
        canvas.centre(row, (" ".join(LETTERS[letter][row] for letter in word), f"bold {ink}"))
