"""The bridge: a header, a timeline and a log that stay, around the tab of one station."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Literal

from bridge.desk import questions
from bridge.desk.desk import Desk
from bridge.desk.header import draw_alert, draw_tabs, draw_timeline
from bridge.desk.log import LogPanel
from bridge.screens.everything import Everything
from bridge.stations.captain import CaptainTab
from bridge.stations.debrief import DebriefTab
from bridge.stations.engineering import EngineeringTab
from bridge.stations.gm import GmTab
from bridge.stations.helm import HelmTab
from bridge.stations.no_deck import away_tab
from bridge.stations.sensors import SensorsTab
from bridge.stations.shields import ShieldsTab
from bridge.stations.tactical import TacticalTab
from bridge.widgets.canvas import Canvas
from bridge.widgets.prompts import Hint, draw_hints
from bridge.widgets.surface import OTHER_LAYOUT, DrawnScreen, Key
from bridge.widgets.text import pad, width_of, wrap
from rules.engine.game import Game

type Parting = Literal["title", "campaign"]

FLASH = 0.3
# A key's first automatic repeat comes within DOUBLED seconds, and the later ones within HELD of each other.
DOUBLED, HELD = 0.7, 0.12


class GameScreen(DrawnScreen[Parting]):
    def __init__(self, game: Game, resumed: bool = False, briefed: bool = False) -> None:
        super().__init__()
        self.everything = Everything(self)
        stations = (CaptainTab(), SensorsTab(), ShieldsTab(), HelmTab(), TacticalTab(), EngineeringTab())
        self.desk = desk = Desk(
            game, [*stations, away_tab(bool(game.world.decks)), GmTab(), DebriefTab(self.everything.after_the_fight)]
        )
        self.log_panel = LogPanel()
        self.log_open = False
        self.briefing = bool(desk.view.briefing.strip()) and not (resumed or briefed or desk.view.winner)
        self._briefing_alone = False  # it needs all the room, so that no action shows
        self._flash = False
        self._spent: tuple[object, float] = (None, 0)  # the key that ended a turn, and when it may be used again
        if resumed:
            desk.tell(
                f"Resumed {desk.view.title} in round {max(1, desk.view.round)}. The log shows what happened last."
            )

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        desk = self.desk
        draw_alert(canvas.part(height=1), desk, self._flash)
        draw_tabs(canvas.part(y=1, height=1), desk)
        draw_timeline(canvas.part(y=2, height=1), desk)
        body = canvas.part(y=3, height=canvas.height - 4)
        layout = desk.tab.arrange(body, desk.prompt.rows_for(body.width - 4))
        self._briefing_alone = self.briefing and len(self._briefing_lines(body)) + 2 > layout.instrument.height
        if self._briefing_alone:
            self._paint_briefing(body)
        elif self.log_open:
            self.log_panel.draw(body, desk)
            body.on_click(lambda *_: self._close_log())
        else:
            if self.briefing:
                self._paint_briefing(layout.instrument)
            elif layout.instrument.height:
                desk.tab.draw(layout.instrument, desk, self._flash)
            desk.prompt.panel(layout.prompt, desk.tab.ink)
            self.log_panel.draw(layout.log, desk)
            layout.log.on_click(lambda *_: self.scroll_log(0))
        text, ink = desk.message
        if text:
            lines = wrap(text, canvas.width - 2)[:3]
            canvas.lines(
                ([(pad(f" {line}", canvas.width), f"bold reverse {ink}")] for line in lines), canvas.height - len(lines)
            )
        else:
            draw_hints(canvas.part(y=canvas.height - 1), self._hints(), self._route)

    def _briefing_lines(self, canvas: Canvas) -> list[str]:
        return wrap(self.desk.view.briefing.strip(), min(canvas.width - 4, 90))

    def _paint_briefing(self, canvas: Canvas) -> None:
        view = self.desk.view
        inside = canvas.frame(view.title, "story", "briefing", [("Enter", "bold"), (" to begin", "dim")])
        lines = self._briefing_lines(canvas)
        lines = lines if len(lines) <= inside.height else [line for line in lines if line]
        text = inside.part(max(0, inside.width - 90) // 2, max(0, inside.height - len(lines)) // 2)
        text.lines([(line, "story")] for line in lines)

    def _hints(self) -> list[Hint]:
        desk = self.desk
        if self.log_open:
            return [("PgUp", "older"), ("Esc", "back to the game")]
        if desk.prompts:
            return [*desk.prompt.hints, ("Esc", "back")]
        hints = [("Enter", "begin")] if self.briefing else [*desk.prompt.hints, *desk.tab.hints(desk), ("U", "undo")]
        roomy = sum(width_of(*hint) + 3 for hint in hints) + 32 <= self.app.size.width
        return [*hints, ("?", "rules"), *desk.tab.spare_hints(), ("/", "everything else" if roomy else "more")]

    def _end_flash(self) -> None:
        self._flash = False
        self.redraw()

    # Keys and clicks

    def _guarded(self, gesture: object, act: Callable[[], None]) -> None:
        """A held or doubled key, or a double click, must not spend the next player's turn."""
        desk, now = self.desk, monotonic()
        spent, until = self._spent
        if gesture == spent and now < until:
            self._spent = (spent, max(until, now + HELD))
            return
        steps, waiting = desk.steps_taken, (desk.game.world.turns, desk.game.question is None)
        desk.message, self.briefing = ("", ""), False
        act()
        passed_on = waiting != (desk.game.world.turns, desk.game.question is None) or desk.game.question
        taken_back = desk.message[1] == "notice"
        self._spent = (
            (gesture, monotonic() + DOUBLED)
            if desk.steps_taken != steps and passed_on and not taken_back
            else (None, 0)
        )
        if desk.hit:
            desk.hit, self._flash = False, True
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
        desk, page = self.desk, self.log_panel.page
        scrolls = {"pageup": page, "pagedown": -page} | (
            {"up": 1, "down": -1, "wheel-up": 3, "wheel-down": -3} if self.log_open else {}
        )
        if key.name in scrolls:
            self.scroll_log(scrolls[key.name])
        elif self.log_open:
            self._close_log()
        elif not (desk.tab.press(desk, key) or desk.prompt.press(key)):
            if command := self._command_for(key):
                command()
            elif key.foreign:
                desk.tell(OTHER_LAYOUT)

    def _command_for(self, key: Key) -> Callable[[], object] | None:
        desk = self.desk
        name = key.text.lower() if len(key.text) == 1 and key.name != "paste" else key.name
        for tab in desk.tabs.values():
            if tab.key and name in (tab.key, f"f{tab.key}"):
                return partial(desk.show_tab, tab.name)
        commands: dict[str, Callable[[], object]] = {
            "escape": desk.prompts.pop if desk.prompts else desk.follow_the_turn,
            "left": desk.prompts.pop if desk.prompts else desk.follow_the_turn,
            " ": self._pass,
            "u": desk.undo,
            "ctrl+z": desk.undo,
            "ctrl+r": partial(desk.undo, redo=True),
            "+": partial(desk.undo, redo=True),
            "/": self.everything.show,
            ">": self.everything.export,
            "n": partial(questions.advise, desk),
            "?": partial(self.everything.show_rules, desk.prompt.rule),
            "tab": partial(desk.next_target, 1),
            "shift+tab": partial(desk.next_target, -1),
            "ctrl+g": desk.close_secrets
            if desk.tab.name == "gm" and desk.secrets
            else partial(desk.open_secrets, True),
            "ctrl+p": self.everything.show,
            "ctrl+e": self.everything.export,
            ":": self.everything.type_a_command,
            "wheel-up": partial(self.scroll_log, 0),
        }
        return commands.get(name)

    def _pass(self) -> None:
        desk = self.desk
        if desk.up and not desk.prompts and desk.tab.name != "gm":
            desk.submit("pass")
