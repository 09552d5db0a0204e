"""The search for the best fixed routine.

It starts from the autopilot's habits, and then improves every seat's list at once. Each fight gives every seat one
of its candidate lists, so that it counts as a trial for all of them, and the worse lists drop out stage by stage.
The list that it had stays until the last stage.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import batched
from math import ceil, inf, sqrt
from statistics import pstdev

from rules.actions.catalogue import ACTIONS
from rules.base.dice import draws
from rules.base.events import PLAYERS
from rules.engine import driver
from rules.mechanics.condition import is_active
from rules.simulation.fights import Arena
from rules.simulation.routine import Pace, Routine, Step, Steps, allowed, moves, step_for
from rules.simulation.sharing import BATCH, Runner
from rules.state.ships import ACTIVE
from rules.state.world import World, hostile

MOST_WATCHED = 30  # fights
MOST_STEPS = 12
USUALLY = 0.6  # a step that is allowed this often leaves little for those below it
DOUBT = 5  # choices, so that a step is not put first on the strength of one or two
PASSES = (Pace.ALWAYS, Pace.ALTERNATE, Pace.ONCE, Pace.ALWAYS)
STAGES = (8, 4, 2)  # the lists that each seat still has in the running
LOYALTY = 1.2  # standard errors by which a new list must beat the old, since the best of several is partly luck
FILLER = Step("dodge")  # it ends every list on a deck
WIN, HEALTH = 100, 50  # what a fight scores. Health tells lists apart even where none of them wins


@dataclass(slots=True)
class Habits:
    """What the autopilot did in one seat."""

    taken: Counter[Step] = field(default_factory=Counter)
    openings: Counter[Step] = field(default_factory=Counter)  # those taken in the first round
    choices: list[tuple[Step, set[Step]]] = field(default_factory=list)  # each step, and all that were then allowed

    def first_list(self, fights: int) -> Steps:
        """Free steps come first, then its usual opening, and then the steps that it seldom passes up."""
        ranked = list(self._by_eagerness())
        opening = [step._replace(pace=Pace.ONCE) for step in ranked[1:] if self.openings[step] > USUALLY * fights]
        steps = sorted([*opening, *ranked], key=lambda step: not ACTIONS[step.name].free)
        return (*steps, *([FILLER] if FILLER in self.taken else []))

    def _by_eagerness(self) -> Iterator[Step]:
        """Each is the one that it most often chose, when the rules allowed that and none of those before it."""
        left, choices = self.steps, self.choices
        while left:
            chosen = Counter(step for step, _ in choices)
            offered = Counter(step for _, options in choices for step in options)
            eagerness = {step: chosen[step] / (offered[step] + DOUBT) for step in left}
            yield (best := max(left, key=eagerness.__getitem__))
            left.remove(best)
            choices = [each for each in choices if best not in each[1]]

    @property
    def steps(self) -> list[Step]:
        return [step for step, _ in self.taken.most_common(MOST_STEPS) if step != FILLER]

    def is_usual(self, step: Step) -> bool:
        return step == FILLER or sum(step in each for _, each in self.choices) > USUALLY * len(self.choices)

    def variations(self, steps: Steps, pace: Pace) -> Iterator[Steps]:
        """The list itself, and then lists in which one step has this pace and a better place, or is left out."""
        yield steps
        usual = (index for index, step in enumerate(steps) if self.is_usual(step) and not ACTIONS[step.name].free)
        staple = next(usual, len(steps))
        for step in self.steps:
            above = tuple(each for each in steps[:staple] if each[:2] != step[:2])
            stays = (step,) if pace is Pace.ONCE else ()  # it may still be taken later, in its old place
            below = tuple(each for each in steps[staple:] if each[:2] != step[:2] or each in stays)
            if len(above) < staple and pace is Pace.ALWAYS:
                yield above + below
            if step not in steps[: staple + 1] or pace is Pace.ALTERNATE:
                yield (*above, step._replace(pace=pace), *below)


def _watch(arena: Arena, seed: int, numbers: range) -> dict[str, Habits]:
    """The fights are played twice: to learn the steps, and then to see which the rules allowed at each choice."""
    habits = {seat: Habits() for seat in sorted(arena.seats)}
    for learning in (True, False):
        for number in numbers:
            turn = arena.begin(seed, number)
            for move in moves(turn):
                seat = turn.actor.relieves or turn.actor.id
                if (own := habits.get(seat)) and not learning:
                    own.choices.append((step_for(turn, move), {step for step in own.steps if allowed(turn, step)}))
                elif own and move.order.name != driver.PASS.name:
                    own.taken[step := step_for(turn, move)] += 1
                    own.openings[step] += turn.world.round == 1
                driver.play(turn, move)
    return habits


def _health(world: World, counts: Callable[[str], bool]) -> float:
    ships = [ship for ship in world.ships.values() if counts(ship.side)]
    shares = [ship.hull / ship.max_hull if ship.status == ACTIVE else 0 for ship in ships]
    shares += [is_active(world, each) for each in world.people.values() if each.deck and counts(each.side)]
    return sum(shares) / max(1, len(shares))


def _scores(arena: Arena, seed: int, trials: Sequence[tuple[int, Routine]]) -> list[int]:
    scores = []
    for number, routine in trials:
        world = arena.fight(seed, number, routine)
        lead = _health(world, PLAYERS.__eq__) - _health(world, partial(hostile, PLAYERS))
        scores.append(WIN * (world.winner == PLAYERS) + round(HEALTH * lead))
    return scores


def _trials(seed: int, lists: dict[str, list[Steps]], numbers: range, size: int) -> Iterator[tuple[int, Routine]]:
    """Each fight is played `size` times on the same dice, with every seat's lists in an order of its own."""
    for number in numbers:
        orders = {}
        for index, (seat, own) in enumerate(lists.items()):
            keys = draws(seed, number, index + 1)
            orders[seat] = [own[each % len(own)] for each in sorted(range(size), key=keys.__getitem__)]
        yield from ((number, {seat: order[slot] for seat, order in orders.items()}) for slot in range(size))


