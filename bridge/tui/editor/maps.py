"""Drawing a deck's map, and picking a square on one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.geometry import Region

from bridge.tui.deckplan import scenery
from bridge.tui.deckplan.plan import lines_of_row, tile_of
from bridge.tui.deckplan.tiles import LARGEST, Pen, Tile, framed
from bridge.tui.editor import fixtures, grids
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.entries import BLANK_MAP
from bridge.tui.editor.fixtures import square_in
from bridge.tui.editor.grids import BRUSHES
from bridge.tui.editor.layout import Cell
from bridge.tui.editor.screen import CURSOR, HEADING, LABEL, SHORT, EditingScreen
from bridge.tui.editor.tree import Data
from bridge.tui.kit.appearance import palette_of
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import ARROWS, Key, Shortcut, family
from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.kit.text import Line, Link, Span, scrolled, wrapped
from bridge.tui.viewscreen.colours import AMBER
from rules.public.decks import Area, written
from rules.public.sheets import FLOOR, TERRAINS, WALL, Square
from rules.public.words import Refused, printable
from scenarios.format.problems import Where
from scenarios.importing import sources, text_map

STEPS = ARROWS | {"home": (-10, 0), "end": (10, 0), "pageup": (0, -10), "pagedown": (0, 10)}
RESIZES = {"[": ("narrower", -1, 0), "]": ("wider", 1, 0), "{ -": ("shorter", 0, -1), "}": ("taller", 0, 1)}


def map_screen(draft: Draft, cell: Cell, keep: Callable[[], None]) -> MapScreen | None:
    """None for a square that is on no deck yet."""
    if cell.shape.form == "map":
        return DrawingScreen(draft, cell.where[:-1], cell, keep)
    deck = fixtures.deck_of(draft, cell.where[:-1])
    return None if deck is None else MapScreen(draft, deck, cell, keep)


class MapScreen(EditingScreen[None]):
    """Picks the square for `cell`."""

    def __init__(self, draft: Draft, deck: Where, cell: Cell, keep: Callable[[], None]) -> None:
        super().__init__()
        self.draft, self.deck, self.cell, self.keep = draft, deck, cell, keep
        self.corner = (0, 0)
        self.margin = (0, 0)
        self.zoom = 1
        self._area = Region()
        self.cursor = square_in(draft.value(cell.where)) or (1, 1)
        self.read()

    def read(self) -> None:
        text = str(self.draft.value((*self.deck, "map")) or "")
        self.rows = grids.rows_of(text if text.strip() else BLANK_MAP)
        self.tokens = fixtures.tokens(self.draft, self.deck)
        self.areas = fixtures.areas(self.draft, self.deck)
        self.move_to(self.cursor)

    def move_to(self, square: Square) -> None:
        self.cursor = max(0, min(square[0], len(self.rows[0]) - 1)), max(0, min(square[1], len(self.rows) - 1))

    def paint_body(self, canvas: Canvas) -> None:
        framed = canvas.height >= SHORT
        deck, tools = canvas.split_down(canvas.height - 2 - 2 * framed)
        deck = deck.frame(f"{len(self.rows[0])}×{len(self.rows)} m", "away")
        self._area = Region(deck.left, deck.top, deck.width, deck.height)
        deck.lines(self._draw_map(deck.width, deck.height))
        tools = tools.frame() if framed else tools.part(x=1)
        tools.lines(self.draw_tools(tools.width))

    def heading(self) -> tuple[Line, Line]:
        x, y = self.cursor
        here = self.tokens[x, y][1] if (x, y) in self.tokens else BRUSHES[self.rows[y][x]]
        here += "".join(f" in {area.name}" for area in self.areas if area.holds(self.cursor))
        name = printable(str(self.draft.value((*self.deck, "name")) or ""))
        return [("MAP", HEADING), (f"  {name}", "bold")], [f" {x},{y} {here[:40]}"]

    def shortcuts(self) -> list[Shortcut]:
        return [
            *family(STEPS, self.step, "Arrows", "move"),
            Shortcut("enter space", self._pick, "this square"),
            Shortcut("escape", self.dismiss, "back"),
        ]

    def step(self, way: Square) -> None:
        self.move_to((self.cursor[0] + way[0], self.cursor[1] + way[1]))

    def _pick(self) -> None:
        self.draft.put(self.cell.where, written(self.cursor))
        self.dismiss(None)

    def draw_tools(self, width: int) -> list[Line]:
        return wrapped(f"{self.cell.title}: {self.cell.shape.help}", width)

    def shown(self) -> list[str]:
        return self.rows

    def areas_shown(self) -> list[Area]:
        return self.areas

    def _draw_map(self, width: int, height: int) -> list[Line]:
        rows, (x, y), across = self.shown(), self.cursor, width // 2
        self.zoom = zoom = max(1, min(LARGEST, across // len(rows[0]), height // len(rows)))
        left = scrolled(self.corner[0], x - 1, x + 1, len(rows[0]), across)
        top = scrolled(self.corner[1], y - (height > 2), y + (height > 2), len(rows), height)
        self.corner, self.margin = (
            (left, top),
            (max(0, across - len(rows[0]) * zoom), max(0, height - len(rows) * zoom) // 2),
        )
        lines: list[Line] = [[] for _ in range(self.margin[1])]
        pen = Pen(zoom, palette_of(self.app).depth)
        over: defaultdict[int, dict[int, Tile]] = defaultdict(dict)
        for area in self.areas_shown():
            for along, down in fixtures.edge(area, len(rows[0]), len(rows)):
                if rows[down][along] == FLOOR:
                    over[down][along] = tile_of(pen, scenery.OUTLINE)
        for square, (art, _) in self.tokens.items():
            if square:
                over[square[1]][square[0]] = tile_of(pen, art)
        under = over[y].get(x) or tile_of(pen, scenery.art_of_row(rows, y)[x])
        over[y][x] = framed(pen, under, AMBER, scenery.ground_for(pen, True))
        for down in range(top, min(top + height, len(rows))):
            drawn = lines_of_row(pen, rows, down, range(left, left + across), over[down])
            lines += [[" " * self.margin[0], *line] for line in drawn]
        return lines

    def square_under(self, column: int, line: int) -> Square | None:
        x = (column - self._area.x - self.margin[0]) // (2 * self.zoom) + self.corner[0]
        y = (line - self._area.y - self.margin[1]) // self.zoom + self.corner[1]
        inside = self._area.contains(column, line) and 0 <= x < len(self.rows[0]) and 0 <= y < len(self.rows)
        return (x, y) if inside and self.in_front else None

    def click_at(self, x: int, y: int) -> None:
        if self.cell.shape.form == "square" and (square := self.square_under(x, y)):
            self.cursor = square
            self._pick()
        else:
            super().click_at(x, y)


class DrawingScreen(MapScreen):
    """Draws the deck's map. Each stroke goes straight into the draft."""

    def __init__(self, draft: Draft, deck: Where, cell: Cell, keep: Callable[[], None]) -> None:
        super().__init__(draft, deck, cell, keep)
        self.brush = WALL
        self.pen: object = None  # the stroke being drawn
        self.anchor_square: Square | None = None  # one corner of a room or an area
        self.marking_area = False
        self.people: Menu | None = None  # while it asks who stands here
        self._dragging = False
        self._undoable = self._redoable = 0

    @property
    def prompt(self) -> Menu | None:
        return self.people

    def paint_body(self, canvas: Canvas) -> None:
        if self.people:
            canvas, side = canvas.split_across(canvas.width - 32)
            self.people.panel(side, "shields")
        super().paint_body(canvas)

    def press(self, key: Key) -> None:
        if self.people or not key.pasted.strip():
            super().press(key)
            return
        sources.within_limit(len(key.pasted))
        imported = text_map.read(key.pasted)
        self.pen = self.anchor_square = None
        self._put("map", imported.data["map"])
        self.tell(" ".join([*imported.remarks, "Ctrl+Z brings the old map back."]))

    def shortcuts(self) -> list[Shortcut]:
        if self.people:
            return [Shortcut("escape", partial(setattr, self, "people", None), "cancel")]
        has_areas = "areas" in self.draft.shape.at(self.deck).fields
        keys = family(STEPS, self.step, "Arrows", "to the far corner" if self.anchor_square else "")
        keys += family({f"shift+{key}": way for key, way in ARROWS.items()}, partial(self.step, drawing=True))
        keys += family({mark: mark for mark in BRUSHES}, self._dab) + family(
            {key: key for key in RESIZES}, self._resize
        )
        if self.anchor_square:
            cancel = Shortcut("escape", partial(setattr, self, "anchor_square", None), "cancel")
            return [*keys, Shortcut("r a enter space", self._second_corner, "this corner"), cancel]
        return [
            *keys,
            Shortcut("space enter", self._switch_pen, "lift pen" if self.pen else "pen down"),
            Shortcut("delete backspace", lambda: self._paint([self.cursor], FLOOR)),
            Shortcut("r", partial(self._first_corner, area=False), "room"),
            *([Shortcut("a", partial(self._first_corner, area=True), "area")] if has_areas else []),
            *([Shortcut("c", self._add_console, "console")] if "actions" in self.draft.shape.fields else []),
            *([Shortcut("p", self._ask_who, "person")] if self.deck else []),
            Shortcut("f", lambda: self._paint(grids.region(self.rows, self.cursor)), "fill"),
            Shortcut("g", self._switch_generator, "generator"),
            Shortcut("ctrl+z", partial(self._undo, False), "undo"),
            Shortcut("ctrl+y", partial(self._undo, True), "redo", spare=True),
            Shortcut("escape ctrl+s", self._finish, "done"),
        ]

    def draw_tools(self, width: int) -> list[Line]:
        def tool(key: str, what: str, ink: str, click: Callable[[], object]) -> Line:
            return [Link(key, ink or "bold", click), Link(f" {what} " if width > 72 else " ", ink, click)]

        brushes: list[Span] = [("Draw ", LABEL)]
        for mark, name in BRUSHES.items():
            brushes += tool(mark, name, CURSOR if mark == self.brush else "", partial(setattr, self, "brush", mark))
        sizes = [
            span for key, (what, *_) in RESIZES.items() for span in tool(key[0], what, "", partial(self._resize, key))
        ]
        return [brushes, [("Size ", LABEL), *sizes, (" Drag the mouse, or paste.", "dim")]]

    def shown(self) -> list[str]:
        if self.anchor_square and not self.marking_area:
            return grids.painted(self.rows, grids.outline(self.anchor_square, self.cursor), self.brush)
        return self.rows

    def areas_shown(self) -> list[Area]:
        if self.anchor_square and self.marking_area:
            return [*self.areas, Area("", self.anchor_square, self.cursor)]
        return self.areas

    def _put(self, key: str, value: str | None) -> None:
        self._change(self.draft.with_value((*self.deck, key), value), key)

    def _change(self, data: Data, key: str = "map") -> None:
        before = self.draft.steps
        self.draft.change(data, (*self.deck, key), run=self.pen)
        if self.draft.steps != before:
            self._undoable, self._redoable = self._undoable + 1, 0
        self.keep()
        self.read()

    def _draw(self, rows: list[str]) -> None:
        if rows != self.rows:
            self._put("map", "\n".join(rows) + "\n")

    def _paint(self, squares: Sequence[Square], mark: str = "") -> None:
        self._draw(grids.painted(self.rows, squares, mark or self.brush))

    def step(self, way: Square, drawing: bool = False) -> None:
        start = self.cursor
        super().step(way)
        if self.pen or drawing:
            self._paint(grids.stroke(start, self.cursor))

    def _dab(self, mark: str) -> None:
        self.brush = mark
        self._paint([self.cursor])

    def _switch_pen(self) -> None:
        self.pen = None if self.pen else object()
        self._paint([self.cursor] if self.pen else [])

    def _first_corner(self, area: bool) -> None:
        self.pen, self.anchor_square, self.marking_area = None, self.cursor, area

    def _second_corner(self) -> None:
        rows, corner, self.anchor_square = self.shown(), self.anchor_square, None
        if corner and self.marking_area:
            self._change(fixtures.with_area(self.draft, self.deck, corner, self.cursor))
            self.tell("Give the area its name and text in the form, under Areas.")
        else:
            self._draw(rows)

    def _add_console(self) -> None:
        self.pen = None
        self._change(fixtures.with_console(self.draft, self.deck, self.cursor))
        self.tell("Say what the console does in the form, under Actions.")

    def _ask_who(self) -> None:
        if (terrain := TERRAINS[self.rows[self.cursor[1]][self.cursor[0]]]).solid:
            raise Refused(f"that square is {terrain.phrase}. Choose a floor square.")
        rows = [
            Row(each.label, partial(self._stand, each), dice="" if each.id else "new")
            for each in fixtures.candidates(self.draft, self.deck)
        ]
        self.pen, self.people = None, Menu(f"Who is at {written(self.cursor)}?", rows, search=True)

    def _stand(self, who: fixtures.Candidate) -> None:
        self.people = None
        self._change(fixtures.with_person(self.draft, self.deck, who, self.cursor))

    def _switch_generator(self) -> None:
        there = square_in(self.draft.value((*self.deck, "generator"))) == self.cursor
        self._put("generator", None if there else written(self.cursor))

    def _resize(self, key: str) -> None:
        self.anchor_square = None
        self._draw(grids.resized(self.rows, *RESIZES[key][1:]))

    def _finish(self) -> None:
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
                self._second_corner()
            elif not self.people:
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
