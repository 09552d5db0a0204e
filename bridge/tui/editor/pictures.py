"""Picking a ship's picture, or drawing one, beside how the viewscreen will show it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import Cell
from bridge.tui.editor.screen import CURSOR, HEADING, EditingScreen
from bridge.tui.kit.appearance import palette_of
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import ARROWS, Shortcut, family
from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.kit.text import Line
from bridge.tui.viewscreen.scene import Scene, Shield, Ship, Side
from bridge.tui.viewscreen.stage import draw_scene
from scenarios.format import pictures
from scenarios.format.pictures import LEGEND, TALLEST, WIDEST

SPACE = "."
KEEL = TALLEST // 2 - 1
LIST_WIDTH = 24


class Sketch:
    """A drawing in the middle of the largest sheet that a picture can fill."""

    def __init__(self, picture: str) -> None:
        rows = pictures.picture(picture).split()
        left, top = (WIDEST - len(rows[0])) // 2, max(0, KEEL - (len(rows) - 1) // 2)
        self.marks = {(left + x, top + y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.cursor = WIDEST // 2, KEEL
        self.mirrored = True

    @property
    def text(self) -> str:
        """Empty while nothing is drawn."""
        rows = ("".join(self.marks.get((x, y), SPACE) for x in range(WIDEST)) for y in range(TALLEST))
        return pictures.picture("\n".join(rows)) if set(self.marks.values()) - {SPACE} else ""

    def point(self, x: int, y: int) -> None:
        self.cursor = max(0, min(x, WIDEST - 1)), max(0, min(y, TALLEST - 1))

    def move(self, way: tuple[int, int]) -> None:
        self.point(self.cursor[0] + way[0], self.cursor[1] + way[1])

    def paint(self, mark: str) -> None:
        x, y = self.cursor
        self.marks[x, y] = mark
        if self.mirrored:
            self.marks[x, 2 * KEEL - y] = mark
        self.move(ARROWS["right"])

    def mirror(self) -> None:
        self.mirrored = not self.mirrored

    def draw(self, canvas: Canvas) -> None:
        sizes = zip(self.cursor, (canvas.width, canvas.height), (WIDEST, TALLEST), strict=True)
        left, top = (max(0, min(at - shown // 2, whole - shown)) for at, shown, whole in sizes)
        for y in range(top, TALLEST):
            for x in range(left, WIDEST):
                mark = self.marks.get((x, y), SPACE)
                ink = "faint" if mark == SPACE else "warn" if mark.isalpha() else "text"
                canvas.put(x - left, y - top, mark, CURSOR if (x, y) == self.cursor else ink)
        canvas.on_click(lambda x, y: self.point(left + x, top + y))


class PictureScreen(EditingScreen[None]):
    """Each stroke goes straight into the draft, which undoes them as one."""

    def __init__(self, draft: Draft, cell: Cell, keep: Callable[[], None]) -> None:
        super().__init__()
        self.draft, self.cell, self.keep = draft, cell, keep
        self.sketch: Sketch | None = None
        now = ""
        with suppress(ValueError):  # the form says what is wrong with it
            now = pictures.read(str(draft.value(cell.where) or ""))
        self.choices = [*([now] if now and now not in pictures.names() else []), *pictures.names()]
        labels = (each if each in pictures.names() else "our drawing" for each in self.choices)
        rows = [Row(label, partial(self._choose, each)) for label, each in zip(labels, self.choices, strict=True)]
        self.menu = Menu("Pictures", rows, cursor=self.choices.index(now) if now else 0)

    @property
    def prompt(self) -> Menu | None:
        return None if self.sketch else self.menu

    @property
    def shown(self) -> str:
        return self.sketch.text if self.sketch else self.choices[self.menu.cursor]

    def heading(self) -> tuple[Line, Line]:
        return [("PICTURE", HEADING), "  Seen from above, with the bow to the right"], []

    def paint_body(self, canvas: Canvas) -> None:
        if self.sketch is None:
            names, preview = canvas.split_across(LIST_WIDTH)
            self.menu.panel(names, "shields")
        else:
            sheet, preview = canvas.split_down(min(TALLEST + 2, canvas.height * 3 // 5))
            sheet, legend = sheet.split_across(min(WIDEST + 4, sheet.width - 16))
            self.sketch.draw(sheet.frame("Drawing", "shields", "mirrored" if self.sketch.mirrored else ""))
            legend.part(1, 1).lines([(mark, "bold"), (f" {meaning}", "dim")] for mark, meaning in LEGEND.items())
        if picture := self.shown:
            name = str(self.draft.value((*self.cell.where[:-1], "name")) or "")
            ship = Ship("ours", name, picture, Side.OURS, fore=Shield.FULL, aft=Shield.FULL)
            draw_scene(preview, Scene(ship), palette_of(self.app).depth)

    def shortcuts(self) -> list[Shortcut]:
        if self.sketch is None:
            return [Shortcut("d", self._draw, "draw, from this one"), Shortcut("escape", self.dismiss, "back")]
        marks = {mark: mark for mark in LEGEND} | {"space": SPACE, "delete": SPACE}
        return [
            *family(ARROWS, self.sketch.move, shown="←↑↓→", hint="move"),
            *family(marks, partial(self._paint, self.sketch), shown="".join(LEGEND), hint="paint"),
            Shortcut("m", self.sketch.mirror, "mirror"),
            Shortcut("c", self.sketch.marks.clear, "clear"),
            Shortcut("escape enter", self.dismiss, "done"),
        ]

    def _draw(self) -> None:
        self.sketch = Sketch(self.shown)

    def _paint(self, sketch: Sketch, mark: str) -> None:
        sketch.paint(mark)
        self._put(f"{sketch.text}\n" if sketch.text else None)

    def _put(self, picture: str | None) -> None:
        self.draft.put(self.cell.where, picture, run=self)
        self.keep()

    def _choose(self, picture: str) -> None:
        self._put(picture)
        self.dismiss(None)
