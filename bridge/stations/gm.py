"""The GM's tab: everything, and every ruling. It shows nothing until it is opened on purpose."""

from collections.abc import Iterator, Sequence
from functools import partial

from bridge.desk import orders, questions
from bridge.desk.desk import Desk
from bridge.desk.objectives import objective_rows
from bridge.desk.plot import contact_ink
from bridge.desk.ship_panel import damage_spans, known, under_way
from bridge.stations.tab import Layout, Tab
from bridge.widgets.canvas import Canvas
from bridge.widgets.prompts import Hint, Menu, Prompt, Row
from bridge.widgets.surface import Key
from bridge.widgets.text import Line, Span, gauge, health_ink, pad, width_of, wrap
from rules.base.events import PLAYERS
from rules.knowledge.deck_view import known_decks
from rules.play.action import Action, Param
from rules.state.people import Person
from rules.state.ships import ACTIVE, BANDS, Ship

WIDE = 120  # columns, from which a deck fits beside the list


def _ship_rows(desk: Desk, ship: Ship, width: int) -> list[list[Span]]:
    view = desk.view
    row: list[Span] = [(pad(ship.name, 15), f"bold {contact_ink(desk.game.view(), ship)}")]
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
    if bar and desk.ship and ship.id in desk.ship.ranges:
        row.append((f"{BANDS[desk.ship.ranges[ship.id]]} ", "dim"))
    state = [*damage_spans(ship), (plans, "notice")]
    return [[*row, *state]] if width_of(*row, *state) <= width or not width_of(*state) else [row, [" " * 15, *state]]


def _person_row(desk: Desk, person: Person) -> list[Span]:
    get = partial(desk.game.get, gm=True)
    where = orders.post_of(desk, person.id) + (f" {get(f'{person.id}.at')}" if person.deck else "")
    player = person.player or ("a player" if person.side == PLAYERS else "the GM")
    level, who = get(f"{person.id}.level"), "autopilot" if person.autopilot else player
    return [
        pad(f" {person.name}", 15),
        (pad(where, 31) + " ", "dim"),
        (f"{level:14}", "dim" if level == "healthy" else "warn"),
        (who, "dim"),
    ]


def _overview(desk: Desk, width: int) -> Iterator[tuple[Line, Ship | Person | None]]:
    view = desk.view
    yield from ((row, ship) for ship in view.fleet for row in _ship_rows(desk, ship, width))
    yield from ((row, None) for row in under_way(view))
    notes = [*view.notes, *(f"{ship.name}: {ship.note}" for ship in view.fleet if ship.note)]
    yield from (([(line, "italic story")], None) for note in notes for line in wrap(f"✎ {note}", width))
    yield from ((row, None) for row in objective_rows(view, width))
    yield from ((_person_row(desk, person), person) for person in sorted(view.crew, key=lambda each: not each.deck))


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

    def draw(self, canvas: Canvas, desk: Desk, flash: bool) -> None:
        if not desk.secrets:
            inside = canvas.frame("The GM's screen", self.ink)
            inside.centre(inside.height // 2 - 1, ("Behind this screen are all the secrets of the fight.", "bold"))
            inside.centre(inside.height // 2, ("Players, look away. Ctrl+G opens and closes it from anywhere.", "dim"))
            return
        self._decks = known_decks(desk.view)
        deck = self._deck(canvas.width)
        if deck and canvas.width >= WIDE:
            canvas, beside = canvas.split_across(canvas.width * 55 // 100)
            self._draw_deck(beside, desk, deck)
        elif deck:
            self._draw_deck(canvas, desk, deck)
            return
        self._draw_list(canvas, desk)

    def _draw_deck(self, canvas: Canvas, desk: Desk, deck: str) -> None:
        from bridge.stations.away.tab import draw_deck  # a fight with no deck launches without it

        draw_deck(canvas, desk, deck, self._centre)

    def _draw_list(self, canvas: Canvas, desk: Desk) -> None:
        from bridge.stations import rulings

        if self._made_for != (desk.version, canvas.width):
            self._made_for, self._rows = (desk.version, canvas.width), list(_overview(desk, canvas.width - 4))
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
                inside.part(y=y, height=1).on_click(partial(rulings.ask_which_value, desk, owner, owner.name))

    def root_prompt(self, desk: Desk) -> Prompt:
        if not desk.secrets:
            back = Row("Back to the game", desk.follow_the_turn, "b")
            return Menu("GM only", [back, Row("Open the GM's screen", partial(desk.open_secrets, True), "g")])
        from bridge.stations import rulings  # a launch does without them

        rows = rulings.ruling_rows(desk)
        proposed = desk.up and not desk.game.question and desk.view.character(desk.up).autopilot
        if proposed and (advice := questions.advice_row(desk)):
            detail = f"{desk.view.character(desk.up).name} would: {advice.label}. {advice.detail}"
            rows.insert(0, Row("Accept the proposal", partial(desk.submit, "accept"), detail=detail))
        waiting = "a question is open, so most take effect after it" * bool(desk.game.question)
        return Menu("Rulings", rows, column_width=rulings.COLUMN, note=waiting)

    def argument_prompt(self, desk: Desk, action: Action, words: Sequence[str], param: Param) -> Prompt | None:
        from bridge.stations import rulings

        return rulings.ruling_prompt(desk, action, words) if desk.secrets else None

    def press(self, desk: Desk, key: Key) -> bool:
        if key.name == "tab":
            self._top, self._centre = self._top + self._page, self._centre + 1
        elif key.text in ("[", "]") and not desk.prompts:
            self._turned += 1 if key.text == "]" else -1
        elif key.name == "escape" and not desk.prompts:
            desk.close_secrets()
        else:
            return False
        return True

    def hints(self, desk: Desk) -> list[Hint]:
        if not desk.secrets:
            return []
        return [("Esc", "put the secrets away"), *[("]", "decks")] * bool(desk.game.world.decks)]
