"""Changing any value of a ship, a person, a deck or the game, by its label."""

from collections.abc import Iterator

from bridge.tui.game.console.asking import Choice, Interview, one_of, typed
from bridge.tui.game.console.wording import TRUTHS, name_of
from bridge.tui.kit.text import sentence
from rules.public.game import paths
from rules.public.sheets import Deck, Person, Ship, World

GAME = "(game)"  # no id has brackets


def whereabouts(world: World, person: Person) -> str:
    """What tells one person from another of the same name."""
    if person.deck:
        return world.decks[person.deck].name
    ship = world.ships.get(person.aboard or person.ship)
    return ": ".join(filter(None, (ship.name if ship else "", ", ".join(person.stations))))


def owner_choices(world: World, *kinds: type) -> Iterator[Choice]:
    owners: list[Ship | Person | Deck] = [*world.ships.values(), *world.decks.values(), *world.people.values()]
    for owner in owners:
        if isinstance(owner, kinds):
            kind = whereabouts(world, owner) if isinstance(owner, Person) else type(owner).__name__.lower()
            yield Choice(owner.id, owner.name, kind)


def own_label(slot: paths.Slot) -> str:
    """Without its owner's name."""
    return sentence(slot.label if isinstance(slot.owner, World) else slot.label.removeprefix(f"{slot.owner.name}'s "))


def new_value(slot: paths.Slot) -> Interview:
    title, now = sentence(slot.label), paths.shown(slot.value)
    if slot.choices:
        names = {word: TRUTHS.get(word) or name_of(slot.world, word) for word in slot.choices}
        choices = [Choice(word, sentence(name), note="now" if word == now else "") for word, name in names.items()]
        value = yield one_of(title, choices, start=now)
    else:
        counts = isinstance(slot.value, int) and slot.field.kind and slot.field.kind.bounds[0] >= 0
        value = yield typed(title, f"It is now {slot.value_in_words}.{' +5 or -5 changes it.' if counts else ''}")
    return f"set {slot.path} {value}"


def change_a_value(world: World, id: str = "") -> Interview:
    everything = [*owner_choices(world, Ship, Person, Deck), Choice(GAME, "The game")]
    id = id or (yield one_of("Change a value of", everything, by_name=True))
    owner = world if id == GAME else paths.find_owner(world, id, voice="players")
    slots = {slot.tail: slot for slot in paths.settable(world, owner)}
    choices = [Choice(tail, own_label(slot), slot.value_in_words) for tail, slot in slots.items()]
    tail = yield one_of("The game" if id == GAME else name_of(world, id), choices, by_name=True)
    return (yield from new_value(slots[tail]))
