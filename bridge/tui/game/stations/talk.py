"""A scene of talk: the speaker or the place, the text, and the choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bridge.tui.game import orders
from bridge.tui.game.layout import NOWHERE, Layout
from bridge.tui.game.scene_text import has_moved_on, scene_lines
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import ActionTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.palette import Depth
from bridge.tui.kit.prompts import Menu, Prompt, Row, give_keys
from bridge.tui.kit.text import Line, width_of
from rules.public.game import Choice
from rules.public.words import PLAYERS

LETTERS = "abcdefghijklmopqrstvwxyz"  # n and u are the screen's
WIDEST_TEXT = 76
ODDS_WIDTH = 10  # with the mark and the key


@dataclass
class Choices(Menu):
    """A choice is a sentence, so it has all the room that the odds leave."""

    def _widths(self, rows: Sequence[Row], width: int) -> tuple[int, int, int]:
        key, _, who = super()._widths(rows, width)
        return key, min(max(width_of(row.label) for row in rows), width - who - ODDS_WIDTH), who


def _attempts(session: Session, choice: Choice) -> None:
    rows = [orders.offer_row(session, offer) for _, offer in choice.attempts]
    for row, (person, _) in zip(rows, choice.attempts, strict=True):
        row.label, row.note = person.name, ", ".join(person.stations)
    session.ask(Menu(f"{choice.stunt.name}: who?", give_keys(rows, "un")))


def _row(session: Session, choice: Choice, key: str) -> Row:
    (person, offer), *others = choice.attempts
    row = orders.offer_row(session, offer, key)
    row.note = offer.obstacle or " · ".join(filter(None, (row.dice, choice.stunt.text)))
    row.detail = offer.obstacle or " · ".join(filter(None, (choice.stunt.text, offer.price.working)))
    row.dice = person.name if choice.stunt.skill or choice.stunt.stations else ""
    row.expand, row.rule = partial(_attempts, session, choice) if others and row.enabled else None, "episodes"
    return row


def _packed(lines: list[Line]) -> list[Line]:
    """Without the blank lines, where paragraphs are told apart by their ink in turn."""
    packed: list[Line] = []
    other = False
    for line in lines:
        other ^= not line
        packed += [[(span[0], "story" if other and span[1] == "text" else span[1]) for span in line]] if line else []
    return packed


def continue_rows(session: Session) -> list[Row]:
    episode = session.view.world.episode
    if episode and episode.now.onward(session.view.winner):
        return [Row("Continue", partial(session.submit, "continue"), rule="continue")]
    return []


class TalkTab(ActionTab):
    name, label = "talk", "Scene"
    ink = "story"

    def __init__(self, at_the_end: Callable[[], list[Row]], depth: Callable[[], Depth]) -> None:
        self._at_the_end, self._depth = at_the_end, depth
        self._shown: object = None
        self._letters: dict[object, dict[str, str]] = {}  # by scene and choice
        self._top = self._hidden = self._page = 0

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        rows = min(max(prompt_rows, 6 if canvas.height > 34 else 0) + 2, max(5, canvas.height * 2 // 5))
        return Layout(*canvas.split_down(canvas.height - rows), NOWHERE)

    def _picture_width(self, canvas: Canvas, session: Session) -> int:
        """On a small screen it makes way for a text that would then fit."""
        width = min(canvas.width * 46 // 100, canvas.height * 9 // 4) if canvas.width >= 70 else 0

        def fits(beside: int) -> bool:
            return sum(map(bool, self._lines(session, canvas.width - beside - 4, so_far=False))) <= canvas.height - 2

        return next((each for each in (width, min(width, 24), 0) if fits(each)), min(width, 24))

    def _lines(self, session: Session, width: int, so_far: bool = True) -> list[Line]:
        width = max(10, min(width, WIDEST_TEXT))
        return session.memo(("scene text", width, so_far), partial(scene_lines, session, width, so_far))

    def _draw_picture(self, canvas: Canvas, session: Session, picture: str, speaker: str) -> None:
        from bridge.tui.viewscreen.scene import Side
        from bridge.tui.viewscreen.sight import sight
        from scenarios.format import pictures

        own = session.ship
        side = Side.NEUTRAL if picture else Side.OURS
        picture = picture or (own and own.picture) or pictures.likeliest(own.type if own else "", crewed=True)
        canvas.paste(sight(picture, side, speaker, canvas.width, canvas.height, self._depth()))

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        view = session.view
        if not (episode := view.world.episode):
            return
        scene = episode.now
        picture, page = canvas.split_across(self._picture_width(canvas, session))
        self._draw_picture(picture, session, scene.picture, scene.speaker)
        unnamed = scene.speaker and width_of(scene.speaker) > picture.width - 2
        lines = self._lines(session, page.width - 4)
        room = max(1, page.height - 2)
        if len(lines) > room and len(packed := _packed(lines)) <= room:
            lines = packed
        self._hidden, self._page = max(0, len(lines) - room), max(1, room - 1)
        if self._shown != (shown := (len(episode.path), len(lines))):
            self._shown, self._top = shown, self._hidden if has_moved_on(session) else 0
        self._top = min(self._top, self._hidden)
        more = "↓ Space reads on" if self._top < self._hidden else "↑ Space reads from the top"
        foot = [(more, "bold story")] if self._hidden else []
        inside = page.frame(scene.title or view.title, self.ink, scene.speaker if unnamed else "", foot)
        page.on_click(lambda *_: self._turn_the_page())
        margin = max(0, inside.width - WIDEST_TEXT) // 2
        inside.part(margin, max(0, room - len(lines)) // 3).lines(lines[self._top : self._top + room])

    def _turn_the_page(self) -> None:
        self._top = min(self._top + self._page, self._hidden) if self._top < self._hidden else 0

    def shortcuts(self, session: Session) -> list[Shortcut]:
        row = session.prompt.current if isinstance(session.prompt, Choices) else None
        someone_else = [Shortcut("right", row.expand, "someone else")] if row and row.expand else []
        return [*someone_else, Shortcut("space", self._turn_the_page, "read on" if self._hidden else "")]

    def _letter(self, session: Session, choice: Choice) -> str:
        """A choice keeps the letter that it first had, as others come and go."""
        episode, offer = session.view.world.episode, choice.attempts[0].offer
        given = self._letters.setdefault(episode and episode.scene, {})
        return given.setdefault(f"{choice.stunt.id} {offer.label}", LETTERS[len(given) : len(given) + 1])

    def actions(self, session: Session) -> Prompt:
        view = session.view
        if view.world.is_over:
            title = "The end" if view.winner == PLAYERS else "The end: the episode is lost"
            return Menu(title, self._at_the_end(), column_width=37)
        choices = session.game.choices(view)
        rows = [_row(session, choice, self._letter(session, choice)) for choice in choices] + continue_rows(session)
        stuck = [Row("Nothing is left to do here. The GM can go to any scene, and U undoes.", enabled=False)]
        return Choices("What do you do?", rows or stuck)
