"""Play outside initiative: which games start there, and what follows an action."""

from contextlib import suppress
from copy import deepcopy

from rules.actions.commands import Move
from rules.actions.gm.scenes import Leaving
from rules.engine import verdict
from rules.mechanics.calm import able_players
from rules.mechanics.field import field_holder
from rules.mechanics.movement import drift_end
from rules.play import ground_clock
from rules.play.calm import call_a_fight
from rules.play.people import drift
from rules.play.postings import recall_defenders
from rules.play.ships import leave_fight
from rules.play.turn import Turn
from rules.state.decks import AT_REST
from rules.state.people import Person

ATTACKS = ("phasers", "torpedoes", "ram", "fire", "strike", "autofire", "concentrate")


def would_be_decided_at_once(turn: Turn) -> bool:
    """The story may yet give the players something to do as the first round begins, so it is tried on a copy."""
    world = turn.world
    objectives = world.story.objectives.values()
    has_an_aim = any(each.met and not (each.optional or each.when) for each in objectives)
    if has_an_aim or not field_holder(world) or not able_players(world):
        return False
    if not (objectives or world.story.events):
        return True
    trial = deepcopy(world)
    trial.round, trial.calm = 1, True
    with suppress(Leaving):
        verdict.judge(Turn(trial, library=turn.library, logging=False))
    return bool(trial.winner)


def after(turn: Turn, person: Person, move: Move) -> None:
    """Nothing is limited to once a turn or a round."""
    world = turn.world
    person.ground.moved = False
    world.calm_moves += 1
    if not person.autopilot:
        world.unattended_rounds = world.calm_moves = 0
    if move.action.free:
        return
    world.turns += 1
    person.orders = None
    for ship in world.ships.values():
        ship.last_used.clear()
    if person.deck:
        ground_clock.end_turn(turn, person)
    if move.action.name in ATTACKS:
        call_a_fight(world)


def resolve_delays(turn: Turn) -> None:
    """A drift that nothing would stop goes on only as its drifter acts, so that they can still grab hold."""
    world = turn.world
    for ship in world.ships.values():
        if ship.warp_round is not None:
            leave_fight(turn, ship, "warped")
    for person in world.people.values():
        while person.ground.drift != AT_REST and person.deck and drift_end(world, person, person.ground.drift):
            drift(turn, person)
    if world.decks:
        ground_clock.end_round(turn)
        recall_defenders(turn)
