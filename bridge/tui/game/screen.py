"""The bridge: a header, a timeline and a log that stay, around the tab of one station."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Literal

from textual.timer import Timer

from bridge import voices
from bridge.pace import Pace
from bridge.tui.game import errands, questions
from bridge.tui.game.console.tab import GmTab
from bridge.tui.game.layout import NOWHERE
from bridge.tui.game.painting import draw_header, draw_station, split
from bridge.tui.game.panels.log import LogPanel
from bridge.tui.game.playback.projector import Projector, opening
from bridge.tui.game.rolls import roll_dice
from bridge.tui.game.scene_text import scene_lines
from bridge.tui.game.session import Session, Step, Tab
from bridge.tui.game.stations.captain import CaptainTab
from bridge.tui.game.stations.debrief import DebriefTab
from bridge.tui.game.stations.engineering import EngineeringTab
from bridge.tui.game.stations.helm import HelmTab
from bridge.tui.game.stations.no_deck import NoDeckTab
from bridge.tui.game.stations.post import PostTab
from bridge.tui.game.stations.sensors import SensorsTab
from bridge.tui.game.stations.shields import ShieldsTab
from bridge.tui.game.stations.tactical import TacticalTab
from bridge.tui.game.stations.talk import TalkTab, continue_rows
from bridge.tui.kit import appearance
from bridge.tui.kit.canvas import SELECTABLE, Canvas
from bridge.tui.kit.keys import Key, Shortcut, family, obey
from bridge.tui.kit.prompts import Prompt, Row
from bridge.tui.kit.screen import DrawnScreen
from bridge.tui.kit.text import Line, wrap
from bridge.window import POLL, READING_TIME
from rules.public.game import PLAY_ON, Game, action_of

type Parting = Literal["title", "campaign", "rematch"] | Path  # a path is the next game, begun in another window

FLASH = 0.3
BREATH = 0.05  # between two slices of a fight that runs on, to draw it and to hear a key
# A key's first automatic repeat comes within DOUBLED seconds, and the later ones within HELD of each other.
DOUBLED, HELD = 0.7, 0.12


def _away_tab(with_decks: bool) -> Tab:
    if not with_decks:
        return NoDeckTab()
    from bridge.tui.game.stations.away.tab import AwayTab

    return AwayTab()


class GameScreen(DrawnScreen[Parting]):
    WHEEL = ("wheel-up", "wheel-down")

    def __init__(self, game: Game, resumed: bool = False, briefed: bool = False, console: bool = False) -> None:
        super().__init__()
        stations = (CaptainTab(), SensorsTab(), ShieldsTab(), HelmTab(), TacticalTab(), EngineeringTab())
        tabs = [
            *stations,
            _away_tab(bool(game.view(gm=True).world.decks)),
            GmTab(),
            PostTab(),
            DebriefTab(self._after_the_fight),
            TalkTab(self._after_the_fight, lambda: appearance.palette_of(self.app).depth),
        ]
        self.session = session = Session(game, tabs, self.tell, console)
        self._keys = [each._replace(act=partial(each.act, self)) for each in KEYS]
        self.log_panel = LogPanel()
        self.log_open = False
        self.briefing = bool(session.view.briefing.strip()) and not (
            resumed or briefed or console or session.view.winner or session.view.world.in_talk
        )
        self._scene = session.scene
        self._briefing_alone = False  # it needs all the room, so that no action shows
        self._flash = False
        self._running_on: Timer | None = None
        self._spent: tuple[object, float] = (None, 0)  # the key that ended a turn, and when it may be used again
        self._unread_until = float("-inf")  # until when a key must have been meant for what was shown before
        self.projector = Projector(self, session, lambda: monotonic())
        self._opening = (
            None if resumed or session.scene > 1 or session.view.world.in_talk else opening(session)
        )  # what came before the first player's turn
        if resumed:
            when = f"scene {session.scene}" if session.scene else f"round {max(1, session.view.round)}"
            session.tell(f"Resumed {session.view.title} in {when}. The log shows what happened last.")

    # Drawing

    def on_mount(self) -> None:
        if appearance.pace_of(self.app) is Pace.OFF:
            self._opening = None
        self._run_on_soon()
        if not self.briefing:
            self._play_what_is_new()
        if self.session.window.shared:
            self.set_interval(POLL, self.hear_other_windows)

    def _run_on_soon(self) -> None:
        """A long stretch with no player's turn is shown a slice at a time, and not played out."""
        session = self.session
        if session.game.paused:
            session.unplayed, self._opening, self.briefing = None, None, False
            self.tell(f"Round {session.view.round}: the fight runs on. Any key stops it.")
            self._running_on = self.set_timer(BREATH, self._run_on)

    def _run_on(self) -> None:
        self._running_on, self.message = None, ("", "")
        if self.session.game.paused and self.session.submit(PLAY_ON):
            self.session.unplayed = None
            self._run_on_soon()
        self.redraw()

    def hear_other_windows(self) -> None:
        if self.is_active and (sequel := self.session.window.next_game()):
            if self.session.game.view(gm=True).winner:
                self.dismiss(sequel)
                return
            self.tell("another window has begun a new game. To join it: /, Title screen, Continue.")
            self.redraw()
        if not self.session.poll():
            return
        if self.session.heard:
            self.projector.stop()
            self.briefing = self.briefing and not self.session.surprised
            self._opening, self.message = None, ("", "")
            self._show_what_is_new()
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        session, depth = self.session, appearance.palette_of(self.app).depth
        if self.projector.draw(canvas, depth):
            return
        if self.briefing and self._opening:
            self._paint_opening(canvas, self._opening.before)
            return
        draw_header(canvas, session, self._flash)
        body, layout = split(canvas, session)
        place = body.part(height=layout.viewscreen.height or layout.instrument.height)
        self._briefing_alone = self.briefing and len(self._briefing_lines(body)) + 2 > place.height
        if self._briefing_alone:
            self._paint_briefing(body)
        elif self.log_open:
            self.log_panel.draw(body, session)
            body.part(1, 1).cover(SELECTABLE)
            body.on_click(lambda *_: self._close_log())
        else:
            draw_station(layout._replace(viewscreen=NOWHERE) if self.briefing else layout, session, depth, self._flash)
            self.log_panel.draw(layout.log, session)
            layout.log.on_click(lambda *_: self.scroll_log(0))
            if self.briefing:
                place.clear()
                self._paint_briefing(place)
            self.projector.draw_card(body, layout)

    def _paint_opening(self, canvas: Canvas, before: Session) -> None:
        """The briefing alone, since all else would tell what is about to be played out."""
        self._briefing_alone = True
        draw_header(canvas, before)
        self._paint_briefing(split(canvas, before)[0])

    def _briefing_lines(self, canvas: Canvas) -> list[Line]:
        width = min(canvas.width - 4, 90)
        if self.session.scene:
            return scene_lines(self.session, width, so_far=False)
        return [[(line, "story")] if line else [] for line in wrap(self.session.view.briefing.strip(), width)]

    def _paint_briefing(self, canvas: Canvas) -> None:
        view = self.session.view
        title = (view.world.episode and view.world.episode.now.title) or view.title
        inside = canvas.frame(title, "story", "briefing", [("Enter", "bold"), (" to begin", "dim")])
        lines = self._briefing_lines(canvas)
        lines = lines if len(lines) <= inside.height else [line for line in lines if line]
        text = inside.part(max(0, inside.width - 90) // 2, max(0, inside.height - len(lines)) // 2)
        text.lines(lines)

    def play(self, step: Step) -> None:
        """Play out a step that the session has already moved past, whoever took it."""
        self.projector.play(step, appearance.pace_of(self.app))

    def _play_what_is_new(self) -> None:
        session = self.session
        step, session.unplayed, self._opening = session.unplayed or self._opening, None, None
        if step and session.tab.name not in ("gm", "talk") and not (session.console or self.briefing or self.log_open):
            self.play(step)

    def _end_flash(self) -> None:
        self._flash = False
        self.redraw()

    # Keys and clicks

    @property
    def prompt(self) -> Prompt | None:
        return None if self.log_open or self.briefing or self.projector.playing else self.session.prompt

    def shortcuts(self) -> list[Shortcut]:
        session, page = self.session, self.log_panel.page
        if self.projector.playing:
            return [Shortcut("space", self.projector.stop, "skips", shown="Any key")]
        if self.log_open:
            rows = {"pageup": page, "pagedown": -page, "up": 1, "down": -1, "wheel-up": 3, "wheel-down": -3}
            copy = Shortcut("c", self._copy_log, "copy it all")
            return [
                *family(rows, self.scroll_log, hint="older"),
                copy,
                Shortcut("escape", self._close_log, "back to the game"),
            ]
        if self.briefing:
            return [Shortcut("enter", lambda: None, "begin"), *self._keys_hinting("?", "/")]
        own = session.tab.shortcuts(session)
        if session.prompts:
            return [*own, *self._keys_hinting("escape")]
        turn = (
            ("space", "n")
            if session.up and not session.game.question and session.tab.name not in ("gm", "talk")
            else ()
        )
        return [*own, *self._keys_hinting(*turn, "u", "?", "/")]

    def _keys_hinting(self, *keys: str) -> list[Shortcut]:
        return [each if each.keys.partition(" ")[0] in keys else each._replace(hint="") for each in self._keys]

    def take(self, gesture: object, act: Callable[[], object]) -> None:
        super().take(gesture, partial(self._guarded, gesture, act, self.message))

    def _guarded(self, gesture: object, act: Callable[[], object], message: tuple[str, str]) -> None:
        """A held or doubled key, or a double click, must not spend the next player's turn."""
        session, now = self.session, monotonic()
        spent, until = self._spent
        if self._running_on:
            self._running_on.stop()
            self._running_on = None
            self.tell("Stopped. / lets the fight run on, and 8 opens the GM's screen.")
            return
        if self.projector.playing:
            self.projector.stop()
            self._spent = (gesture, max(until if gesture == spent else 0, now + HELD))
            return
        self.projector.stop()
        if gesture == spent and now < until:
            self._spent, self.message = (spent, max(until, now + HELD)), message
            return
        if now < self._unread_until and not session.typing and session.tab.name != "gm":
            self.tell("the game has just moved on in another window, so that key did nothing.")
            return
        lines, waiting = session.lines_taken, (session.game.turns_played, session.game.question is None)
        act()
        self.briefing = False
        passed_on = waiting != (session.game.turns_played, session.game.question is None) or session.game.question
        self._spent = (gesture, monotonic() + DOUBLED) if session.lines_taken != lines and passed_on else (None, 0)
        if session.lines_taken != lines:
            self._run_on_soon()
        self._show_what_is_new()

    def _show_what_is_new(self) -> None:
        session = self.session
        if session.surprised:
            session.surprised, self._unread_until = False, monotonic() + READING_TIME
        if session.scene != self._scene:
            self._change_the_scene()
        self._play_what_is_new()
        hit, session.hit = session.hit, False
        if hit and not self.projector.playing:
            self._flash = True
            self.set_timer(FLASH, self._end_flash)

    def _change_the_scene(self) -> None:
        """Nothing is played out across two scenes. A fight that has just begun opens with its briefing."""
        session = self.session
        onward, self._scene, session.unplayed = session.scene > self._scene, session.scene, None
        fight = not (session.view.world.in_talk or session.view.winner or session.tab.name == "gm")
        self.briefing = onward and fight and bool(scene_lines(session, 80, so_far=False))
        session.tabs["away"] = _away_tab(bool(session.game.view(gm=True).world.decks))
        session.tab = session.tabs[session.tab.name]
        session.rebuild_prompt()

    def press(self, key: Key) -> None:
        briefing, self.briefing = self.briefing, False
        if briefing and (key.name in ("enter", "space") or (self._briefing_alone and key.text.isalpha())):
            return  # the keys that people press to go on must not spend the first turn
        if not self.log_open:
            super().press(key)
        elif not obey(self.shortcuts(), key):
            self._close_log()

    def scroll_log(self, rows: int = 0) -> None:
        """The first step opens the log over the instruments, and stepping past its end closes it."""
        if rows < 0 and not self.log_panel.back:
            self._close_log()
        else:
            self.log_panel.back += rows * self.log_open
            self.log_open = True

    def _close_log(self) -> None:
        self.log_open, self.log_panel.back = False, 0

    def _copy_log(self) -> None:
        gm = self.session.view.gm
        self.copy("\n".join(reversed([event.text(gm) for event in self.session.game.log_backwards(gm)])))

    def pass_the_turn(self) -> None:
        session = self.session
        if session.up and not session.prompts and session.tab.name != "gm":
            session.submit("pass")

    def go_back(self) -> None:
        self.session.prompts.pop() if self.session.prompts else self.session.follow_the_turn()

    def switch_secrets(self) -> None:
        session = self.session
        session.close_secrets() if session.tab.name == "gm" and session.secrets else session.open_secrets(True)

    def switch_the_lock(self) -> None:
        session = self.session
        if not session.console:
            session.refuse_if_locked()
            self.tell(
                "the table is locked from the GM's own window: run `bridgewatch resume --gm` in another terminal."
            )
            return
        session.window.lock_table(locked := not session.window.table_locked)
        self.tell("the table is locked: no secrets, and no undo." if locked else "the table is unlocked.")

    def switch_voices(self) -> None:
        self.tell(voices.switch(not voices.are_on()))
        self.session.look_again()

    def show_station(self, key: str) -> None:
        self.session.show_tab(next(tab.name for tab in self.session.tabs.values() if tab.key == key))

    def show_rules(self, subject: str = "") -> None:
        from bridge.tui.rulebook import RulesScreen

        view = self.session.view
        own = [action_of(each, view.world.people[who]) for who, found in view.openings.items() for each in found]
        self.app.push_screen(RulesScreen(view.tables, KEYS, subject or self.session.prompt.rule, view.briefing, own))

    def _after_the_fight(self) -> list[Row]:
        onward, log = continue_rows(self.session), Row("Read the log", self.scroll_log, "l")
        if onward:
            return [*onward, log]
        return [
            log,
            Row("Save the captain's log…", partial(errands.export_log, self.session), "s"),
            Row("Next fight, with this crew…", partial(self.dismiss, "campaign"), "c"),
            Row("Rematch, with new dice", partial(self.dismiss, "rematch"), "r"),
            Row("Title screen", partial(self.dismiss, "title"), "t"),
            Row("Quit", self.app.exit, "q"),
        ]


def _key(keys: str, act: Callable[[GameScreen], object], help: str = "", hint: str = "", shown: str = "") -> Shortcut:
    return Shortcut(keys, act, hint, help, shown)


# Each takes the screen, so that the title screen's rules can list them too.
KEYS = [
    _key("", lambda screen: errands.change_seats(screen.session), "Seats and dice"),
    _key("space", GameScreen.pass_the_turn, "Pass", "pass"),
    _key("n", lambda screen: questions.advise(screen.session), "Advice from the autopilot", "advice"),
    _key("*", lambda screen: roll_dice(screen.session), "Roll any dice"),
    _key("u ctrl+z", lambda screen: screen.session.undo(), "Undo", "undo"),
    _key("", lambda screen: screen.session.submit(PLAY_ON), "Let the fight run on"),
    _key("+ ctrl+r", lambda screen: screen.session.undo(redo=True), "Redo"),
    _key("tab", lambda screen: screen.session.next_target(1), "Next target"),
    _key("shift+tab", lambda screen: screen.session.next_target(-1)),
    _key("1 f1", partial(GameScreen.show_station, key="1"), "Look at a station; 8 is the GM", shown="1–8, F1–F8"),
    *(_key(f"{key} f{key}", partial(GameScreen.show_station, key=key)) for key in "2345678"),
    _key("ctrl+g", GameScreen.switch_secrets, "Open or close the GM's screen"),
    _key("ctrl+l", GameScreen.switch_the_lock, "Lock or unlock the table's window"),
    _key("escape left", GameScreen.go_back, "Back, or to whoever is up", "back", "Esc"),
    _key("pageup wheel-up", GameScreen.scroll_log, "Read the log", shown="PgUp"),
    _key("", lambda screen: screen.show_rules("briefing"), "Briefing"),
    _key("?", GameScreen.show_rules, "Rules and keys", "rules"),
    _key(":", lambda screen: errands.type_a_command(screen.session), "Type a command"),
    _key("> ctrl+e", lambda screen: errands.export_log(screen.session), "Save the captain's log"),
    _key("/ ctrl+p", GameScreen.show_commands, "Seats, real dice and the rest", "more", "/, Ctrl+P"),
    _key("", lambda screen: appearance.switch(screen.app), "Light or dark"),
    _key("", lambda screen: screen.tell(appearance.next_pace(screen.app)), "Pace: full, brisk or off"),
    _key("", GameScreen.switch_voices, "Voices on or off"),
    _key("", lambda screen: screen.dismiss("title"), "Title screen"),
    _key("ctrl+c ctrl+q", lambda screen: screen.app.exit(), "Quit. The game is always saved"),
]
