"""Drawing a deck's map, and picking a square on one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter

from textual import events
from textual.geometry import Region

from bridge.tui.editor import grids
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.entries import BLANK_MAP
from bridge.tui.editor.grids import LOOKS
from bridge.tui.editor.layout import Cell, keys_of
from bridge.tui.editor.screen import (
    CURSOR,
    HEADING,
    LABEL,
    SHORT,
    EditingScreen,
    Hint,
    Line,
    Span,
    draw,
    scrolled,
    wrapped,
)
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.surface import Key
from rules.base.words import fold, printable
from rules.mechanics.geometry import written
from rules.state.decks import FLOOR, WALL, Square
from scenarios.fields import read_square, square_of
from scenarios.problems import Where

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
RESIZES = {"[": (-1, 0), "]": (1, 0), "-": (0, -1), "=": (0, 1), "+": (0, 1)}


def map_screen(draft: Draft, cell: Cell, keep: Callable[[], None]) -> MapScreen | None:
    """None for a square that is on no deck yet."""
    deck: Where | None = cell.where[:-1]
    if cell.shape.form == "map":
        return DrawingScreen(draft, cell.where[:-1], cell, keep)
    if "map" not in draft.shape.at(cell.where[:-1]).fields:
        name = fold(str(draft.value((*cell.where[:-1], "deck"))))
        deck = next((("decks", id) for id in keys_of(draft, ("decks",)) if fold(str(id)) == name), None)
    return None if deck is None else MapScreen(draft, deck, cell, keep)


def _square(value: object) -> Square | None:
    try:
        return square_of(read_square(value))
    except ValueError:
        return None


@lru_cache(maxsize=256)
def _line(marks: str, over: tuple[tuple[int, str, str], ...], zoom: int, lower: int) -> tuple[Span, ...]:
    """`over` is what stands on the marks, by column. A large square takes two lines, and a solid mark fills both."""
    looks = [LOOKS[mark][1:] for mark in marks]
    for along, text, ink in over:
        if 0 <= along < len(looks):
            looks[along] = text, ink
    if zoom > 1:
        looks = [(text * 2 if text[0] == text[1] else "    " if lower else f" {text} ", ink) for text, ink in looks]
    return tuple(Span("".join(text for text, _ in run), ink) for ink, run in groupby(looks, itemgetter(1)))


class MapScreen(EditingScreen[None]):
    """Picks the square for `cell`."""

    def __init__(self, draft: Draft, deck: Where, cell: Cell, keep: Callable[[], None]) -> None:
        super().__init__()
        self.draft, self.deck, self.cell, self.keep = draft, deck, cell, keep
        self.corner = (0, 0)
        self.margin = (0, 0)
        self.zoom = 1
        self._area = Region()
        self.cursor = _square(draft.value(cell.where)) or (1, 1)
        self.read()

    def read(self) -> None:
        draft = self.draft
        self.rows = grids.rows_of(str(draft.value((*self.deck, "map")) or "").strip() or BLANK_MAP)
        self.tokens: dict[Square | None, tuple[str, str]] = {}
        for id in keys_of(draft, ("people",)):
            if self.deck and fold(str(draft.value(("people", id, "deck")))) == fold(str(self.deck[-1])):
                name = printable(str(draft.value(("people", id, "name")) or id))
                self.tokens[_square(draft.value(("people", id, "at")))] = "@ ", name
        self.tokens[_square(draft.value((*self.deck, "generator")))] = "G ", "the gravity generator"
        self.move_to(self.cursor)

    def move_to(self, square: Square) -> None:
        self.cursor = max(0, min(square[0], len(self.rows[0]) - 1)), max(0, min(square[1], len(self.rows) - 1))

    def paint_body(self, canvas: Canvas) -> None:
        framed = canvas.height >= SHORT
        deck, tools = canvas.split_down(canvas.height - 2 - 2 * framed)
        deck = deck.frame(f"{len(self.rows[0])}×{len(self.rows)} m", "away")
        self._area = Region(deck.left, deck.top, deck.width, deck.height)
        draw(deck, self._draw_map(deck.width, deck.height))
        tools = tools.frame() if framed else tools.part(x=1)
        draw(tools, self.draw_tools(tools.width))

    def heading(self) -> tuple[Line, Line]:
        x, y = self.cursor
        here = self.tokens[x, y][1] if (x, y) in self.tokens else LOOKS[self.rows[y][x]][0]
        name = printable(str(self.draft.value((*self.deck, "name")) or ""))
        return [Span("MAP", HEADING), Span(f"  {name}", "bold")], [Span(f" {x},{y} {here[:24]}")]

    def hints(self) -> Sequence[Hint]:
        return [("Arrows", "move", ""), ("Enter", "this square", "enter"), ("Esc", "back", "escape")]

    def draw_tools(self, width: int) -> list[Line]:
        return wrapped(f"{self.cell.title}: {self.cell.shape.help} @ is a person, and G the gravity generator.", width)

    def shown(self) -> list[str]:
        return self.rows

    def _draw_map(self, width: int, height: int) -> list[Line]:
        rows, (x, y), across = self.shown(), self.cursor, width // 2
        self.zoom = zoom = 2 if len(rows[0]) * 2 <= across and len(rows) * 2 <= height else 1
        left = scrolled(self.corner[0], x - 1, x + 1, len(rows[0]), across)
        top = scrolled(self.corner[1], y - (height > 2), y + (height > 2), len(rows), height)
        self.corner, self.margin = (
            (left, top),
            (max(0, across - len(rows[0]) * zoom), max(0, height - len(rows) * zoom) // 2),
        )
        lines: list[Line] = [[] for _ in range(self.margin[1])]
        standing: defaultdict[int, list[tuple[int, str, str]]] = defaultdict(list)
        for square, (token, _) in self.tokens.items():
            if square:
                standing[square[1]].append((square[0] - left, token, HEADING))
        under = self.tokens[x, y][0][0] if (x, y) in self.tokens else rows[y][x]
        standing[y].append((x - left, f"{under}◂", "reverse bold captain"))
        for down in range(top, min(top + height, len(rows))):
            marks, over = rows[down][left : left + across], tuple(standing[down])
            lines += [[Span(" " * self.margin[0]), *_line(marks, over, zoom, lower)] for lower in range(zoom)]
        return lines

    def square_under(self, column: int, line: int) -> Square | None:
        x = (column - self._area.x - self.margin[0]) // (2 * self.zoom) + self.corner[0]
        y = (line - self._area.y - self.margin[1]) // self.zoom + self.corner[1]
        inside = self._area.contains(column, line) and 0 <= x < len(self.rows[0]) and 0 <= y < len(self.rows)
        return (x, y) if inside and self.in_front else None

    def click_at(self, x: int, y: int) -> None:
        if self.cell.shape.form == "square" and (square := self.square_under(x, y)):
            self.cursor = square
            self.press(Key("enter"))
        else:
            super().click_at(x, y)

    def press(self, key: Key) -> None:
        far = {"home": (-10, 0), "end": (10, 0), "pageup": (0, -10), "pagedown": (0, 10)}
        if step := (STEPS | far).get(key.name):
            self.move_to((self.cursor[0] + step[0], self.cursor[1] + step[1]))
        elif key.name in ("enter", "space"):
            self.draft.put(self.cell.where, written(self.cursor))
            self.dismiss(None)
        elif key.name == "escape":
            self.dismiss(None)


class DrawingScreen(MapScreen):
    """Draws the deck's map. Each stroke goes straight into the draft."""

    def __init__(self, draft: Draft, deck: Where, cell: Cell, keep: Callable[[], None]) -> None:
        super().__init__(draft, deck, cell, keep)
        self.brush = WALL
        self.pen: object = None  # the stroke being drawn
        self.anchor_square: Square | None = None  # one corner of a room
        self._dragging = False
        self._undoable = self._redoable = 0

    def hints(self) -> Sequence[Hint]:
        if self.anchor_square:
            return [("Arrows", "to the far corner", ""), ("R", "draw the room", "r"), ("Esc", "cancel", "escape")]
        return [
            ("Space", "lift pen" if self.pen else "pen down", "space"),
            ("R", "room", "r"),
            ("F", "fill", "f"),
            ("G", "generator", "g"),
            ("^Z", "undo", "ctrl+z"),
            ("^Y", "redo", "ctrl+y"),
            ("Esc", "done", "escape"),
        ]

    def draw_tools(self, width: int) -> list[Line]:
        def tool(key: str, what: str, ink: str, click: Callable[[], object]) -> Line:
            text = f" {what} " if width > 50 else ""
            return [Span(f" {key}", ink or "bold", click), Span(text or " ", ink, click)]

        brushes, sizes = [Span("Draw ", LABEL)], [Span("Size ", LABEL)]
        for mark, (name, _, _) in LOOKS.items():
            brushes += tool(mark, name, CURSOR * (mark == self.brush), partial(setattr, self, "brush", mark))
        for key, what in {"[": "narrower", "]": "wider", "-": "shorter", "+": "taller"}.items():
            sizes += tool(key, what, "", partial(self.press, Key(key, key)))
        return [[*brushes, Span("  or drag the mouse", "dim")], sizes]

    def shown(self) -> list[str]:
        if self.anchor_square:
            return grids.painted(self.rows, grids.outline(self.anchor_square, self.cursor), self.brush)
        return self.rows

    def _put(self, key: str, value: str | None) -> None:
        before = self.draft.steps
        self.draft.put((*self.deck, key), value, run=self.pen)
        if self.draft.steps != before:
            self._undoable, self._redoable = self._undoable + 1, 0
        self.keep()
        self.read()

    def _draw(self, rows: list[str]) -> None:
        if rows != self.rows:
            self._put("map", "\n".join(rows) + "\n")

    def _paint(self, squares: Sequence[Square], mark: str = "") -> None:
        self._draw(grids.painted(self.rows, squares, mark or self.brush))

    def press(self, pressed: Key) -> None:
        start, key, letter = self.cursor, pressed.name, pressed.text.lower()
        if key.removeprefix("shift+") in STEPS or key in ("home", "end", "pageup", "pagedown"):
            super().press(Key(key.removeprefix("shift+")))
            if self.pen or key.startswith("shift+"):
                self._paint(grids.stroke(start, self.cursor))
        elif self.anchor_square and (letter == "r" or key in ("enter", "space", "escape")):
            rows, self.anchor_square = self.shown(), None
            self._draw(self.rows if key == "escape" else rows)
        elif letter in LOOKS:
            self.brush = letter
            self._paint([start])
        elif key in ("space", "enter"):
            self.pen = None if self.pen else object()
            self._paint([start] if self.pen else [])
        elif key in ("delete", "backspace"):
            self._paint([start], FLOOR)
        elif letter == "r":
            self.anchor_square, self.pen = start, None
        elif letter == "f":
            self._paint(grids.region(self.rows, start))
        elif letter == "g":
            there = _square(self.draft.value((*self.deck, "generator"))) == start
            self._put("generator", None if there else written(start))
        elif letter in RESIZES:
            self.anchor_square = None
            self._draw(grids.resized(self.rows, *RESIZES[letter]))
        elif key in ("ctrl+z", "ctrl+y"):
            self._undo(redo=key == "ctrl+y")
        elif key in ("escape", "ctrl+s"):
            if self.draft.value(self.cell.where) is None:
                self._put("map", "\n".join(self.rows) + "\n")
            self.dismiss(None)

    def _undo(self, redo: bool) -> None:
        """Only what was done on this screen, since no other change could be seen here."""
        if self._redoable if redo else self._undoable:
            step = 1 if redo else -1
            self._undoable, self._redoable = self._undoable + step, self._redoable - step
            self.pen = self.anchor_square = None
            self.draft.undo(redo)
            self.keep()
            self.read()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if square := self.square_under(event.screen_x, event.screen_y):
            self.cursor = square
            if self.anchor_square:
                self.press(Key("enter"))
            else:
                self.pen, self._dragging = object(), True
                self._drag(event)
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._dragging and event.button:
            self._drag(event)
            self.redraw()

    def _drag(self, event: events.MouseEvent) -> None:
        """The right button rubs out."""
        if square := self.square_under(event.screen_x, event.screen_y):
            start, self.cursor = self.cursor, square
            self._paint(grids.stroke(start, square), FLOOR * (event.button == 3))

    def on_mouse_up(self) -> None:
        if self._dragging:
            self.pen, self._dragging = None, False
            self.redraw()
