"""The Away tab while there is no deck to show. A fight without decks launches with this alone.

It must look the same whether there is no deck, or none that the players know.
"""

from bridge.tui.game import orders
from bridge.tui.game.layout import Layout
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import ActionTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Menu, Prompt, Row
from rules.public.game import menu

HOW_TO_BOARD = (
    "None of our people is on a deck. Engineering can beam a team to a ship or a site that has one, once the shields "
    "at both ends are down."
)
FOOT_ROWS = 16  # for the prompt and the log


class NoDeckTab(ActionTab):
    name, label, key = "away", "Away", "7"

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        top = max(canvas.height * 56 // 100, canvas.height - FOOT_ROWS)
        rest = canvas.height - top
        prompt = min(
            max(prompt_rows + 2, rest * 45 // 100 if rest >= 12 else 0),
            rest if prompt_rows > rest else max(3, rest - 2),
        )
        return Layout(canvas.part(height=top), canvas.part(y=top, height=prompt), canvas.part(y=top + prompt))

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        if session.ship or not session.view.calm:
            canvas.frame("Away team", self.ink).paragraph(HOW_TO_BOARD, "dim")
        else:
            canvas.frame(session.view.title, self.ink).paragraph(session.view.briefing)

    def actions(self, session: Session) -> Prompt:
        person = session.view.own_person(session.up) if session.up else None
        if person and not (person.deck or person.stations):  # only in calm does such a person act
            actions = [each for each in menu.actions_for(session.view, person.id) if each.name != "pass"]
            rows = [row for row in orders.action_rows(session, person.id, actions) if row.enabled]
            return Menu(person.name, rows, verb="act")
        return Menu("No away team", [Row("Esc goes back to the turn.", enabled=False)])
