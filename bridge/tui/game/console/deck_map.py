"""The console's map of a deck, and the question that is answered by pointing at a square."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bridge.tui.game.console.asking import Ask, Reply
from bridge.tui.game.stations.away.board import Board
from bridge.tui.game.stations.away.chart import Chart
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import ARROWS, Shortcut, family
from bridge.tui.kit.prompts import Prompt
from rules.public.decks import DeckView, deck_words, written
from rules.public.game import View
from rules.public.sheets import Square


def chart_of(view: View, deck: str, corner: Square | None = None) -> Chart:
    """Seen through nobody's eyes, so that all of it is lit."""
    board = Board(DeckView(view, deck))
    board.eye = None
    return Chart(board, corner)


def draw_map(canvas: Canvas, chart: Chart, on_click: Callable[[Square], object], hint: str) -> None:
    scene = chart.board.scene
    canvas.frame(scene.deck.name, "away", deck_words.deck_facts(scene), [(hint, "dim")] if hint else ())
    chart.draw(canvas.part(1, 1, canvas.width - 2, canvas.height - 2), None, on_click)
    if chart.clipped:
        canvas.part(width=canvas.width - 1).right(canvas.height - 1, (f" more {chart.clipped} ", "bold away"))


@dataclass
class SquarePrompt(Prompt):
    chart: Chart = field(kw_only=True)
    reply: Reply = field(kw_only=True)
    usual: str = ""  # what is done with no square, if it can be left out

    def rows_for(self, width: int) -> int:
        """The map gets the room."""
        return 0

    def choose(self, square: Square) -> None:
        self.chart.board.point(square)
        self.reply(written(square))

    def _step(self, way: Square) -> None:
        board = self.chart.board
        board.point((board.cursor[0] + way[0], board.cursor[1] + way[1]))

    def shortcuts(self) -> list[Shortcut]:
        board = self.chart.board
        return [
            Shortcut("enter", lambda: self.choose(board.cursor), "here"),
            *family(ARROWS, self._step, "Arrows", "move"),
            Shortcut("tab", partial(board.point_next, list(board.scene.standing)), "next person"),
            *([Shortcut("space", partial(self.reply, ""), self.usual)] if self.usual else []),
        ]

    def draw(self, canvas: Canvas, ink: str) -> None:
        board = self.chart.board
        there = board.pointed_at.name if board.pointed_at else board.deck.terrain(board.cursor).phrase
        canvas.line(
            0, 0, (f"{written(board.cursor)}: {there}. ", "bold"), ("Click a square, or use the arrows.", "dim")
        )


def a_square(view: View, deck: str, title: str, start: Square | None = None, usual: str = "") -> Ask:
    def prompt(reply: Reply) -> SquarePrompt:
        chart = chart_of(view, deck)
        chart.board.point(start or chart.board.cursor)
        return SquarePrompt(title, usual, chart=chart, reply=reply)

    return prompt
