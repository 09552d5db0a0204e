"""Reading a story's words through the world's roles, and the call signs that become roles as ships arrive."""

from collections.abc import Sequence
from itertools import count

from rules.base.events import PLAYERS
from rules.base.words import fold, keyword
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
CALL_SIGNS = (
    *("Jackal", "Magpie", "Cinder", "Thistle", "Gallows", "Mantis", "Sable", "Vesper"),
    *("Halberd", "Nettle", "Osprey", "Flint", "Marrow", "Tinker", "Bramble", "Dagger"),
)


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


def give_call_sign(world: World, ship: Ship, officers: Sequence[Person], entry: Ship) -> None:
    """For a ship about to arrive as a copy of `entry`, if that would tell the players its class.

    A rock or a hulk with nobody aboard is plain to see.
    """
    tells = keyword(entry.type) in (keyword(entry.name), keyword(entry.id))
    if not (world.call_signs and tells and officers and ship.side != PLAYERS):
        return
    tables = (world.ships, world.people, world.decks, world.roles, world.story.reserves)
    taken = [f"{fold(each)}-" for table in tables for each in table]
    names = (f"{sign} {lap}" if lap > 1 else sign for lap in count(1) for sign in CALL_SIGNS)
    name = next(name for name in names if not any(each.startswith(f"{keyword(name)}-") for each in taken))
    sign, serial = keyword(name), ship.id.removeprefix(entry.id)
    world.roles[fold(ship.id)] = sign
    ship.id, ship.name = sign, name
    for officer in officers:
        role, post = fold(officer.id), officer.id.removeprefix(f"{entry.id}-").removesuffix(serial)
        world.roles[role] = officer.id = f"{sign}-{post}"
