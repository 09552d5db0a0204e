"""A key's one definition. What it does, its hint, its line of help and its entry in the palette all come from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual import events

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import width_of
from rules.public.words import printable

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CAPS = {"escape": "Esc", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn", "right": "→", "left": "←"}


class Key(NamedTuple):
    name: str  # Textual's name for it, such as `enter` or `ctrl+g`
    text: str = ""  # what it types, or what was pasted
    pasted: str = ""  # the same with its lines and tabs, for a map or a grid

    @classmethod
    def of(cls, event: events.Key) -> Key:
        """Textual's `is_printable` turns down a wide space and a non-joiner, and passes a letter held with Alt."""
        text = event.character or ""
        return cls(event.key, text if text == printable(text) and not event.key.startswith("alt+") else "")

    @property
    def word(self) -> str:
        """As a shortcut spells it: the character in lower case, or else the name."""
        return self.text.lower() if self.text.strip() and self.name != "paste" else self.name


class Shortcut(NamedTuple):
    keys: str  # with spaces between, and the one that every terminal passes on first
    act: Callable[..., object]
    hint: str = ""  # for the foot of the screen
    help: str = ""  # for the page of keys, and for the palette
    shown: str = ""  # how to write the keys of something that the palette leaves out
    spare: bool = False  # its hint gives way to the others

    @property
    def caps(self) -> list[str]:
        return self.shown.split(", ") if self.shown else [CAPS.get(key, key.title()) for key in self.keys.split()]


def family[T](
    values: Mapping[str, T], act: Callable[[T], object], shown: str = "", hint: str = "", help: str = ""
) -> list[Shortcut]:
    """Keys that do one thing, each with a value of its own."""
    first, *others = (Shortcut(keys, partial(act, value)) for keys, value in values.items())
    return [first._replace(shown=shown, hint=hint, help=help), *others]


def obey(shortcuts: Iterable[Shortcut], key: Key) -> bool:
    """Act on the first that has this key. The result is whether any has."""
    word = key.word
    for shortcut in shortcuts:
        if word in shortcut.keys.split():
            shortcut.act()
            return True
    return False


def draw_hints(canvas: Canvas, shortcuts: Sequence[Shortcut]) -> None:
    """The last, and as many of the others as fit. Each can be clicked."""
    *others, last = (each for each in shortcuts if each.hint)
    x, kept_free = 1, width_of(last.caps[0], last.hint) + 3
    for each in (*sorted(others, key=lambda each: each.spare), last):
        cap = each.caps[0].replace("Ctrl+", "^")
        if each is last or x + width_of(cap, each.hint) + 1 + kept_free <= canvas.width:
            x = canvas.button(x, 0, each.act, (cap, "bold"), (f" {each.hint}", "dim")) + 2
