"""The prompt for a turn on a deck."""

from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile

from bridge.tui.game.stations.away.chart import Marks
from bridge.tui.game.stations.away.choices import Choices
from bridge.tui.game.stations.away.prompts import MapPrompt
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.kit.text import Span, width_of
from bridge.tui.viewscreen.colours import AMBER, GREEN
from rules.public.decks import direction, line, scaled
from rules.public.sheets import DO, Square
from rules.public.words import percent

EVERY_ACTION = "e"
AT_ONE_CLICK = ("march", "move", "as")
SHORT_NAMES = {"setting": "", "boots": "", "attempt": "try", "aid": "first aid", "march": "team", "as": "who acts"}


def _chip(row: Row) -> list[Span]:
    name = SHORT_NAMES.get(row.rule, row.rule.removeprefix(f"{DO} ")) or row.label.lower().removesuffix("…")
    chance = f" {percent(row.chance)}" if row.chance is not None else ""
    return [(row.key.upper(), "bold away"), f" {name}", (chance, "bold")]


@dataclass
class TurnPrompt(MapPrompt, Menu):
    """The first choice in full, as many more as there is room for, and then the rest by their keys."""

    choices: Choices = field(kw_only=True)
    _for: Square | None = None
    _choices: list[Row] = field(default_factory=list)
    _width: int = 0

    @property
    def _every(self) -> list[Row]:
        if self._for != self.board.cursor:
            self._for, self._choices = self.board.cursor, self.choices.rows()
        return [*self.rows, *self._choices]

    @property
    def shown(self) -> list[Row]:
        first, *others = self._every
        return [first, *(row for row in others if row.enabled and row.rule not in self.choices.seldom)]

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("enter", partial(self._take, self._every[0]), "act"),
            Shortcut(EVERY_ACTION, self._list_all),
            *(Shortcut(row.key, partial(self._take, row)) for row in self._every),
        ]

    @property
    def detail(self) -> str:
        """Where there is no room for it all, the Difficulty's parts come first."""
        detail = self._every[0].detail
        working = detail.partition(" · ")[0]
        return working if width_of(working) <= self._width else working.partition(" against ")[2] or working

    @property
    def marks(self) -> Marks:
        """The line of fire or of a jump, as far as it is clear, or the way that the team would walk."""
        board, first, start = self.board, self._every[0], self.choices.actor.at
        offset = board.cursor[0] - start[0], board.cursor[1] - start[1]
        if route := self.choices.route(first):
            return {square: ("•", GREEN) for square in route if self._is_bare(square)}
        if first.rule == "jump":
            offset = scaled(direction(start, board.cursor), self.choices.actor.ground.strength)
        elif first.rule not in ("fire", "concentrate", "leap"):
            return {}
        squares = takewhile(board.deck.mark, line(start, offset)) if first.enabled else ()
        return {square: ("∘", AMBER) for square in squares if self._is_bare(square)}

    def _is_bare(self, square: Square) -> bool:
        board, terrain = self.board, self.board.deck.terrain(square)
        taken = square == board.cursor or square in board.consoles or board.scene.figure_at(square)
        return terrain.is_open and not (terrain.cover or taken)

    def clicked(self, square: Square) -> None:
        """The first click shows what a second would do. In calm, one is enough to walk or to change who acts."""
        again = square == self.board.cursor
        self.board.point(square)
        if again or (self.session.view.calm and self._every[0].rule in AT_ONE_CLICK):
            self._take(self._every[0])

    def _take(self, row: Row) -> None:
        if row.enabled and row.choose:
            row.choose()
        else:
            row = row if row.note else next(each for each in self.choices.rows(every=True) if each.key == row.key)
            self.session.tell(f"{row.label.removesuffix('…')}: {row.note}.", "bad")

    def choose(self, index: int) -> None:
        self._take(self.shown[index])

    def _list_all(self) -> None:
        rows = sorted([*self.rows, *self.choices.rows(every=True)], key=lambda row: not row.enabled)
        self.session.ask(Menu("Every action", rows, verb="act"))

    def _chip_rows(self, rows: list[Row], width: int) -> list[list[tuple[Row, list[Span]]]]:
        everything = Row("", self._list_all, EVERY_ACTION, rule="every action")
        lines: list[list[tuple[Row, list[Span]]]] = [[]]
        x = 1
        for row in (*(each for each in rows if each.key), everything):
            chip = _chip(row)
            if x + width_of(*chip) > width and lines[-1]:
                lines, x = [*lines, []], 1
            lines[-1].append((row, chip))
            x += width_of(*chip) + 2
        return lines

    def rows_for(self, width: int) -> int:
        self._width = width - 2
        return 1 + min(2, len(self._chip_rows(self.shown[1:], width)))

    def draw(self, canvas: Canvas, ink: str) -> None:
        shown = self.shown
        full = max(1, min(len(shown), canvas.height - 1))
        while full > 1 and full + len(self._chip_rows(shown[full:], canvas.width)) > canvas.height:
            full -= 1
        widths = self._widths(shown[:full], canvas.width)
        for y, row in enumerate(shown[:full]):
            place = canvas.part(y=y, height=1)
            place.on_click(partial(self._clicked, y))
            self._draw_row(place, row, y == 0, ink, widths)
        for y, chips in enumerate(self._chip_rows(shown[full:], canvas.width), full):
            x = 1
            for row, chip in chips:
                x = canvas.button(x, y, partial(self._take, row), *chip) + 2


@dataclass
class StandingBy(MapPrompt):
    """The deck can be looked over while the turn is elsewhere."""

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("escape", self.session.follow_the_turn, "back to the turn")]

    def draw(self, canvas: Canvas, ink: str) -> None:
        canvas.put(1, 0, "The arrows or the mouse look over the deck.", "dim")
