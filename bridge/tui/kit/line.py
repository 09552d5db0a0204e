"""A line to type. Whoever asks for it keeps a `TextLine`, and the screen lays its one `Input` over that."""

from collections.abc import Callable

from rich.cells import cell_len
from rich.style import Style
from textual.binding import Binding
from textual.widgets import Input
from textual.widgets.input import Selection

from bridge.tui.kit.appearance import palette_of
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Key
from rules.public.words import LONGEST_LINE, printable

INK = "bold"
EDITS = {each.key: each.action for each in Binding.make_bindings(Input.BINDINGS)}


class TextLine:
    def __init__(self, text: str = "") -> None:
        self.text, self.selection = text, Selection.cursor(len(text))
        self.input: LineInput | None = None  # once it has been drawn

    def rewrite(self, text: str, selection: Selection | None = None) -> None:
        self.text, self.selection = text, selection or Selection.cursor(len(text))

    def insert(self, text: str) -> None:
        start, end = sorted(self.selection)
        before, after = self.text[:start], self.text[end:]
        before = (before + printable(text))[: LONGEST_LINE - len(after)]
        self.rewrite(before + after, Selection.cursor(len(before)))

    def press(self, key: Key) -> bool:
        """Whether it was a key for the text."""
        if key.text:
            self.insert(key.text)
        return bool(key.text) or (self.input is not None and self.input.edit(self, key))

    def draw(self, canvas: Canvas) -> None:
        """The text is painted too, for the frame before the `Input` is in place."""
        canvas.put(0, 0, " " * canvas.width)
        canvas.put(min(0, canvas.width - 1 - cell_len(self.text)), 0, self.text, INK)
        canvas.part(height=1).cover(self)


class LineInput(Input, can_focus=False):
    """With the focus it would swallow digits and reorder keys that are typed ahead, so the screen hands it its keys."""

    DEFAULT_CSS = "LineInput { position: absolute; }"

    def __init__(self) -> None:
        super().__init__(compact=True, max_length=LONGEST_LINE)
        self.line = TextLine()
        self.set_reactive(Input.cursor_blink, False)
        self.set_reactive(Input.has_focus, True)  # or it would draw no cursor

    @property
    def rich_style(self) -> Style:
        return palette_of(self.app).style(INK)

    @property
    def content_width(self) -> int:
        """If it grew with each letter, so would the screen be laid out again."""
        return max(super().content_width, self.size.width)

    def get_component_rich_style(self, *names: str, partial: bool = False, default: Style | None = None) -> Style:
        return palette_of(self.app).style("reverse bold notice")

    def load(self, line: TextLine) -> None:
        self.line, line.input = line, self
        self.value, self.selection = line.text, line.selection

    def on_mouse_up(self) -> None:
        self.line.selection = self.selection

    def edit(self, line: TextLine, key: Key) -> bool:
        """Do what `Input` binds to this key. Each of its actions that has an argument takes True, to select."""
        self.load(line)
        name, _, selects = EDITS.get(key.name, "").partition("(")
        if name in ("", "submit") or (name == "copy" and not self.selected_text):
            return False
        act: Callable[..., None] = getattr(self, f"action_{name}")
        act(True) if selects else act()
        line.rewrite(self.value, self.selection)
        return True
