"""What every screen does alike: it paints, obeys its shortcuts, and shows hints or a message at its foot."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from bridge.tui.kit.appearance import palette_of
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Key, Shortcut, draw_hints, obey
from bridge.tui.kit.prompts import Prompt
from bridge.tui.kit.surface import Surface
from bridge.tui.kit.text import pad, sentence, wrap
from rules.public.words import Refused, printable
from scenarios.format.problems import ScenarioError

OTHER_LAYOUT = "Keys are Latin letters: switch the keyboard's layout, or use the arrows and Enter."


class DrawnScreen[T](Screen[T]):
    """It is painted again after each key and click."""

    AUTO_FOCUS = ""
    DEFAULT_CSS = "DrawnScreen { overflow: hidden; }"
    WHEEL = ("up", "down")  # the keys that the mouse's wheel stands for

    def __init__(self) -> None:
        super().__init__()
        self.surface = Surface()
        self.message = ("", "")  # and its ink

    def paint(self, canvas: Canvas) -> None:
        """All but the foot."""
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        """Those in force, besides the prompt's. Of two with one key, the first has it."""
        raise NotImplementedError

    @property
    def prompt(self) -> Prompt | None:
        """It sees each key first."""
        return None

    def tell(self, text: str, ink: str = "notice") -> None:
        """Until the next key."""
        self.message = (sentence(text), ink)

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except ScenarioError as error:
            self.tell("\n".join(error.problems), "bad")
        except Refused as refusal:
            self.tell(str(refusal), "bad")

    def show_commands(self) -> None:
        from bridge.tui.kit.commands import Commands

        self.app.push_screen(Commands(self, self.shortcuts(), lambda chosen: self.take(chosen, chosen.act)))

    def copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        self.tell("Copied, if your terminal lets programs use the clipboard.")

    # Drawing

    def compose(self) -> ComposeResult:
        yield self.surface

    def redraw(self) -> None:
        canvas = Canvas.blank(*self.app.size, palette_of(self.app).depth)
        self.paint(canvas.part(height=canvas.height - 1))
        text, ink = self.message
        if text:
            lines = wrap(text, canvas.width - 2)[: max(3, canvas.height // 3)]
            foot = canvas.part(y=canvas.height - len(lines))
            foot.lines([(pad(f" {line}", canvas.width), f"bold reverse {ink}")] for line in lines)
        else:
            asked = self.prompt.shortcuts() if self.prompt else []
            draw_hints(canvas.part(y=canvas.height - 1), [*asked, *self.shortcuts()])
        self.surface.show(canvas)

    def on_mount(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        if self.app.size != (self.surface.canvas.width, self.surface.canvas.height):
            self.redraw()

    # Keys and clicks

    @property
    def in_front(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    def take(self, gesture: object, act: Callable[[], object]) -> None:
        """Every key, click and choice from the palette comes this way."""
        self.tell("")
        self.attempt(act)
        self.redraw()

    def press(self, key: Key) -> None:
        taken = (self.prompt and self.prompt.press(key)) or obey(self.shortcuts(), key)
        if not taken and key.word.isalpha() and not key.word.isascii():
            self.tell(OTHER_LAYOUT)

    def _take_key(self, key: Key) -> None:
        if self.in_front:
            if self.selections:
                self.clear_selection()
            self.take(key.name, partial(self.press, key))

    def on_key(self, event: events.Key) -> None:
        if event.key == "ctrl+q" or (event.key == "ctrl+c" and not self.surface.has_typed_selection):
            return
        event.stop()
        event.prevent_default()
        if self.app.screen_stack and not self.in_front:  # it was typed ahead, for the screen that an earlier key opened
            self.app.screen.post_message(events.Key(event.key, event.character))
        self._take_key(Key.of(event))

    def on_paste(self, event: events.Paste) -> None:
        self._take_key(Key("paste", " ".join(map(printable, event.text.strip().splitlines())), event.text))

    def on_mouse_scroll_up(self) -> None:
        self._take_key(Key(self.WHEEL[0]))

    def on_mouse_scroll_down(self) -> None:
        self._take_key(Key(self.WHEEL[1]))

    def click_at(self, x: int, y: int) -> None:
        self.take(("click", y), partial(self.surface.canvas.click, x, y))

    def on_click(self, event: events.Click) -> None:
        if self.in_front and not self.selections:  # a drag over text ends in a click too
            self.click_at(event.screen_x, event.screen_y)