def best_routine(
    arena: Arena, seed: int, first: int, fights: int, run: Runner, played: Callable[[int], object]
) -> Routine:
    """It plays about `fights` fights, whose numbers are `first` and above."""
    watched = range(first, first + min(MOST_WATCHED, fights))
    (habits,) = run([partial(_watch, arena, seed, watched)])
    best = {seat: own.first_list(len(watched)) for seat, own in habits.items()}
    numbers = watched
    for pace in PASSES:
        lists = {
            seat: list(dict.fromkeys(own.variations(best[seat], pace)))[: STAGES[0]] for seat, own in habits.items()
        }
        points: Counter[tuple[str, Steps]] = Counter()
        tried: Counter[tuple[str, Steps]] = Counter()
        for size, kept in zip(STAGES, (*STAGES[1:], 1), strict=True):
            numbers = range(numbers.stop, numbers.stop + ceil(fights / len(PASSES) / len(STAGES) / size))
            trials = list(_trials(seed, lists, numbers, size))
            scores: list[int] = []
            for part in run(partial(_scores, arena, seed, each) for each in batched(trials, BATCH, strict=False)):
                scores += part
                played(len(part))
            usual, noise = sum(scores) // len(scores), pstdev(scores)
            for (_, routine), score in zip(trials, scores, strict=True):
                for entry in routine.items():
                    points[entry] += score - usual
                    tried[entry] += 1
            for seat, own in lists.items():
                means = {steps: points[seat, steps] / tried[seat, steps] for steps in own}
                means[best[seat]] += LOYALTY * noise * sqrt(2 / tried[seat, best[seat]]) if kept == 1 else inf
                lists[seat] = sorted(own, key=means.__getitem__, reverse=True)[:kept]
        best = {seat: own[0] for seat, own in lists.items()}
    return best
