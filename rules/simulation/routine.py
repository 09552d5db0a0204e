"""Playing a seat from a fixed list: it takes the first step that the rules allow, however the fight stands."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.actions import commands
from rules.actions.commands import Move
from rules.autopilot.away import travel
from rules.autopilot.away.situation import Situation
from rules.base.orders import Order, Station
from rules.base.words import Refused
from rules.engine import driver
from rules.knowledge.deck_view import DeckView
from rules.knowledge.view import View
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.world import hostile

# On a deck everything moves, so a step names its object in one of these ways. No id has a space in it.
ENEMY, FRIEND, EVERYONE, ONWARD = "the nearest enemy", "the nearest friend", "with all who can", "toward the enemy"
MOST_TRIED = 4  # of the nearest


class Pace(StrEnum):
    ALWAYS = ""
    ONCE = "once"
    ALTERNATE = "every other turn"


class Step(NamedTuple):
    name: str
    args: tuple[str, ...] = ()
    pace: Pace = Pace.ALWAYS

    def __str__(self) -> str:
        return " ".join(filter(None, (self.name, *self.args, self.pace)))


type Steps = tuple[Step, ...]
type Routine = Mapping[str, Steps]  # by seat. One with no steps only passes, and one left out has the autopilot

NO_ROUTINE: Routine = {}
ADVANCE = Step("run", (ONWARD,))  # by a move and a run, or through the air


def step_for(turn: Turn, move: Move) -> Step:
    """The step that would repeat this move."""
    name = move.order.name
    if move.action.station is not Station.AWAY:
        return Step(name, move.order.args)
    if name == "move":
        return Step(name, (ONWARD,))
    if name in ("run", "jump", "leap"):
        return ADVANCE
    words = list(move.order.args[: len(move.values)])
    for index, value in enumerate(move.values[: len(words)]):
        if isinstance(value, list):
            words[index] = EVERYONE
        elif isinstance(value, Person):
            words[index] = ENEMY if hostile(value.side, turn.actor.side) else FRIEND
    return Step(name, tuple(words))


def _orders(turn: Turn, person: Person, step: Step) -> Iterator[Order]:
    whom = step.args[0] if step.args else ""
    if whom not in (ENEMY, FRIEND, EVERYONE, ONWARD):
        yield Order(step.name, step.args, chair=True)
        return
    if not person.deck:
        return
    now = Situation(DeckView(View(turn.world, person.side), person.deck), person)
    if whom == ONWARD:
        yield from (order for order in travel.closer(now) if step.name in (order.name, ADVANCE.name))
    elif whom == EVERYONE:
        yield Order(step.name, tuple(each.id for each in now.scene.squad_for(person)))
    else:
        for other in (now.targets if whom == ENEMY else now.allies)[:MOST_TRIED]:
            party = now.scene.volley_shooters(person, other) if EVERYONE in step.args else []
            yield Order(step.name, (other.id, *(each.id for each in party)))


def allowed(turn: Turn, step: Step) -> Move | None:
    """The step as a move of whoever's turn it is, if the rules allow it."""
    for order in _orders(turn, turn.world.people[turn.world.actor], step):
        try:
            return commands.prepare(turn, order)
        except Refused:
            continue
    return None


def _next_move(turn: Turn, steps: Steps, last_taken: dict[Step, tuple[int, int]], may_be_free: bool) -> Move:
    world = turn.world
    for step in steps:
        if step in last_taken:
            round, place = last_taken[step]
            rests = step.pace is Pace.ONCE or (step.pace is Pace.ALTERNATE and round >= world.round - 1)
            if rests or (place == world.place and step != ADVANCE):
                continue
        if (move := allowed(turn, step)) and (may_be_free or not move.action.free):
            last_taken[step] = world.round, world.place
            return move
    return commands.prepare(turn, driver.PASS)


def moves(turn: Turn, routine: Routine = NO_ROUTINE) -> Iterator[Move]:
    """Every move to the end of a fight that has begun. Each must be played before the next is asked for."""
    world = turn.world
    last_taken: dict[str, dict[Step, tuple[int, int]]] = {seat: {} for seat in routine}
    place, made = -1, 0
    while not world.winner:
        made, place = made + 1 if place == world.place else 0, world.place
        person, may_be_free = world.people[world.actor], made < driver.MOST_FREE_MOVES
        if (seat := person.relieves or person.id) in routine and not world.calm:
            yield _next_move(turn, routine[seat], last_taken[seat], may_be_free)
        else:
            yield driver.autopilot_move(turn, may_be_free)
