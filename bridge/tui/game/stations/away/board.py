"""A deck as the tab holds it from one step to the next: who looks at it, and where the cursor is."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import chain, islice, product
from string import ascii_uppercase, digits

from bridge.tui.kit.text import cells, pad
from rules.public.decks import STEPS, DeckView, Figure, distance, spread
from rules.public.game import exits_from, has_rooms, name_of
from rules.public.sheets import UNSEEN, Sighting, Square, hostile
from rules.public.words import fold

SURVEYED = 2000  # the nearest squares, among which ways on are looked for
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


def _tags_for(name: str, ours: bool) -> Iterator[str]:
    """Two cells, best first. Other sides' are in capitals."""
    words = _own_name(name)
    number = words[-1] if len(words) > 1 and words[-1].isascii() and words[-1].isdigit() else ""
    letters = cells("".join(words) if ours else "".join(words).upper()) or ("?",)
    narrow = letters[0] if letters[1:2] != ("",) else ""
    if number:
        yield (narrow + number if len(number) == 1 else number[-2:]).rjust(2)
    else:
        yield pad("".join(letters[:2]), 2)
    if narrow:
        yield from (narrow + each for each in (*letters[2:], *digits[1:]) if each.isascii() and each.isalnum())
    yield from map("".join, product(ascii_uppercase, digits + ascii_uppercase))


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
        self.tags: dict[str, str] = self._deal_tags(before.tags if before else {})
        self._risks: dict[Square, float] = {}
        self._moment = scene.view.round, self.cursor, up, bool(self.actor and self.actor.ground.moved)
        self._follow(before)

    def is_foe(self, side: str) -> bool:
        return hostile(side, self.side)

    def sees(self, square: Square) -> bool:
        if (seen := self._seen.get(square)) is None:
            seen = self._seen[square] = self.eye is None or self.scene.in_sight(self.eye.at, square)
        return seen

    @cached_property
    def steps(self) -> dict[Square, int]:
        """Where the acting character's next move or run can end."""
        actor = self.actor
        if actor is None or self.scene.view.calm or (actor.ground.moved and not self.deck.gravity):
            return {}
        return {square: metres for square, metres in self.scene.walks(actor).items() if metres}

    def risk(self, square: Square) -> float:
        """The acting character's chance of being hit there, by the enemy in sight who is likeliest to."""
        if square not in self._risks:
            self._risks[square] = self.scene.worst_threat(self.foes, square)
        return self._risks[square]

    @cached_property
    def consoles(self) -> dict[Square, str]:
        return self.scene.view.consoles(self.deck.id)

    @cached_property
    def things(self) -> dict[Square, list[str]]:
        found: dict[Square, list[str]] = {}
        for each in self.deck.things:
            found.setdefault(each.at, []).append(name_of(self.scene.view.world, each.name))
        return found

    @cached_property
    def ways_on(self) -> list[Square]:
        """The shut doors and the edges of the dark, nearest first."""
        if self.eye is None or not has_rooms(self.deck):
            return []
        rings = spread(self.deck, [self.eye.at], marks=self.deck.passable)
        found = exits_from(self.deck, list(islice(chain.from_iterable(rings), SURVEYED)))
        ways = (square for square, _ in found if self.deck.terrain(square).door != "open")
        return sorted((each for each in ways if each not in self.scene.standing), key=partial(distance, self.eye.at))

    def _borders_the_dark(self, square: Square) -> bool:
        around = ((square[0] + dx, square[1] + dy) for dx, dy in STEPS if not (dx and dy))
        return not self.deck.terrain(square).door or any(self.deck.mark(each) == UNSEEN for each in around)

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

    def count_again(self) -> None:
        """After a playback has moved the scene's figures."""
        for name in ("foes", "friends"):
            vars(self).pop(name, None)

    def _deal_tags(self, earlier: dict[str, str]) -> dict[str, str]:
        """Everyone keeps the one that they had, in sight or out of it."""
        known: list[Figure | Sighting] = [*self.scene.figures.values(), *self.scene.last_seen]
        known.sort(key=lambda each: each.side != self.side)
        tags = {each.id: earlier[each.id] for each in known if each.id in earlier}
        taken = set(map(fold, tags.values()))
        for each in known:
            if each.id not in tags:
                free = (tag for tag in _tags_for(each.name, each.side == self.side) if fold(tag) not in taken)
                tags[each.id] = next(free, "++")
                taken.add(fold(tags[each.id]))
        return tags

    def tag(self, figure: Figure) -> str:
        """What stands for them, on the map and in lists."""
        return self.tags[figure.id]

    def ink(self, side: str) -> str:
        return "bad" if self.is_foe(side) else "away" if side == self.side else "notice"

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
        if self.scene.view.calm and self.actor:
            self._explore_on(before)
        elif before and before._moment == self._moment:
            self.point(before.cursor)
        elif self.target and self.actor:
            # Enter would run at an enemy who is out of sight, which is not what someone who just took cover wants.
            hiding = self.actor.ground.moved and self.scene.in_cover(self.cursor)
            if self.sees(self.target.at) or (distance(self.target.at, self.cursor) <= NEAR and not hiding):
                self.point(self.target.at)

    def _explore_on(self, before: Board | None) -> None:
        """Stay on what is being walked to or worked at, or else go to the nearest way into the dark, or console."""
        goal = before.cursor if before else None
        if goal and (goal in self.consoles or goal in self.things or self.deck.terrain(goal).door == "locked"):
            self.point(goal)
        elif ways := [each for each in self.ways_on if self._borders_the_dark(each)]:
            self.point(min(ways, key=lambda each: self.deck.terrain(each).door == "locked"))
        elif self.consoles:
            self.point(min(self.consoles, key=partial(distance, self.cursor)))
