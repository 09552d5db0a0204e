"""A screen of menus under a picture or a text, for all that comes before a game."""

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Prompt, draw_hints
from bridge.tui.kit.surface import OTHER_LAYOUT, DrawnScreen, Key
from bridge.tui.kit.text import sentence, wrap

WIDEST = 100


class Lobby[T](DrawnScreen[T | None]):
    """Esc closes the last prompt that was opened, and then the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.prompts: list[Prompt] = []
        self.problem = ""

    def paint_above(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        body, foot = canvas.split_down(canvas.height - 1)
        prompt, width = self.prompts[-1], min(WIDEST, body.width)
        problem = wrap(sentence(self.problem), width - 2)[: body.height // 3] if self.problem else []
        tall = min(prompt.rows_for(width - 4) + 2, max(body.height - 6, body.height * 2 // 3) - len(problem))
        above, below = body.split_down(body.height - tall - len(problem) - max(0, body.height - 24) // 5)
        self.paint_above(above)
        column = below.part((body.width - width) // 2, 0, width)
        prompt.panel(column.part(height=tall), "captain")
        column.part(x=1).lines(([(line, "bold bad")] for line in problem), tall)
        draw_hints(foot, [*prompt.hints, *[("Esc", "back")] * self.can_go_back, ("Ctrl+C", "quit")], self.press)

    @property
    def can_go_back(self) -> bool:
        return True

    def click_at(self, x: int, y: int) -> None:
        self.problem = ""
        super().click_at(x, y)

    def press(self, key: Key) -> None:
        self.problem = ""
        if self.prompts[-1].press(Key(key.name.removeprefix("wheel-"), key.text)):
            return
        if key.name == "ctrl+c":
            self.app.exit()
        elif key.foreign:
            self.problem = OTHER_LAYOUT
        elif key.name == "escape" and len(self.prompts) > 1:
            self.prompts.pop()
        elif key.name == "escape" and self.can_go_back:
            self.dismiss(None)
