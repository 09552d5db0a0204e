"""Writing text of several lines, such as a briefing."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static, TextArea
from textual.widgets.text_area import EditResult

from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import Cell
from bridge.tui.kit.appearance import dress_widgets
from bridge.tui.kit.surface import Key
from rules.base.words import printable

HINTS = " [b]Enter[/] [dim]new line[/]  [b]^Z[/] [dim]undo[/]  [b]Esc[/] [dim]done[/]"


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


class ProseScreen(Screen[None]):
    """Each change goes straight into the draft, which undoes them as one."""

    AUTO_FOCUS = "TextArea"
    BINDINGS = (Binding("escape,tab,ctrl+s", "close", priority=True),)  # type: ignore[assignment]
    DEFAULT_CSS = """
    ProseScreen TextArea, ProseScreen TextArea:focus {
        border: round $primary; border-title-style: bold; background: $background; background-tint: transparent;
    }
    ProseScreen Static { height: 1; }
    """

    def __init__(self, draft: Draft, cell: Cell, keep: Callable[[], None]) -> None:
        super().__init__()
        self.draft, self.cell, self.keep = draft, cell, keep
        self.area = Page(_clean(str(draft.value(cell.where) or "")), highlight_cursor_line=False)
        self._text = self.area.text

    def compose(self) -> ComposeResult:
        self.area.border_title = Content(self.cell.title)
        yield Static(Content(f" {self.cell.shape.help}"))
        yield self.area
        yield Static(HINTS, id="hints")

    def on_mount(self) -> None:
        dress_widgets(self.app)
        self.area.move_cursor(self.area.document.end)

    def on_text_area_changed(self) -> None:
        if self.area.text != self._text:
            self._text, where = self.area.text, self.cell.where
            text = self._text.strip()
            self.draft.put(where, text if text or self.draft.inherited(where) else None, run=self)
            self.keep()

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "hints":
            self.action_close()

    def action_close(self) -> None:
        if self.app.screen is self:
            self.on_text_area_changed()
            self.dismiss(None)
