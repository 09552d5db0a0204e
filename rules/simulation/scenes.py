"""The fights of an episode that has not begun, each as a scenario of its own."""

from collections.abc import Callable

from rules.base.words import Refused, listed, match
from rules.engine import codec
from rules.state.world import World
from rules.story.party import after_the_scene
from rules.story.seating import seat


def fights_of(world: World) -> list[str]:
    return [id for id, scene in world.episode.scenes.items() if not scene.talk] if world.episode else []


def one_fight(world: World, name: str | None = None) -> World:
    """With the party as the episode begins. An episode with only one fight needs no name for it."""
    episode, fights = world.episode, fights_of(world)
    if not episode:
        if name:
            raise Refused(f"{world.title} has no scenes.")
        return world
    if not fights:
        raise Refused("every scene of this episode is talk, so it has no fight to simulate.")
    if not name and len(fights) > 1:
        raise Refused(f"this is an episode. Name one of its fights with --scene: {listed(fights, 'or')}.")
    id = match(name, episode.ids, "scene") if name else fights[0]
    if id not in fights:
        raise Refused(f"{id} is a scene of talk. Name a fight: {listed(fights, 'or')}.")
    scene = codec.unpack_world(episode.worlds[id].encode())
    scene.title = f"{world.title}: {episode.scenes[id].title or id}"
    seat(scene, after_the_scene(world))
    return scene


def amend(world: World, id: str, change: Callable[[World], None]) -> None:
    assert world.episode
    change(scene := codec.unpack_world(world.episode.worlds[id].encode()))
    world.episode.worlds[id] = codec.pack_world(scene).decode()
    if id == world.episode.scene:
        change(world)
