"""The three ways in which a screen asks: a menu, a checklist and a line to type."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from math import ceil
from string import ascii_lowercase

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Key, Shortcut, family, obey
from bridge.tui.kit.line import TextLine
from bridge.tui.kit.text import Span, gauge, pad, scrolled, width_of, wrap
from rules.public.words import fold, percent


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
    ink: str = ""
    pointless: bool = False  # it can be chosen, but the cursor does not start on it


@dataclass
class Prompt:
    title: str
    note: str = field(default="", kw_only=True)

    def rows_for(self, width: int) -> int:
        """How many rows it would like."""
        return 1

    def shortcuts(self) -> list[Shortcut]:
        return []

    @property
    def detail(self) -> str:
        return ""

    @property
    def rule(self) -> str:
        return ""

    def press(self, key: Key) -> bool:
        """Whether the key was this prompt's."""
        return obey(self.shortcuts(), key)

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
    typed: TextLine = field(default_factory=TextLine)
    _top: int = 0
    _column_height: int = 1

    @property
    def shown(self) -> list[Row]:
        if not self.typed.text:
            return self.rows
        typed = fold(self.typed.text)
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
        return max(1, ceil(len(self.rows) / self._columns(width))) + len(self._overruns(width))

    def _overruns(self, width: int) -> dict[int, tuple[str, str]]:
        """Each note that is too long for its row, by the row's number, in two parts. A long list keeps to one line."""
        if self.search or self.column_width or not self.rows:
            return {}
        widths, parts = self._widths(self.rows, width), {}
        for index, row in enumerate(self.rows):
            room = width - width_of(*self._lead(row, False, "", widths, width)) - 2
            if row.enabled and width_of(row.note) > room > 0:
                parts[index] = _in_two(row.note, room, width - widths[0] - 4)
        return parts

    def _second_lines(self, width: int, room: int) -> dict[int, tuple[str, str]]:
        """They may push out of sight only rows that cannot be chosen."""
        overruns = self._overruns(width)
        wanted = (index for index, row in enumerate(self.rows) if row.enabled or index == self.cursor)
        return overruns if overruns and max(wanted) + len(overruns) < room else {}

    def shortcuts(self) -> list[Shortcut]:
        across = {"left": -self._column_height, "right": self._column_height} if self.column_width else {}
        expand = self.current and self.current.expand
        return [
            *family({"down": 1, "up": -1} | across, self._move, "↑ ↓", help="Choose an action"),
            *family({"home": -len(self.rows), "end": len(self.rows)}, self.leap),
            Shortcut("enter", lambda: self.choose(self.cursor), self.verb, "Take it"),
            *([Shortcut("right", expand, help="Every form and target of it")] if expand else []),
            *(Shortcut(row.key, partial(self.choose, index)) for index, row in enumerate(self.rows) if not self.search),
        ]

    def point_at(self, row: Row | None) -> None:
        """At the row that takes the place of one in an earlier menu, if any does."""
        same = (index for index, each in enumerate(self.shown) if row and each.label == row.label)
        self.cursor = next(same, self.cursor)

    def leap(self, by: int) -> None:
        """It stops at either end, where a step goes round."""
        self.cursor = max(0, min(self.cursor + by, len(self.shown) - 1))

    def _move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % max(1, len(self.shown))

    @property
    def detail(self) -> str:
        detail = self.current.detail if self.current else ""
        return "Find:" if self.typed.text else detail or ("Type to find" if self.search else "")

    @property
    def rule(self) -> str:
        return self.current.rule if self.current else ""

    def choose(self, index: int) -> None:
        self.cursor = index
        if self.current and self.current.choose:
            self.current.choose()

    def press(self, key: Key) -> bool:
        if super().press(key):
            return True
        before = self.typed.text
        if not self.search or key.text == "?" or (not before and key.text in ("", "/")):  # the screen's own keys
            return False
        taken = self.typed.press(key)
        self.cursor = self.cursor if self.typed.text == before else 0
        return taken

    def panel(self, canvas: Canvas, ink: str) -> None:
        foot, width = self.detail, canvas.width - 4
        cut = self.cursor in self._overruns(width) and not self._second_lines(width, canvas.height - 2)
        if cut and self.current and width_of(foot) > width:
            foot = self.current.note
        self.draw(canvas.frame(self.title, ink, self.note, [(foot, "dim")] if foot else ()), ink)
        if self.typed.text:
            self.typed.draw(canvas.part(8, canvas.height - 1, min(30, canvas.width - 10)))

    def mark(self, row: Row) -> str:
        return row.key.upper() if row.enabled else "–"

    def draw(self, canvas: Canvas, ink: str) -> None:
        shown, room = self.shown, max(1, canvas.height)
        self.cursor = min(self.cursor, max(0, len(shown) - 1))
        if not shown:
            canvas.put(2, 0, "Nothing matches." if self.typed.text else "There is nothing to choose.", "dim")
            return
        columns = self._columns(canvas.width)
        self._column_height = tall = ceil(len(shown) / columns)
        self._top = top = scrolled(self._top, self.cursor % tall, self.cursor % tall, tall, room)
        width = canvas.width // columns
        widths = self._widths(shown, width)
        overruns = {} if top else self._second_lines(width, room)
        for column in range(columns):
            y = 0
            for index in range(column * tall + top, min(column * tall + min(tall, top + room), len(shown))):
                note = overruns.get(index, (shown[index].note,))
                lines = canvas.part(column * width, y, width, len(note))
                lines.on_click(partial(self._clicked, index))
                self._draw_row(lines, shown[index], index == self.cursor, ink, widths, note)
                y += len(note)
        if top:
            canvas.right(0, (" ↑", f"bold {ink}"))
        if top + room < tall + len(overruns):
            canvas.button(
                canvas.width - 2, room - 1, partial(self.leap, top + room - self.cursor), (" ↓", f"bold {ink}")
            )

    def _clicked(self, index: int, *_: int) -> None:
        self.choose(index)

    def _widths(self, rows: Sequence[Row], width: int) -> tuple[int, int, int]:
        """Of the key, the label and the dice."""
        plain = not any(row.note or row.dice for row in rows)
        label = width if plain else min(max(width_of(row.label) for row in rows), max(22, width // 3))
        dice = min(max(width_of(row.dice) for row in rows), width // 3)
        return max(width_of(self.mark(row)) for row in rows), label, dice

    def _lead(self, row: Row, chosen: bool, ink: str, widths: tuple[int, int, int], width: int) -> list[Span]:
        """All that comes before the note."""
        ground = f" on:{ink}" * chosen
        text, soft = (
            (f"{row.ink} bold" if chosen else row.ink) + ground if row.enabled else f"dim{ground}",
            f"dim{ground}",
        )
        spans: list[Span] = [
            ("▸" if chosen else " ", f"bold {ink}{ground}"),
            (f"{pad(self.mark(row), widths[0])} " * bool(widths[0]), f"bold {ink}{ground}" if row.enabled else soft),
            (pad(row.label, min(widths[1], width - 2 - widths[0])), text),
        ]
        if row.dice or (row.ink and widths[2]):
            spans.append((f"  {pad(row.dice, widths[2])}", text))
        if row.chance is not None:
            spans.append((f" {percent(row.chance):>4}", f"bold{ground}" if row.enabled else soft))
            if width > 100:
                bar = gauge(row.chance, 1, 10, ink if row.enabled else "dim")
                spans += [(" ", ground), *((part[0], part[1] + ground) for part in bar)]
        return spans

    def _draw_row(
        self, canvas: Canvas, row: Row, chosen: bool, ink: str, widths: tuple[int, int, int], parts: Sequence[str] = ()
    ) -> None:
        note = parts or (row.note,)
        ground = f" on:{ink}" if chosen else ""
        lead = self._lead(row, chosen, ink, widths, canvas.width)
        for y in range(canvas.height):
            canvas.put(0, y, " " * canvas.width, ground)
        canvas.line(0, 0, *lead, *([(f"  {note[0]}", f"dim{ground}")] if row.note else []))
        for rest in note[1:]:
            x = max(widths[0] + 4, min(width_of(*lead) + 2, canvas.width - width_of(rest)))
            canvas.line(x, 1, (rest, f"dim{ground}"))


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

    def shortcuts(self) -> list[Shortcut]:
        tick = Shortcut("space", lambda: self.choose(self.cursor), "" if self.count else "tick")
        enter = Shortcut("enter", self._enter, "pick" if self.count else "tick" if self._enter_ticks else "done")
        return [tick, enter, *(each for each in super().shortcuts() if each.keys != "enter")]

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

    def _enter(self) -> None:
        if self.count or self._enter_ticks:
            self.choose(self.cursor)
            self._by_enter = True
        elif self.ticked:
            self.done(self.ticked)


@dataclass
class Entry(Prompt):
    """A line to type. `only` limits it to some characters, and leaves the other keys to the screen."""

    done: Callable[[str], object] = print
    opening: str = ""
    preview: Callable[[str], str] | None = None
    only: str = ""
    others: Sequence[Shortcut] = ()  # ways to answer without typing

    def __post_init__(self) -> None:
        self.line = TextLine(self.opening)

    def rows_for(self, width: int) -> int:
        return 2 + len(self.others)

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("enter", lambda: self.done(self.line.text.strip()), "done"), *self.others]

    def press(self, key: Key) -> bool:
        return super().press(key) or ((not self.only or set(key.text) <= set(self.only)) and self.line.press(key))

    def draw(self, canvas: Canvas, ink: str) -> None:
        self.line.draw(canvas.part(canvas.put(0, 0, "› ", f"bold {ink}")))
        if self.preview:
            canvas.line(2, 1, (self.preview(self.line.text.strip()), "dim"))
        for y, other in enumerate(self.others, 2):
            canvas.button(1, y, other.act, (f"{other.caps[0]} ", f"bold {ink}"), other.hint.capitalize())


def _in_two(note: str, first_room: int, second_room: int) -> tuple[str, str]:
    """Between two clauses, where the rest then fits."""
    note, most = " ".join(note.split()), wrap(note, first_room)[0]
    clauses = [f"{most} ".rfind(mark) + len(mark) for mark in (" · ", "; ") if mark in f"{most} "]
    end = next((each for each in clauses if width_of(note[each:]) <= second_room), len(most))
    return note[:end].strip(), note[end:].strip()


def first_useful(rows: Sequence[Row]) -> int:
    return next((index for index, row in enumerate(rows) if row.enabled and not row.pointless), 0)


def steady_keys(rows: Sequence[Row], names: Sequence[str]) -> list[Row]:
    """Keys that follow from the names alone, so that they stay put whichever rows are possible this turn."""
    wanted = [row.key for row in rows]
    fixed = [Row(name, key="" if wanted[at] in wanted[:at] else wanted[at]) for at, name in enumerate(names)]
    for row, keyed in zip(rows, give_keys(fixed), strict=True):
        row.key = keyed.key
    return list(rows)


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
