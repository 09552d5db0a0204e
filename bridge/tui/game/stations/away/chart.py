"""Draws a deck. Every meaning has a mark of its own, so that none rests on colour."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from bridge.tui.game.stations.away.board import Board
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, cells, pad, pips
from rules.knowledge.deck_view import Figure
from rules.mechanics.geometry import STEPS, direction
from rules.state.decks import AT_REST, COVER, DOORS, GAP, PAD, UNSEEN, WALL, Square
from rules.state.people import INCAPACITATED

type Marks = Mapping[Square, tuple[str, str]]  # two cells of text, and their ink
type Tile = tuple[tuple[tuple[str, ...], ...], str]  # rows of cells, and their ink

ARROWS = dict(zip(STEPS, "→↘↓↙←↖↑↗", strict=True))
LARGEST = 3  # rows to a square, which is twice as many columns wide
MARGIN = 2  # squares between the cursor and an edge that scrolls
MEANINGS = (
    ("•", "away", "in reach"), ("·", "text", "in sight"), ("▄", "warn", "cover"), ("~", "dim", "gap"),
    ("◆", "bad", "enemy"), ("◇", "bad", "unseen"), ("→", "notice", "drifts to"),
)  # fmt: skip
LEGEND: list[Span] = [span for mark, ink, word in MEANINGS for span in ((f" {mark} ", ink), (f"{word} ", "dim"))]


@lru_cache(maxsize=4096)
def _tile(size: int, ink: str, middle: str, fill: str = " ", below: str = "") -> Tile:
    """A square with `middle` at its centre. Larger ones have room for a line `below`."""
    rows = [(fill * 2 * size)[: 2 * size]] * size
    for row, text in (((size - 1) // 2, middle), ((size + 1) // 2, below)):
        if text and row < size:
            rows[row] = pad(" " * (size - (len(cells(text)) + 1) // 2) + text, 2 * size)
    return tuple(cells(row) for row in rows), ink


def _ground(seen: bool, near: bool = False) -> str:
    return " on:away" if near else " on:dim" if seen else " on:faint"


def ground_of(board: Board, square: Square) -> str:
    """The tint that a mark drawn over a square keeps."""
    return "" if board.deck.mark(square) == GAP else _ground(board.sees(square), square in board.steps)


@cache
def _terrain(size: int, mark: str, seen: bool, near: bool) -> Tile:
    ground = _ground(seen, near)
    if mark == WALL:
        return _tile(size, "faint", "", "█")
    if mark == UNSEEN:
        return _tile(size, "faint", "")
    if mark in DOORS:
        return _tile(size, f"warn{ground}", mark * 2)
    if mark == GAP:
        return _tile(size, "dim", "", "~ ")
    if mark == COVER:
        ink = f"warn{ground}"
        return (
            _tile(size, ink, "▄•" if near else "▄▄")
            if size == 1
            else _tile(size, ink, "•" * near, " ", "▀▀" * (size - 1))
        )
    if near:
        return _tile(size, f"away{ground}", "•*" if mark == PAD else "•")
    return _tile(size, f"dim{ground}", "*" if mark == PAD else "·" * seen)


def _person(board: Board, figure: Figure, size: int) -> Tile:
    tag, ink, ours = board.tag(figure), board.ink(figure), figure.side == board.side
    ground = " on:warn" if board.scene.in_cover(figure.at) else _ground(board.sees(figure.at))
    if not figure.active:
        return _tile(size, f"strike bad{ground}", tag) if ours else _tile(size, f"dim{ground}", tag)
    acting = board.actor is not None and board.actor.id == figure.id
    if len(cells(tag)) > 2 * size:  # there is no room for their mark
        return _tile(size, f"{'underline' if board.sees(figure.at) else 'italic'} {ink}{ground}", tag[1:])
    if size > 2 and ours and figure.name.isascii() and figure.name.isalpha() and figure.name.startswith(tag):
        tag = figure.name[: 2 * size - 1]
    health = pips(figure.levels_left, INCAPACITATED) if figure.levels_left < INCAPACITATED else ""
    style = f"bold {ink}" + (f"{' underline' * (size == 1)} on:away" if acting else ground)
    return _tile(size, style, "▸" * (acting and size > 1) + tag, " ", health)


def _people(board: Board, size: int) -> dict[Square, Tile]:
    """Whoever stands on a square hides what lies there, and where a drift will end."""
    scene, tiles = board.scene, {}
    if board.deck.generator:
        tiles[board.deck.generator] = _tile(size, "bold engineering on:engineering", "Φ")
    for figure in sorted(scene.figures.values(), key=lambda each: each.side == board.side):
        if not figure.active:
            tiles[figure.at] = _person(board, figure, size)
    for figure in scene.standing.values():
        if figure.drift != AT_REST and (end := scene.next_square(figure)):
            tag = cells(board.tag(figure))
            initial = tag[-1] if figure.side != board.side else tag[0] * bool(tag[1])
            tiles[end] = _tile(size, "bold notice on:notice", ARROWS[direction(AT_REST, figure.drift)] + initial)
    return tiles | {square: _person(board, figure, size) for square, figure in scene.standing.items()}


def _follow(start: int | None, cursor: int, shown: int, whole: int) -> int:
    """The window keeps still until the cursor nears its edge, and then centres on it."""
    margin = min(MARGIN, (shown - 1) // 2)
    if start is None or not start + margin <= cursor < start + shown - margin:
        start = cursor - shown // 2
    return max(0, min(start, whole - shown))


def scale_for(board: Board, width: int, height: int) -> int:
    """The largest at which the whole deck shows."""
    rows = board.deck.rows
    return max(1, min(LARGEST, width // (2 * len(rows[0])), height // len(rows)))


@dataclass
class Chart:
    """The part of a deck that fits a canvas. Its cells are kept, so that moving the cursor paints little."""

    board: Board
    corner: Square | None = None
    clipped: str = ""  # arrows for the ways in which there is more
    _grid: tuple[int, int, int] = (0, 0, 1)  # the cell where square 0,0 would be, and the scale
    _painted: tuple[int, ...] = ()
    _rows: list[tuple[list[str], list[str]]] = field(default_factory=list)
    _tiles: dict[Square, Tile] = field(default_factory=dict)

    def _tile_at(self, square: Square, size: int) -> Tile:
        board, mark = self.board, self.board.deck.rows[square[1]][square[0]]
        return self._tiles.get(square) or _terrain(
            size, mark, mark not in (WALL, GAP) and board.sees(square), square in board.steps
        )

    def _paint(self, left: int, top: int, across: int, down: int, size: int) -> None:
        if self._painted == (left, top, across, down, size):
            return
        if self._painted[-1:] != (size,):
            self._tiles = _people(self.board, size)
        self._painted, self._rows = (left, top, across, down, size), []
        for y in range(top, top + down):
            tiles = [self._tile_at((x, y), size) for x in range(left, left + across)]
            inks = [ink for _, ink in tiles for _ in range(2 * size)]
            self._rows += [([cell for rows, _ in tiles for cell in rows[row]], inks) for row in range(size)]

    def _window(self, across: int, down: int) -> Square:
        """It takes in the acting character too, if both fit."""
        board, (wide, high) = self.board, (len(self.board.deck.rows[0]), len(self.board.deck.rows))
        left, top = self.corner or (None, None)
        if not self._painted and board.eye:
            middle = (board.eye.at[0] + board.cursor[0]) // 2, (board.eye.at[1] + board.cursor[1]) // 2
            shows = (
                left is not None
                and top is not None
                and all(left <= x < left + across and top <= y < top + down for x, y in (board.eye.at, board.cursor))
            )
            if not shows:
                left, top = _follow(None, middle[0], across, wide), _follow(None, middle[1], down, high)
        left, top = _follow(left, board.cursor[0], across, wide), _follow(top, board.cursor[1], down, high)
        more = (left > 0, top > 0, top + down < high, left + across < wide)
        self.clipped = "".join(arrow for arrow, there in zip("←↑↓→", more, strict=True) if there)
        self.corner = left, top
        return self.corner

    def middle_of(self, square: Square) -> complex:
        """On the canvas where it was last drawn, in columns across and half rows down."""
        x, y, size = self._grid
        return complex(x + (2 * square[0] + 1) * size, 2 * y + (2 * square[1] + 1) * size)

    def draw(
        self, canvas: Canvas, marks: Marks | None = None, on_click: Callable[[Square], object] | None = None
    ) -> None:
        """With no `on_click` there is no cursor."""
        rows = self.board.deck.rows
        size = scale_for(self.board, canvas.width, canvas.height)
        across, down = min(len(rows[0]), canvas.width // (2 * size)), min(len(rows), canvas.height // size)
        if not across or not down:
            return
        left, top = self._window(across, down)
        self._paint(left, top, across, down, size)
        wide, high = across * 2 * size, down * size
        x, y = (canvas.width - wide) // 2, (canvas.height - high + 1) // 2
        for column in range(-left % 5, across, 5) if y else ():
            canvas.put(x + column * 2 * size + size - 1, y - 1, str(left + column), "dim")
        for row in range(down) if x >= 2 + (top + down > 10) else ():
            canvas.part(width=x - 1).right(y + row * size + (size - 1) // 2, (str(top + row), "dim"))
        area = canvas.part(x, y, wide, high)
        self._grid = x - left * 2 * size, y - top * size, size
        for row, (marks_in_row, inks) in enumerate(self._rows, area.top):
            area.marks[row][area.left : area.left + wide] = marks_in_row
            area.inks[row][area.left : area.left + wide] = inks

        def stamp(square: Square, tile: Tile) -> None:
            for row, text in enumerate(tile[0], (square[1] - top) * size):
                area.put((square[0] - left) * 2 * size, row, "".join(text), tile[1])

        over = {square: _tile(size, ink, text) for square, (text, ink) in (marks or {}).items()}
        for square, tile in over.items():
            stamp(square, tile)
        if on_click:
            cursor = self.board.cursor
            under, figure = over.get(cursor) or self._tile_at(cursor, size), self.board.pointed_at
            ink = f"bold reverse {self.board.ink(figure) if figure else 'text'}"
            stamp(cursor, (under[0], ink) if figure or cursor in over else _tile(size, ink, "[]"))
            area.on_click(lambda x, y: on_click((left + x // (2 * size), top + y // size)))
