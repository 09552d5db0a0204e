"""The bridge: a header, a timeline and a log that stay, around the tab of one station."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Literal

from bridge.tui.game import questions
from bridge.tui.game.errands import Errands
from bridge.tui.game.panels.header import draw_alert, draw_tabs, draw_timeline
from bridge.tui.game.panels.log import LogPanel
from bridge.tui.game.session import Session
from bridge.tui.game.stations.captain import CaptainTab
from bridge.tui.game.stations.debrief import DebriefTab
from bridge.tui.game.stations.engineering import EngineeringTab
from bridge.tui.game.stations.gm import GmTab
from bridge.tui.game.stations.helm import HelmTab
from bridge.tui.game.stations.no_deck import away_tab
from bridge.tui.game.stations.sensors import SensorsTab
from bridge.tui.game.stations.shields import ShieldsTab
from bridge.tui.game.stations.tactical import TacticalTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Hint, draw_hints
from bridge.tui.kit.surface import OTHER_LAYOUT, DrawnScreen, Key
from bridge.tui.kit.text import pad, width_of, wrap
from rules.engine.game import Game

type Parting = Literal["title", "campaign"]

FLASH = 0.3
# A key's first automatic repeat comes within DOUBLED seconds, and the later ones within HELD of each other.
DOUBLED, HELD = 0.7, 0.12


class GameScreen(DrawnScreen[Parting]):
    def __init__(self, game: Game, resumed: bool = False, briefed: bool = False) -> None:
        super().__init__()
        self.errands = Errands(self)
        stations = (CaptainTab(), SensorsTab(), ShieldsTab(), HelmTab(), TacticalTab(), EngineeringTab())
        self.session = session = Session(
            game, [*stations, away_tab(bool(game.world.decks)), GmTab(), DebriefTab(self.errands.after_the_fight)]
        )
        self.log_panel = LogPanel()
        self.log_open = False
        self.briefing = bool(session.view.briefing.strip()) and not (resumed or briefed or session.view.winner)
        self._briefing_alone = False  # it needs all the room, so that no action shows
        self._flash = False
        self._spent: tuple[object, float] = (None, 0)  # the key that ended a turn, and when it may be used again
        if resumed:
            session.tell(
                f"Resumed {session.view.title} in round {max(1, session.view.round)}. The log shows what happened last."
            )

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        session = self.session
        draw_alert(canvas.part(height=1), session, self._flash)
        draw_tabs(canvas.part(y=1, height=1), session)
        draw_timeline(canvas.part(y=2, height=1), session)
        body = canvas.part(y=3, height=canvas.height - 4)
        layout = session.tab.arrange(body, session.prompt.rows_for(body.width - 4))
        self._briefing_alone = self.briefing and len(self._briefing_lines(body)) + 2 > layout.instrument.height
        if self._briefing_alone:
            self._paint_briefing(body)
        elif self.log_open:
            self.log_panel.draw(body, session)
            body.on_click(lambda *_: self._close_log())
        else:
            if self.briefing:
                self._paint_briefing(layout.instrument)
            elif layout.instrument.height:
                session.tab.draw(layout.instrument, session, self._flash)
            session.prompt.panel(layout.prompt, session.tab.ink)
            self.log_panel.draw(layout.log, session)
            layout.log.on_click(lambda *_: self.scroll_log(0))
        text, ink = session.message
        if text:
            lines = wrap(text, canvas.width - 2)[:3]
            canvas.lines(
                ([(pad(f" {line}", canvas.width), f"bold reverse {ink}")] for line in lines), canvas.height - len(lines)
            )
        else:
            draw_hints(canvas.part(y=canvas.height - 1), self._hints(), self._route)

    def _briefing_lines(self, canvas: Canvas) -> list[str]:
        return wrap(self.session.view.briefing.strip(), min(canvas.width - 4, 90))

    def _paint_briefing(self, canvas: Canvas) -> None:
        view = self.session.view
        inside = canvas.frame(view.title, "story", "briefing", [("Enter", "bold"), (" to begin", "dim")])
        lines = self._briefing_lines(canvas)
        lines = lines if len(lines) <= inside.height else [line for line in lines if line]
        text = inside.part(max(0, inside.width - 90) // 2, max(0, inside.height - len(lines)) // 2)
        text.lines([(line, "story")] for line in lines)

    def _hints(self) -> list[Hint]:
        session = self.session
        if self.log_open:
            return [("PgUp", "older"), ("Esc", "back to the game")]
        if session.prompts:
            return [*session.prompt.hints, ("Esc", "back")]
        hints = (
            [("Enter", "begin")]
            if self.briefing
            else [*session.prompt.hints, *session.tab.hints(session), ("U", "undo")]
        )
        roomy = sum(width_of(*hint) + 3 for hint in hints) + 32 <= self.app.size.width
        return [*hints, ("?", "rules"), *session.tab.spare_hints(), ("/", "everything else" if roomy else "more")]

    def _end_flash(self) -> None:
        self._flash = False
        self.redraw()

    # Keys and clicks

    def _guarded(self, gesture: object, act: Callable[[], None]) -> None:
        """A held or doubled key, or a double click, must not spend the next player's turn."""
        session, now = self.session, monotonic()
        spent, until = self._spent
        if gesture == spent and now < until:
            self._spent = (spent, max(until, now + HELD))
            return
        steps, waiting = session.steps_taken, (session.game.world.turns, session.game.question is None)
        session.message, self.briefing = ("", ""), False
        act()
        passed_on = waiting != (session.game.world.turns, session.game.question is None) or session.game.question
        taken_back = session.message[1] == "notice"
        self._spent = (
            (gesture, monotonic() + DOUBLED)
            if session.steps_taken != steps and passed_on and not taken_back
            else (None, 0)
        )
        if session.hit:
            session.hit, self._flash = False, True
            self.set_timer(FLASH, self._end_flash)

    def click_at(self, x: int, y: int) -> None:
        self._guarded(("click", y), partial(super().click_at, x, y))

    def press(self, key: Key) -> None:
        if self.briefing and (key.name in ("enter", "space") or (self._briefing_alone and key.text.isalpha())):
            self.briefing = False  # the keys that people press to go on must not spend the first turn
        else:
            self._guarded(key.name, partial(self._route, key))

    def scroll_log(self, rows: int) -> None:
        """The first step opens the log over the instruments, and stepping past its end closes it."""
        if rows < 0 and not self.log_panel.back:
            self._close_log()
        else:
            self.log_panel.back += rows * self.log_open
            self.log_open = True

    def _close_log(self) -> None:
        self.log_open, self.log_panel.back = False, 0

    def _route(self, key: Key) -> None:
        session, page = self.session, self.log_panel.page
        scrolls = {"pageup": page, "pagedown": -page} | (
            {"up": 1, "down": -1, "wheel-up": 3, "wheel-down": -3} if self.log_open else {}
        )
        if key.name in scrolls:
            self.scroll_log(scrolls[key.name])
        elif self.log_open:
            self._close_log()
        elif not (session.tab.press(session, key) or session.prompt.press(key)):
            if command := self._command_for(key):
                command()
            elif key.foreign:
                session.tell(OTHER_LAYOUT)

    def _command_for(self, key: Key) -> Callable[[], object] | None:
        session = self.session
        name = key.text.lower() if len(key.text) == 1 and key.name != "paste" else key.name
        for tab in session.tabs.values():
            if tab.key and name in (tab.key, f"f{tab.key}"):
                return partial(session.show_tab, tab.name)
        commands: dict[str, Callable[[], object]] = {
            "escape": session.prompts.pop if session.prompts else session.follow_the_turn,
            "left": session.prompts.pop if session.prompts else session.follow_the_turn,
            " ": self._pass,
            "u": session.undo,
            "ctrl+z": session.undo,
            "ctrl+r": partial(session.undo, redo=True),
            "+": partial(session.undo, redo=True),
            "/": self.errands.show,
            ">": self.errands.export,
            "n": partial(questions.advise, session),
            "?": partial(self.errands.show_rules, session.prompt.rule),
            "tab": partial(session.next_target, 1),
            "shift+tab": partial(session.next_target, -1),
            "ctrl+g": session.close_secrets
            if session.tab.name == "gm" and session.secrets
            else partial(session.open_secrets, True),
            "ctrl+p": self.errands.show,
            "ctrl+e": self.errands.export,
            ":": self.errands.type_a_command,
            "wheel-up": partial(self.scroll_log, 0),
        }
        return commands.get(name)

    def _pass(self) -> None:
        session = self.session
        if session.up and not session.prompts and session.tab.name != "gm":
            session.submit("pass")
