"""The Away tab: who is on the decks, and what the acting character can do."""

from bridge.desk import orders
from bridge.desk.desk import Desk
from bridge.stations.tab import Tab
from bridge.widgets.canvas import Canvas
from bridge.widgets.prompts import Menu, Prompt
from rules import menu


class AwayTab(Tab):
    name, label, key = "away", "Away", "7"

    def draw(self, canvas: Canvas, desk: Desk, flash: bool) -> None:
        team = [[f"{each.name}: {each.deck} {each.at}"] for each in desk.view.crew if each.deck]
        canvas.frame("Away team", self.ink).lines(team or [["Nobody is on a deck."]])

    def actions(self, desk: Desk) -> Prompt:
        if not desk.up or not desk.view.on_ground:
            return Menu("The away team is standing by")
        actions = [each for each in menu.actions_for(desk.view, desk.up) if each.name != "pass"]
        return Menu(desk.view.character(desk.up).name, orders.action_rows(desk, desk.up, actions), verb="act")
