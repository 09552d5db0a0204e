"""What a scene of talk shows: a portrait, a place, or any picture of a ship.

The file of a portrait or a place has a line of colours, such as `s=e0a878`, and then rows of those marks.
"""

from functools import cache
from pathlib import Path

from scenarios.format import pictures

FOLDER = Path(__file__).parents[1] / "bundled" / "sights"


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.txt")))


@cache
def _lines(name: str) -> list[str]:
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def size_of(name: str) -> tuple[int, int]:
    _, *rows = _lines(name)
    return len(rows[0]), len(rows)


@cache
def colours_of(name: str) -> dict[tuple[int, int], int]:
    """Of each pixel that is drawn."""
    legend, *rows = _lines(name)
    colours = {entry[0]: int(entry[2:], 16) for entry in legend.split()}
    return {(x, y): colours[mark] for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}


def read(text: str) -> str:
    """As the state keeps it. Raises `ValueError` as `pictures.read` does."""
    if (name := text.strip().lower()) in names():
        return name
    try:
        return pictures.read(text)
    except ValueError as error:
        hint = "" if "\n" in name else f" The portraits and places are {', '.join(names())}."
        raise ValueError(f"{error}{hint}") from None
