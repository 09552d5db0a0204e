"""A form as keys work it: the page, the cursor, the cell being typed in, and the problems beside each cell."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from bridge.tui.editor import entries, values
from bridge.tui.editor.completion import Completion
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import Cell, FormRow, keys_of, page_rows
from bridge.tui.editor.suggestions import Suggester
from bridge.tui.editor.tree import Data
from bridge.tui.kit.keys import Key, Shortcut, family, obey
from bridge.tui.kit.text import sentence
from rules.public.words import Refused, keyword, printable
from scenarios.format.fields import key_of
from scenarios.format.problems import Problem, Where

ROWS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
TYPED_FORMS = ("text", "number", "dice", "list")
OWN_SCREEN = ("prose", "map", "square", "picture")
FILE_ADVICE = re.compile(r'^is missing\. Add a line such as \w+ = \[?"*(.*?)"*\]?(?:, or one for .*)?\.$')


def plainly(problem: Problem) -> str:
    """A problem's message, for someone who is not looking at the file."""
    if problem.file:
        return str(problem)
    message = printable(FILE_ADVICE.sub(r"is needed. For example: \1", problem.message))
    return f"This {message}" if message.startswith("is ") else sentence(message)


def _spelled(where: Where) -> Where:
    return tuple(key_of(step) if isinstance(step, str) else step for step in where)


