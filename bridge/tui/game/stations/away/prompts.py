"""What the prompts that work with the deck's cursor have in common."""

from dataclasses import dataclass, field

from bridge.tui.game.session import Session
from bridge.tui.game.stations.away.board import Board
from bridge.tui.game.stations.away.chart import Marks
from bridge.tui.kit.prompts import Prompt
from rules.public.sheets import Square


@dataclass
class MapPrompt(Prompt):
    """While one is up, the arrows move the cursor."""

    session: Session = field(kw_only=True)
    board: Board = field(kw_only=True)

    @property
    def marks(self) -> Marks:
        """What it draws over the deck."""
        return {}

    def clicked(self, square: Square) -> None:
        self.board.point(square)
