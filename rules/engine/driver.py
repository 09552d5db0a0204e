"""Plays moves: one that a person gave, and then the autopilot's, until a person must act."""

from collections.abc import Iterator
from contextlib import suppress

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.actions.commands import Move
from rules.actions.gm.scenes import Leaving
from rules.autopilot import choosing
from rules.base.orders import Order
from rules.base.questions import Answer, Question
from rules.base.words import Refused
from rules.engine import calm, clock, scenes, unattended
from rules.engine.verdict import MOST_UNATTENDED_ROUNDS
from rules.knowledge.view import View
from rules.mechanics.calm import able_players, is_attended
from rules.mechanics.ratings import officer_at
from rules.play import ship_clock, staffing
from rules.play.action import Action
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.stunts import DO
from rules.state.world import World
from rules.story.offers import with_openings

PASS = Order("pass", why="there is nothing useful to do", idle=True)
LINGER = Order("linger", why="there is nothing to do but wait", idle=True)
MOST_CALM_MOVES = 30  # of the autopilot's, before it lets a round go by
MOST_FREE_MOVES = 8  # in one turn of the autopilot's, so that it cannot dither for ever


def _play_in_calm(turn: Turn, move: Move) -> None:
    world, person = turn.world, turn.actor
    if not move.action.free:
        ship_clock.end_effects_of(world, person.id)
    commands.perform(turn, move)
    calm.after(turn, person, move)
    turn.audience = "table"
    staffing.reconcile(turn)
    if move.action.name == LINGER.name:
        if move.order is LINGER and not (world.story.events or world.story.objectives):
            world.unattended_rounds = MOST_UNATTENDED_ROUNDS  # nothing will ever come of waiting
        clock.let_time_pass(turn)
    clock.go_on(turn)


def play(turn: Turn, move: Move) -> None:
    """One move and all that follows from it, up to the start of the next turn."""
    try:
        if turn.world.calm and move.action.uses_a_character:
            _play_in_calm(turn, move)
        else:
            _play_in_turn(turn, move)
    except Leaving as leaving:
        scenes.change(turn, leaving.to)


def _play_in_turn(turn: Turn, move: Move) -> None:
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


def _business_of(turn: Turn, person: Person) -> Move | None:
    """What they would find worth doing in calm, if they were the one to act."""
    world = turn.world
    acting, world.actor = world.actor, person.id
    try:
        for order in wishes(turn.take(person), person):
            if not order.idle:
                with suppress(Refused):
                    return commands.prepare(turn, order._replace(name="march") if order.name == "move" else order)
        return None
    finally:
        world.actor = acting


def _calm_move(turn: Turn) -> Move:
    """Everyone is asked, starting one further on after each action, so that nobody is kept waiting."""
    world = turn.world
    if is_attended(world):
        return _business_of(turn, world.people[world.actor]) or commands.prepare(turn, PASS)
    if world.calm_moves >= MOST_CALM_MOVES:
        return commands.prepare(turn, LINGER._replace(why="all this takes time"))
    people = able_players(world)
    first = world.turns % len(people)
    for person in people[first:] + people[:first]:
        if move := _business_of(turn, person):
            return (
                move if person.id == world.actor else commands.prepare(turn, Order("as", (person.id,), move.order.why))
            )
    return commands.prepare(turn, LINGER)


def _plays_itself(world: World) -> bool:
    return not world.proposals and (not is_attended(world) if world.calm else world.people[world.actor].autopilot)


def autopilot_move(turn: Turn, may_be_free: bool = True) -> Move:
    if turn.world.calm:
        return _calm_move(turn)
    person = turn.world.people[turn.world.actor]
    if person.orders and (ordered := unattended.obey(turn, person)):
        return ordered
    for order in wishes(turn, person):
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
    while not world.is_over:
        if world.calm and not world.winner and (move := unattended.order_in_calm(turn)):
            yield move
            continue
        if world.winner or world.in_talk:
            if not (move := unattended.story_move(turn)):
                return
            yield move
            continue
        made, place = made + 1 if place == world.place else 0, world.place
        skipping = world.people.get(turn.skipping) if turn.skipping else None
        if skipping and skipping.id != world.actor and staffing.has_turn_coming(world, skipping):
            yield commands.prepare(turn, PASS)
        elif turn.accepting or _plays_itself(world):
            turn.skipping, turn.accepting = "", False
            yield autopilot_move(turn, made < MOST_FREE_MOVES)
        else:
            return


def play_out(turn: Turn) -> None:
    """A whole fight with nobody at the table."""
    scenes.begin(turn)
    for move in moves_that_need_nobody(turn):
        play(turn, move)