class Form:
    """`wanted` is a cell that needs a screen of its own, such as a map, or a button that was pressed."""

    def __init__(self, draft: Draft, buttons: tuple[Cell, ...] = ()) -> None:
        self.draft, self.buttons, self.suggester = draft, buttons, Suggester(draft)
        self.page: Where = ()
        self.width = 76
        self.row = self.column = 0
        self.typing: Completion | None = None
        self.wanted: Cell | None = None
        self.notice = ""
        self.problems: list[Problem] = []
        self.errors: dict[Cell, Problem] = {}
        self.rows: list[FormRow] = []
        self._opened_with = ""
        self.lay_out()

    @property
    def cell(self) -> Cell:
        cells = self.rows[self.row].cells
        return cells[min(self.column, len(cells) - 1)]

    @property
    def in_grid(self) -> bool:
        return self.rows[self.row].in_grid

    def lay_out(self, to: Cell | None = None) -> None:
        """After any change. The cursor stays on its cell, or as near as there is one."""
        to = to or (self.cell if self.rows else None)
        while self.page and len(self.page) > 1 and self.draft.value(self.page) is None:
            self.page = ()
        self.rows = page_rows(self.draft, self.page, self.width)
        self.rows += [FormRow("", [button]) for button in self.buttons if not self.page]
        if not (to and self.go_to(to)):
            self.typing = None
            self.row = min(self._stops(), key=lambda index: (abs(index - self.row), -index))
        self.show(self.problems)

    def _stops(self) -> list[int]:
        return [index for index, row in enumerate(self.rows) if row.cells]

    def go_to(self, cell: Cell) -> bool:
        for index, row in enumerate(self.rows):
            if cell in row.cells:
                self.row = index
                self.column = row.cells.index(cell) if len(row.cells) > 1 else self.column
                return True
        return False

    def show(self, problems: list[Problem]) -> None:
        self.problems, self.errors = problems, {}
        if own := [problem for problem in problems if not problem.file]:
            cells = self._cells_by_place()
            for problem in own:
                if cell := _nearest(cells, problem.where):
                    self.errors.setdefault(cell, problem)

    def _cells_by_place(self) -> dict[Where, Cell]:
        return {_spelled(cell.where): cell for row in self.rows for cell in row.cells if cell.role != "id"}

    def reveal(self, where: Where) -> None:
        """Turn to the page that shows this place, and put the cursor on it."""
        self.typing = None
        if _spelled(where[: len(self.page)]) != _spelled(self.page) or len(where) == len(self.page):
            self._turn(())
        while cell := _nearest(self._cells_by_place(), where):
            self.go_to(cell)
            if len(where) == len(cell.where) or not (cell.role == "open" or _sums_up_lines(cell)):
                return
            self._turn(self.rows[self.row].entry if cell.role == "value" else cell.where)

    def next_problem(self) -> None:
        own = [problem for problem in self.problems if not problem.file]
        here = self.errors.get(self.cell)
        if own:
            self.reveal(own[(own.index(here) + 1) % len(own) if here else 0].where)
        else:
            self.notice = str(self.problems[0]) if self.problems else "There are no problems."

    def _turn(self, page: Where, to: Cell | None = None) -> None:
        self.page, self.rows, self.row, self.column = page, [], 0, 0
        self.lay_out(to)

    def back(self) -> bool:
        """Whether there was something to go back from, short of leaving."""
        if self.typing:
            self.typing = None
        elif self.page:
            above = (self.page[:depth] for depth in range(len(self.page) - 1, 1, -1))
            parent = next((each for each in above if self.draft.shape.at(each[:-1]).form == "entries"), ())
            self._turn(parent, Cell(self.page, "open"))
        else:
            return False
        return True

    def press(self, key: Key) -> None:
        """Text goes to the cell, and any other key to `shortcuts`."""
        self.notice = ""
        try:
            if key.name == "space" and self.in_grid and self.cell.shape.form == "number":
                self._leave_for(self._step, 1)
            elif self.typing and self.typing.press(key):
                return
            elif not obey(self.shortcuts(), key) and key.text:
                self.enter_text(key.text)
        except Refused as reason:
            self.notice = str(reason)

    def shortcuts(self) -> list[Shortcut]:
        typing, entry = self.typing, self.rows[self.row].entry
        keys = [
            Shortcut("enter" if typing else "enter space", self.enter, self._enter_does()),
            *family({"tab": 1, "shift+tab": -1}, self._tab, hint="next" if typing or self.in_grid else ""),
            *family(ROWS, partial(self._leave_for, self._move)),
            Shortcut("ctrl+z", self.undo, "" if typing else "undo", "Undo", spare=True),
            Shortcut("ctrl+y", partial(self.undo, redo=True), help="Redo"),
        ]
        if typing:
            return keys
        keys += family({"home": -len(self.rows), "end": len(self.rows)}, self._move)
        keys += family({"left": -1, "right": 1}, self._along if self.in_grid else self._nudge)
        if self.cell.role == "value":
            keys.append(Shortcut("delete backspace", partial(self.put, self.cell.where, None), "reset", spare=True))
        if entry:
            keys.append(Shortcut("ctrl+x delete", partial(self._remove, entry), "remove", "Remove this row"))
            keys.append(Shortcut("ctrl+d", partial(self._duplicate, entry), "copy", "Copy this row", spare=True))
        return keys

    def _enter_does(self) -> str:
        typing, cell = self.typing, self.cell
        if typing:
            return (
                "take it"
                if typing.chosen is not None
                else "next row"
                if self.in_grid and not typing.options
                else "done"
            )
        if cell.role == "value" and cell.shape.form in TYPED_FORMS:
            return "choose" if self.suggester.of(cell).options else "or type to change"
        return {"add": "add", "open": "open", "button": "go"}.get(cell.role, "change")

    def enter(self) -> None:
        typing = self.typing
        if typing is None:
            self.activate()
        elif typing.chosen is not None and self._stays_open(typing):
            typing.take()
        elif typing.offer.options or not self.in_grid or self._adding:
            self._tab(1)
        else:
            self.commit()
            self.column = 0
            self._move(1)

    @property
    def _adding(self) -> bool:
        return bool(self.typing and self.cell.role == "add" and self.typing.result.strip())

    def _tab(self, by: int) -> None:
        """Adding an entry puts the cursor in it."""
        self._leave_for(self._step, 0 if self._adding and by > 0 else by)

    def _leave_for(self, go: Callable[[int], None], by: int) -> None:
        self.commit()
        go(by)

    def _stays_open(self, typing: Completion) -> bool:
        """An example is there to be changed, and a value that was picked with the arrows may be one of several."""
        return typing.offer.examples or (typing.several and not typing.text.rpartition(",")[2].strip())

    def _along(self, by: int) -> None:
        cells = self.rows[self.row].cells
        self.column = max(0, min(cells.index(self.cell) + by, len(cells) - 1))

    def _remove(self, entry: Where) -> None:
        entries.remove(self.draft, entry)
        self.lay_out()

    def _duplicate(self, entry: Where) -> None:
        place = entries.duplicate(self.draft, entry)
        self.lay_out(Cell((*place, *self.cell.where[len(place) :]), self.cell.role))

    def _move(self, by: int) -> None:
        stops, was_grid = self._stops(), self.in_grid
        self.row = stops[max(0, min(stops.index(self.row) + by, len(stops) - 1))]
        self.column *= was_grid

    def _step(self, by: int) -> None:
        """To the next cell as one reads."""
        column = self.rows[self.row].cells.index(self.cell) + by
        if not 0 <= column < len(self.rows[self.row].cells):
            stops = self._stops()
            self.row = stops[(stops.index(self.row) + by) % len(stops)]
            column = 0 if by > 0 else len(self.rows[self.row].cells) - 1
        self.column = column

    def _nudge(self, by: int) -> None:
        cell = self.cell
        if cell.role != "value":
            return
        shape, value, offer = cell.shape, self.draft.value(cell.where), self.suggester.of(cell)
        if shape.form == "flag":
            self.put(cell.where, value is not True)
        elif shape.form == "number" and shape.low is not None and shape.high is not None:
            self.put(cell.where, max(shape.low, min((value if type(value) is int else 0) + by, shape.high)))
        elif shape.form == "text" and offer.options and not offer.examples:
            words = [keyword(option.value) for option in offer.options]
            now = words.index(keyword(str(value))) if keyword(str(value)) in words else -(by > 0)
            self.put(cell.where, offer.options[(now + by) % len(words)].value)

    def activate(self) -> None:
        cell = self.cell
        if cell.role == "open":
            self._turn(cell.where)
        elif cell.role == "button" or (cell.role == "value" and cell.shape.form in OWN_SCREEN):
            self.wanted = cell
        elif cell.role == "value" and cell.shape.form == "flag":
            self.put(cell.where, self.draft.value(cell.where) is not True)
        elif cell.role == "value" and not cell.shape.one_cell:
            self._open_collection(cell)
        else:
            self.start_typing()

    def _open_collection(self, cell: Cell) -> None:
        if not cell.width:
            raise Refused("This is not what belongs here. Del clears it.")
        self.reveal((*cell.where, 0))

    def start_typing(self, fresh: bool = False) -> Completion:
        cell = self.cell
        value = {"value": self.draft.value(cell.where), "id": cell.where[-1]}.get(cell.role)
        self._opened_with = "" if fresh else values.typed(value)
        first = next(iter(cell.shape.item.fields.values()), cell.shape) if cell.role == "add" else cell.shape
        several = first.form == "list" and first.one_cell
        self.typing = Completion(self._opened_with, self.suggester.of(cell), several, fresh)
        return self.typing

    def enter_text(self, text: str) -> None:
        """Typing on a cell replaces its value, as in a spreadsheet."""
        cell = self.cell
        form = cell.shape.form if cell.role == "value" else ""
        if self.typing:
            self.typing.insert(text)
        elif form == "prose" and self.draft.value(cell.where):
            self.wanted = cell
        elif _sums_up_lines(cell):
            # One line is replaced like any value. Several are too much to lose to a key, so it adds another.
            count = len(keys_of(self.draft, cell.where))
            self.reveal((*cell.where, count if count > 1 else 0))
            self.enter_text(text)
        elif cell.role in ("add", "id") or (form and form != "map" and cell.shape.one_cell):
            self.start_typing(fresh=True).insert(text)

    def choose(self, index: int) -> None:
        """An option was clicked."""
        if self.typing and index < len(self.typing.options):
            self.typing.chosen = index
            self.enter()

    def _typed_in(self, text: str) -> tuple[Cell, Data]:
        """The data with this text in the cursor's cell, and where the cursor then belongs."""
        cell, draft, text = self.cell, self.draft, text.strip()
        if self._opened_with.strip() == (text.removesuffix(",") if cell.shape.form == "list" else text):
            return cell, draft.data
        if cell.role == "add":
            return cell, entries.add(draft, cell.where, text)[1]
        if cell.role == "id":
            return Cell((*cell.where[:-1], text), "id"), entries.renamed(draft, draft.data, cell.where, text)
        value: Any = values.read(cell.shape, text)
        blankable = cell.shape.form == "list" or cell.shape.default == ""
        if value in ("", []) and not (blankable and draft.inherited(cell.where)):
            value = None
        data, entry = draft.with_value(cell.where, value), cell.where[:-1]
        if cell.where[-1] == "name" and entry and (id := entries.id_for_name(draft, entry, text)):
            return Cell((*entry[:-1], id, "name")), entries.renamed(draft, data, entry, id)
        return cell, data

    @property
    def latest(self) -> Data:
        """The data, with what is still being typed."""
        with suppress(Refused):
            if self.typing:
                return self._typed_in(self.typing.result)[1]
        return self.draft.data

    def commit(self) -> None:
        """Raises `Refused`, and goes on typing, for an id that cannot be."""
        if not self.typing:
            return
        was, text = self.cell, self.typing.result.strip()
        added = entries.add(self.draft, was.where, text)[0] if was.role == "add" and text else ()
        cell, data = self._typed_in(text)
        self.typing = None
        self.draft.change(data, added or cell.where)
        if len(self.page) > 1:
            self.page = cell.where[: len(self.page)]
        self.lay_out(cell)
        # Banks and lines come several at a time. Anything else has more to fill in.
        if added and was.shape.item.model not in ("", "BankModel"):
            self.row = next((n for n, row in enumerate(self.rows) if row.entry == added), self.row)
            self.column = int(was.shape.form == "list" or self.draft.kind == "crews")

    def put(self, where: Where, value: Any) -> None:
        self.draft.put(where, value)
        self.lay_out()

    def undo(self, redo: bool = False) -> None:
        if self.typing:
            self.typing = None
        elif (where := self.draft.undo(redo)) is None:
            self.notice = f"There is nothing to {'redo' if redo else 'undo'}."
        else:
            self.lay_out()
            self.reveal(where)


def _sums_up_lines(cell: Cell) -> bool:
    """Whether it is a grid's cell for a list, such as conditions, that has a row for each line on the entry's page."""
    return cell.role == "value" and bool(cell.width) and not cell.shape.one_cell


def _nearest(cells: dict[Where, Cell], where: Where) -> Cell | None:
    where = _spelled(where)
    return next((cells[where[:depth]] for depth in range(len(where), 0, -1) if where[:depth] in cells), None)
