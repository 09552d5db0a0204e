"""Draws a deck as one side knows it: dark where unseen, and dim where only remembered."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import chain

from bridge.tui.deckplan import scenery, tokens
from bridge.tui.deckplan.tiles import DARK, LARGEST, Art, Pen, Tile, blank, framed, lettered
from bridge.tui.deckplan.tokens import Allegiance, Posture, Token
from bridge.tui.game.stations.away.board import Board
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import cells
from bridge.tui.viewscreen.colours import AMBER, BLUE, DIM, GREEN, RED, WHITE, blend
from rules.public.decks import STEPS, Figure, direction
from rules.public.sheets import AT_REST, INCAPACITATED, KILLED, LEVELS, Square
from rules.public.words import percent

type Marks = Mapping[Square, tuple[str, int]]  # up to two cells of text, and their colour

ARROWS = dict(zip(STEPS, "→↘↓↙←↖↑↗", strict=True))
MARGIN = 3  # squares between the cursor and an edge that scrolls
NEIGHBOURHOOD = (21, 10)  # the squares that are enough to explore by


def _follow(start: int | None, cursor: int, shown: int, whole: int) -> int:
    """The window keeps still until the cursor nears its edge, and then centres on it."""
    margin = min(MARGIN, (shown - 1) // 3)
    if start is None or not start + margin <= cursor < start + shown - margin:
        start = cursor - shown // 2
    return max(0, min(start, whole - shown))


def scale_for(board: Board, width: int, height: int) -> int:
    """The largest at which the whole deck shows. One that is being explored is seen closer, and scrolls."""
    across, down = len(board.deck.rows[0]), len(board.deck.rows)
    if not (board.deck.charted or board.scene.view.gm):
        across, down = min(across, NEIGHBOURHOOD[0]), min(down, NEIGHBOURHOOD[1])
    return max(1, min(LARGEST, width // (2 * across), height // down))


def _allegiance(board: Board, side: str) -> Allegiance:
    return Allegiance.FRIEND if side == board.side else Allegiance.FOE if board.is_foe(side) else Allegiance.BYSTANDER


def _posture(figure: Figure) -> Posture:
    if figure.active:
        return Posture.STANDING
    if figure.level not in LEVELS:
        return Posture.CAPTIVE
    return Posture.DEAD if figure.level == LEVELS[KILLED] else Posture.DOWN


def _token(board: Board, figure: Figure) -> Token:
    return Token(
        board.tag(figure),
        _allegiance(board, figure.side),
        _posture(figure),
        hurt=INCAPACITATED - figure.levels_left if figure.active else 0,
        acting=board.actor is not None and board.actor.id == figure.id,
        covered=figure.active and board.scene.in_cover(figure.at),
        shaded=sum(figure.at) % 2 == 1,
    )


class _Squares(dict[Square, Tile]):
    """Each square's tile, made when it first shows."""

    def __init__(self, board: Board, pen: Pen, with_odds: bool) -> None:
        self.board, self.pen, self.with_odds = board, pen, with_odds
        scene, deck = board.scene, board.deck
        self.fixtures: dict[Square, Art] = dict.fromkeys(board.things, scenery.THING)
        self.fixtures |= dict.fromkeys(board.consoles, scenery.CONSOLE)
        if deck.generator:
            self.fixtures[deck.generator] = scenery.GENERATOR
        # Each of these hides those before it.
        for seen in scene.last_seen:
            self[seen.at] = self._memory(seen.id, seen.side, seen.at, seen.round, seen.down)
        for figure in sorted(scene.figures.values(), key=lambda each: each.side == board.side):
            if not figure.active:
                self[figure.at] = tokens.person(pen, _token(board, figure), self.ground(figure.at))
        for figure in scene.standing.values():
            if figure.drift != AT_REST and (end := scene.next_square(figure)):
                initial = cells(board.tag(figure))
                text = ARROWS[direction(AT_REST, figure.drift)] + (initial[0] if initial[1] else "")
                self[end] = self.marked(end, text, blend(BLUE, WHITE, 0.5))
        for square, figure in scene.standing.items():
            self[square] = tokens.person(pen, _token(board, figure), self.ground(square))

    def _memory(self, who: str, side: str, square: Square, round: int, down: bool) -> Tile:
        if down:
            return self.marked(square, "× ", DIM)
        tag, allegiance = self.board.tags[who], _allegiance(self.board, side)
        return tokens.last_seen(self.pen, tag, allegiance, round, self.ground(square))

    def _risk(self, square: Square) -> float:
        return self.board.risk(square) if self.with_odds else 0

    def ground(self, square: Square) -> int:
        if square not in self.board.steps:
            return scenery.ground_for(self.pen, square in self.board.scene.lit)
        if risk := self._risk(square):
            return scenery.ground_for(self.pen, True, RED, 0.08 + risk / 6)
        return scenery.ground_for(self.pen, True, GREEN, 0.14)

    def marked(self, square: Square, text: str, colour: int) -> Tile:
        pen, ground = self.pen, self.ground(square)
        under = self[square] if pen.size > 1 else blank(pen, ground)
        return lettered(under, 0 if pen.size == 2 else pen.middle, text, pen.ink(colour, ground, "bold"))

    def __missing__(self, square: Square) -> Tile:
        board, pen, ground = self.board, self.pen, self.ground(square)
        art = self.fixtures.get(square) or scenery.art_of_row(board.deck.rows, square[1])[square[0]]
        tile = scenery.scenery(pen, art, square in board.scene.lit, ground)
        if square in board.steps:
            tile = self._in_reach(tile, art is None, ground, self._risk(square))
        self[square] = tile
        return tile

    def _in_reach(self, tile: Tile, bare: bool, ground: int, risk: float) -> Tile:
        pen = self.pen
        ink = pen.ink(blend(RED, WHITE, 0.35) if risk else GREEN, ground)
        if risk and pen.size > 1:
            return lettered(tile, 0, f"{percent(risk):>3}"[-4:], ink)
        if pen.size > 1 and pen.has_shades:
            return tile
        mark = "!" if risk else "•"
        return lettered(tile, pen.middle, f"{mark} ", ink) if bare else lettered(tile, 0, mark, ink, pen.size)


