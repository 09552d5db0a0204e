"""A screen of menus under a picture or a text, for all that comes before a game."""

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Prompt
from bridge.tui.kit.screen import DrawnScreen
from bridge.tui.sitting import SittingApp

WIDEST = 100


class Lobby[T](DrawnScreen[T | None]):
    """Esc closes the last prompt that was opened, and then the screen."""

    CLOSES = True

    def __init__(self) -> None:
        super().__init__()
        self.prompts: list[Prompt] = []

    @property
    def prompt(self) -> Prompt:
        return self.prompts[-1]

    @property
    def locked_out(self) -> bool:
        """This is the table's window, and the GM has locked it."""
        return isinstance(self.app, SittingApp) and self.app.locked_out

    def paint_above(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        height, width = canvas.height, min(WIDEST, canvas.width)
        tall = min(self.prompt.rows_for(width - 4) + 2, max(height - 6, height * 2 // 3))
        above, below = canvas.split_down(height - tall - max(0, height - 24) // 5)
        self.paint_above(above)
        self.prompt.panel(below.part((canvas.width - width) // 2, 0, width, tall), "captain")

    def shortcuts(self) -> list[Shortcut]:
        back = self.prompts.pop if len(self.prompts) > 1 else self.dismiss
        leaving = Shortcut("ctrl+c", self.app.exit, "quit")
        return [Shortcut("escape", back, "back"), leaving] if len(self.prompts) > 1 or self.CLOSES else [leaving]
