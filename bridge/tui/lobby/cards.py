"""What the title and a campaign's screen both show."""

from collections.abc import Callable, Sequence
from functools import partial

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Row
from bridge.tui.kit.text import Span, pad, wrap
from bridge.tui.lobby.screen import WIDEST

TUTORIAL = "tutorial"


def paint_card(canvas: Canvas, title: str, lines: Sequence[tuple[str, str]], note: str = "") -> int:
    """Labelled texts at the canvas's foot, of which the longest gives way. The result is the rows that it took."""
    width = min(WIDEST, canvas.width)
    margin = max((len(label) + 2 for label, _ in lines if label), default=0)
    blocks = [wrap(text, width - 4 - margin) for _, text in lines]
    while sum(map(len, blocks)) > canvas.height - 2 and len(longest := max(blocks, key=len)) > 1:
        longest[-2:] = [f"{longest[-2][: width - 6 - margin]} …"]
    rows: list[list[Span]] = [
        [(pad("" if index else label, margin), "dim"), (line, "story")]
        for (label, _), block in zip(lines, blocks, strict=True)
        for index, line in enumerate(block)
    ]
    tall = min(canvas.height, len(rows) + 2)
    canvas.part((canvas.width - width) // 2, canvas.height - tall, width).frame(title, "story", note).lines(rows)
    return tall


def scenario_rows(choose: Callable[[str], object]) -> list[Row]:
    from bridge import overview
    from scenarios.upkeep import checked_listing

    wins, rows = overview.won(), []
    for each in checked_listing():
        if each.name != TUTORIAL:
            kind, length, difficulty, won = overview.facts(each, wins)
            row = Row(each.title, partial(choose, each.name), note=each.problem or each.summary)
            row.dice = f"{kind:7} {length:>6} {difficulty:4} {won}".rstrip()
            row.enabled, row.detail = not each.problem, "" if each.bundled else str(each.path)
            rows.append(row)
    return rows