@dataclass
class Chart:
    """The part of a deck that fits a canvas. Its cells are kept, so that moving the cursor paints little."""

    board: Board
    corner: Square | None = None
    clipped: str = ""  # arrows for the ways in which there is more
    _grid: tuple[int, int, int] = (0, 0, 1)  # the cell where square 0,0 would be, and the scale
    _painted: tuple[object, ...] = ()
    _rows: list[tuple[list[str], list[str]]] = field(default_factory=list)
    _squares: dict[tuple[Pen, bool], _Squares] = field(default_factory=dict)

    def _paint(self, left: int, top: int, across: int, down: int, pen: Pen, with_odds: bool) -> _Squares:
        if (pen, with_odds) not in self._squares:
            self._squares[pen, with_odds] = _Squares(self.board, pen, with_odds)
        squares = self._squares[pen, with_odds]
        if self._painted != (wanted := (left, top, across, down, pen, with_odds)):
            self._painted, self._rows = wanted, []
            for y in range(top, top + down):
                marks, inks = zip(*(squares[x, y] for x in range(left, left + across)), strict=True)
                for row_of_marks, row_of_inks in zip(zip(*marks, strict=True), zip(*inks, strict=True), strict=True):
                    self._rows.append((list(chain(*row_of_marks)), list(chain(*row_of_inks))))
        return squares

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
        self,
        canvas: Canvas,
        marks: Marks | None = None,
        on_click: Callable[[Square], object] | None = None,
        with_odds: bool = False,
        with_cursor: bool = True,
    ) -> None:
        """With no `on_click` there is no cursor. The odds are those of being hit on each square in reach."""
        rows = self.board.deck.rows
        size = scale_for(self.board, canvas.width, canvas.height)
        pen = Pen(size, canvas.depth)
        across, down = min(len(rows[0]), canvas.width // (2 * size)), min(len(rows), canvas.height // size)
        if not across or not down:
            return
        left, top = self._window(across, down)
        squares = self._paint(left, top, across, down, pen, with_odds)
        wide, high = across * 2 * size, down * size
        x, y = (canvas.width - wide) // 2, (canvas.height - high + 1) // 2
        self._grid = x - left * 2 * size, y - top * size, size
        ruler = pen.ink(DIM, DARK, "dim")
        for row in range(canvas.height):
            canvas.put(0, row, " " * canvas.width, ruler)
        for column in range(-left % 5, across, 5) if y else ():
            canvas.put(x + column * 2 * size + size - 1, y - 1, str(left + column), ruler)
        for row in range(down) if x >= 2 + (top + down > 10) else ():
            canvas.put(x - 3, y + row * size + (size - 1) // 2, f"{top + row:2}", ruler)
        area = canvas.part(x, y, wide, high)

        def stamp(column: int, row: int, marks: list[str] | tuple[str, ...], inks: list[str] | tuple[str, ...]) -> None:
            columns = slice(area.left + column, area.left + column + len(marks))
            area.marks[area.top + row][columns], area.inks[area.top + row][columns] = marks, inks

        for row, painted in enumerate(self._rows):
            stamp(0, row, *painted)
        over = {square: squares.marked(square, *mark) for square, mark in (marks or {}).items()}
        if on_click and with_cursor:
            cursor = self.board.cursor
            over[cursor] = framed(pen, over.get(cursor) or squares[cursor], AMBER, squares.ground(cursor))
        if on_click:
            area.on_click(lambda x, y: on_click((left + x // (2 * size), top + y // size)))
        for (column, line), tile in over.items():
            if left <= column < left + across and top <= line < top + down:
                for row, cells_of_row in enumerate(zip(*tile, strict=True), (line - top) * size):
                    stamp((column - left) * 2 * size, row, *cells_of_row)
