"""Fires a scenario's events."""

from rules.actions import commands
from rules.play.action import Sequel
from rules.play.turn import Turn
from rules.state.story import Happening
from rules.state.world import World
from rules.story import conditions
from rules.story.objectives import judge_objectives, think_again


def advance(turn: Turn) -> None:
    """The clock calls this after every turn and GM command, and as each round ends and begins.

    One thing may lead to another here, but no event fires twice in one call, so it always ends.
    """
    world, story = turn.world, turn.world.story
    if not world.actor and (world.effects or story.jammers):
        story.jammers = {each.ship: each.owner for each in world.effects if each.kind == "jam"}
    new_round, story.round = story.round != world.round, world.round
    if world.winner:
        think_again(world)
    fired: list[str] = []
    while True:
        for id, event in story.events.items():
            if id not in fired and not world.called and _is_due(world, event, new_round):
                fired.append(id)
                _fire(turn, id, event)
                break
        else:
            if not judge_objectives(turn):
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
    commands.carry_out(turn, Sequel(f"Event {id}", event.commands, turn.world.story.reserves, {}))
