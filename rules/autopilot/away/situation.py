"""What a character takes in before choosing: whom to fight, where they can get to, and how exposed it is."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from rules.base.events import PLAYERS
from rules.base.orders import Order
from rules.knowledge.deck_view import DeckView, Figure
from rules.mechanics.geometry import closed_corner, distance
from rules.state.decks import Square
from rules.state.people import Person

WATCHED_ENEMIES = 4  # that are weighed in a turn, however many there are


class Plan(NamedTuple):
    worth: float
    order: Order
    target: Figure | None = None
    long_shot: bool = False  # it would be better from nearer


class Situation:
    def __init__(self, scene: DeckView, me: Person) -> None:
        self.scene, self.me = scene, me
        self.enemies = sorted(scene.enemies_of(me.side), key=lambda each: distance(each.at, me.at))
        goals = scene.view.objectives if me.side == PLAYERS else []
        self.errands = [line.casefold().split() for goal in goals for line in goal.plan]
        self._danger: dict[Square, float] = {}

    def is_wanted(self, enemy: Figure) -> bool:
        """An objective's plan names them."""
        return any(words[1:2] == [enemy.id.casefold()] for words in self.errands)

    @cached_property
    def targets(self) -> list[Figure]:
        """The nearest in sight, and the nearest of all, who may be just round a corner."""
        if len(self.enemies) <= WATCHED_ENEMIES:
            return self.enemies
        seen = []
        for enemy in self.enemies:
            if self.scene.in_sight(self.me.at, enemy.at):
                seen.append(enemy)
                if len(seen) == WATCHED_ENEMIES - 1:
                    break
        others = (each for each in self.enemies[:2] + list(filter(self.is_wanted, self.enemies)) if each not in seen)
        return [*seen, *others]

    @cached_property
    def allies(self) -> list[Figure]:
        """Nearest first."""
        others = (each for each in self.scene.standing.values() if each.side == self.me.side and each.id != self.me.id)
        return sorted(others, key=lambda each: distance(each.at, self.me.at))

    @cached_property
    def steps(self) -> dict[Square, int]:
        """Where the next move or run could end, nearest first."""
        return self.scene.walks(self.me)

    @cached_property
    def stands(self) -> dict[Square, int]:
        """Where they could still act from in this turn."""
        return {self.me.at: 0} if self.me.ground.moved else self.steps

    def stands_beside(self, square: Square, steps: Iterable[Square]) -> list[Square]:
        """Those of `stands`, one of these steps away, from which they could touch it."""
        near = ((square[0] + dx, square[1] + dy) for dx, dy in steps)
        return [each for each in near if each in self.stands and not closed_corner(self.scene.deck, each, square)]

    def danger(self, square: Square) -> float:
        """The hits that the nearest enemies could expect on someone there."""
        if square not in self._danger:
            self._danger[square] = sum(self.scene.threat(enemy, square) for enemy in self.targets)
        return self._danger[square]

    def appeal(self, worth: float, square: Square) -> float:
        """What a deed is worth once the place is counted. A long walk for nothing is not taken."""
        return worth / (1 + self.danger(square) / 2) * 0.99 ** self.stands[square]
