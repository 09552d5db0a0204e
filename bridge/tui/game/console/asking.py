"""A ruling that takes several answers, written as a generator that yields its questions and returns its line."""

from collections.abc import Callable, Generator, Iterable
from functools import partial
from typing import NamedTuple

from bridge.tui.game.orders import LONG_MENU
from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Entry, Menu, Prompt, Row, give_keys

LONG_NOTE = 40  # characters, past which a narrow menu cuts it short

type Reply = Callable[[str], object]
type Ask = Callable[[Reply], Prompt]
type Interview = Generator[Ask, str, str]


class Choice(NamedTuple):
    word: str
    label: str
    kind: str = ""
    note: str = ""
    key: str = ""  # if not its initial


def interview(session: Session, begin: Callable[[], Interview], answers: tuple[str, ...] = ()) -> None:
    """It is run from the top with each answer, so that Esc can go back to any question."""
    questions = begin()
    try:
        ask = next(questions)
        for answer in answers:
            ask = questions.send(answer)
    except StopIteration as done:
        session.submit(done.value)
    else:
        session.ask(ask(lambda answer: interview(session, begin, (*answers, answer))))


def one_of(title: str, choices: Iterable[Choice], note: str = "", start: str = "", by_name: bool = False) -> Ask:
    """Names are found by typing however few there are, or their other letters would answer the next question."""

    def menu(reply: Reply) -> Menu:
        rows = [Row(c.label, partial(reply, c.word), c.key, dice=c.kind, note=c.note, alias=c.word) for c in choices]
        for row in rows:
            row.detail = row.note if len(row.note) > LONG_NOTE else ""
        search = by_name or len(rows) > LONG_MENU
        cursor = next((index for index, row in enumerate(rows) if row.alias == start), 0)
        bare = len(rows) > LONG_MENU and not any(row.note for row in rows)
        rows = rows if search else give_keys(rows)
        return Menu(title, rows, search, column_width=37 if bare else 0, cursor=cursor, note=note)

    return menu


def typed(title: str, hint: str = "", note: str = "", default: str = "") -> Ask:
    def entry(reply: Reply) -> Entry:
        return Entry(
            title, lambda text: (text or default) and reply(text or default), preview=lambda _: hint, note=note
        )

    return entry
