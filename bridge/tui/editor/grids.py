"""A map's rows: how they look, and changing them."""

from collections.abc import Iterable
from textwrap import dedent

from rules.public.sheets import FLOOR, MARKS, TERRAINS, WALL, Square
from scenarios.format.fields import LARGEST_MAP

# Each mark's name, how a square of it looks, and its ink.
BRUSHES = {mark: each.name.split("-")[0] for mark, each in TERRAINS.items()}


def rows_of(text: str) -> list[str]:
    """A rectangle of known marks, whatever was typed in the file: floor stands in for an unknown one."""
    rows = [row[:LARGEST_MAP] for line in dedent(text).lower().splitlines() if (row := line.rstrip())][:LARGEST_MAP]
    width = max(map(len, rows))
    rows = [row.ljust(width).replace(" ", WALL) for row in rows]
    if not set("".join(rows)) <= set(MARKS):
        rows = ["".join(mark if mark in MARKS else FLOOR for mark in row) for row in rows]
    return rows


def painted(rows: list[str], squares: Iterable[Square], mark: str) -> list[str]:
    rows = list(rows)
    for x, y in squares:
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return rows


def stroke(start: Square, end: Square) -> list[Square]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [(start[0] + round(across * n / steps), start[1] + round(down * n / steps)) for n in range(steps + 1)]


def outline(one: Square, other: Square) -> list[Square]:
    corners = [one, (one[0], other[1]), other, (other[0], one[1])]
    return [square for index, corner in enumerate(corners) for square in stroke(corners[index - 1], corner)]


def region(rows: list[str], start: Square) -> list[Square]:
    """The squares of one mark that join this one by their sides."""
    mark, found, frontier = rows[start[1]][start[0]], {start}, [start]
    while frontier:
        x, y = frontier.pop()
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            inside = 0 <= near[0] < len(rows[0]) and 0 <= near[1] < len(rows)
            if inside and near not in found and rows[near[1]][near[0]] == mark:
                found.add(near)
                frontier.append(near)
    return list(found)


def resized(rows: list[str], across: int, down: int) -> list[str]:
    """One square larger or smaller, just inside the right or the bottom edge, so that an outer wall stays one."""
    if not 2 <= (len(rows[0]) + across if across else len(rows) + down) <= LARGEST_MAP:
        return rows
    if across:
        return [row[:-1] + row[-2:][0] + row[-1] if across > 0 else row[:-2] + row[-1] for row in rows]
    return [*rows[:-1], rows[-2:][0], rows[-1]] if down > 0 else [*rows[:-2], rows[-1]]
