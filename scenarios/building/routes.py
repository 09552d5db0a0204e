"""Where each scene of an episode leads, and which cannot be reached or left."""

from collections.abc import Iterable, Iterator

from rules.actions import commands
from rules.base.words import match
from rules.state.episodes import LOST, NEXT, WON, Scene
from rules.state.world import World
from rules.story.offers import every_stunt
from scenarios.format.problems import Spot


def _scripts(world: World) -> Iterator[tuple[str, list[str], tuple[str, ...]]]:
    """Each list of commands, with words for it, and its keys in the scene."""
    for stunt in every_stunt(world):
        yield stunt.name, stunt.success, ("actions", stunt.id, "success")
        yield f"{stunt.name}, failed", stunt.failure, ("actions", stunt.id, "failure")
    for id, event in world.story.events.items():
        yield f"event {id}", event.commands, ("events", id, "do")


def _survey(world: World, scene: Scene, ids: list[str], spot: Spot) -> bool:
    """Fills in where it leads. The result is whether the episode can end in it."""
    decided = not world.calm or bool(scene.ending) or any(not o.optional for o in world.story.objectives.values())
    for words, lines, keys in _scripts(world):
        for index, order in enumerate(map(commands.parse, lines)):
            decided |= order.name == "end"
            if order.name == "scene":
                scene.leads.append((words, match(order.args[0], ids, "scene")))
                if index + 1 < len(lines):
                    (spot / keys[0] / keys[1] / keys[2] / index).fault("`scene` goes there at once, so put it last.")
    ways = (WON, LOST, NEXT) if decided or not scene.talk else (NEXT,)
    scene.leads += [(way, target) for way in ways if (target := getattr(scene, way))]
    return decided and not (scene.next or (scene.won and scene.lost))


def _spread(starts: Iterable[str], links: Iterable[tuple[str, str]]) -> set[str]:
    onward: dict[str, list[str]] = {}
    for one, other in links:
        onward.setdefault(one, []).append(other)
    found = set(edge := list(starts))
    while edge:
        fresh = set(onward.get(edge.pop(), ())) - found
        found |= fresh
        edge += fresh
    return found


def check(worlds: dict[str, World], spot: Spot) -> None:
    ids, advise = list(worlds), spot.problems.advise
    scenes = {id: world.episode.now for id, world in worlds.items() if world.episode}
    last = [id for id, scene in scenes.items() if _survey(worlds[id], scene, ids, spot / id)]
    links = [(id, target) for id, scene in scenes.items() for _, target in scene.leads]
    stuck = [id for id, scene in scenes.items() if not scene.leads and id not in last]
    reached, ending = _spread(ids[:1], links), _spread([*last, *stuck], [(b, a) for a, b in links])
    for id in ids:
        if id not in reached:
            spot.problems.advise(
                spot / id, f"no scene leads here. Name it in a `won`, `lost` or `next`, or `scene {id}`."
            )
        if id in stuck:
            spot.problems.advise(
                spot / id, "it cannot be left. Give it `next`, an `ending`, or a choice with `scene ID`."
            )
        elif id not in ending:
            advise(spot / id, "no way from here leads to an end. Give some scene an `ending`.")
