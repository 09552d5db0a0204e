"""A crew from a spreadsheet's rows."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from itertools import islice
from typing import Any, NamedTuple

from rules.base.orders import BRIDGE_STATIONS
from rules.base.words import Refused, counted, fold, keyword
from rules.state.world import MOST_PEOPLE
from scenarios.importing import ground_sheet
from scenarios.importing.headings import GRID, NAME, STATIONS, Place, places_of, stations_in
from scenarios.importing.imported import Imported, named
from scenarios.importing.text_map import FENCE
from scenarios.library.naming import slug, unused

DELIMITERS = "\t;,"
ABOVE_THE_HEADER = 20  # rows that are not blank
MOST_COLUMNS = 200
TEXTS = ("name", "player", "weapon")
BLANKS = ("", "-", "–", "—", "n/a")
NUMBER = re.compile(r"(?:\d\d? *\( *(?P<bonus>[+-]\d) *\))|'?(?P<whole>[+-]? ?\d{1,9})(?:[.,]0{1,2})?")
SUMS = re.compile(r"(grand )?totals?|sum|average|avg|mean")


class NoHeader(Refused):
    pass


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    places: Sequence[Place]  # for each column
    rows: list[Row]
    headings: Sequence[str] = ()


def read(text: str, columns: Sequence[Place] = GRID) -> Imported:
    """Rows that have no header are taken to be in these columns."""
    sheet = _sheet(text, columns)
    people: dict[str, Any] = {}
    imported = Imported("crews", {"people": people})
    skipped, strange = [], []
    for row in sheet.rows:
        cells = {place: cell for place, cell in zip(sheet.places, row.cells, strict=False) if place and cell}
        if row.cells == sheet.headings:
            continue
        if _is_remark(row, cells):
            skipped.append(f"{row.line} ({next(filter(None, row.cells))[:30]})")
            continue
        if NAME in sheet.places and NAME not in cells:
            raise Refused(f"line {row.line} has no name. Give it one, or remove the row.")
        if len(people) == MOST_PEOPLE:
            raise Refused(f"a crew is limited to {MOST_PEOPLE} people, and line {row.line} is one more.")
        id = unused(slug(cells.get(NAME, "")[:100]) or "officer", set(map(keyword, people)))
        people[id], imported.lines[id] = _person(cells), row.line
        strange += [f"{word[:30]} (line {row.line})" for word in stations_in(cells.get(STATIONS, ""))[1]]
    if not people:
        raise Refused("there is nobody below the row that names the columns.")
    imported.remarks.append(f"A crew of {counted(len(people), 'person', 'people')}.")
    if not sheet.headings:
        order = [place[-1] for place in sheet.places[: max(len(row.cells) for row in sheet.rows)]]
        imported.remarks.append(f"No row names the columns, so they were read as {named(order)}.")
    for what, words in ("Columns not used", _unused(sheet)), ("Lines not used", skipped), ("Not stations", strange):
        if words:
            imported.remarks.append(f"{what}: {named(words)}.")
    return imported


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if "".join(cells).strip() and not FENCE.fullmatch(cells[0]):
                kept = [" ".join(cell.split()) for cell in cells]
                while not kept[-1]:
                    kept.pop()
                if len(kept) > MOST_COLUMNS:
                    raise Refused(f"line {line} has more than {MOST_COLUMNS} columns, which is the limit.")
                rows.append(Row(line, kept))
            if len(rows) > 5 * MOST_PEOPLE:
                raise Refused(f"it has too many rows: a crew is limited to {MOST_PEOPLE} people.")
            line = reader.line_num + 1
    except csv.Error:
        raise Refused(f"line {line} has a cell that is far too long. Close its quotes.") from None
    return rows


def _sheet(text: str, columns: Sequence[Place]) -> Sheet:
    """The delimiter and the header are those that make the most headings that we know."""
    readings = [_rows(text, delimiter) for delimiter in DELIMITERS]
    headed = [
        Sheet(places, rows[index + 1 :], row.cells)
        for rows in readings
        for index, row in enumerate(islice(rows, ABOVE_THE_HEADER + 1))
        if NAME in (places := places_of(row.cells))
    ]
    if headed:
        return max(headed, key=lambda sheet: len(set(sheet.places) - {()}))
    for rows in readings:
        if _fits(rows, columns):
            return Sheet(columns, rows)
    raise NoHeader("no row names the columns. Put one above the crew, such as Name, Station, DEX, Physical.")


def _fits(rows: list[Row], columns: Sequence[Place]) -> bool:
    """Whether these rows have stations or numbers, and only where the columns do."""
    cells = [(place, cell) for row in rows for place, cell in zip(columns, row.cells, strict=False) if cell]
    numbers = [_number(cell) for place, cell in cells if place[0] == "bridge"]
    posts = [stations_in(cell)[0] for place, cell in cells if place == STATIONS]
    return (any(posts) if posts else bool(numbers)) and not any(isinstance(each, str) for each in numbers)


def _is_remark(row: Row, cells: dict[Place, str]) -> bool:
    """A total, a note, or anything else that is nobody."""
    name = fold(cells.get(NAME, ""))
    return not cells or bool(SUMS.fullmatch(name.rstrip(":"))) or row.cells[0].startswith("# ")


def _unused(sheet: Sheet) -> list[str]:
    """By its heading, or else by its number if anything is in it."""
    filled = {column for row in sheet.rows for column, cell in enumerate(row.cells) if cell}
    headings = {column: heading for column, heading in enumerate(sheet.headings) if heading}
    used = {column for column, place in enumerate(sheet.places) if place}
    return [headings.get(column, f"column {column + 1}") for column in sorted((filled | headings.keys()) - used)]


def _number(cell: str) -> int | str | None:
    """Text that is no number is kept, for the checks to explain."""
    text = fold(cell).replace("−", "-")
    if text in BLANKS:
        return None
    found = NUMBER.fullmatch(text.replace("–", "-"))
    return int((found["bonus"] or found["whole"]).replace(" ", "")) if found else cell


def _person(cells: dict[Place, str]) -> dict[str, Any]:
    person: dict[str, Any] = {}
    for place, cell in sorted(cells.items(), key=lambda pair: pair[0] != NAME):
        if place == STATIONS:
            _give(person, place, stations_in(cell)[0] or None)
        else:
            _give(person, place, cell if place[-1] in TEXTS else _number(cell))
    return person


def staffing_remarks(posted: Sequence[str], held: Collection[str]) -> list[str]:
    """`posted` are the names of those who came with no station, and `held` the stations that the crew has."""
    unfilled = [station.value for station in BRIDGE_STATIONS if station not in held]
    facts = ("Given a post, for want of a station", posted), ("Stations unfilled", unfilled)
    return [f"{what}: {named(list(words))}." for what, words in facts if words]


def add_ground_sheet(person: dict[str, Any]) -> None:
    """Fills in whatever the spreadsheet did not give."""
    for place, value in ground_sheet.suggested(person.get("bridge", {})).items():
        _give(person, ("ground", *place), value)
    _give(person, ("ground", "weapon"), ground_sheet.SIDEARM)


def _give(table: dict[str, Any], place: Place, value: object) -> None:
    if value is not None:
        for key in place[:-1]:
            table = table.setdefault(key, {})
        table.setdefault(place[-1], value)
