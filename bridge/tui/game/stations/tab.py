"""The tabs at which turns are taken, and the menu of a station's actions."""

from collections.abc import Callable, Sequence
from functools import partial

from bridge.tui.game import orders, questions
from bridge.tui.game.commanding import order_prompt
from bridge.tui.game.layout import Layout, station
from bridge.tui.game.session import Session, Tab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Menu, Prompt, Row, first_useful, steady_keys
from rules.public.game import Action, Param, menu
from rules.public.sheets import Ship
from rules.public.words import BRIDGE_STATIONS, Question, Station


class ActionTab(Tab):
    """One at which a character takes their turn."""

    def actions(self, session: Session) -> Prompt:
        raise NotImplementedError

    def root_prompt(self, session: Session) -> Prompt:
        if session.game.waiting_side and not session.up:
            return questions.curtain(session)
        if question := session.game.question:
            return self.question_prompt(session, question) or questions.question_prompt(session, question)
        prompt = self.actions(session)
        proposed = session.up and session.view.character(session.up).autopilot
        if proposed and isinstance(prompt, Menu) and (row := questions.advice_row(session)):
            row.label, row.choose = f"Accept: {row.label}", partial(session.submit, "accept")
            prompt.rows.insert(0, row)
            prompt.cursor = 0
        return prompt

    def argument_prompt(self, session: Session, action: Action, words: Sequence[str], param: Param) -> Prompt | None:
        officer = session.view.own_person(words[0]) if action.name == "command" and words else None
        return order_prompt(session, officer) if officer and officer.autopilot else None

    def question_prompt(self, session: Session, question: Question) -> Prompt | None:
        """A tab may ask a rule's question in a way of its own."""
        return None


class StationTab(ActionTab):
    """One of the six on the bridge."""

    instrument = ""
    with_viewscreen = False  # as it was last arranged

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        raise NotImplementedError

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        layout = station(canvas, prompt_rows)
        self.with_viewscreen = bool(layout.viewscreen.height)
        return layout

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        inside = canvas.frame(self.instrument, self.ink)
        if session.ship:
            self.draw_instrument(inside, session, session.ship)
        else:
            inside.paragraph("There is no ship in this fight. 7 is the away team.", "dim")

    def _officer(self, session: Session) -> str:
        """Whose bonuses price this station: the acting officer's if they can work it, or else its own officer's."""
        view, officers = session.view, session.ship.officers if session.ship else []
        holder = next((each for each in officers if self.name in view.character(each).stations), "")
        posts = {self.name} if view.calm and holder else {self.name, "captain"}
        return session.up if session.up in officers and posts & set(view.character(session.up).stations) else holder

    def actions(self, session: Session) -> Prompt:
        view, who = session.view, self._officer(session)
        officer = view.own_person(who) if who else None
        if officer is None:
            return Menu(
                f"Nobody holds the {self.label} station",
                [Row("The captain can work it from the chair.", enabled=False)],
            )
        target = session.target.id if session.target else ""
        allowed = menu.actions_for(view, who)
        rows = orders.action_rows(session, who, [each for each in allowed if each.station == self.name], target)
        if who != session.up and view.calm and session.up:
            for row in rows:
                row.choose = partial(_step_in, session, who, row.choose) if row.enabled else row.choose
            return Menu(officer.name, rows, note="in calm anyone may act", verb="act")
        if who != session.up:
            for row in rows:
                row.enabled, row.choose = False, partial(session.tell, f"it is not {officer.name}'s turn.", "bad")
            return Menu(f"{officer.name}, standing by", rows, note=_orders(officer.orders), verb="act")
        elsewhere = [each for each in allowed if each.station in BRIDGE_STATIONS and each.station != self.name]
        anyone = [each for each in allowed if each.station is Station.ANYONE and each.name != "pass"]
        more = orders.action_rows(session, who, anyone)
        if elsewhere and self.name in officer.stations:
            title = "Chair console" if "captain" in officer.stations else "Other stations"
            note = "any station's action, with your own bonuses" if "captain" in officer.stations else ""
            row = Row(
                f"{title}…", partial(_other_stations, session, title, elsewhere, target), "c", note=note, rule="chair"
            )
            rows.insert(min(1, sum(each.enabled for each in rows)) if self.name == "captain" else len(rows), row)
        title = officer.name + ", from the chair" * (self.name not in officer.stations)
        aimed = f"target: {session.target.name}" if session.target and len(session.others) > 1 else ""
        if officer.orders:
            title = f"{title} · {_orders(officer.orders)}"
        # An action from a file has no key of its own, and must not get another's when its target or tries change.
        headings = {each.name: each.heading for each in allowed}
        keyed = sorted(rows + more, key=lambda row: row.rule)
        steady_keys(keyed, [headings.get(row.rule, row.label) for row in keyed])
        rows = sorted([*rows, *(row for row in more if row.enabled)], key=lambda row: not row.enabled)
        return Menu(title, rows, note=aimed, verb="act", cursor=first_useful(rows))


def _step_in(session: Session, officer: str, choose: Callable[[], object] | None) -> None:
    tab = session.tab.name
    if session.submit(f"as {officer}") and choose:
        session.show_tab(tab)
        choose()


def _orders(given: tuple[str, str] | None) -> str:
    return f"{given[0]}: “{given[1]}”" if given else ""


def _other_stations(session: Session, title: str, actions: Sequence[Action], target: str) -> None:
    guns_first = sorted(actions, key=lambda action: action.station is not Station.TACTICAL)
    rows = [orders.action_row(session, session.up, action, target) for action in guns_first]
    rows = sorted(steady_keys(rows, [action.heading for action in guns_first]), key=lambda row: not row.enabled)
    session.ask(Menu(title, rows, verb="act", cursor=first_useful(rows)))
