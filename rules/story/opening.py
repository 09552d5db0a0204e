"""The values that a scenario sets as the game begins."""

from collections.abc import Iterator

from rules.state.world import World
from rules.story import paths

# For each value that wears down, the sign of a change for the better.
BETTER = {"hull": 1, "shields": 1, "torpedoes": 1, "damage": -1, "wounds": -1}


def settings(world: World) -> Iterator[tuple[str, str]]:
    """Each path and its value. They never mend a ship or a person that the players brought with them."""
    for path, value in world.start.items():
        owner, name, *_ = *path.split("."), ""
        if owner in world.story.berth.brought and name in BETTER and value.isdecimal():
            now = paths.look_up(world, path).value
            if isinstance(now, int) and (int(value) - now) * BETTER[name] > 0:
                continue
        yield path, value
