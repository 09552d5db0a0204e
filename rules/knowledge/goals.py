"""The objectives as the table sees them: their words and their state, and never the values behind them."""

from typing import NamedTuple

from rules.base.events import PLAYERS
from rules.state.story import MET, OBJECTIVES, OPEN, Objective, awaited
from rules.state.world import World


class Goal(NamedTuple):
    id: str
    text: str
    state: str  # `open`, `met` or `failed`
    optional: bool
    plan: tuple[str, ...]  # the commands that would further it now, best first
    last_round: int | None = None  # while it counts down


def goals(world: World, gm: bool = False) -> list[Goal]:
    """The players' objectives so far. One that turns on a secret stays open until they learn it, or the fight ends."""
    objectives = world.story.objectives
    states = {id: _state(world, each, gm) for id, each in objectives.items()}
    return [
        Goal(id, each.text, OPEN, each.optional, _plan(world, each, states), _last_round(world, each))
        if states[id] == OPEN
        else Goal(id, each.text, states[id], each.optional, ())
        for id, each in objectives.items()
        if each.given or (gm and not each.dropped)
    ]


def _state(world: World, objective: Objective, gm: bool) -> str:
    kept = objective.given and not objective.met and objective.state == OPEN and world.winner == PLAYERS
    return MET if kept else objective.state if objective.known or gm or world.winner else OPEN


def _last_round(world: World, objective: Objective) -> int | None:
    """A deadline is the GM's secret, unless the scenario says that it counts down."""
    last = objective.last_round
    return last if last is not None and last >= world.round and not world.winner else None


def _plan(world: World, objective: Objective, states: dict[str, str]) -> tuple[str, ...]:
    """A plan waits for the objectives that must be met before this one can be."""
    ready = all(states[id] == MET for id in awaited(objective.met, OBJECTIVES, MET))
    return as_cast(world, objective.plan) if ready else ()


def as_cast(world: World, plan: list[str]) -> tuple[str, ...]:
    """A plan as it reads now, naming whoever fills its roles."""
    if not world.roles:
        return tuple(plan)
    lines = map(str.split, plan)
    return tuple(" ".join([verb, *(world.meant(word, "story") for word in words)]) for verb, *words in lines)
