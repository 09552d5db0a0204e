"""What every tab is: an instrument, and a prompt that holds its actions."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bridge.desk import orders, questions
from bridge.desk.desk import Desk
from bridge.desk.ship_panel import draw_ship_panel
from bridge.widgets.canvas import Canvas
from bridge.widgets.prompts import Hint, Menu, Prompt, Row, give_keys
from bridge.widgets.surface import Key
from rules.actions import menu
from rules.base.orders import BRIDGE_STATIONS, Station
from rules.base.questions import Question
from rules.play.action import Action, Param
from rules.state.ships import Ship


class Layout(NamedTuple):
    instrument: Canvas
    prompt: Canvas
    log: Canvas


class Tab:
    name = ""
    label = ""
    key = ""

    @property
    def ink(self) -> str:
        return self.name

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        """The instrument keeps its size from turn to turn, and the log takes what the prompt leaves."""
        height = canvas.height
        top = 0 if height < 13 else max(8, height * 48 // 100) if height >= 20 else height - 9
        top = 8 if 20 <= height < 24 else top
        prompt = min(prompt_rows + 2, max(height - top - max(5, height // 4), min(5, height - top - 2)))
        return Layout(canvas.part(height=top), canvas.part(y=top, height=prompt), canvas.part(y=top + prompt))

    def draw(self, canvas: Canvas, desk: Desk, flash: bool) -> None:
        raise NotImplementedError

    def actions(self, desk: Desk) -> Prompt:
        raise NotImplementedError

    def root_prompt(self, desk: Desk) -> Prompt:
        """What the prompt panel holds until something is opened over it."""
        if desk.game.waiting_side and not desk.up:
            return questions.curtain(desk)
        if question := desk.game.question:
            return self.question_prompt(desk, question) or questions.question_prompt(desk, question)
        prompt = self.actions(desk)
        proposed = desk.up and desk.view.character(desk.up).autopilot
        if proposed and isinstance(prompt, Menu) and (row := questions.advice_row(desk)):
            row.label, row.choose = f"Accept: {row.label}", partial(desk.submit, "accept")
            prompt.rows.insert(0, row)
        return prompt

    def question_prompt(self, desk: Desk, question: Question) -> Prompt | None:
        """A tab may ask a rule's question in a way of its own."""
        return None

    def argument_prompt(self, desk: Desk, action: Action, words: Sequence[str], param: Param) -> Prompt | None:
        """A tab may ask for an argument in a way of its own, and then hand it to `orders.gather`."""
        return None

    def press(self, desk: Desk, key: Key) -> bool:
        """A tab sees each key before the prompt does. The result says whether it took it."""
        return False

    def hints(self, desk: Desk) -> list[Hint]:
        return [("Space", "pass"), ("N", "advice")] if desk.up and not desk.game.question else []

    def spare_hints(self) -> list[Hint]:
        """Shown only where there is room after the others."""
        return []


class StationTab(Tab):
    """One of the six on the bridge."""

    instrument = ""

    def draw_instrument(self, canvas: Canvas, desk: Desk, ship: Ship) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, desk: Desk, flash: bool) -> None:
        if desk.ship is None:
            canvas.frame(self.instrument, self.ink).paragraph(
                "There is no ship in this fight. 7 is the away team.", "dim"
            )
            return
        beside = max(34, canvas.width * 37 // 100) if canvas.width >= 70 else 0
        left, right = canvas.split_across(canvas.width - beside)
        self.draw_instrument(left.frame(self.instrument, self.ink), desk, desk.ship)
        if beside:
            draw_ship_panel(right, desk, flash)

    def _officer(self, desk: Desk) -> str:
        """Whose bonuses price this station: the acting officer's if they can work it, or else its own officer's."""
        view, officers = desk.view, desk.ship.officers if desk.ship else []
        if desk.up in officers and {self.name, "captain"} & set(view.character(desk.up).stations):
            return desk.up
        return next((each for each in officers if self.name in view.character(each).stations), "")

    def actions(self, desk: Desk) -> Prompt:
        view, who = desk.view, self._officer(desk)
        officer = view.own_person(who) if who else None
        if officer is None:
            return Menu(
                f"Nobody holds the {self.label} station",
                [Row("The captain can work it from the chair.", enabled=False)],
            )
        target = desk.target.id if desk.target else ""
        allowed = menu.actions_for(view, who)
        rows = orders.action_rows(desk, who, [each for each in allowed if each.station == self.name], target)
        if who != desk.up:
            for row in rows:
                row.enabled, row.choose = False, partial(desk.tell, f"it is not {officer.name}'s turn.", "bad")
            return Menu(f"{officer.name}, standing by", rows, note=_orders(officer.orders), verb="act")
        elsewhere = [each for each in allowed if each.station in BRIDGE_STATIONS and each.station != self.name]
        anyone = [each for each in allowed if each.station is Station.ANYONE and each.name != "pass"]
        more = [row for row in orders.action_rows(desk, who, anyone) if row.enabled]
        if elsewhere and self.name in officer.stations:
            title = "Chair console" if "captain" in officer.stations else "Other stations"
            note = "any station's action, with your own bonuses" if "captain" in officer.stations else ""
            row = Row(
                f"{title}…", partial(_other_stations, desk, title, elsewhere, target), "c", note=note, rule="chair"
            )
            rows.insert(min(1, sum(each.enabled for each in rows)) if self.name == "captain" else len(rows), row)
        title = officer.name + ", from the chair" * (self.name not in officer.stations)
        aimed = f"target: {desk.target.name}" if desk.target and len(desk.others) > 1 else ""
        if officer.orders:
            title = f"{title} · {_orders(officer.orders)}"
        return Menu(title, sorted(rows + more, key=lambda row: not row.enabled), note=aimed, verb="act")


def _orders(given: tuple[str, str] | None) -> str:
    return f"{given[0]}: “{given[1]}”" if given else ""


def _other_stations(desk: Desk, title: str, actions: Sequence[Action], target: str) -> None:
    guns_first = sorted(actions, key=lambda action: action.station is not Station.TACTICAL)
    rows = [orders.action_row(desk, desk.up, action, target) for action in guns_first]
    taken: set[str] = set()
    for row in rows:
        row.key = row.key * (row.key not in taken and row.enabled)
        taken.add(row.key)
    desk.ask(Menu(title, give_keys(sorted(rows, key=lambda row: not row.enabled)), verb="act"))
