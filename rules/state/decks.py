"""Decks and their squares."""

from dataclasses import dataclass

type Square = tuple[int, int]

FLOOR, WALL, COVER, GAP, PAD = MARKS = (".", "#", "o", "~", "*")
WALKABLE = FLOOR + COVER + PAD
AT_REST = (0, 0)


@dataclass(slots=True)
class Deck:
    id: str
    name: str
    rows: list[str]
    ship: str = ""
    gravity: bool = True
    generator: Square | None = None
    vital: bool = False

    def mark(self, square: Square) -> str:
        """What a square holds, or nothing if it is off the map."""
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else ""
