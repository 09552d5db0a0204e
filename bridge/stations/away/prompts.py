"""What the prompts that work with the deck's cursor have in common."""

from dataclasses import dataclass, field

from bridge.desk.desk import Desk
from bridge.stations.away.board import Board
from bridge.stations.away.chart import Marks
from bridge.widgets.prompts import Prompt
from rules.state.decks import Square


@dataclass
class MapPrompt(Prompt):
    """While one is up, the arrows move the cursor."""

    desk: Desk = field(kw_only=True)
    board: Board = field(kw_only=True)

    @property
    def marks(self) -> Marks:
        """What it draws over the deck."""
        return {}

    def clicked(self, square: Square) -> None:
        self.board.point(square)
