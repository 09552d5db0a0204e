"""A screen that is one drawn widget. Widgets are costly, so this paints a canvas and sends the rows that changed."""

from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Palette, palette_for
from rules.base.words import printable

PLAIN_PALETTE = palette_for()
OTHER_LAYOUT = "Keys are Latin letters: switch the keyboard's layout, or use the arrows and Enter."


class Key(NamedTuple):
    name: str  # Textual's name for it, such as `enter` or `ctrl+g`
    text: str = ""  # what it types, or what was pasted

    @classmethod
    def of(cls, event: events.Key) -> Key:
        """Textual's `is_printable` turns down a wide space and a non-joiner, and passes a letter held with Alt."""
        text = event.character or ""
        return cls(event.key, text if text == printable(text) and not event.key.startswith("alt+") else "")

    @property
    def foreign(self) -> bool:
        """Whether it is a letter of another layout, which no menu has."""
        return self.name != "paste" and self.text.isalpha() and not self.text.isascii()


def _strip(marks: list[str], inks: list[str], palette: Palette) -> Strip:
    segments, start = [], 0
    for ink, run in groupby(inks):
        end = start + len(list(run))
        segments.append(Segment("".join(marks[start:end]), palette.style(ink)))
        start = end
    return Strip(segments, len(marks))


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas.blank(0, 0)
        self._strips: list[Strip] = []
        self._palette: Palette | None = None

    def show(self, canvas: Canvas) -> None:
        palette: Palette = getattr(self.app, "palette", PLAIN_PALETTE)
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


class DrawnScreen[T](Screen[T]):
    """A subclass paints itself, and takes keys. It is painted again after each key and click."""

    def __init__(self) -> None:
        super().__init__()
        self.surface = Surface()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: Key) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.redraw()
        yield self.surface

    def redraw(self) -> None:
        canvas = Canvas.blank(*self.app.size)
        self.paint(canvas)
        self.surface.show(canvas)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        if self.app.size != (self.surface.canvas.width, self.surface.canvas.height):
            self.redraw()

    def take(self, key: Key) -> None:
        # Keys that were typed ahead may arrive after this screen has closed.
        if self.app.screen is self:
            self.press(key)
            self.redraw()

    def on_key(self, event: events.Key) -> None:
        if event.key not in ("ctrl+q", "ctrl+c"):
            event.stop()
            event.prevent_default()
            self.take(Key.of(event))

    def on_paste(self, event: events.Paste) -> None:
        self.take(Key("paste", " ".join(map(printable, event.text.strip().splitlines()))))

    def on_mouse_scroll_up(self) -> None:
        self.take(Key("wheel-up"))

    def on_mouse_scroll_down(self) -> None:
        self.take(Key("wheel-down"))

    def click_at(self, x: int, y: int) -> None:
        for spot in reversed(self.surface.canvas.hotspots):
            if spot.left <= x < spot.right and spot.top <= y < spot.bottom:
                spot.act(x - spot.left, y - spot.top)
                return

    def on_click(self, event: events.Click) -> None:
        if self.app.screen is self:
            self.click_at(event.screen_x, event.screen_y)
            self.redraw()
