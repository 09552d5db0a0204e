"""Going from one scene of an episode to another."""

from collections.abc import Sequence

from rules.base.orders import ADDED, Station
from rules.base.words import Refused
from rules.play.action import Param, action
from rules.play.params import chosen_from, number, optional
from rules.play.turn import Turn
from rules.state.episodes import DETOUR, Episode
from rules.state.world import World
from rules.story.playbook import Fights, Playbook

MOST_IN_AN_ENCOUNTER = 12


class Leaving(Exception):
    """The scene ends here, and whatever was under way with it. It leads to another by its id, or to a detour."""

    def __init__(self, to: str | World) -> None:
        self.to = to


def _episode(turn: Turn) -> Episode:
    if not turn.world.episode:
        raise Refused("this scenario has no scenes.")
    return turn.world.episode


def _no_scenes(turn: Turn) -> str | None:
    return None if turn.world.episode else "this scenario has no scenes"


def _scenes(turn: Turn) -> Sequence[str]:
    return turn.world.episode.ids if turn.world.episode else ()


@action(
    Station.GM,
    "scene",
    "Go to a scene",
    chosen_from("SCENE", _scenes, ask="Which scene?"),
    origin=ADDED,
    needs=_no_scenes,
    aside=True,
)
def go_to_scene(turn: Turn, id: str) -> None:
    """Goes to a scene of the episode at once, and starts it afresh. The party keeps its damage, wounds and flags."""
    raise Leaving(id)


def _nowhere_to_go(turn: Turn) -> str | None:
    world = turn.world
    if not world.episode:
        return _no_scenes(turn)
    if world.episode.now.onward(world.winner):
        return None
    return "the episode is over" if world.winner else "this scene has yet to be decided"


@action(Station.TABLE, "continue", "Continue", origin=ADDED, needs=_nowhere_to_go)
def go_on(turn: Turn) -> None:
    """Goes on from a scene that is decided, or from one that is only read. After a detour it goes back."""
    raise Leaving(_episode(turn).now.onward(turn.world.winner))


def _no_detour(turn: Turn) -> str | None:
    if turn.world.episode and turn.world.episode.scene == DETOUR:
        return "this is a detour already. Decide it, or `end` it, and then `continue`"
    return _no_scenes(turn)


def _fights(turn: Turn) -> Fights:
    if not isinstance(turn.library, Playbook):
        raise Refused("this scenario has no scenes.")
    return turn.library.fights


def _scenarios(turn: Turn) -> Sequence[str]:
    return _fights(turn).scenario_names() if isinstance(turn.library, Playbook) else ()


@action(
    Station.GM,
    "detour",
    "Drop in a scenario",
    Param("SCENARIO", "text", lambda turn, words: words, _scenarios, ask="Which scenario?"),
    origin=ADDED,
    needs=_no_detour,
)
def detour(turn: Turn, name: str) -> None:
    """Sets this scene aside, and plays a scenario with the party, by its name or its file. Once that is decided,
    `continue` comes back to the scene as it was left, with the party's new damage, wounds and flags."""
    raise Leaving(_fights(turn).scenario(name, turn.world.tables))


@action(
    Station.GM,
    "encounter",
    "Drop in a quick encounter",
    chosen_from("CLASS", lambda turn: turn.library.ship_names() if turn.library else (), ask="Against what?"),
    optional(number("COUNT", 1, MOST_IN_AN_ENCOUNTER, ask="How many?")),
    origin=ADDED,
    needs=_no_detour,
)
def encounter(turn: Turn, ship: str, count: int | None) -> None:
    """A detour against ships of one class from the library, at medium range."""
    raise Leaving(_fights(turn).encounter(ship, count or 1, turn.world.tables))
