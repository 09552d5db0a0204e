"""The GM's tab: everything, and every ruling. It shows nothing until it is opened on purpose."""

from collections.abc import Iterator, Sequence
from functools import partial

from bridge.tui.game import orders, questions
from bridge.tui.game.layout import Layout
from bridge.tui.game.panels.objectives import objective_rows
from bridge.tui.game.panels.plot import contact_ink
from bridge.tui.game.panels.ship_panel import damage_spans, known, under_way
from bridge.tui.game.session import Session, Tab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut, family
from bridge.tui.kit.prompts import Menu, Prompt, Row
from bridge.tui.kit.text import Line, Span, gauge, health_ink, pad, width_of, wrap
from rules.base.events import PLAYERS
from rules.knowledge.deck_view import known_decks
from rules.play.action import Action, Param
from rules.state.people import Person
from rules.state.ships import ACTIVE, BANDS, Ship

WIDE = 120  # columns, from which a deck fits beside the list


def _ship_rows(session: Session, ship: Ship, width: int) -> list[list[Span]]:
    view = session.view
    row: list[Span] = [(pad(ship.name, 15), f"bold {contact_ink(session.game.view(), ship)}")]
    if ship.status != ACTIVE:
        return [[*row, (ship.status, "dim")]]
    bar = 10 * (width > 110)
    row += [
        ("hull ", "dim"),
        *gauge(ship.hull, ship.max_hull, bar, health_ink(ship.hull, ship.max_hull))[:bar],
        f"{ship.hull:3}/{ship.max_hull:<4}",
    ]
    row += [
        ("shields " if ship.raised else "(down)  ", "dim"),
        *gauge(ship.shields, ship.max_shields, bar, "shields")[:bar],
        f"{ship.shields:3}/{ship.max_shields:<4}",
    ]
    row += [
        ("SR ", "dim"),
        f"{known(view, ship.id, 'sr'):3}",
        ("WR ", "dim"),
        f"{known(view, ship.id, 'wr'):3}",
        ("torp ", "dim"),
        f"{ship.torpedoes:<3}",
    ]
    plans = f"lock +{ship.lock} " * bool(ship.lock) + (f"warp r{ship.warp_round} " if ship.warp_round else "")
    if bar and session.ship and ship.id in session.ship.ranges:
        row.append((f"{BANDS[session.ship.ranges[ship.id]]} ", "dim"))
    state = [*damage_spans(ship), (plans, "notice")]
    return [[*row, *state]] if width_of(*row, *state) <= width or not width_of(*state) else [row, [" " * 15, *state]]


def _person_row(session: Session, person: Person) -> list[Span]:
    get = partial(session.game.get, gm=True)
    where = orders.post_of(session, person.id) + (f" {get(f'{person.id}.at')}" if person.deck else "")
    player = person.player or ("a player" if person.side == PLAYERS else "the GM")
    level, who = get(f"{person.id}.level"), "autopilot" if person.autopilot else player
    return [
        pad(f" {person.name}", 15),
        (pad(where, 31) + " ", "dim"),
        (f"{level:14}", "dim" if level == "healthy" else "warn"),
        (who, "dim"),
    ]


def _overview(session: Session, width: int) -> Iterator[tuple[Line, Ship | Person | None]]:
    view = session.view
    yield from ((row, ship) for ship in view.fleet for row in _ship_rows(session, ship, width))
    yield from ((row, None) for row in under_way(view))
    notes = [*view.notes, *(f"{ship.name}: {ship.note}" for ship in view.fleet if ship.note)]
    yield from (([(line, "italic story")], None) for note in notes for line in wrap(f"✎ {note}", width))
    yield from ((row, None) for row in objective_rows(view, width))
    yield from ((_person_row(session, person), person) for person in sorted(view.crew, key=lambda each: not each.deck))


