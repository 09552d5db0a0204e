"""Writing text of several lines, such as a briefing."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.widgets import TextArea
from textual.widgets.text_area import EditResult

from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import Cell
from bridge.tui.editor.screen import EditingScreen
from bridge.tui.kit.appearance import dress_widgets
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Key, Shortcut
from bridge.tui.kit.text import Line
from rules.public.words import printable


def _clean(text: str) -> str:
    return "\n".join(map(printable, text.splitlines()))


class Page(TextArea):
    def on_key(self, event: events.Key) -> None:
        if event.is_printable != bool(text := Key.of(event).text):
            event.prevent_default()
            self.insert(text)

    def replace(self, insert: str, *args: Any, **options: Any) -> EditResult:
        """A paste may hold control characters, which would reach the terminal."""
        return super().replace(_clean(f"{insert}.")[:-1], *args, **options)


class ProseScreen(EditingScreen[None]):
    """Each change goes straight into the draft, which undoes them as one."""

    AUTO_FOCUS = "TextArea"
    DEFAULT_CSS = """
    ProseScreen { layers: drawn typed; }
    ProseScreen Surface { layer: drawn; }
    ProseScreen TextArea, ProseScreen TextArea:focus {
        layer: typed; margin: 2; padding: 0; border: none; background: $background; background-tint: transparent;
    }
    """

    def __init__(self, draft: Draft, cell: Cell, keep: Callable[[], None]) -> None:
        super().__init__()
        self.draft, self.cell, self.keep = draft, cell, keep
        self.area = Page(_clean(str(draft.value(cell.where) or "")), highlight_cursor_line=False)
        self._text = self.area.text

    def compose(self) -> ComposeResult:
        yield self.surface
        yield self.area

    def heading(self) -> tuple[Line, Line]:
        return [self.cell.shape.help], []

    def paint_body(self, canvas: Canvas) -> None:
        canvas.frame(self.cell.title, "shields")

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("enter", lambda: self.area.insert("\n"), "new line"),
            Shortcut("ctrl+z", self.area.undo, "undo"),
            Shortcut("escape tab ctrl+s", self._close, "done"),
        ]

    def on_key(self, event: events.Key) -> None:
        if all(event.key not in each.keys.split() for each in self.shortcuts()):
            event.prevent_default()  # so that it goes on to the bindings of the `TextArea`

    def on_mount(self) -> None:
        dress_widgets(self.app)
        self.area.move_cursor(self.area.document.end)

    def on_text_area_changed(self) -> None:
        if self.area.text != self._text:
            self._text, where = self.area.text, self.cell.where
            text = self._text.strip()
            self.draft.put(where, text if text or self.draft.inherited(where) else None, run=self)
            self.keep()

    def _close(self) -> None:
        self.on_text_area_changed()
        self.dismiss(None)
