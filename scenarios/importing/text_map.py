"""A deck from a map that was typed, or from the one deck of a TOML file."""

import re
from textwrap import dedent
from typing import Any

from rules.base.words import Refused, fold
from rules.state.decks import FLOOR, MARKS, WALL
from scenarios.format.fields import key_of, read_map
from scenarios.importing.imported import Imported, deck, named

FENCE = re.compile(r"""```\w*|(map *= *)?("{3}|'{3})""")  # round text that was copied from a chat or a file
INSIDE = re.compile(r"(?<=\S) +(?=\S)")


def _lines(text: str) -> list[str]:
    return [line for line in fold(text).splitlines() if line.strip() and not FENCE.fullmatch(line.strip())]


def is_map(text: str) -> bool:
    """Most of it is marks. The rest are mistakes, which `read` points out."""
    characters = "".join("".join(_lines(text)).split())
    return sum(map(characters.count, MARKS)) * 3 > len(characters) * 2


def read(text: str) -> Imported:
    lines = _lines(text)
    if any("\t" in line.strip() for line in lines):  # drawn in a spreadsheet, a cell to a square
        lines = ["".join(cell.strip() or " " for cell in line.split("\t")) for line in lines]
    rows = [row.rstrip().expandtabs(4) for row in dedent("\n".join(lines)).splitlines()]
    remarks = []
    if not any(row[1::2].strip() for row in rows) and any(len(row) > 1 for row in rows):
        rows = [row[::2] for row in rows]
        remarks.append("The space after each mark was dropped.")
    if not any(FLOOR in row for row in rows) and any(map(INSIDE.search, rows)):
        rows = [INSIDE.sub(lambda found: FLOOR * len(found[0]), row) for row in rows]
        remarks.append(f"It has no {FLOOR} for floor, so the spaces between marks were read as floor.")
    try:
        return deck(read_map("\n".join(row.replace(" ", WALL) for row in rows)).split(), *remarks)
    except ValueError as reason:
        raise Refused(str(reason)) from None


def from_toml(data: dict[str, Any]) -> Imported:
    """A library deck, or a scenario with one deck."""
    table = _respelled(data)
    left_out: list[str] = []
    if isinstance(decks := table.get("decks"), dict) and decks:
        if len(decks) > 1:
            raise Refused(f"it has the decks {named(list(decks))}, and a library entry holds one. Give each a file.")
        ((id, only),) = decks.items()
        left_out = [key for key in table if key != "decks"]
        table = {"name": id} | _respelled(only)
    if not isinstance(table.get("map"), str):
        raise Refused("it has no deck with a map. A scenario needs no import: play it with `bridgewatch play FILE`.")
    imported = read(table["map"])
    imported.data = {key: value for key, value in table.items() if key != "ship"} | imported.data
    if left_out := left_out + [key for key in table if key == "ship"]:
        imported.remarks.append(f"Left out, since only a scenario holds them: {named(left_out)}.")
    return imported


def _respelled(table: object) -> dict[str, Any]:
    return {key_of(key): value for key, value in table.items()} if isinstance(table, dict) else {}
