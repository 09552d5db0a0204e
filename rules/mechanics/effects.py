"""What the named effects in force add to a value or a check. Each part has its effect's name, for the arithmetic."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.base.events import SavedParts
from rules.state.effects import NamedEffect
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.world import World


def effects_on(world: World, thing: Ship | Person) -> Iterator[NamedEffect]:
    """Those on everything, those on it, and those on the deck or else the ship where a person is."""
    place = (thing.deck or thing.aboard) if isinstance(thing, Person) else ""
    return (each for each in world.named_effects if each.target in ("", thing.id, place))


def shift_parts(world: World, thing: Ship | Person, key: str) -> SavedParts:
    if not world.named_effects:
        return ()
    return tuple((amount, each.name) for each in effects_on(world, thing) if (amount := getattr(each, key)))


def shifted(world: World, thing: Ship | Person, key: str, value: int) -> int:
    if not world.named_effects:
        return value
    shift: int = sum(getattr(each, key) for each in effects_on(world, thing))
    return max(0, value + shift) if shift else value


def unshifted(world: World, thing: Ship | Person, key: str, value: int) -> int:
    """The number on the sheet that comes nearest to giving this one now."""
    return max(0, value - sum(amount for amount, _ in shift_parts(world, thing, key)))


def _is_among(action: str, names: Iterable[str]) -> bool:
    """`do tractor` goes by either word."""
    return any(word in names for word in action.split())


def bonus_parts(world: World, who: Ship | Person, action: str) -> SavedParts:
    if not world.named_effects:
        return ()
    helping = (each for each in effects_on(world, who) if each.bonus)
    return tuple((each.bonus, each.name) for each in helping if not each.only or _is_among(action, each.only))


def barred(world: World, who: Person, action: str) -> str | None:
    """Why an effect keeps them from this action."""
    if not world.named_effects:
        return None
    barring = [each for each in effects_on(world, who) if _is_among(action, each.no)]
    cause = next((each.name for each in barring if not each.secret), "something")
    return f"{cause} prevents it" if barring else None


def without_secrets(world: World) -> World:
    """For reading only: the values as they would be if no secret effect were in force."""
    if not any(each.secret for each in world.named_effects):
        return world
    return replace(world, named_effects=[each for each in world.named_effects if not each.secret])
