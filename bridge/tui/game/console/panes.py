"""A list of things in a frame, which scrolls to keep the picked one in sight."""

from collections.abc import Callable, Sequence
from functools import partial

from bridge.tui.game.console.outline import Section, Thing
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Line, scrolled


class Pane:
    def __init__(self, title: str, empty: str, pick: Callable[[Thing], object]) -> None:
        self.title, self._empty, self._pick = title, empty, pick
        self._top = 0

    def draw(self, canvas: Canvas, sections: Sequence[Section], picked: Thing, airy: bool) -> None:
        """An `airy` one has headings, and blank lines too if all then fits."""
        rows: list[tuple[Line, Thing | None]] = []
        spaced = sum(2 + sum(len(item.lines) for item in items) for _, items in sections if items) <= canvas.height
        for heading, items in sections:
            if items and airy:
                rows += [([], None)] if rows and spaced else []
                rows += [([(heading.upper(), "bold dim")], None)] if heading else []
            rows += [(line, item.thing) for item in items for line in item.lines]
        inside = canvas.frame(self.title)
        own = [index for index, (_, thing) in enumerate(rows) if thing == picked] or [0]
        self._top = top = scrolled(self._top, own[0], own[-1], len(rows), inside.height)
        if not rows:
            inside.paragraph(self._empty, "dim")
        for y, (line, thing) in enumerate(rows[top : top + inside.height]):
            inside.line(0, y, *line)
            if thing:
                inside.part(y=y, height=1).on_click(partial(self._clicked, thing))
            if thing == picked:
                canvas.put(1, y + 1, "▌", "bold gm")
                row = canvas.inks[inside.top + y]
                row[inside.left : inside.left + inside.width] = [
                    f"{ink} on:gm" for ink in row[inside.left :][: inside.width]
                ]
        above, below = rows[:top], rows[top + inside.height :]
        for y, arrow, hidden in ((0, "↑", above[::-1]), (canvas.height - 1, "↓", below)):
            if things := list(dict.fromkeys(thing for _, thing in hidden if thing)):
                text = f" {arrow} {len(things)} more "
                page = things[min(len(things), inside.height // 2 + 1) - 1]
                canvas.button(canvas.width - len(text) - 1, y, partial(self._pick, page), (text, "bold gm"))

    def _clicked(self, thing: Thing, *_: int) -> None:
        self._pick(thing)
