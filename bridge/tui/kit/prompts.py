"""The three ways in which a screen asks: a menu, a checklist and a line to type."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from math import ceil
from string import ascii_lowercase

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.surface import Key
from bridge.tui.kit.text import Span, cells, gauge, pad, width_of
from rules.base.words import CONTROL, LONGEST_LINE, fold, percent

type Hint = tuple[str, str]  # a key as it is shown, and what it does

KEY_NAMES = {
    "Enter": "enter",
    "Esc": "escape",
    "Space": "space",
    "Tab": "tab",
    "→": "right",
    "PgUp": "pageup",
    "PgDn": "pagedown",
}


def draw_hints(canvas: Canvas, hints: Sequence[Hint], press: Callable[[Key], None]) -> None:
    """The last, and as many of the others as fit. Each can be clicked."""
    x = 1
    for index, (shown, meaning) in enumerate(hints, 1):
        kept_free = width_of(*hints[-1]) + 3 if index < len(hints) else 0
        if x + width_of(shown, meaning) + 1 + kept_free <= canvas.width:
            text = shown.lower() if len(shown) == 1 and shown not in KEY_NAMES else " " * (shown == "Space")
            key = Key(KEY_NAMES.get(shown, shown.lower()), text)
            x = canvas.button(x, 0, partial(press, key), (shown, "bold"), (f" {meaning}", "dim")) + 2


@dataclass(slots=True)
class Row:
    label: str
    choose: Callable[[], object] | None = None
    key: str = ""
    dice: str = ""
    chance: float | None = None
    note: str = ""
    detail: str = ""  # shown while the cursor is on it
    enabled: bool = True
    expand: Callable[[], object] | None = None
    rule: str = ""  # the subject that `?` opens
    alias: str = ""  # another word that finds it


@dataclass
class Prompt:
    title: str
    note: str = field(default="", kw_only=True)

    def rows_for(self, width: int) -> int:
        """How many rows it would like."""
        return 1

    @property
    def hints(self) -> list[Hint]:
        return []

    @property
    def detail(self) -> str:
        return ""

    @property
    def rule(self) -> str:
        return ""

    def press(self, key: Key) -> bool:
        """Whether the key was this prompt's."""
        return False

    def draw(self, canvas: Canvas, ink: str) -> None:
        raise NotImplementedError

    def panel(self, canvas: Canvas, ink: str) -> None:
        self.draw(canvas.frame(self.title, ink, self.note, [(self.detail, "dim")] if self.detail else ()), ink)


