"""The Away tab: a deck with a cursor, and what the acting character can do there."""

from collections.abc import Sequence
from functools import partial

from bridge.tui.game.panels.objectives import objective_rows
from bridge.tui.game.session import Session
from bridge.tui.game.stations.away import squads
from bridge.tui.game.stations.away.board import Board
from bridge.tui.game.stations.away.chart import LEGEND, Chart, scale_for
from bridge.tui.game.stations.away.choices import Choices
from bridge.tui.game.stations.away.panel import ROOMY, SidePanel
from bridge.tui.game.stations.away.prompts import MapPrompt
from bridge.tui.game.stations.away.shots import ShotsPrompt
from bridge.tui.game.stations.away.turn import StandingBy, TurnPrompt
from bridge.tui.game.stations.no_deck import NoDeckTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import ARROWS, Shortcut, family
from bridge.tui.kit.prompts import Prompt
from bridge.tui.kit.text import Span
from rules.base.questions import Question
from rules.knowledge import deck_words
from rules.knowledge.deck_view import DeckView, actor_deck, known_decks
from rules.play.action import Action, Param

STRIDE = 5  # squares
STRIDES = {f"shift+{key}": way for key, way in ARROWS.items()}
WHEEL = {"wheel-up": ARROWS["up"], "wheel-down": ARROWS["down"]}
NARROWEST_PANEL, WIDEST_PANEL = 26, 48


def _frame(canvas: Canvas, chart: Chart, foot: Sequence[Span] = ()) -> Canvas:
    """The deck gets the frame's margins too."""
    scene = chart.board.scene
    facts = deck_words.deck_facts(scene) if scene.watched else "none of ours is there to see it"
    canvas.frame(scene.deck.name, "away", facts, foot)
    return canvas.part(1, 1, canvas.width - 2, canvas.height - 2)


