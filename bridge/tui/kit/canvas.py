"""A grid of cells to draw on, and the places in it that take a click."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bridge.tui.kit.palette import Depth
from bridge.tui.kit.text import Link, Span, cells, fit, width_of, wrap

SELECTABLE = object()


class Hotspot(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    act: Callable[[int, int], object]  # of the cell that was clicked, counted from the hotspot's corner


@dataclass(slots=True)
class Canvas:
    """A part of a canvas shares its cells, counts from its own corner, and clips what is drawn outside it."""

    width: int
    height: int
    marks: list[list[str]]
    inks: list[list[str]]
    hotspots: list[Hotspot] = field(default_factory=list)
    covers: list[tuple[object, Canvas]] = field(default_factory=list)
    left: int = 0
    top: int = 0
    depth: Depth = Depth.FULL  # of the terminal that will show it

    @classmethod
    def blank(cls, width: int, height: int, depth: Depth = Depth.FULL) -> Canvas:
        marks, inks = [[" "] * width for _ in range(height)], [[""] * width for _ in range(height)]
        return cls(width, height, marks, inks, depth=depth)

    def part(self, x: int = 0, y: int = 0, width: int | None = None, height: int | None = None) -> Canvas:
        x, y = max(0, min(x, self.width)), max(0, min(y, self.height))
        width = self.width - x if width is None else max(0, min(width, self.width - x))
        height = self.height - y if height is None else max(0, min(height, self.height - y))
        left, top = self.left + x, self.top + y
        return Canvas(width, height, self.marks, self.inks, self.hotspots, self.covers, left, top, self.depth)

    def split_across(self, width: int, gap: int = 0) -> tuple[Canvas, Canvas]:
        return self.part(width=width), self.part(x=width + gap)

    def split_down(self, height: int) -> tuple[Canvas, Canvas]:
        return self.part(height=height), self.part(y=height)

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """The result is the column after the text."""
        marks: Sequence[str] = text if text.isascii() and text.isprintable() else cells(text)
        after = x + len(marks)
        start, end = max(0, x), min(self.width, after)
        if 0 <= y < self.height and start < end:
            row, left, right = self.marks[self.top + y], self.left + start, self.left + end
            # Half of a wide character cannot be shown, whether it is the old one's or the new one's.
            if not row[left]:
                row[left - 1] = " "
            if right < len(row) and not row[right]:
                row[right] = " "
            row[left:right] = marks[start - x : end - x]
            if not row[left]:
                row[left] = " "
            if end < after and not marks[end - x]:
                row[right - 1] = " "
            self.inks[self.top + y][left:right] = [ink] * (right - left)
        return after

    def line(self, x: int, y: int, *spans: Span, ellipsis: bool = True) -> int:
        """Spans one after another, with an ellipsis if they run past the edge."""
        for span in spans:
            if isinstance(span, Link):
                x = self.button(x, y, span.click, span[:2])
            else:
                x = self.put(x, y, span) if isinstance(span, str) else self.put(x, y, *span)
        if x > self.width and ellipsis:
            self.put(self.width - 1, y, "…", "dim")
        return x

    def right(self, y: int, *spans: Span) -> int:
        """The result is the column where the spans start."""
        x = max(0, self.width - width_of(*spans))
        self.line(x, y, *spans)
        return x

    def centre(self, y: int, *spans: Span, around: int | None = None) -> None:
        width = width_of(*spans)
        x = (self.width - width) // 2 if around is None else min(around - width // 2, self.width - width)
        self.line(max(0, x), y, *spans)

    def lines(self, rows: Iterable[Sequence[Span]], y: int = 0) -> int:
        """Rows of spans from row `y` down. The result is the next free row."""
        for row in rows:
            if y >= self.height:
                self.right(self.height - 1, (" ⋯", "dim"))
                break
            self.line(0, y, *row)
            y += 1
        return y

    def paragraph(self, text: str, ink: str = "", y: int = 0) -> int:
        return self.lines(([(line, ink)] for line in wrap(text, self.width)), y)

    def clear(self) -> None:
        for y in range(self.height):
            self.put(0, y, " " * self.width)
        self.on_click(lambda x, y: None)

    def paste(self, other: Canvas) -> None:
        """A whole canvas of this part's size, with its places that take a click."""
        columns = slice(self.left, self.left + self.width)
        for y in range(self.height):
            self.marks[self.top + y][columns], self.inks[self.top + y][columns] = other.marks[y], other.inks[y]
        x, y = self.left, self.top
        self.hotspots += [Hotspot(a + x, b + y, c + x, d + y, act) for a, b, c, d, act in other.hotspots]

    def fade(self) -> None:
        for row in self.inks[self.top : self.top + self.height]:
            row[self.left : self.left + self.width] = ["faint"] * self.width

    def frame(self, title: str = "", ink: str = "faint", note: str = "", foot: Sequence[Span] = ()) -> Canvas:
        """A rounded border, with a title and a note on top and a `foot` below. The result is its inside."""
        across, bottom = "─" * (self.width - 2), self.height - 1
        self.put(0, 0, f"╭{across}╮", ink)
        for y in range(1, bottom):
            self.put(0, y, "│", ink)
            self.put(self.width - 1, y, "│", ink)
        self.put(0, bottom, f"╰{across}╯", ink)
        top = self.part(1, 0, self.width - 2, 1)
        used = (
            top.put(0, 0, f" {fit(title, top.width - 2)} ", "bold" if ink == "faint" else f"bold {ink}") if title else 0
        )
        if note and top.width - used > 8:
            top.right(0, (f" {fit(note, top.width - used - 3)} ", "dim"))
        if foot:
            self.part(1, bottom, self.width - 2, 1).line(0, 0, " ", *foot, " ")
        return self.part(2, 1, self.width - 4, self.height - 2)

    def on_click(self, act: Callable[[int, int], object]) -> None:
        """A later hotspot lies over an earlier one."""
        self.hotspots.append(Hotspot(self.left, self.top, self.left + self.width, self.top + self.height, act))

    def click(self, x: int, y: int) -> None:
        for spot in reversed(self.hotspots):
            if spot.left <= x < spot.right and spot.top <= y < spot.bottom:
                spot.act(x - spot.left, y - spot.top)
                return

    def cover(self, what: object) -> None:
        """Ask for one of Textual's widgets over this part: for a `TextLine`, or for `SELECTABLE` text."""
        self.covers.append((what, self))

    def button(self, x: int, y: int, act: Callable[[], object], *spans: Span) -> int:
        self.part(x, y, width_of(*spans), 1).on_click(lambda *_: act())
        return self.line(x, y, *spans)

    def text(self) -> str:
        rows = self.marks[self.top : self.top + self.height]
        return "\n".join("".join(row[self.left : self.left + self.width]) for row in rows)
