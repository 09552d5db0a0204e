"""Reading a story's words through the world's roles."""

from rules.state.decks import Deck
from rules.state.fields import Keyed, declarations, section_named
from rules.state.people import Ground, Person
from rules.state.ships import Ship
from rules.state.story import Comparison
from rules.state.world import World

# Paths whose value is an id, those whose value is a list of ids, and those whose first key is one.
_KINDS = {
    each.path: each.kind
    for record in (Ship, Person, Ground, Deck)
    for each in declarations(record).values()
    if each.path
}
NAMING_WEAPONS = {path for path, kind in _KINDS.items() if section_named(kind) == "weapons"}
NAMING_VALUES = {"turn", *(path for path, kind in _KINDS.items() if section_named(kind))} - NAMING_WEAPONS
NAMING_LISTS = ("order", "ground-order")
NAMING_KEYS = {
    "dc",
    "intel",
    *(path for path, kind in _KINDS.items() if isinstance(kind, Keyed) and section_named(kind.key)),
}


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
