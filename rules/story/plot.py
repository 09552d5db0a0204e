"""Fires a scenario's events, and judges its objectives."""

from rules import commands, duty, paths
from rules.core.events import PLAYERS
from rules.core.turn import Turn
from rules.story.state import Condition
from rules.world import World


def _hold(world: World, conditions: list[Condition]) -> bool:
    return all(paths.shown(paths.look_up(world, each.path).value) == each.value for each in conditions)


def advance(turn: Turn) -> None:
    """The clock calls this after every turn and GM command, and as each round ends and begins."""
    world = turn.world
    for event in world.story.events:
        if not event.fired and _hold(world, event.when):
            event.fired = True
            for line in event.commands:
                commands.interject(turn, commands.parse(line))
            duty.reconcile(turn)
    for objective in world.story.objectives:
        objective.met = objective.met or _hold(world, objective.when)


def verdict(world: World, holder: str) -> str:
    """The winner of a scenario with objectives, or nothing yet. `holder` is who would win without them."""
    return PLAYERS if all(objective.met for objective in world.story.objectives) else ""
