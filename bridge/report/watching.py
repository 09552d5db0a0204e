"""The rough answer and the bar that a terminal shows while the fights are played."""

from collections.abc import Callable
from time import monotonic

from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from bridge.report.plots import BAR, rough_answer
from rules.public.simulation import Report

EVERY = 0.1  # seconds


class Watch:
    """It shows only inside `with watch.live`."""

    def __init__(self, so_far: Callable[[], Report]) -> None:
        self._so_far = so_far
        errors = Console(stderr=True)
        errors.quiet = not errors.is_terminal
        self.live = Live(console=errors, auto_refresh=False, transient=True, redirect_stdout=False)
        self._doing, self._done, self._due = "", 0, 0.0

    def advance(self, doing: str, played: int, most: int) -> None:
        self._done = played + (self._done if doing == self._doing else 0)
        self._doing = doing
        if self.live.console.quiet or monotonic() < self._due:
            return
        bar = Table.grid(padding=(0, 1))
        bar.add_row(Text(doing), ProgressBar(most, self._done, BAR), f"{min(self._done, most)}/{most}")
        self.live.update(Group(rough_answer(self._so_far()), bar), refresh=True)
        self._due = monotonic() + EVERY
