"""Judging a scenario's objectives."""

from rules.base.acts import Act
from rules.base.events import Ref
from rules.play.deeds import did
from rules.play.turn import Turn
from rules.state.story import FAILED, MET, OPEN, Objective
from rules.state.world import World
from rules.story import conditions


def _state(world: World, objective: Objective) -> str:
    if objective.failed and conditions.hold(world, objective.failed):
        return FAILED
    return MET if objective.met and conditions.hold(world, objective.met) else OPEN


def think_again(world: World) -> None:
    """A ruling can reopen a fight, so the objectives that ended it stay decided only while their conditions hold."""
    for objective in world.story.objectives.values():
        if objective.decided == world.turns and _state(world, objective) != objective.state:
            objective.state, objective.known, objective.decided = OPEN, True, -1


def judge_objectives(turn: Turn) -> bool:
    """Whether any changed."""
    world, changed = turn.world, False
    for id, objective in world.story.objectives.items():
        if not objective.given:
            if objective.dropped or not conditions.hold(world, objective.when):
                continue
            objective.given = changed = True
            kind = "Optional" if objective.optional else "Objective"
            did(turn, Act.OBJECTIVE_GIVEN, None, Ref(id, objective.text), detail=kind)
        if objective.state == OPEN and (state := _state(world, objective)) != OPEN:
            objective.state, objective.known, objective.decided = state, False, world.turns
            changed = True
            if not _is_plain(world, objective):
                turn.say("Objective {}, unknown to the players: {}", state, objective.text, tone="ruling", to="gm")
        if not objective.known and _is_plain(world, objective):
            objective.known = True
            did(
                turn,
                Act.OBJECTIVE_MET if objective.state == MET else Act.OBJECTIVE_FAILED,
                None,
                Ref(id, objective.text),
            )
    return changed


def _is_plain(world: World, objective: Objective) -> bool:
    return conditions.seen_to_hold(world, objective.met if objective.state == MET else objective.failed)
