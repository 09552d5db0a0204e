"""Text measured in terminal cells, so that columns line up in any script."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size, split_graphemes

from rules.public.words import printable


class Link(NamedTuple):
    text: str
    ink: str
    click: Callable[[], object]


type Span = str | tuple[str, str] | Link  # text, or text and its ink
type Line = Sequence[Span]


def width_of(*spans: Span) -> int:
    return sum(cell_len(span if isinstance(span, str) else span[0]) for span in spans)


def fit(text: str, width: int) -> str:
    """Cut to a width, with an ellipsis where something was cut."""
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…" if width > 0 else ""


def short_name(name: str, width: int) -> str:
    """A name that is too long loses its first words, since the last ones tell ships of one class apart."""
    words = name.split()
    tails = (" ".join(words[start:]) for start in range(len(words)))
    return next((tail for tail in tails if 3 < cell_len(tail) <= width), fit(name, width))


def pad(text: str, width: int) -> str:
    return set_cell_size(fit(text, width), max(0, width))


def wrap(text: str, width: int) -> list[str]:
    lines = []
    for paragraph in text.splitlines() or [""]:
        line, used = "", 0
        for word in paragraph.split():
            size = cell_len(word)
            for piece in chop_cells(word, max(2, width)) if size > width else (word,):
                size = cell_len(piece) if piece is not word else size
                if line and used + 1 + size > width:
                    lines.append(line)
                    line, used = "", 0
                line, used = (f"{line} {piece}", used + 1 + size) if line else (piece, size)
        lines.append(line)
    return lines


def wrapped(text: str, width: int, ink: str = "") -> list[Line]:
    return [[(line, ink)] for line in wrap(text, width) if line]


def scrolled(top: int, first: int, last: int, total: int, height: int) -> int:
    """The first line to show: as near to `top` as keeps the lines from `first` to `last` in view."""
    return max(0, min(max(top, last + 1 - height), first, total - height))


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """One entry a cell. The second cell of a wide character is empty."""
    text = printable(text)
    found: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        found += [text[start:end], *[""] * (size - 1)] * bool(size)
    return tuple(found)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def pips(filled: int, total: int, full: str = "■", empty: str = "□") -> str:
    return full * filled + empty * (total - filled)


def gauge(value: float, most: float, width: int, ink: str) -> list[Span]:
    """A bar that is empty only at 0, and full only at the maximum."""
    filled = round(width * value / most) if most > 0 else 0
    filled = max(int(value > 0), min(filled, width - (value < most)))
    return [("▆" * filled, ink), ("▁" * (width - filled), "faint")]


def health_ink(value: float, most: float) -> str:
    return "good" if value > most / 2 else "warn" if value > most / 4 else "bad"
