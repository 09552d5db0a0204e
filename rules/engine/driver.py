"""Plays moves: one that a person gave, and then the autopilot's, until a person must act."""

from collections.abc import Iterator

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.actions.commands import Move
from rules.autopilot import choosing
from rules.base.orders import Order
from rules.base.questions import Answer, Question
from rules.base.words import Refused
from rules.engine import clock
from rules.knowledge.view import View
from rules.mechanics.ratings import officer_at
from rules.play import staffing
from rules.play.action import Action
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.stunts import DO
from rules.story.offers import with_openings

PASS = Order("pass", why="there is nothing useful to do", idle=True)
MOST_FREE_MOVES = 8  # in one turn of the autopilot's, so that it cannot dither for ever


def play(turn: Turn, move: Move) -> None:
    """One move and all that follows from it, up to the start of the next turn."""
    commands.perform(turn, move)
    if not move.action.uses_a_character:
        turn.audience = "table"
        staffing.reconcile(turn)
    elif not move.action.free and turn.world.actor:
        clock.end_turn(turn, turn.actor)
    clock.go_on(turn)


def _view_for(turn: Turn, side: str) -> View:
    """Kept from move to move, since bringing one up to date costs less than making one."""
    if view := turn.views.get(side):
        return view.catch_up(turn.world)
    return turn.views.setdefault(side, View(turn.world, side))


def _is_not_theirs_now(turn: Turn, stunt: Action) -> bool:
    """A captain leaves it to the station's officer, and a free one is taken once in a turn."""
    if commands.needs_the_chair(turn.actor, stunt) and officer_at(turn.world, turn.ship, stunt.station):
        return True
    return (turn.world.place, stunt.name) in turn.taken_free


def wishes(turn: Turn, person: Person) -> Iterator[Order]:
    """What the autopilot would like to do, of that which this character may do at all."""
    world = turn.world
    view = _view_for(turn, person.side)
    for order in choosing.wishes(with_openings(view, world) if person.deck and view.plans else view, person):
        action = ACTIONS[order.name]
        if action.stands_for:
            try:
                action, _ = commands.resolve(turn.take(person), order)
            except Refused:
                continue
            if _is_not_theirs_now(turn, action):
                continue
        if commands.forbidden(world, person, action, chair=True) is None:
            yield order._replace(chair=True) if commands.needs_the_chair(person, action) else order


def autopilot_move(turn: Turn, may_be_free: bool = True) -> Move:
    for order in wishes(turn, turn.world.people[turn.world.actor]):
        try:
            move = commands.prepare(turn, order)
        except Refused:
            continue
        if may_be_free or not move.action.free:
            if move.action.free and order.name == DO:
                turn.taken_free.add((turn.world.place, move.action.name))
            return move
    return commands.prepare(turn, PASS)


def suggested_answer(turn: Turn, question: Question) -> Order:
    person = turn.world.people[question.who]
    return choosing.answer(_view_for(turn, person.side), person, question)


def autopilot_answer(turn: Turn, question: Question) -> Answer:
    return suggested_answer(turn, question).args


def moves_that_need_nobody(turn: Turn) -> Iterator[Move]:
    """Each must be played before the next is asked for."""
    world = turn.world
    place, made = world.place, 0
    while not world.winner:
        made, place = made + 1 if place == world.place else 0, world.place
        skipping = world.people.get(turn.skipping) if turn.skipping else None
        if skipping and skipping.id != world.actor and staffing.has_turn_coming(world, skipping):
            yield commands.prepare(turn, PASS)
        elif turn.accepting or (world.people[world.actor].autopilot and not world.proposals):
            turn.skipping, turn.accepting = "", False
            yield autopilot_move(turn, made < MOST_FREE_MOVES)
        else:
            return


def play_out(turn: Turn) -> None:
    """A whole fight with nobody at the table."""
    clock.begin(turn)
    for move in moves_that_need_nobody(turn):
        play(turn, move)
