"""The Away tab while there is no deck to show. A fight without decks launches with this alone."""

from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import ActionTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Menu, Prompt, Row

HOW_TO_BOARD = (
    "None of our people is on a deck. Engineering can beam a team to a ship or a site that has one, once the shields "
    "at both ends are down."
)


class NoDeckTab(ActionTab):
    name, label, key = "away", "Away", "7"

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        canvas.frame("Away team", self.ink).paragraph(HOW_TO_BOARD, "dim")

    def actions(self, session: Session) -> Prompt:
        return Menu("No away team", [Row("Esc goes back to the turn.", enabled=False)])
