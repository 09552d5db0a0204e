"""A deck as the tab holds it from one step to the next: who looks at it, and where the cursor is."""

import re
from collections.abc import Iterator
from functools import cached_property
from string import ascii_letters, digits

from bridge.tui.kit.text import cells, pad
from rules.base.words import fold
from rules.knowledge.deck_view import DeckView, Figure
from rules.mechanics.geometry import distance
from rules.state.decks import Square
from rules.state.world import hostile

FOE, HIDDEN_FOE, BYSTANDER = "◆", "◇", "○"
NEAR = 20  # metres within which the cursor starts on an enemy who is out of sight
RANKS = re.compile(
    r"(admiral|adm|captain|capt|commander|cmdr|cdr|lieutenant|lt|ensign|ens|chief|petty|officer|crewman|cadet|colonel"
    r"|col|major|maj|sergeant|sgt|corporal|cpl|private|pvt|doctor|dr|mister|mr|mrs|ms)\.?"
)


def _own_name(name: str) -> list[str]:
    """Its words, without the ranks before them. The last word stays, so `Sergeant 2` is still a name."""
    words = name.split()
    while len(words) > 1 and not words[1].isdigit() and RANKS.fullmatch(fold(words[0])):
        del words[0]
    return words


def _number(figure: Figure) -> str:
    last = figure.name.rpartition(" ")[2]
    return last[-1] if last.isascii() and last.isdigit() else ""


def _tags_for(figure: Figure, ours: bool, shared_numbers: bool) -> Iterator[str]:
    """Best first: two cells for one of ours. Anyone else has a mark, and so one cell unless their number is shared."""
    name = cells("".join(_own_name(figure.name))) or ("?",)
    narrow, number = name[0] if name[1:2] != ("",) else "", _number(figure)
    if ours:
        yield narrow + number if narrow and number else pad("".join(name[:2]), 2)
        yield from (narrow + each for each in (*name[2:], *digits[1:]) if narrow and each.isascii() and each)
        yield from (f"{each:02}" for each in range(1, 100))
    else:
        if number:
            yield narrow + number if shared_numbers else number
        yield from filter(None, (narrow.upper()[:1], narrow.lower()[:1]))
        yield from ascii_letters


class Board:
    def __init__(self, scene: DeckView, up: str = "", before: Board | None = None) -> None:
        self.scene, self.deck, self.side = scene, scene.deck, scene.view.side
        acting = scene.figures.get(up)
        self.actor = acting.sheet if acting else None
        ours = (each for each in scene.standing.values() if each.side == self.side)
        self.eye = acting or next(ours, None)  # whose sight and distances are shown
        self.cursor: Square = self.eye.at if self.eye else next(iter(scene.standing), (0, 0))
        self.target: Figure | None = None  # the last enemy under the cursor
        self._seen: dict[Square, bool] = {}
        if before and (before.deck.id, before.side) != (self.deck.id, self.side):
            before = None
        kept = {each.id for each in before.friends} == {each.id for each in self.friends} if before else False
        self._tags: dict[str, str] = self._deal_tags(before._tags if before and kept else {})
        self._moment = scene.view.round, self.cursor, up, bool(self.actor and self.actor.ground.moved)
        self._follow(before)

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

    def _deal_tags(self, earlier: dict[str, str]) -> dict[str, str]:
        """Everyone keeps the one that they had. Only ours keep theirs when they fall, so that there are enough."""
        wanting = {each.id: each for each in self.scene.figures.values() if each.active or each.side == self.side}
        tags = {who: tag for who, tag in earlier.items() if who in wanting}
        taken = set(tags.values())
        numbers = [number for each in wanting.values() if each.side != self.side and (number := _number(each))]
        shared = len(set(numbers)) < len(numbers)
        for who, figure in wanting.items():
            if who not in tags:
                ours = figure.side == self.side
                free = (tag for tag in _tags_for(figure, ours, shared) if tag not in taken)
                tags[who] = next(free, "+" * (1 + ours))
                taken.add(tags[who])
        return tags

    def tag(self, figure: Figure) -> str:
        """What stands for them, on the map and in lists."""
        if figure.side == self.side:
            return self._tags[figure.id]
        if not figure.active:
            return "× "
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

    def _follow(self, before: Board | None) -> None:
        """Keep the cursor through a free action, and otherwise put it on the likeliest target."""
        same_turn = before is not None and before._moment[::2] == self._moment[::2]
        last = self.scene.figures.get(before.target.id) if before and before.target and same_turn else None
        still_a_target = last and last.active and last.side != self.side and self.sees(last.at)
        self.target = last if still_a_target else next(iter(self.foes), None)
        if before and before._moment == self._moment:
            self.point(before.cursor)
        elif self.target and self.actor:
            # Enter would run at an enemy who is out of sight, which is not what someone who just took cover wants.
            hiding = self.actor.ground.moved and self.scene.in_cover(self.cursor)
            if self.sees(self.target.at) or (distance(self.target.at, self.cursor) <= NEAR and not hiding):
                self.point(self.target.at)
