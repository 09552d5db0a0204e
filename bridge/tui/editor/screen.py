"""What the editor's screens share: a heading and its inks, and a question in a box."""

from functools import partial

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.kit.screen import DrawnScreen
from bridge.tui.kit.text import Line, wrapped

LABEL, HEADING, ERROR, CURSOR = "notice", "bold captain", "bold bad", "reverse bold notice"
WIDE = 110  # from this many columns, panels stand side by side
SHORT = 18


class EditingScreen[Result](DrawnScreen[Result]):
    def paint_body(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def heading(self) -> tuple[Line, Line]:
        """What stands at the left, and at the right."""
        return [("EDITOR", HEADING), "  Your group's own crews, ships and stories"], []

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE and self.app.size.height >= SHORT

    def paint(self, canvas: Canvas) -> None:
        self.paint_body(canvas.part(y=1))
        left, right = self.heading()
        top = canvas.part(1, 0, canvas.width - 2, 1)
        top.part(width=top.right(0, *right)).line(0, 0, *left)

    def hand_on(self, result: Result | None) -> None:
        """A scenario to play goes back through every screen of the editor."""
        if result:
            self.dismiss(result)


class Dialog(EditingScreen[str]):
    """Dismisses with the key of the answer, or with nothing."""

    def __init__(self, title: str, text: str, answers: dict[str, str]) -> None:
        super().__init__()
        self.text = text
        rows = [Row(answer, partial(self.dismiss, key), key) for key, answer in answers.items()]
        self.menu = Menu(title, rows, verb="answer")

    @property
    def prompt(self) -> Menu:
        return self.menu

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("escape", self.dismiss, "back")]

    def paint_body(self, canvas: Canvas) -> None:
        width = min(canvas.width, 60)
        lines = [*wrapped(self.text, width - 4), []]
        height = len(lines) + len(self.menu.rows) + 2
        box = canvas.part((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        inside = box.frame(self.menu.title, "warn")
        text, answers = inside.split_down(max(0, inside.height - len(self.menu.rows)))
        text.lines(lines)
        self.menu.draw(answers, "warn")
