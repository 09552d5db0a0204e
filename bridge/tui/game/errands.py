"""What a table needs now and then: the captain's log, a typed command, and the seats."""

from functools import partial
from typing import TYPE_CHECKING

from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Entry, Menu, Row
from bridge.tui.seats import Seats
from rules.public.words import PLAYERS

if TYPE_CHECKING:
    from bridge.export import Format


def export_log(session: Session) -> None:
    def write(format: Format, gm: bool) -> None:
        from bridge import export

        if gm:
            session.refuse_if_locked()
        session.tell(f"Saved {export.write(session.game, format, gm)}", "good")
        session.rebuild_prompt()

    rows = [
        Row("A web page, for the players", partial(write, "html", False), "w"),
        Row("Markdown, for the players", partial(write, "markdown", False), "m"),
        Row("A web page, with the GM's secrets", partial(write, "html", True), "g"),
        Row("Markdown, with the GM's secrets", partial(write, "markdown", True), "s"),
    ]
    session.ask(Menu("Captain's log", rows, column_width=37, verb="save"))


def type_a_command(session: Session) -> None:
    hint = "As in line mode, such as: phasers raider 1" if not session.secrets else "Such as: set raider.hull 20"
    session.ask(Entry("Command", session.submit, preview=lambda text: hint))


def change_seats(session: Session, cursor: int = 0) -> None:
    def submit(line: str) -> None:
        at = menu.cursor
        if session.submit(line):
            change_seats(session, at)

    seats = Seats(lambda: [each for each in session.view.crew if each.side == PLAYERS], submit, session.ask)
    menu = Menu("Seats and dice", seats.rows(), cursor=cursor)
    session.rebuild_prompt()
    session.ask(menu)
