"""The Away tab: a deck with a cursor, and what the acting character can do there."""

from collections.abc import Sequence
from functools import partial

from bridge.tui.game.panels.objectives import objective_rows
from bridge.tui.game.session import Session
from bridge.tui.game.stations.away import squads
from bridge.tui.game.stations.away.board import Board
from bridge.tui.game.stations.away.chart import Chart
from bridge.tui.game.stations.away.choices import Choices
from bridge.tui.game.stations.away.panel import ROOMY, SidePanel, panel_width
from bridge.tui.game.stations.away.prompts import MapPrompt
from bridge.tui.game.stations.away.shots import ShotsPrompt
from bridge.tui.game.stations.away.turn import StandingBy, TurnPrompt
from bridge.tui.game.stations.no_deck import NoDeckTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import ARROWS, Shortcut, family
from bridge.tui.kit.prompts import Prompt
from bridge.tui.kit.text import Span
from rules.public.decks import DeckView, actor_deck, deck_words
from rules.public.game import Action, Param, known_decks
from rules.public.words import Question

KEPT = 2  # boards, besides the newest
STRIDE = 5  # squares
STRIDES = {f"shift+{key}": way for key, way in ARROWS.items()}
WHEEL = {"wheel-up": ARROWS["up"], "wheel-down": ARROWS["down"]}


def _frame(canvas: Canvas, chart: Chart, foot: Sequence[Span] = ()) -> Canvas:
    """The deck gets the frame's margins too."""
    scene = chart.board.scene
    facts = deck_words.deck_facts(scene) if scene.watched else "none of ours is there to see it"
    canvas.frame(scene.deck.name, "away", facts, foot)
    return canvas.part(1, 1, canvas.width - 2, canvas.height - 2)


def _decks(session: Session) -> list[str]:
    return sorted(known_decks(session.view), key=lambda deck: not session.view.watches(deck))


class AwayTab(NoDeckTab):
    def __init__(self) -> None:
        self._made: dict[tuple[int, str], tuple[Chart, SidePanel] | None] = {}
        self._heading = ARROWS["right"]
        self._picked = (-1, "")  # a deck other than the acting character's, and the step at which it was picked
        self._shown: tuple[Chart, SidePanel] | None = None

    def _look(self, session: Session) -> Board | None:
        """The board is made once for each state of the session. A playback looks back, so the last few are kept."""
        key = session.version, self._picked[1] if self._picked[0] == session.steps_taken else ""
        if key not in self._made:
            self._made = dict(list(self._made.items())[-KEPT:]) | {key: self._make(session, key[1])}
        self._shown = self._made[key]
        return self._shown[0].board if self._shown else None

    def _make(self, session: Session, picked: str) -> tuple[Chart, SidePanel] | None:
        view, decks = session.view, _decks(session)
        before = self._shown[0] if self._shown and self._shown[0].board.scene.view.gm == view.gm else None
        wanted = (picked, actor_deck(view), before.board.deck.id if before and before.board.foes else "")
        deck = next((each for each in (*wanted, *decks) if each in decks), "")
        if not deck:
            return None
        board = Board(DeckView(view, deck), session.up, before.board if before else None)
        return Chart(board, before.corner if before and before.board.deck.id == deck else None), SidePanel(board)

    def _next_deck(self, session: Session, board: Board, step: int) -> None:
        decks = _decks(session)
        self._picked = session.steps_taken, decks[(decks.index(board.deck.id) + step) % len(decks)]
        session.rebuild_prompt()

    # Drawing

    def chart(self, session: Session) -> Chart | None:
        return self._shown[0] if self._look(session) and self._shown else None

    def map_area(self, canvas: Canvas, session: Session) -> Canvas | None:
        return canvas if self._look(session) else None

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        board = self._look(session)
        if board is None or self._shown is None:
            super().draw(canvas, session, flash)
            return
        chart, panel = self._shown
        left, right = canvas.split_across(canvas.width - panel_width(canvas, board))
        beside = right.width
        # A small screen has no other place for the objectives.
        foot = [] if beside and canvas.height - 2 >= ROOMY else self._objective(session)
        prompt = session.prompt if isinstance(session.prompt, MapPrompt) else None
        if prompt:
            choosing_a_move = isinstance(prompt, TurnPrompt) and not (board.target and board.target is board.pointed_at)
            chart.draw(_frame(left, chart, foot), prompt.marks, prompt.clicked, choosing_a_move)
        else:
            chart.draw(_frame(left, chart, foot))
        if chart.clipped:
            left.part(width=left.width - 1).right(left.height - 1, (f" more {chart.clipped} ", "bold away"))
        if beside:
            panel.draw(right, flash)

    def _objective(self, session: Session) -> list[Span]:
        return [span for row in objective_rows(session.view, 500) for span in (*row, " ")][:-1]

    # Asking

    def actions(self, session: Session) -> Prompt:
        board = self._look(session)
        up = session.view.own_person(session.up)
        if board is None or (up and not (up.deck or up.stations)):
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

        def targets(step: int) -> None:
            places = () if board.foes else (*board.consoles, *board.things, *board.ways_on)
            board.point_next([*dict.fromkeys((*(each.at for each in (*board.foes, *fallen)), *places))], step)

        decks = "next deck" if len(known_decks(session.view)) > 1 else ""
        return [
            *family(ARROWS, partial(self._move, board, 1)),
            *family(STRIDES | (WHEEL if scrolls else {}), partial(self._move, board, STRIDE)),
            *family({"tab": 1, "shift+tab": -1}, targets, hint="target" if board.foes else "next place"),
            Shortcut("v", partial(self._find_cover, session, board), "cover" if board.steps else ""),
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
