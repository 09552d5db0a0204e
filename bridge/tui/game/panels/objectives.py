"""The objectives, as rows for any panel."""

from bridge.tui.kit.text import Span, wrap
from rules.public.game import View, objectives
from rules.public.words import PLAYERS

MARKS = {"open": ("○ ", "text"), "met": ("✓ ", "good"), "failed": ("✗ ", "bad")}


def objective_rows(view: View, width: int) -> list[list[Span]]:
    field = "open" if not view.winner else "met" if view.winner == PLAYERS else "failed"
    rows: list[list[Span]] = []
    aim = "Play on until the GM ends it" if view.world.started_calm else "Be the last side in the fight"
    for text, state in objectives(view) or [(aim, field)]:
        mark, ink = MARKS[state]
        rows += [[("  " if index else mark, ink), (line, ink)] for index, line in enumerate(wrap(text, width - 2))]
    return rows
