"""Widgets are costly, so a screen is this one, which shows a canvas and sends the rows that changed."""

from itertools import groupby

from rich.segment import Segment
from rich.text import Text
from textual.geometry import Region
from textual.selection import Selection
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from bridge.tui.kit.appearance import palette_of
from bridge.tui.kit.canvas import SELECTABLE, Canvas
from bridge.tui.kit.line import LineInput, TextLine
from bridge.tui.kit.palette import Palette


def _strip(marks: list[str], inks: list[str], palette: Palette) -> Strip:
    segments, start = [], 0
    for ink, run in groupby(inks):
        end = start + len(list(run))
        segments.append(Segment("".join(marks[start:end]), palette.style(ink)))
        start = end
    return Strip(segments, len(marks))


class Passage(Static):
    """What is drawn under it, as text that the mouse can select."""

    DEFAULT_CSS = "Passage { position: absolute; text-wrap: nowrap; }"

    def load(self, part: Canvas, palette: Palette) -> None:
        rows, columns = range(part.top, part.top + part.height), slice(part.left, part.left + part.width)
        strips = (_strip(part.marks[y][columns], part.inks[y][columns], palette) for y in rows)
        text = Text("\n").join(Text.assemble(*((each.text, each.style or "") for each in strip)) for strip in strips)
        if text != self.content:
            self.update(text, layout=False)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return "\n".join(map(str.rstrip, selection.extract(str(self.content)).splitlines())), "\n"


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas.blank(0, 0)
        self._strips: list[Strip] = []
        self._palette: Palette | None = None
        self._input: LineInput | None = None
        self._passage: Passage | None = None

    def show(self, canvas: Canvas) -> None:
        """A launch does without the widgets that cover it, which are made when they are first needed."""
        palette = palette_of(self.app)
        self._paint(canvas, palette)
        places: dict[Widget, Canvas] = {}
        for what, part in canvas.covers:
            if isinstance(what, TextLine):
                self._input = self._input or self._mounted(LineInput())
                self._input.load(what)
                places[self._input] = part
            elif what is SELECTABLE:
                self._passage = self._passage or self._mounted(Passage())
                self._passage.load(part, palette)
                places[self._passage] = part
        for widget in filter(None, (self._input, self._passage)):
            widget.display = widget in places
            if place := places.get(widget):
                widget.styles.offset = place.left, place.top
                widget.styles.width, widget.styles.height = place.width, place.height

    def _mounted[T: Widget](self, widget: T) -> T:
        self.screen.mount(widget)
        return widget

    @property
    def has_typed_selection(self) -> bool:
        return bool(self._input and self._input.display and self._input.selected_text)

    def _paint(self, canvas: Canvas, palette: Palette) -> None:
        old, self.canvas = self.canvas, canvas
        if (old.width, old.height) != (canvas.width, canvas.height) or palette is not self._palette:
            self._palette = palette
            self._strips = [_strip(marks, inks, palette) for marks, inks in zip(canvas.marks, canvas.inks, strict=True)]
            self.refresh()
            return
        changed = [y for y in range(canvas.height) if (old.marks[y], old.inks[y]) != (canvas.marks[y], canvas.inks[y])]
        for y in changed:
            self._strips[y] = _strip(canvas.marks[y], canvas.inks[y], palette)
        if changed:
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        strips, blank = self._strips, Strip.blank(crop.width)
        return [strips[y].crop_extend(crop.x, crop.right, None) if y < len(strips) else blank for y in crop.line_range]
