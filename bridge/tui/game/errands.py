"""What a table needs now and then: the menu behind Ctrl+P, and the one after the fight."""

from functools import partial
from typing import TYPE_CHECKING

from bridge.tui.game import questions
from bridge.tui.kit import appearance
from bridge.tui.kit.prompts import Entry, Menu, Row
from bridge.tui.seats import Seats
from rules.base.events import PLAYERS
from rules.base.words import Refused

if TYPE_CHECKING:
    from bridge.export import Format
    from bridge.tui.game.screen import GameScreen


class Errands:
    def __init__(self, screen: GameScreen) -> None:
        self.screen = screen

    def show(self) -> None:
        screen, session = self.screen, self.screen.session
        rows = [
            Row("Seats and dice", self._seats, note="who plays whom; real dice"),
            Row("Advice", partial(questions.advise, session), dice="N", note="what the autopilot would do"),
            Row("Undo", session.undo, dice="U"),
            Row("Redo", partial(session.undo, redo=True), dice="+"),
            Row("The GM's screen", partial(session.open_secrets, True), dice="8", note="secrets go on screen"),
            Row("Briefing", partial(self.show_rules, "briefing")),
            Row("Rules and keys", self.show_rules, dice="?"),
            Row("Type a command", self.type_a_command, dice=":", note="as in line mode"),
            Row("Captain's log", self.export, dice=">", note="save the fight as a page to keep"),
            Row("Light or dark", self._switch_theme),
            Row("Title screen", partial(screen.dismiss, "title"), note="the game is saved"),
            Row("Quit", screen.app.exit, dice="Ctrl+C", note="the game is saved"),
        ]
        session.rebuild_prompt()
        session.ask(Menu("Everything else", rows, search=True))

    def after_the_fight(self) -> list[Row]:
        screen = self.screen
        return [
            Row("Read the log", partial(screen.scroll_log, 0), "l"),
            Row("Save the captain's log…", self.export, "s"),
            Row("Next fight, with this crew…", partial(screen.dismiss, "campaign"), "c"),
            Row("Title screen", partial(screen.dismiss, "title"), "t"),
            Row("Quit", screen.app.exit, "q"),
        ]

    def show_rules(self, subject: str = "") -> None:
        from bridge.tui.rulebook import RulesScreen

        view = self.screen.session.view
        self.screen.app.push_screen(RulesScreen(view.tables, subject, view.briefing))

    def export(self) -> None:
        session = self.screen.session

        def write(format: Format, gm: bool) -> None:
            from bridge import export

            try:
                session.tell(f"Saved {export.write(session.game, format, gm)}", "good")
                session.rebuild_prompt()
            except Refused as refusal:
                session.tell(str(refusal), "bad")

        rows = [
            Row("A web page, for the players", partial(write, "html", False), "w"),
            Row("Markdown, for the players", partial(write, "markdown", False), "m"),
            Row("A web page, with the GM's secrets", partial(write, "html", True), "g"),
            Row("Markdown, with the GM's secrets", partial(write, "markdown", True), "s"),
        ]
        session.ask(Menu("Captain's log", rows, column_width=37, verb="save"))

    def type_a_command(self) -> None:
        session = self.screen.session
        hint = "As in line mode, such as: phasers raider 1" if not session.secrets else "Such as: set raider.hull 20"
        session.ask(Entry("Command", session.submit, preview=lambda text: hint))

    def _seats(self, cursor: int = 0) -> None:
        session = self.screen.session

        def submit(line: str) -> None:
            at = menu.cursor
            if session.submit(line):
                self._seats(at)

        seats = Seats(lambda: [each for each in session.view.crew if each.side == PLAYERS], submit, session.ask)
        menu = Menu("Seats and dice", seats.rows(), cursor=cursor)
        session.rebuild_prompt()
        session.ask(menu)

    def _switch_theme(self) -> None:
        appearance.switch(self.screen.app)
        self.screen.session.rebuild_prompt()
