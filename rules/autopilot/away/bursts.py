"""What autofire is worth, and where its extra shots should go."""

from math import ceil

from rules.actions.away.autofire import NO_SHOTS
from rules.autopilot.away.appraisal import chance, points_left, points_through
from rules.autopilot.away.situation import Situation
from rules.base.questions import Answer, Question
from rules.knowledge.deck_view import DeckView, Figure
from rules.mechanics.attacks import SWEEP
from rules.mechanics.condition import damage_of
from rules.mechanics.geometry import distance, written
from rules.mechanics.ground_checks import PoolTest
from rules.state.people import Person

AFTER_RECOIL = 0.75  # what is left of a burst's worth, since it spoils the next round's aim
MOST_MARGIN = 10


def worth(now: Situation, test: PoolTest, each: float, target: Figure) -> float:
    """`each` is the worth of one hit. Hits beyond what the target and those near them can take are wasted."""
    crowd = sum(distance(enemy.at, target.at) <= 2 * SWEEP for enemy in now.enemies)
    useful = min(MOST_MARGIN, ceil(crowd / each))
    return min(crowd, each * sum(chance(test, margin) for margin in range(useful))) * AFTER_RECOIL


def place_shots(scene: DeckView, shooter: Person, question: Question) -> Answer:
    """Enough on each enemy to put them down, and then on to the nearest. What is left stays on the last."""
    dice = damage_of(shooter.ground, scene.weapons(shooter)[0])

    def needed(enemy: Figure) -> int:
        return ceil(points_left(enemy) / max(0.1, points_through(dice, enemy)))

    last = scene.figures.get(question.subject)
    if last is None:
        return NO_SHOTS
    others = [each for each in scene.enemies_of(shooter.side) if each.id in question.options and each is not last]
    others = [each for each in others if points_through(dice, each) >= 1]
    shots = [last.id] * min(question.count, needed(last) - 1)
    while others and (spare := question.count - len(shots)) > 0:
        start = last.at
        enemy = min(others, key=lambda each: distance(each.at, start))
        others.remove(enemy)
        if (walk := scene.sweep(start, enemy.at, spare - 1)) is not None:
            shots += [*map(written, walk), *[enemy.id] * min(spare - len(walk), needed(enemy))]
            last = enemy
    return (*shots, *[last.id] * (question.count - len(shots)))
