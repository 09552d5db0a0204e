"""Runs a playback against the clock, and then says whose turn it is. Its timer runs only while it does."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from textual.timer import Timer

from bridge.pace import Pace
from bridge.tui.game.layout import CARD_ROWS, Layout
from bridge.tui.game.painting import split
from bridge.tui.game.session import Session, Step
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.kit.screen import DrawnScreen
from rules.public.game import as_seen
from rules.public.words import INITIATIVE, Damaged, Rolled, Wounded

if TYPE_CHECKING:
    from bridge.tui.game.playback.playback import Playback

FRAME = 1 / 30
CARD_SECONDS = {Pace.FULL: 0.8, Pace.BRISK: 0.5}


def opening(session: Session) -> Step | None:
    """The first step of a new game, if anything happened in it before a player's turn."""
    game = session.game
    events = [] if game.store.cursor else list(as_seen(game.store.log_of(0)[1], gm=False))
    rolls = (each for each in events if isinstance(each, Rolled) and each.action != INITIATIVE)
    if any(rolls) or any(isinstance(each, Damaged | Wounded) for each in events):
        return Step(session.held(game.opening_view()), events)
    return None


class Projector:
    def __init__(self, screen: DrawnScreen[Any], session: Session, clock: Callable[[], float]) -> None:
        self.screen, self.session, self.clock = screen, session, clock
        self.playback: Playback | None = None
        self._began = self._ends = 0.0
        self._timer: Timer | None = None

    @property
    def playing(self) -> bool:
        """Until the frame after its last, so that a key never acts on a screen that was not shown."""
        return self.playback is not None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def play(self, step: Step, pace: Pace) -> None:
        self.stop()
        if pace is Pace.OFF:
            return
        from bridge.tui.game.playback.playback import Playback

        session = self.session
        card = CARD_SECONDS[pace] if self._wants_a_card(step.before) else 0
        playback = Playback(step.before, session.held().view, step.events, pace, card)
        self.playback, self._began = playback if playback.cues else None, self.clock()
        self._ends = self._began + playback.seconds + card
        if playback.cues or card:
            self._timer = self.screen.set_interval(FRAME, self.tick)

    def _wants_a_card(self, before: Session) -> bool:
        """A large screen always has one."""
        session, (width, height) = self.session, self.screen.app.size
        changed = session.up and session.up != before.up and not session.view.winner
        return bool(changed) and not split(Canvas(width, height - 1, [], []), session)[1].card.height

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self.playback = self._timer = None

    def tick(self) -> None:
        now, was_playing = self.clock(), self.playing
        if self.playback and now >= self._began + self.playback.seconds:
            self.playback = None
        if now >= self._ends:
            self.stop()
        if was_playing or not self.running:
            self.screen.redraw()

    def draw(self, canvas: Canvas, depth: Depth) -> bool:
        """Whether there is a frame to draw."""
        if self.playback:
            self.playback.draw(canvas, self.clock() - self._began, depth)
        return self.playing

    def draw_card(self, body: Canvas, layout: Layout) -> None:
        """For a moment, and never over the menu: a key puts it away and then does its work."""
        if self.running and not layout.card.height:
            from bridge.tui.game.panels.turn_card import draw_turn_card

            rows = min(layout.viewscreen.height or layout.instrument.height, CARD_ROWS + 3)
            place = body.part(width=layout.viewscreen.width or body.width, height=rows)
            place.clear()
            draw_turn_card(place.frame(ink=self.session.tab.ink), self.session)