def _panel_width(canvas: Canvas, board: Board) -> int:
    if canvas.width < 70:
        return 0
    least = NARROWEST_PANEL if canvas.width < 110 else 34
    size = scale_for(board, canvas.width - least - 2, canvas.height - 2)
    spare = canvas.width - 2 * size * len(board.deck.rows[0]) - 8
    return max(least, min(spare, WIDEST_PANEL, canvas.width * 40 // 100))


def draw_deck(canvas: Canvas, session: Session, deck: str, centre: int = 0) -> None:
    """A deck as the session's view has it, with no cursor. If it does not fit, `centre` says on whom, by number."""
    board = Board(DeckView(session.view, deck), session.up)
    if squares := list(board.scene.standing):
        board.point(squares[centre % len(squares)])
    chart = Chart(board)
    chart.draw(_frame(canvas, chart))
    if chart.clipped:
        canvas.part(width=canvas.width - 1).right(canvas.height - 1, (f" Tab more {chart.clipped} ", "bold away"))


class AwayTab(NoDeckTab):
    def __init__(self) -> None:
        self._made_for: tuple[int, str] = (-1, "")
        self._decks: list[str] = []
        self._heading = ARROWS["right"]
        self._picked = (-1, "")  # a deck other than the acting character's, and the step at which it was picked
        self._shown: tuple[Chart, SidePanel] | None = None

    def _look(self, session: Session) -> Board | None:
        """The board is made once for each state of the session."""
        picked = self._picked[1] if self._picked[0] == session.steps_taken else ""
        if self._made_for != (session.version, picked):
            self._made_for, view = (session.version, picked), session.view
            self._decks = sorted(known_decks(view), key=lambda deck: not view.watches(deck))
            before = self._shown[0] if self._shown else None
            wanted = (picked, actor_deck(view), before.board.deck.id if before and before.board.foes else "")
            deck = next((each for each in (*wanted, *self._decks) if each in self._decks), "")
            self._shown = None
            if deck:
                board = Board(DeckView(view, deck), session.up, before.board if before else None)
                corner = before.corner if before and before.board.deck.id == deck else None
                self._shown = Chart(board, corner), SidePanel(board)
        return self._shown[0].board if self._shown else None

    def _next_deck(self, session: Session, board: Board, step: int) -> None:
        self._picked = session.steps_taken, self._decks[(self._decks.index(board.deck.id) + step) % len(self._decks)]
        session.rebuild_prompt()

    # Drawing

    def chart(self, session: Session) -> Chart | None:
        return self._shown[0] if self._look(session) and self._shown else None

    def map_area(self, canvas: Canvas, session: Session) -> Canvas | None:
        board = self._look(session)
        return canvas.part(width=canvas.width - _panel_width(canvas, board)) if board else None

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        board = self._look(session)
        if board is None or self._shown is None:
            super().draw(canvas, session, flash)
            return
        chart, panel = self._shown
        left, right = canvas.split_across(canvas.width - _panel_width(canvas, board))
        beside = right.width
        # A small screen has no other place for the objectives.
        foot = LEGEND if beside and canvas.height - 2 >= ROOMY else self._objective(session)
        prompt = session.prompt if isinstance(session.prompt, MapPrompt) else None
        chart.draw(_frame(left, chart, foot), prompt.marks if prompt else None, prompt.clicked if prompt else None)
        if chart.clipped:
            left.part(width=left.width - 1).right(left.height - 1, (f" more {chart.clipped} ", "bold away"))
        if beside:
            panel.draw(right, flash)

    def _objective(self, session: Session) -> list[Span]:
        return [span for row in objective_rows(session.view, 500) for span in (*row, " ")][:-1]

    # Asking

    def actions(self, session: Session) -> Prompt:
        board = self._look(session)
        if board is None:
            return super().actions(session)
        if board.actor is None or board.eye is None:
            return StandingBy("Standing by", session=session, board=board)
        state = [*deck_words.kit(board.scene, board.eye)][:1] + ["has moved"] * board.actor.ground.moved
        note = " · ".join([*state, *deck_words.stance(board.scene, board.eye)])
        choices = Choices(session, board, board.actor)
        return TurnPrompt(board.actor.name, note=note, session=session, board=board, choices=choices)

    def question_prompt(self, session: Session, question: Question) -> Prompt | None:
        board = self._look(session)
        if question.kind != "shots" or board is None or question.subject not in board.scene.figures:
            return None
        return ShotsPrompt(question.prompt.partition(", each")[0], session=session, board=board, question=question)

    def argument_prompt(self, session: Session, action: Action, words: Sequence[str], param: Param) -> Prompt | None:
        board = self._look(session)
        if board is None or board.actor is None or not param.many:
            return None
        if action.name == "concentrate":
            return squads.volley_prompt(session, board, board.actor, board.scene.figures[words[0]])
        return squads.coordination_prompt(session, board, board.actor) if action.name == "coordinate" else None

    def shortcuts(self, session: Session) -> list[Shortcut]:
        board, prompt = self._look(session), session.prompt
        if board is None or self._shown is None or not isinstance(prompt, MapPrompt):
            return []
        scrolls = set(self._shown[0].clipped) & set("↑↓")
        fallen = [each for each in board.friends if not each.active]
        targets = partial(board.point_next, [each.at for each in (*board.foes, *fallen)])
        decks = "next deck" if len(self._decks) > 1 else ""
        return [
            *family(ARROWS, partial(self._move, board, 1)),
            *family(STRIDES | (WHEEL if scrolls else {}), partial(self._move, board, STRIDE)),
            *family({"tab": 1, "shift+tab": -1}, targets, hint="target"),
            Shortcut("v", partial(self._find_cover, session, board), "cover" if isinstance(prompt, TurnPrompt) else ""),
            *family({"]": 1, "[": -1}, partial(self._next_deck, session, board), hint=decks),
            Shortcut("home", lambda: board.point(board.eye.at if board.eye else board.cursor)),
            # macOS Terminal drops Shift from ↑ and ↓.
            Shortcut(".", lambda: self._move(board, STRIDE, self._heading), "stride", spare=True),
        ]

    def _move(self, board: Board, squares: int, way: tuple[int, int]) -> None:
        self._heading = way
        board.point((board.cursor[0] + way[0] * squares, board.cursor[1] + way[1] * squares))

    def _find_cover(self, session: Session, board: Board) -> None:
        if not board.point_next([square for square in board.steps if board.scene.in_cover(square)]):
            session.tell("no free cover is within a move.")
