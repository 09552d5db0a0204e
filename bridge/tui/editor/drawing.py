"""A form's page, its help and its file, as lines."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rich.cells import cell_len

from bridge.tui.editor import values
from bridge.tui.editor.completion import Completion
from bridge.tui.editor.form import TYPED_FORMS, Form, plainly
from bridge.tui.editor.layout import Cell, FormRow
from bridge.tui.editor.screen import CURSOR, ERROR, HEADING, LABEL
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Line, Link, Span, pad, scrolled, width_of, wrap, wrapped
from rules.public.words import Refused, printable
from scenarios.format.problems import Where

LABEL_WIDTH = 17
LONGEST_LABEL = 27
VALUE_WIDTH = 18
MOST_OPTIONS = 8


class PageDrawing:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.top = 0
        self.more = ""  # which way there are lines out of view
        self._rows: list[FormRow] = []
        self._errors: object = None
        self._plain: dict[int, list[Line]] = {}  # rows as they look without the cursor
        self._entries: dict[Where, tuple[object, list[Line]]] = {}  # a grid's rows, and what each was drawn from
        self._label_width = LABEL_WIDTH
        self._typed: Span = ""  # it keeps the room for the cell that is typed in

    def paint(self, canvas: Canvas) -> None:
        lines = self.draw(max(canvas.width, 10), max(canvas.height, 1))[: canvas.height]
        for y, line in enumerate(lines):
            canvas.line(0, y, *line, ellipsis=False)
            for index, span in enumerate(line):
                if span is self._typed and self.form.typing:
                    self.form.typing.draw(canvas.part(width_of(*line[:index]), y, width_of(span)))

    def draw(self, width: int, height: int) -> list[Line]:
        form = self.form
        if form.width != width:
            form.width = width
            form.lay_out()
        if self._rows is not form.rows or self._errors != form.errors:
            self._rows, self._errors, self._plain = form.rows, form.errors, {}
            longest = max(cell_len(row.label) + 2 for row in form.rows)
            self._label_width = min(max(longest, LABEL_WIDTH), LONGEST_LABEL, width * 2 // 5)
        here = self._row(form.row, form.cell)
        if form.typing:
            here += self._options(form.typing, min(MOST_OPTIONS, height - 1))
        # Keep a grid's titles in view as the cursor comes up to them, and the next row as it goes down.
        self.top = scrolled(self.top, form.row - min(2, height // 4), form.row + 1, len(form.rows) + height, height)
        self.top = min(self.top, max(0, len(form.rows) - height), form.row)
        while (
            self.top < form.row and sum(map(len, map(self._plain_row, range(self.top, form.row)))) + len(here) > height
        ):
            self.top += 1
        lines = [line for index in range(self.top, form.row) for line in self._plain_row(index)] + here
        index = form.row + 1
        while len(lines) < height and index < len(form.rows):
            lines += self._plain_row(index)
            index += 1
        self.more = "↑" * (self.top > 0) + "↓" * (index < len(form.rows))
        if self.top < form.row and all(row.in_grid for row in form.rows[self.top : self.top + 2]):
            lines[0] = self._plain_row(next(n for n in range(self.top, -1, -1) if form.rows[n].columns))[0]
        return lines

    def _plain_row(self, index: int) -> list[Line]:
        if index not in self._plain:
            self._plain[index] = self._entry_row(index) if self.form.rows[index].in_grid else self._row(index, None)
        return self._plain[index]

    def _entry_row(self, index: int) -> list[Line]:
        """One change leaves the other rows of a long grid as they were."""
        form, row = self.form, self.form.rows[index]
        cells = [(cell.where, cell.width, form.errors and form.errors.get(cell)) for cell in row.cells]
        sheet = repr(form.draft.own(row.entry)), form.draft.inherited(row.entry)
        source = form.width, self._indent(row), cells, sheet
        if self._entries.get(row.entry, (None,))[0] != source:
            self._entries[row.entry] = source, self._row(index, None)
        return self._entries[row.entry][1]

    def _indent(self, row: FormRow) -> int:
        return self._label_width if row.indent is None else row.indent

    def _row(self, index: int, cursor: Cell | None) -> list[Line]:
        form, row = self.form, self.form.rows[index]
        indent = self._indent(row)
        if not row.cells and not row.columns:
            rule = " " + "─" * (form.width - cell_len(row.label) - 1)
            return [[(row.label, HEADING), (rule, "faint")] if row.label else []]
        label = pad(row.label, indent - 1) + " " if indent else ""
        if row.columns:
            return [
                [label, *((pad(title[:3] if span == 3 else title, span) + " ", LABEL) for title, span in row.columns)]
            ]
        line: list[Span] = [Link(label, LABEL, partial(self._click, row.cells[0]))]
        errors = [(cell, plainly(form.errors[cell])) for cell in row.cells if cell in form.errors]
        if not row.in_grid:
            return self._field(line, row.cells[0], cursor, errors[0][1] if errors else "")
        for cell in row.cells:
            if cell == cursor and form.typing and cell_len(form.typing.text) >= cell.width:
                rest = max(cell.width, form.width - width_of(*line))  # over the cells that follow
                line += self._cell(cell, rest, cursor)
                break
            line += [*self._cell(cell, cell.width, cursor), " "]
        if cursor:
            beyond = indent + sum(cell.width + 1 for cell in row.cells[: row.cells.index(cursor) + 1]) - form.width - 1
            while beyond > 0 and len(line) > 2:
                beyond -= width_of(line.pop(1))  # a narrow terminal scrolls the row
        below = [f"! {cell.title}: {text}" for cell, text in errors[:2]]
        return [line, *([(" " * indent + pad(text, form.width - indent), ERROR)] for text in below)]

    def _field(self, line: list[Span], cell: Cell, cursor: Cell | None, error: str) -> list[Line]:
        """With its problem beside it, or else its help."""
        room, indent = self.form.width - width_of(*line), width_of(*line)
        if cell == cursor and self.form.typing:
            return [line + self._cell(cell, room, cursor)]
        width = min(max(VALUE_WIDTH, cell_len(self._text(cell)[0]) + 1), room)
        line += [*self._cell(cell, width, cursor), " "]
        room -= width + 1
        if error and cell_len(error) + 2 > room:
            return [line, *([" " * indent, *each] for each in wrapped(f"! {error}", room + width, ERROR)[:3])]
        if error:
            return [[*line, (f"! {error}", ERROR)]]
        repeated = cell.role == "value" and self.form.draft.shape.at(cell.where[:-1]).form != "table"
        return [[*line, (pad(cell.shape.help, room) if room > 12 and not repeated else "", "dim")]]

    def _text(self, cell: Cell) -> tuple[str, str]:
        """And its ink, which is faint for a value that the file does not give."""
        draft = self.form.draft
        match cell.role:
            case "add":
                return f"+ {cell.title}", "good"
            case "open":
                return "more ›" if cell.width else "open ›", "good"
            case "button":
                return f"▶ {cell.title}", HEADING
            case "id":
                return printable(str(cell.where[-1])), ""
        text = values.displayed(cell.shape, draft.value(cell.where))
        if not cell.shape.one_cell and cell.width and isinstance(lines := draft.value(cell.where), list):
            text = "; ".join(map(values.typed, lines))
        return text or "·", "bold" if draft.own(cell.where) is not None else "dim"

    def _cell(self, cell: Cell, width: int, cursor: Cell | None) -> list[Span]:
        if cell == cursor and self.form.typing:
            self._typed = " " * width, "underline"
            return [self._typed]
        text, ink = self._text(cell)
        ink = CURSOR if cell == cursor else ERROR if cell in self.form.errors else ink
        return [Link(pad(text, width), ink, partial(self._click, cell))]

    def _options(self, typing: Completion, most: int) -> list[Line]:
        form, row = self.form, self.form.rows[self.form.row]
        left = self._indent(row) + sum(cell.width + 1 for cell in row.cells[: row.cells.index(form.cell)])
        ticks = ("□ ", "■ ") if typing.offer.once else ("", "")
        span = min(max((cell_len(ticks[0] + option.value) for option in typing.options), default=0) + 2, form.width)
        left = max(0, min(left - 1, form.width - span - 40 * any(option.note for option in typing.options)))
        chosen, total = typing.chosen or 0, len(typing.options)
        top = scrolled(0, chosen, chosen + 1, total, most)
        return [
            [
                " " * left,
                ("↓" if index == top + most - 1 < total - 1 else "↑" if index == top > 0 else "│", LABEL),
                Link(
                    pad(ticks[option.value in typing.taken] + option.value, span - 1),
                    CURSOR if index == typing.chosen else "",
                    partial(form.choose, index),
                ),
                Link(" " + pad(option.note, form.width - left - span - 1), "dim", partial(form.choose, index)),
            ]
            for index, option in list(enumerate(typing.options))[top : top + most]
        ]

    def _click(self, cell: Cell) -> None:
        form = self.form
        form.notice = ""
        with suppress(Refused):
            form.commit()
            again = form.cell == cell
            # A click picks a cell to type in. Whatever has options, or a screen of its own, opens at once.
            typed_in = cell.role in ("value", "id") and cell.shape.form in TYPED_FORMS
            if form.go_to(cell) and (again or not typed_in or form.suggester.of(cell).options):
                form.enter()


def help_lines(form: Form, width: int) -> list[Line]:
    """About the cursor's cell: what is wrong with it, what it is for, and what it is when nothing is given."""
    cell, draft = form.cell, form.draft
    lines = wrapped(form.notice, width, "warn")
    if problem := form.errors.get(cell):
        lines += wrapped(f"! {plainly(problem)}", width, ERROR)
    facts = ["Its own page has every field." if cell.role == "open" and cell.width else cell.shape.help]
    if cell.role == "value":
        inherited, default = draft.inherited(cell.where), cell.shape.default
        facts += [f"From {span}." for span in [values.bounds(cell.shape)] if span]
        facts += ["Put commas between them."] * (cell.shape.form == "list" and cell.shape.one_cell)
        if inherited is not None:
            facts.append(f"Inherited: {values.displayed(cell.shape, inherited)[:60].rstrip('.')}.")
        elif default not in (None, "", []):
            facts.append(f"Default: {values.displayed(cell.shape, default)}.")
    lines += wrapped(" ".join([f"{printable(cell.title)}:", *facts]), width)
    # What the cell may have had to cut short.
    value = draft.value(cell.where) if cell.role == "value" and cell.shape.form not in ("map", "picture") else None
    for text in map(values.typed, value[:8] if isinstance(value, list) and not cell.shape.one_cell else [value]):
        lines += wrapped(text[:400], width, "dim") * (not cell.shape.one_cell or cell_len(text) > (cell.width or 50))
    return lines


def problem_lines(form: Form, width: int, show: Callable[[int], object]) -> list[Line]:
    lines: list[Line] = []
    for index, problem in enumerate(form.problems[:20]):
        shapes = (form.draft.shape.at(problem.where[: depth + 1]) for depth in range(len(problem.where)))
        place = " › ".join(
            str(step + 1) if isinstance(step, int) else step if shape.title.endswith("Model") else shape.title or step
            for step, shape in zip(problem.where, shapes, strict=True)
        )
        text = plainly(problem) if problem.file else f"{printable(place)}: {plainly(problem)}"
        lines += [[Link(line, ERROR, partial(show, index))] for line in wrap(f"! {text}", width)]
    return lines


def toml_lines(text: str, width: int, height: int) -> list[Line]:
    def ink(line: str) -> str:
        return LABEL if line.startswith("[") else "dim" if line.startswith("# ") else ""

    return [[(pad(printable(line), width), ink(line))] for line in text.split("\n", height)[:height]]
