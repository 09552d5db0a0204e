"""Reading a story's words through the world's roles."""

from rules.state.story import Comparison
from rules.state.world import World

# Paths whose value is an id, those whose value is a list of ids, and those whose first key is one.
NAMING_VALUES = ("covering", "pursuing", "lock-target", "aboard", "ship", "turn", "deck", "squad")
NAMING_LISTS = ("order", "ground-order")
NAMING_KEYS = ("range", "facing", "dc", "scanned", "intel")


def cast(world: World, test: Comparison) -> Comparison:
    """The comparison as it applies to whoever fills its roles now."""
    keys, value = test.keys, test.value
    if test.name in NAMING_KEYS:
        keys = (world.meant(keys[0], "story"), *keys[1:])
    if test.name in NAMING_VALUES:
        value = world.meant(str(value), "story")
    return Comparison(world.meant(test.owner, "story"), test.name, keys, test.sign, value, test.percent)


def for_the_gm(world: World, name: str, value: str) -> str:
    """A path's value with the ids that the GM and their scripts use in place of call signs."""
    if name not in (*NAMING_VALUES, *NAMING_LISTS):
        return value
    ids = {id: role for role, id in world.roles.items() if id not in world.party.brought}
    return " ".join(ids.get(word, word) for word in value.split(" "))