class GmTab(Tab):
    name, label, key = "gm", "GM", "8"

    def __init__(self) -> None:
        self._top, self._page = 0, 1
        self._decks: list[str] = []
        self._turned = self._centre = 0  # how often `]` and Tab have been pressed
        self._made_for = (-1, 0)
        self._rows: list[tuple[Line, Ship | Person | None]] = []

    def _deck(self, width: int) -> str:
        pages = self._decks if width >= WIDE else ["", *self._decks]
        return pages[self._turned % len(pages)] if pages else ""

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        top = max(0, (canvas.height - 9) * 65 // 100) if canvas.height >= 16 else 0
        top = max(top, canvas.height - 9) if canvas.height < 30 and self._deck(canvas.width) else top
        prompt = min(prompt_rows + 2, 10, max(3, canvas.height - top - 3))
        return Layout(canvas.part(height=top), canvas.part(y=top, height=prompt), canvas.part(y=top + prompt))

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        if not session.secrets:
            inside = canvas.frame("The GM's screen", self.ink)
            inside.centre(inside.height // 2 - 1, ("Behind this screen are all the secrets of the fight.", "bold"))
            inside.centre(inside.height // 2, ("Players, look away. Ctrl+G opens and closes it from anywhere.", "dim"))
            return
        self._decks = known_decks(session.view)
        deck = self._deck(canvas.width)
        if deck and canvas.width >= WIDE:
            canvas, beside = canvas.split_across(canvas.width * 55 // 100)
            self._draw_deck(beside, session, deck)
        elif deck:
            self._draw_deck(canvas, session, deck)
            return
        self._draw_list(canvas, session)

    def _draw_deck(self, canvas: Canvas, session: Session, deck: str) -> None:
        from bridge.tui.game.stations.away.tab import draw_deck  # a fight with no deck launches without it

        draw_deck(canvas, session, deck, self._centre)

    def _draw_list(self, canvas: Canvas, session: Session) -> None:
        from bridge.tui.game.stations import rulings

        if self._made_for != (session.version, canvas.width):
            self._made_for, self._rows = (session.version, canvas.width), list(_overview(session, canvas.width - 4))
        room = canvas.height - 2
        self._top = self._top if self._top < len(self._rows) else 0
        more = (
            [("Tab", "bold"), (f" more ({self._top + 1} of {len(self._rows)})", "dim")]
            if len(self._rows) > room
            else ()
        )
        inside = canvas.frame("SECRETS ARE ON SCREEN", self.ink, "click a line to change it", more)
        self._page = max(1, room)
        for y, (row, owner) in enumerate(self._rows[self._top : self._top + room]):
            inside.line(0, y, *row)
            if owner:
                inside.part(y=y, height=1).on_click(partial(rulings.ask_which_value, session, owner, owner.name))

    def root_prompt(self, session: Session) -> Prompt:
        if not session.secrets:
            back = Row("Back to the game", session.follow_the_turn, "b")
            return Menu("GM only", [back, Row("Open the GM's screen", partial(session.open_secrets, True), "g")])
        from bridge.tui.game.stations import rulings  # a launch does without them

        rows = rulings.ruling_rows(session)
        proposed = session.up and not session.game.question and session.view.character(session.up).autopilot
        if proposed and (advice := questions.advice_row(session)):
            detail = f"{session.view.character(session.up).name} would: {advice.label}. {advice.detail}"
            rows.insert(0, Row("Accept the proposal", partial(session.submit, "accept"), detail=detail))
        waiting = "a question is open, so most take effect after it" * bool(session.game.question)
        return Menu("Rulings", rows, column_width=rulings.COLUMN, note=waiting)

    def argument_prompt(self, session: Session, action: Action, words: Sequence[str], param: Param) -> Prompt | None:
        from bridge.tui.game.stations import rulings

        return rulings.ruling_prompt(session, action, words) if session.secrets else None

    def shortcuts(self, session: Session) -> list[Shortcut]:
        more = Shortcut("tab", self._show_more)
        if session.prompts:
            return [more]
        return [
            more,
            Shortcut("escape", session.close_secrets, "put the secrets away" if session.secrets else ""),
            *family({"]": 1, "[": -1}, self._turn, hint="decks" if session.secrets and self._decks else ""),
        ]

    def _show_more(self) -> None:
        self._top, self._centre = self._top + self._page, self._centre + 1

    def _turn(self, pages: int) -> None:
        self._turned += pages