@dataclass
class Menu(Prompt):
    """With `search`, typing narrows the rows. Otherwise a row's key chooses it."""

    rows: list[Row] = field(default_factory=list)
    search: bool = False
    column_width: int = 0  # lays plain rows out in columns
    verb: str = "choose"
    cursor: int = 0
    typed: str = ""
    _top: int = 0
    _column_height: int = 1

    @property
    def shown(self) -> list[Row]:
        if not self.typed:
            return self.rows
        typed = fold(self.typed)
        words = typed.split()
        found = [row for row in self.rows if all(word in fold(f"{row.label} {row.dice} {row.alias}") for word in words)]
        return sorted(
            found, key=lambda row: (typed not in (fold(row.label), row.alias), not fold(row.label).startswith(typed))
        )

    @property
    def current(self) -> Row | None:
        shown = self.shown
        return shown[min(self.cursor, len(shown) - 1)] if shown else None

    def _columns(self, width: int) -> int:
        return max(1, width // self.column_width) if self.column_width else 1

    def rows_for(self, width: int) -> int:
        return max(1, ceil(len(self.rows) / self._columns(width)))

    @property
    def hints(self) -> list[Hint]:
        return [("Enter", self.verb)]

    @property
    def detail(self) -> str:
        detail = self.current.detail if self.current else ""
        return f"Find: {self.typed}▏" if self.typed else detail or "Type to find" * self.search

    @property
    def rule(self) -> str:
        return self.current.rule if self.current else ""

    def choose(self, index: int) -> None:
        self.cursor = index
        if self.current and self.current.choose:
            self.current.choose()

    def press(self, key: Key) -> bool:
        count, across = len(self.shown), self._column_height * bool(self.column_width)
        moves = {"up": -1, "down": 1} | ({"left": -across, "right": across} if across else {})
        if key.name in moves:
            self.cursor = (self.cursor + moves[key.name]) % max(1, count)
        elif key.name in ("home", "end"):
            self.cursor = 0 if key.name == "home" else max(0, count - 1)
        elif key.name == "enter":
            self.choose(self.cursor)
        elif key.name == "right" and self.current and self.current.expand:
            self.current.expand()
        elif self.search and (key.name == "backspace" or (key.text and key.text != "?")):
            self.typed, self.cursor = (self.typed + key.text if key.text else self.typed[:-1])[:60], 0
        elif key.text and key.text.lower() in (keys := [row.key for row in self.rows]):
            self.choose(keys.index(key.text.lower()))
        else:
            return False
        return True

    def mark(self, row: Row) -> str:
        return row.key.upper() if row.enabled else "–"

    def draw(self, canvas: Canvas, ink: str) -> None:
        shown, room = self.shown, max(1, canvas.height)
        self.cursor = min(self.cursor, max(0, len(shown) - 1))
        if not shown:
            canvas.put(2, 0, "Nothing matches." if self.typed else "There is nothing to choose.", "dim")
            return
        columns = self._columns(canvas.width)
        self._column_height = tall = ceil(len(shown) / columns)
        self._top = top = max(0, min(self._top, self.cursor % tall, tall - room), self.cursor % tall - room + 1)
        width = canvas.width // columns
        widths = self._widths(shown, width)
        for column in range(columns):
            for index in range(column * tall + top, min(column * tall + min(tall, top + room), len(shown))):
                line = canvas.part(column * width, index % tall - top, width, 1)
                line.on_click(partial(self._clicked, index))
                self._draw_row(line, shown[index], index == self.cursor, ink, widths)
        if top:
            canvas.right(0, (" ↑", f"bold {ink}"))
        if top + room < tall:
            canvas.button(canvas.width - 2, room - 1, partial(self._scroll_to, top + room), (" ↓", f"bold {ink}"))

    def _scroll_to(self, index: int) -> None:
        self.cursor = index

    def _clicked(self, index: int, *_: int) -> None:
        self.choose(index)

    def _widths(self, rows: Sequence[Row], width: int) -> tuple[int, int, int]:
        """Of the key, the label and the dice."""
        plain = not any(row.note or row.dice for row in rows)
        label = width if plain else min(max(width_of(row.label) for row in rows), max(22, width // 3))
        dice = min(max(width_of(row.dice) for row in rows), width // 3)
        return max(width_of(self.mark(row)) for row in rows), label, dice

    def _draw_row(self, canvas: Canvas, row: Row, chosen: bool, ink: str, widths: tuple[int, int, int]) -> None:
        ground = f" on:{ink}" * chosen
        text, soft = ("bold" * chosen if row.enabled else "dim") + ground, f"dim{ground}"
        spans: list[Span] = [
            ("▸" if chosen else " ", f"bold {ink}{ground}"),
            (f"{pad(self.mark(row), widths[0])} " * bool(widths[0]), f"bold {ink}{ground}" if row.enabled else soft),
            (pad(row.label, min(widths[1], canvas.width - 2 - widths[0])), text),
        ]
        if row.dice:
            spans.append((f"  {pad(row.dice, widths[2])}", text))
        if row.chance is not None:
            spans.append((f" {percent(row.chance):>4}", f"bold{ground}" if row.enabled else soft))
            if canvas.width > 100:
                bar = gauge(row.chance, 1, 10, ink if row.enabled else "dim")
                spans += [(" ", ground), *((part[0], part[1] + ground) for part in bar)]
        if row.note:
            spans.append((f"  {row.note}", soft))
        canvas.put(0, 0, " " * canvas.width, ground)
        canvas.line(0, 0, *spans)


@dataclass
class Checklist(Menu):
    """Several of some words. With a `count` it is done as soon as that many are ticked."""

    words: Sequence[str] = ()
    done: Callable[[list[str]], object] = print
    count: int = 0
    preview: Callable[[list[str]], str] | None = None
    ticked: list[str] = field(default_factory=list)
    _by_enter: bool = False  # the last tick was made with Enter

    @property
    def _enter_ticks(self) -> bool:
        """Someone who picks with Enter, as in any other menu, must not send off a list of one."""
        unticked = any(word not in self.ticked for word in self.words[self.cursor : self.cursor + 1])
        return unticked and (self._by_enter or not self.ticked)

    @property
    def hints(self) -> list[Hint]:
        if self.count:
            return [("Enter", "pick")]
        return [("Space", "tick"), ("Enter", "tick" if self._enter_ticks else "done")]

    @property
    def detail(self) -> str:
        if self.count:
            return f"{self.count - len(self.ticked)} to pick"
        return self.preview(self.ticked) if self.preview and self.ticked else ""

    def mark(self, row: Row) -> str:
        word = next(word for word, each in zip(self.words, self.rows, strict=True) if each is row)
        return f"{row.key.upper():1} [{'x' if word in self.ticked else ' '}]"

    def choose(self, index: int) -> None:
        self.cursor, self._by_enter = index, False
        for word in self.words[index : index + 1]:
            self.ticked = (
                [each for each in self.ticked if each != word] if word in self.ticked else [*self.ticked, word]
            )
        if self.count and len(self.ticked) == self.count:
            self.done(self.ticked)

    def press(self, key: Key) -> bool:
        if key.name == "space":
            self.choose(self.cursor)
        elif key.name != "enter" or self.count:
            return super().press(key)
        elif self._enter_ticks:
            self.choose(self.cursor)
            self._by_enter = True
        elif self.ticked:
            self.done(self.ticked)
        return True


@dataclass
class Entry(Prompt):
    """A line to type. `only` limits it to some characters, and leaves the other keys to the screen."""

    done: Callable[[str], object] = print
    text: str = ""
    preview: Callable[[str], str] | None = None
    only: str = ""
    shortcuts: Sequence[Row] = ()
    _after: str = ""  # what is right of the cursor

    def rows_for(self, width: int) -> int:
        return 2 + len(self.shortcuts)

    @property
    def hints(self) -> list[Hint]:
        return [("Enter", "done"), *((row.key.upper(), row.label.lower()) for row in self.shortcuts)]

    def rewrite(self, text: str) -> None:
        self.text, self._after = text, ""

    def press(self, key: Key) -> bool:
        before, after = self.text, self._after
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
            "ctrl+u": ("", after),
        }
        if key.name in edits:
            self.text, self._after = edits[key.name]
        elif key.name == "enter":
            self.done((before + after).strip())
        elif key.text and (not self.only or set(key.text) <= set(self.only)):
            self.text = (before + CONTROL.sub("", key.text))[: LONGEST_LINE - len(after)]
        elif row := next((row for row in self.shortcuts if row.key == key.text.lower() and row.choose), None):
            assert row.choose is not None
            row.choose()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, ink: str) -> None:
        field = canvas.part(canvas.put(0, 0, "› ", f"bold {ink}"), 0, height=1)
        x = field.put(min(0, field.width - 2 - len(cells(self.text))), 0, self.text, "bold")
        field.put(field.put(x, 0, self._after[:1] or " ", "reverse"), 0, self._after[1:], "bold")
        if self.preview:
            canvas.line(2, 1, (self.preview((self.text + self._after).strip()), "dim"))
        for y, row in enumerate(self.shortcuts, 2):
            if row.choose:
                canvas.button(1, y, row.choose, (f"{row.key.upper()} ", f"bold {ink}"), row.label)


def give_keys(rows: Sequence[Row], taken: str = "u") -> list[Row]:
    """Each row without a key gets a free letter: its initial if it can, then another word's, then any."""
    used = {*taken, *(row.key for row in rows)}
    labels = [fold(row.label).split() for row in rows]
    # Words that begin every label tell none apart.
    alike = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*labels, strict=False))))
    for most in (1, None):
        for row, label in zip(rows, labels, strict=True):
            words = label[alike:] or label
            initials = [word[0] for word in (*words[:1], *reversed(words[1:]))]
            letters = [*initials, *"".join(words), *ascii_lowercase][:most]
            if not row.key and row.enabled:
                row.key = next((each for each in letters if each in ascii_lowercase and each not in used), "")
                used.add(row.key)
    return list(rows)
