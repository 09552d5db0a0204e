"""What can be done to the thing that is picked. It has no cursor, since the arrows pick things."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Menu, Prompt, Row

COLUMN = 19
ROWS = 3


@dataclass
class Bar(Prompt):
    """The keys of `others` work too, where no row has them. `more` opens the rows as a menu."""

    rows: list[Row] = field(default_factory=list)
    others: list[Row] = field(default_factory=list)
    more: Callable[[], object] = field(kw_only=True)

    def rows_for(self, width: int) -> int:
        return ROWS

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(row.key, row.choose) for row in (*self.rows, *self.others) if row.choose]

    def draw(self, canvas: Canvas, ink: str) -> None:
        room = max(1, canvas.width // COLUMN) * max(1, canvas.height)
        rows = self.rows
        if len(rows) > room:
            rows = [*rows[: room - 1], Row(f"{len(rows) - room + 1} more…", self.more, "→", ink="dim")]
        Menu("", rows, column_width=COLUMN, cursor=-1).draw(canvas, ink)
