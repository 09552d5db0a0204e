"""The panel beside the deck: what the cursor is on, and how everyone stands."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from bridge.tui.game.panels.objectives import objective_rows
from bridge.tui.game.stations.away.board import Board
from bridge.tui.game.stations.away.chart import scale_for
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Line, Span, health_ink, pad, pips, sentence, width_of, wrap
from rules.public.decks import RANGE_NAMES, Figure, band_of, deck_words, distance, written
from rules.public.sheets import INCAPACITATED, KILLED, LEVELS, Person, Square
from rules.public.words import counted, percent

HELD = ("held", "notice")
NARROWEST, WIDEST = 26, 48
ROOMY = 14  # rows inside the panel, from which everyone gets a line of their own


def _health(figure: Figure) -> Span:
    if left := figure.levels_left:
        return pips(left, INCAPACITATED), health_ink(left, INCAPACITATED)
    return ("dead", "dim") if figure.level == LEVELS[KILLED] else ("down", "warn") if figure.level in LEVELS else HELD


def _tag(board: Board, figure: Figure) -> Span:
    return board.tag(figure), f"bold reverse {board.ink(figure.side)}" if figure.active else "reverse dim"


def _chance(board: Board, start: Square, foe: Figure) -> str:
    """Of the acting character's shot from a square, if they have one."""
    actor, gun = board.actor, board.eye and board.eye.weapon
    if not (actor and gun and board.scene.can_shoot(gun, start, foe.at)):
        return ""
    return percent(float(board.scene.shot(actor, gun, start, foe).chance(board.scene.view.modifier)))


def _range(board: Board) -> str:
    eye, square = board.eye, board.cursor
    if eye is None or eye.at == square:
        return ""
    metres, gun = distance(eye.at, square), eye.weapon
    if not board.sees(square) and not board.deck.terrain(square).solid:
        return f"{metres} m, out of sight"
    band = (*RANGE_NAMES, "out of range")[band_of(gun, metres)] if gun and gun.ranges else ""
    return f"{metres} m, {band}" if band else f"{metres} m"


def _what_is_there(board: Board) -> str:
    square = board.cursor
    if square == board.deck.generator:
        return "Gravity generator"
    return "Console" if square in board.consoles else board.deck.terrain(square).title


def _about_the_square(board: Board) -> Iterator[tuple[str, str]]:
    square, scene, terrain = board.cursor, board.scene, board.deck.terrain(board.cursor)
    for seen in scene.last_seen:
        if seen.at == square:
            yield f"{seen.name} was {'down ' if seen.down else ''}here in round {seen.round}", board.ink(seen.side)
    if square in board.consoles:
        yield board.consoles[square], "notice"
    if square in board.things:
        yield f"on the floor: {', '.join(board.things[square])}", "warn"
    if square == board.deck.generator and board.deck.gravity:
        yield "sabotage it from beside", "engineering"
    elif terrain.cover:
        yield f"+{scene.view.tables.cover} to shots at it", "dim"
    elif terrain.is_drop:
        yield "nobody can walk here", "dim"
    if square in board.steps and board.actor and board.foes:
        yield from _about_moving_there(board, board.actor)
    yield from ((f"in {area.name}", "story") for area in scene.areas if area.holds(square))


def _about_moving_there(board: Board, actor: Person) -> Iterator[tuple[str, str]]:
    square, scene = board.cursor, board.scene
    if threats := scene.exposure(actor, square):
        others = f", and {counted(len(threats) - 1, 'other')}" if len(threats) > 1 else ""
        yield f"exposed: about {percent(threats[0].chance)} to be hit by {threats[0].figure.name}{others}", "bad"
    else:
        yield "safe from those in sight", "good"
    facing = sorted(board.foes, key=lambda foe: distance(square, foe.at))
    aimed = (f"{foe.name} {chance}" for foe in facing if (chance := _chance(board, square, foe)))
    if shots := list(islice(aimed, 3)):
        yield f"from there: {', '.join(shots)}", "text"


def _heading(board: Board, figure: Figure, width: int) -> Line:
    return [
        _tag(board, figure),
        (pad(f" {figure.name}", width - 7), f"bold {board.ink(figure.side)}"),
        " ",
        _health(figure),
    ]


