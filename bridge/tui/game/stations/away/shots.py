"""Placing autofire's extra shots on the deck."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from bridge.tui.game.stations.away.chart import Marks
from bridge.tui.game.stations.away.prompts import MapPrompt
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.text import Span, pips
from bridge.tui.viewscreen.colours import AMBER
from rules.public.decks import NO_SHOTS, SWEEP, written
from rules.public.sheets import Square
from rules.public.words import Question, Refused, counted, read_pair


@dataclass
class ShotsPrompt(MapPrompt):
    """It opens with the autopilot's spread, which the first shot placed by hand replaces."""

    question: Question = field(kw_only=True)
    placed: list[str] | None = None

    @cached_property
    def _proposed(self) -> list[str]:
        order = self.session.game.suggestion()
        return [each for each in order.args if (each,) != NO_SHOTS] if order else []

    @property
    def shots(self) -> list[str]:
        return self._proposed if self.placed is None else self.placed

    def _square(self, shot: str) -> Square:
        figure = self.board.scene.figures.get(shot)
        return figure.at if figure else read_pair(shot)

    @property
    def rule(self) -> str:
        return "autofire"

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("enter", self._fire, "fire"),
            Shortcut("space", self._place, "place a shot"),
            Shortcut("x backspace", self._take_back, "take one back"),
        ]

    @property
    def detail(self) -> str:
        return f"Each goes within {SWEEP} m of the last. Fire walks to a farther target, a shot for each empty square."

    @property
    def marks(self) -> Marks:
        hits = Counter(map(self._square, (self.question.subject, *self.shots)))
        figure_at = self.board.scene.figure_at
        return {square: (f"×{count}"[-2:] if figure_at(square) else "∘", AMBER) for square, count in hits.items()}

    def _place(self) -> None:
        """A shot at the cursor, after those that it takes to walk the fire there."""
        scene, square, shots = self.board.scene, self.board.cursor, self.placed or []
        left, last = self.question.count - len(shots), self._square(shots[-1] if shots else self.question.subject)
        walk = scene.sweep(last, square, left - 1)
        if walk is None:
            why = (
                f"{counted(left, 'shot')} cannot walk the fire that far"
                if left
                else "every shot is placed: Enter fires"
            )
            self.session.tell(f"{why}.", "bad")
            return
        figure = scene.figure_at(square)
        shots = [*shots, *map(written, walk), figure.id if figure else written(square)]
        try:
            self.placed = list(self.question.read(shots))
        except Refused as refusal:
            self.session.tell(str(refusal), "bad")

    def _fire(self) -> None:
        self.session.submit(" ".join(("answer", *(self.shots or NO_SHOTS))))

    def clicked(self, square: Square) -> None:
        self.board.point(square)
        self._place()

    def _take_back(self) -> None:
        self.placed = self.shots[:-1]

    def rows_for(self, width: int) -> int:
        return 2

    def draw(self, canvas: Canvas, ink: str) -> None:
        figures, spans = self.board.scene.figures, list[Span]()
        for shot, run in groupby((self.question.subject, *self.shots)):
            hit: Span = (f"{figures[shot].name} ×{len(list(run))}", "bold") if shot in figures else (shot, "dim")
            spans += [(" → " * bool(spans), "dim"), hit]
        canvas.button(0, 0, self._fire, ("▸ Fire: ", f"bold {ink}"), *spans)
        most, used = self.question.count, len(self.shots)
        how = "Suggested. Space or a click places your own." if self.placed is None else f"{most - used} left to place."
        canvas.line(2, 1, (pips(min(used, 20), min(most, 20), "●", "○"), "warn"), (f" {how}", "dim"))
