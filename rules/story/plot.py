"""Fires a scenario's events, and judges its objectives."""

from rules import commands, duty
from rules.core.events import PLAYERS, Told, favour
from rules.core.turn import Turn, UnfitFace
from rules.core.words import Refused
from rules.story import conditions
from rules.story.state import FAILED, MET, OPEN, Happening, Objective
from rules.world import World


def advance(turn: Turn) -> None:
    """The clock calls this after every turn and GM command, and as each round ends and begins.

    One thing may lead to another here, but no event fires twice in one call, so it always ends.
    """
    world, story = turn.world, turn.world.story
    if not world.actor and (world.effects or story.jammers):
        story.jammers = {each.ship: each.owner for each in world.effects if each.kind == "jam"}
    new_round, story.round = story.round != world.round, world.round
    if world.winner:
        _think_again(world)
    fired: list[str] = []
    while True:
        for id, event in story.events.items():
            if id not in fired and not world.called and _is_due(world, event, new_round):
                fired.append(id)
                _fire(turn, id, event)
                break
        else:
            if not _judge_objectives(turn):
                return


def _is_due(world: World, event: Happening, new_round: bool) -> bool:
    if event.due is not None and event.due <= world.round:
        return True
    if event.cancelled or not (new_round if event.repeat else event.when and not event.fired):
        return False
    return conditions.hold(world, event.when)


def _fire(turn: Turn, id: str, event: Happening) -> None:
    event.fired += 1
    event.due = None
    turn.say("Event: {}.", id, tone="ruling", to="gm")
    library, logged = turn.library, len(turn.events)
    orders = [commands.parse(line) for line in event.commands]
    try:
        for order in orders:
            if order.name == "add":
                from rules.story.reserves import Reserves  # few games need it

                turn.library = Reserves(turn.world.story)
            try:
                commands.interject(turn, order)
            except UnfitFace:
                raise  # the fault is the queue's, and not the event's
            except Refused as refusal:
                turn.say("Event {} skips `{}`: {}", id, str(order), str(refusal), tone="ruling", to="gm")
            duty.reconcile(turn)
    finally:
        turn.library = library
    if any(order.name == "narrate" for order in orders):
        # The story has told the table what happened, so the rulings behind it are for the GM.
        for each in turn.events[logged:]:
            if isinstance(each, Told) and each.tone == "ruling":
                each.audience = "gm"


def _state(world: World, objective: Objective) -> str:
    if objective.failed and conditions.hold(world, objective.failed):
        return FAILED
    return MET if objective.met and conditions.hold(world, objective.met) else OPEN


def _think_again(world: World) -> None:
    """A ruling can reopen a fight, so the objectives that ended it stay decided only while their conditions hold."""
    for objective in world.story.objectives.values():
        if objective.decided == world.turns and _state(world, objective) != objective.state:
            objective.state, objective.known, objective.decided = OPEN, True, -1


def _judge_objectives(turn: Turn) -> bool:
    """Whether any changed."""
    world, changed = turn.world, False
    for objective in world.story.objectives.values():
        if not objective.given:
            if objective.dropped or not conditions.hold(world, objective.when):
                continue
            objective.given = changed = True
            turn.say("{}: {}", "Optional" if objective.optional else "Objective", objective.text, tone="notice")
        if objective.state == OPEN and (state := _state(world, objective)) != OPEN:
            objective.state, objective.known, objective.decided = state, False, world.turns
            changed = True
            if not _is_plain(world, objective):
                turn.say("Objective {}, unknown to the players: {}", state, objective.text, tone="ruling", to="gm")
        if not objective.known and _is_plain(world, objective):
            objective.known = True
            turn.say("Objective {}: {}", objective.state, objective.text, tone=favour(PLAYERS, objective.state == MET))
    return changed


def _is_plain(world: World, objective: Objective) -> bool:
    return conditions.seen_to_hold(world, objective.met if objective.state == MET else objective.failed)
