"""A deck as the tab holds it from one step to the next: who looks at it, and where the cursor is."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from string import ascii_letters, digits

from bridge.widgets.text import cells, pad
from rules.away.geometry import distance
from rules.away.state import Square
from rules.away.view import DeckView, Figure
from rules.world import hostile

FOE, HIDDEN_FOE, BYSTANDER = "◆", "◇", "○"


def _tags_for(figure: Figure, ours: bool) -> Iterator[str]:
    """Best first: two cells for one of ours, and one for anyone else, who has a mark before it."""
    name = cells(figure.name.replace(" ", "")) or ("?",)
    narrow = name[0] if name[1:2] != ("",) else ""
    last = figure.name.rpartition(" ")[2]
    number = last if len(last) == 1 and last in digits else ""
    if ours:
        yield narrow + number if narrow and number else pad("".join(name[:2]), 2)
        yield from (narrow + each for each in (*name[2:], *digits[1:]) if narrow and each.isascii() and each)
        yield from (f"{each:02}"[-2:] for each in count(1))
    else:
        yield from filter(None, (number, narrow.upper()[:1]))
        yield from digits[1:] + ascii_letters


class Board:
    def __init__(self, scene: DeckView, up: str = "") -> None:
        self.scene, self.deck, self.side = scene, scene.deck, scene.view.side
        acting = scene.figures.get(up)
        self.actor = acting.sheet if acting else None
        ours = (each for each in scene.standing.values() if each.side == self.side)
        self.eye = acting or next(ours, None)  # whose sight and distances are shown
        self.cursor: Square = self.eye.at if self.eye else next(iter(scene.standing), (0, 0))
        self.target: Figure | None = None  # the last enemy under the cursor
        self._seen: dict[Square, bool] = {}

    def is_foe(self, figure: Figure) -> bool:
        return hostile(figure.side, self.side)

    def sees(self, square: Square) -> bool:
        if (seen := self._seen.get(square)) is None:
            seen = self._seen[square] = self.eye is None or self.scene.in_sight(self.eye.at, square)
        return seen

    @cached_property
    def steps(self) -> dict[Square, int]:
        """Where the acting character's next move or run can end."""
        actor = self.actor
        if actor is None or (actor.ground.moved and not self.deck.gravity):
            return {}
        return {square: metres for square, metres in self.scene.walks(actor).items() if metres}

    @cached_property
    def foes(self) -> list[Figure]:
        """Those in sight come first, and the nearest of them."""
        start = self.eye.at if self.eye else (0, 0)
        return sorted(
            self.scene.enemies_of(self.side), key=lambda foe: (not self.sees(foe.at), distance(start, foe.at))
        )

    @cached_property
    def friends(self) -> list[Figure]:
        return [each for each in self.scene.figures.values() if each.side == self.side]

    @cached_property
    def _tags(self) -> dict[str, str]:
        """They are dealt in file order, so that nobody's changes as others fall."""
        tags: dict[str, str] = {}
        taken: set[str] = set()
        for figure in self.scene.figures.values():
            options = zip(_tags_for(figure, figure.side == self.side), range(200), strict=False)
            tags[figure.id] = next(
                (tag for tag, _ in options if tag not in taken), "++"[: 1 + (figure.side == self.side)]
            )
            taken.add(tags[figure.id])
        return tags

    def tag(self, figure: Figure) -> str:
        """Two cells that stand for them, on the map and in lists."""
        if figure.side == self.side:
            return self._tags[figure.id]
        mark = BYSTANDER if not self.is_foe(figure) else FOE if self.sees(figure.at) else HIDDEN_FOE
        return mark + self._tags[figure.id]

    def ink(self, figure: Figure) -> str:
        return "bad" if self.is_foe(figure) else "away" if figure.side == self.side else "notice"

    @property
    def pointed_at(self) -> Figure | None:
        return self.scene.figure_at(self.cursor)

    def point(self, square: Square) -> None:
        rows = self.deck.rows
        self.cursor = max(0, min(square[0], len(rows[0]) - 1)), max(0, min(square[1], len(rows) - 1))
        figure = self.scene.standing.get(self.cursor)
        if figure and figure.side != self.side:
            self.target = figure

    def point_next(self, squares: list[Square], step: int = 1) -> bool:
        """Whether there was any."""
        if squares:
            index = squares.index(self.cursor) + step if self.cursor in squares else min(0, step)
            self.point(squares[index % len(squares)])
        return bool(squares)

    def follow(self, before: Board | None) -> None:
        """Keep the cursor through a free action, and otherwise put it on the likeliest target."""
        same_deck = before is not None and before.deck.id == self.deck.id
        last = self.scene.figures.get(before.target.id) if before and before.target and same_deck else None
        stays = before and same_deck and before.eye and self.eye and before.eye.id == self.eye.id
        still_a_target = last and last.active and last.side != self.side
        self.target = last if stays and last and still_a_target and self.sees(last.at) else next(iter(self.foes), None)
        if before and before.eye and self.eye and stays and before.moment == self.moment:
            self.point(before.cursor)
        elif self.target and self.actor:
            in_view = self.sees(self.target.at) or distance(self.target.at, self.actor.at) <= 20
            self.point(self.target.at if in_view else self.actor.at)

    @cached_property
    def moment(self) -> tuple[int, Square | None, bool]:
        return self.scene.view.round, self.eye.at if self.eye else None, bool(self.actor and self.actor.ground.moved)
