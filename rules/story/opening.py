"""The values that a scenario sets as the game begins."""

from collections.abc import Iterator

from rules.state.story import FLAGS
from rules.state.world import World
from rules.story import paths

# For each value that wears down, the sign of a change for the better.
BETTER = {"hull": 1, "shields": 1, "torpedoes": 1, "damage": -1, "wounds": -1}


def settings(world: World) -> Iterator[tuple[str, str]]:
    """Each path and its value. They never mend a ship or a person that the players brought with them, and
    leave alone whoever of the party is dead or missing."""
    for path, value in world.start.items():
        role, name, *_ = *path.split("."), ""
        owner = world.meant(role, "story")
        if name and role != FLAGS and owner not in world.ships and owner not in world.decks:
            person = world.people.get(owner)
            if person is None or (person.gone and owner in world.party.brought):
                continue
        if owner in world.party.brought and name in BETTER and value.isdecimal():
            now = paths.look_up(world, path, voice="story").value
            if isinstance(now, int) and (int(value) - now) * BETTER[name] > 0:
                continue
        yield path, value