def _under_the_cursor(board: Board, width: int) -> list[Line]:
    figure, scene = board.pointed_at, board.scene
    heading: Line
    if figure:
        heading = _heading(board, figure, width)
        facts = [(deck_words.health(figure), "text")] if figure.wounds or figure.stun else []
        facts += [
            (", ".join(deck_words.stance(scene, figure)), "warn"),
            *((each, "dim") for each in deck_words.kit(scene, figure)),
        ]
    else:
        heading, facts = [(_what_is_there(board), "bold")], list(_about_the_square(board))
    facts.insert(0, (_range(board), "text"))
    return [heading, *([(line, ink)] for text, ink in facts if text for line in wrap(sentence(text), width))]


def panel_width(canvas: Canvas, board: Board) -> int:
    """Of a canvas that it shares with the map."""
    if canvas.width < 70:
        return 0
    least = NARROWEST if canvas.width < 110 else 34
    size = scale_for(board, canvas.width - least - 2, canvas.height - 2)
    spare = canvas.width - 2 * size * len(board.deck.rows[0]) - 8
    return max(least, min(spare, WIDEST, canvas.width * 40 // 100))


def _roster_line(board: Board, figure: Figure, width: int) -> Line:
    eye = board.eye
    if figure.side == board.side:
        note = (
            "holds" if figure.leader else "fired" if figure.loses_turn else f"dodge {figure.dodge}" * (figure.dodge > 0)
        )
    else:
        note = f"{distance(eye.at, figure.at)} m {_chance(board, eye.at, figure):>4}" if eye else ""
    marks = "▄" * board.scene.in_cover(figure.at) + "↝" * any(figure.drift)
    name = pad(figure.name, max(4, min(26, width - 18) - width_of(board.tag(figure))))
    ink = "bold" if figure is eye and board.actor else "text" if figure.active else "dim"
    return [_tag(board, figure), (f" {name} ", ink), _health(figure), (f" {marks:2}", "warn"), (f"{note:>9}", "dim")]


def _point_at(board: Board, figure: Figure, *_: int) -> None:
    board.point(figure.at)


class SidePanel:
    """Its roster changes only with the board, so it is written once."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._lines: dict[tuple[str, int], Line] = {}

    def _entry(self, figure: Figure, width: int) -> Line:
        """With a width of 0, only their tag and their health."""
        if (figure.id, width) not in self._lines:
            short = [_tag(self.board, figure), _health(figure)]
            self._lines[figure.id, width] = _roster_line(self.board, figure, width) if width else short
        return self._lines[figure.id, width]

    def _roster(self, canvas: Canvas, figures: Sequence[Figure], short: bool) -> int:
        """The result is the rows that it took."""
        step = max((width_of(self.board.tag(each)) for each in figures), default=2) + 5
        across = max(1, (canvas.width + 1) // step) if short else 1
        room = across * canvas.height
        shown = figures if len(figures) <= room else figures[: max(0, room - 1)]
        for index, figure in enumerate(shown):
            place = canvas.part(index % across * step, index // across, step - 1 if short else None, 1)
            place.line(0, 0, *self._entry(figure, 0 if short else canvas.width))
            place.on_click(partial(_point_at, self.board, figure))
        if len(shown) < len(figures):
            more = f"+{len(figures) - len(shown)}{' more' * (not short)}"
            canvas.put((room - 1) % across * step, canvas.height - 1, more, "dim")
        return min(canvas.height, -(-len(figures) // across))

    def draw(self, canvas: Canvas, flash: bool = False, playing: bool = False) -> None:
        """While a step is `playing` it says only who is under the cursor, since their details are of another moment."""
        board = self.board
        standing = sum(each.active for each in board.friends)
        foot = [(f"{standing} against {len(board.foes)}", "dim")] if board.foes else []
        inside = canvas.frame(written(board.cursor), "bad" if flash else "faint", "", foot)
        roomy = inside.height >= ROOMY
        if playing:
            about = [_heading(board, board.pointed_at, inside.width)] if board.pointed_at else []
        else:
            about = _under_the_cursor(board, inside.width)
        top = max(5, len(about)) if roomy else min(max(3, len(about)), inside.height - 2)
        inside.part(height=top).lines(about[:top])
        rest = inside.part(y=top)
        if roomy:
            spare = rest.height - len(board.friends) - len(board.foes) - 1
            goals = objective_rows(board.scene.view, inside.width)[: max(spare, rest.height // 4)]
            rest, bottom = rest.split_down(rest.height - len(goals))
            bottom.lines(goals)
        short = not roomy or len(board.friends) + len(board.foes) + 1 > rest.height
        used = self._roster(rest.part(height=max(2, rest.height - 2) if short else None), board.friends, short)
        self._roster(rest.part(y=used + roomy), board.foes, not roomy)
