"""What the editor's screens share: a heading, panels of lines that can be clicked, and key hints."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.surface import OTHER_LAYOUT, DrawnScreen, Key
from bridge.tui.kit.text import pad, wrap

LABEL, HEADING, ERROR = "notice", "bold captain", "bold bad"
CURSOR, TYPING = "reverse bold notice", "underline bold"
WIDE = 110  # from this many columns, panels stand side by side
SHORT = 18


class Span(NamedTuple):
    text: str
    ink: str = ""
    click: Callable[[], object] | None = None


type Line = list[Span]
type Hint = tuple[str, str, str]  # the key as it is shown, what it does, and the key as Textual names it


def length(line: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in line)


def wrapped(text: str, width: int, ink: str = "", click: Callable[[], object] | None = None) -> list[Line]:
    return [[Span(line, ink, click)] for line in wrap(text, width) if line]


def scrolled(top: int, first: int, last: int, total: int, height: int) -> int:
    """The first line to show: as near to `top` as keeps the lines from `first` to `last` in view."""
    return max(0, min(max(top, last + 1 - height), first, total - height))


def draw(canvas: Canvas, lines: Sequence[Line]) -> None:
    for y, line in enumerate(lines[: canvas.height]):
        if any(span.click for span in line):
            canvas.part(y=y, height=1).on_click(partial(_click, line))
        x = 0
        for text, ink, _ in line:
            x = canvas.put(x, y, text, ink)


def _click(line: Line, x: int, y: int) -> None:
    for span in line:
        if (x := x - cell_len(span.text)) < 0:
            if span.click:
                span.click()
            return


class EditingScreen[Result](DrawnScreen[Result]):
    takes_text = False
    _foreign = False

    def paint_body(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def heading(self) -> tuple[Line, Line]:
        """What stands at the left, and at the right."""
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        """The last is kept when they do not all fit."""
        raise NotImplementedError

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE and self.app.size.height >= SHORT

    @property
    def in_front(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    def paint(self, canvas: Canvas) -> None:
        self.paint_body(canvas.part(y=1, height=canvas.height - 2))
        width, ((*start, last), right) = canvas.width - 2, self.heading()
        last = last._replace(text=pad(last.text, width - length(start) - length(right)))
        draw(canvas.part(x=1), [[*start, last, *right]])
        draw(
            canvas.part(x=1, y=canvas.height - 1),
            [[Span(OTHER_LAYOUT, ERROR)] if self._foreign else self._hint_line(width)],
        )

    def _hint_line(self, width: int) -> Line:
        hints = list(self.hints())
        while len(hints) > 1 and sum(len(shown) + len(what) + 3 for shown, what, _ in hints) - 2 > width:
            del hints[-2]
        line = []
        for shown, what, key in hints:
            click = partial(self.press, Key(key, key * (len(key) == 1))) if key else None
            line += [Span(shown, "bold", click), Span(f" {what}  ", "dim", click)]
        return line

    def hand_on(self, result: Result | None) -> None:
        """A scenario to play goes back through every screen of the editor."""
        if result:
            self.dismiss(result)

    def take(self, key: Key) -> None:
        if self.in_front:
            self._foreign = key.foreign and not self.takes_text
            super().take(Key(key.name.removeprefix("wheel-"), key.text))
        elif self.app.screen_stack and isinstance(self.app.screen, EditingScreen) and key.name != "paste":
            # It was typed ahead, for the screen that an earlier key opened.
            self.app.screen.post_message(events.Key(key.name, key.text or None))


class Dialog(EditingScreen[str]):
    """Dismisses with the key of the answer, or with nothing."""

    def __init__(self, title: str, text: str, answers: dict[str, str]) -> None:
        super().__init__()
        self.about, self.text, self.answers, self.chosen = title, text, answers, 0

    def heading(self) -> tuple[Line, Line]:
        return [Span("EDITOR", HEADING)], []

    def hints(self) -> Sequence[Hint]:
        return [("↑↓", "choose", "down"), ("Enter", "answer", "enter"), ("Esc", "back", "escape")]

    def paint_body(self, canvas: Canvas) -> None:
        width = min(canvas.width, 60)
        lines = [*wrapped(self.text, width - 4), []]
        for index, (key, answer) in enumerate(self.answers.items()):
            ink = CURSOR if index == self.chosen else ""
            lines.append([Span(pad(f" {key.upper()}  {answer}", width - 4), ink, partial(self.press, Key(key)))])
        height = len(lines) + 2
        box = canvas.part((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        draw(box.frame(self.about, "warn"), lines)

    def press(self, key: Key) -> None:
        name = key.name.lower()
        if name in ("up", "down", "tab"):
            self.chosen = (self.chosen + (-1 if name == "up" else 1)) % len(self.answers)
        elif name in ("enter", "escape", *self.answers):
            self.dismiss({"enter": list(self.answers)[self.chosen], "escape": ""}.get(name, name))
