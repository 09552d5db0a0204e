"""What a form's numbers come to, for the room that a large terminal has to spare."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bridge.tui.deckplan.plan import lines_of_row
from bridge.tui.deckplan.tiles import Pen
from bridge.tui.editor import grids
from bridge.tui.editor.form import Form
from bridge.tui.editor.screen import HEADING, LABEL
from bridge.tui.editor.starters import STATIONS
from bridge.tui.kit.palette import Depth
from bridge.tui.kit.text import Line, Span, gauge, pad
from rules.public.sheets import AFT, FORE, Ship, hostile
from rules.public.words import PLAYERS, Refused, keyword, listed
from scenarios.building.reinforcements import FileLibrary

GAUGE = 12
MOST_CLASSES = 30


def classes() -> list[Ship]:
    """The library's sound ships, to compare with."""
    library, found = FileLibrary(), []
    for name in library.ship_names()[:MOST_CLASSES]:
        with suppress(Refused):
            if ship := library.recruit(name).ship:
                found.append(replace(ship, name=name, side="neutral"))
    return sorted(found, key=lambda ship: ship.max_hull)


def preview(
    form: Form, ships: list[Ship], library: list[Ship], width: int, height: int, depth: Depth
) -> tuple[str, list[Line]]:
    """A title and lines, or no lines if this page has nothing to show."""
    shape = form.draft.shape.at(form.page)
    if "map" in shape.fields and (text := str(form.draft.value((*form.page, "map")) or "")).strip():
        rows, pen = grids.rows_of(text), Pen(1, depth)
        return "Map", [lines_of_row(pen, rows, y, range(width // 2), {})[0] for y in range(min(len(rows), height))]
    if shape.model == "CrewModel":
        return "The columns", _crew(form)
    return "Ships", _ships(ships, library, height) if ships and not form.page else []


def _crew(form: Form) -> list[Line]:
    sheet = form.draft.shape.at(("people", "", "bridge"))
    lines: list[Line] = [[(pad(each.title, 16), LABEL), (each.help, "dim")] for each in sheet.fields.values()]
    people: Any = form.draft.value(("people",))
    posts = (form.draft.value(("people", id, "stations")) for id in people) if isinstance(people, dict) else ()
    held = {keyword(str(station)) for stations in posts if isinstance(stations, list) for station in stations}
    if empty := [station for station in STATIONS if station not in held]:
        return [[(f"Nobody holds {listed(empty, 'or')}.", "warn")], *lines]
    return lines


def _ships(ships: list[Ship], library: list[Ship], height: int) -> list[Line]:
    most = max(max(ship.max_hull, ship.max_shields) for ship in ships)
    lines: list[Line] = [[(f"{'':18}{'Hull':{GAUGE + 6}}{'Shields':{GAUGE + 6}}SR  WR  Fore Aft Torpedoes", LABEL)]]
    lines += [_ship(ship, most) for ship in ships[:height]]
    if len(lines) > height:
        return [*lines[: height - 1], [(f"and {len(ships) - height + 2} more", "dim")]]
    if library and len(lines) + 2 + len(library) <= height:
        lines += [[], [("In the library", HEADING)], *(_ship(ship, most) for ship in library)]
    return lines


def _ship(ship: Ship, most: int) -> Line:
    ink = "good" if ship.side == PLAYERS else "bad" if hostile(PLAYERS, ship.side) else "dim"
    line: list[Span] = [(pad(ship.name, 17) + " ", ink)]
    for points in ship.max_hull, ship.max_shields:
        line += gauge(points, most, GAUGE, ink)
        line.append(f" {points:<5}")
    fore, aft = (sum(bank.arc == arc for bank in ship.banks) for arc in (FORE, AFT))
    return [*line, f"{ship.sr:<4}{ship.wr:<4}{fore:<5}{aft:<4}{ship.torpedoes}"]
