"""What a path can name: how to read it, how to set it, and who may see it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rules.base.words import Refused, fold, match, read_amount, read_pair
from rules.play.turn import Turn
from rules.state import fields as f
from rules.state.fields import MOST, Declared, Section, declarations, section_named
from rules.state.people import SKILLS, Person
from rules.state.ships import ACTIVE, Ship
from rules.state.world import DRAW, RESERVED, World

type Value = bool | int | str | None

NONE = "none"
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Kind(NamedTuple):
    """How a typed word becomes a value or a key. Both take the world and the path's owner."""

    read: Callable[[World, Any, str], Any]
    choices: Callable[[World, Any], Sequence[str]] = lambda world, owner: ()
    bounds: tuple[int, int] = (0, MOST)
    names: Section | None = None  # where it is from, if it is an id


@dataclass(slots=True, frozen=True)
class Field:
    get: Callable[..., Value]  # of the world, the owner and any keys
    kind: Kind | None = None
    put: Callable[..., None] | None = None  # of the turn, the owner, any keys and the value
    keys: tuple[Kind, ...] = ()
    public: bool = False  # anyone who sees the owner sees this
    ceiling: str = ""  # the owner's attribute at which a rise stops
    label: str = ""  # as the log puts it, with {} for each key
    known: Callable[..., Value] | None = None  # of a `Sight`, the owner and any keys, if a side may know less


def whole(low: int = 0, high: int = MOST) -> Kind:
    return Kind(lambda world, owner, word: read_amount(word, low, high, "the value"), bounds=(low, high))


def among(options: Callable[[World, Any], Iterable[str]], what: str) -> Kind:
    return Kind(
        lambda world, owner, word: match(word, options(world, owner), what),
        lambda world, owner: list(options(world, owner)),
    )


def words(*options: str, what: str = "value") -> Kind:
    return among(lambda world, owner: options, what)


def or_none(kind: Kind, empty: str | None = "") -> Kind:
    return Kind(
        lambda world, owner, word: empty if fold(word) in (NONE, "off") else kind.read(world, owner, word),
        lambda world, owner: [*choices, NONE] if (choices := kind.choices(world, owner)) else (),
        kind.bounds,
        kind.names,
    )


def many(kind: Kind, distinct: bool = False) -> Kind:
    def read(world: World, owner: Any, text: str) -> list[Any]:
        typed = [] if fold(text) == NONE else text.replace(",", " ").split()
        values = [kind.read(world, owner, word) for word in typed]
        return list(dict.fromkeys(values)) if distinct else values

    return Kind(read)


def _truth(world: World, owner: Any, word: str) -> bool:
    if fold(word) not in TRUTHS:
        raise Refused(f"the value must be true or false, not '{word[:60]}'.")
    return TRUTHS[fold(word)]


def read_side(word: str) -> str:
    side = fold(word)
    if side in (*RESERVED, DRAW) or not side.replace("-", "").replace("_", "").isalnum():
        raise Refused(f"'{word[:60]}' cannot be a side. Use one word, such as players or neutral.")
    return side


def _skills(world: World, person: Person) -> list[str]:
    return list(dict.fromkeys([*person.ground.skills, *SKILLS, *(weapon.skill for weapon in world.weapons.values())]))


def _others_present(world: World, ship: Ship) -> list[str]:
    return [each.id for each in world.ships.values() if each is not ship and each.status == ACTIVE]


TRUTH = Kind(_truth, lambda world, owner: ("true", "false"))
TEXT = Kind(lambda world, owner, text: text)
PAIR = Kind(lambda world, owner, word: read_pair(word))
SIDE = Kind(lambda world, owner, word: read_side(word))
FORMS = {f.FLAG: TRUTH, f.SQUARE: PAIR, f.SIDE: SIDE, f.SKILL: among(_skills, "skill")}
NOUNS = {"ships": "ship", "people": "person", "decks": "deck", "weapons": "weapon"}


def reader(kind: f.Kind) -> Kind:
    """How `set` reads a declared kind of value."""
    match kind:
        case f.Whole(low, high):
            found = whole(low, high)
        case f.Word(what, options):
            found = words(*options, what=what)
        case f.Ref(_, "other"):
            found = among(lambda world, ship: (each for each in world.ships if each != ship.id), "other ship")
        case f.Ref(_, "present"):
            found = among(_others_present, "other ship in the fight called")
        case f.Ref(section):
            found = among(lambda world, owner: getattr(world, section), NOUNS[section])
        case f.Many(item, _, distinct):
            found = many(reader(item), distinct)
        case f.Keyed(_, item):
            found = reader(item)
        case _:
            found = FORMS.get(kind, TEXT) if isinstance(kind, f.Form) else TEXT
    return found._replace(names=section_named(kind))


def _declared(name: str, declared: Declared, part: str) -> Field:
    def get(world: World, owner: Any, *keys: str) -> Value:
        value = getattr(getattr(owner, part) if part else owner, name)
        if keys:
            value = value[keys[0]]
        if isinstance(value, tuple):
            return ",".join(map(str, value))
        return " ".join(value) if isinstance(value, list) else value

    def put(turn: Turn, owner: Any, *keys_and_value: Any) -> None:
        holder, (*keys, value) = getattr(owner, part) if part else owner, keys_and_value
        if keys:
            getattr(holder, name)[keys[0]] = value
        else:
            setattr(holder, name, value)

    kind, label = reader(declared.kind), declared.label
    if declared.optional or declared.default is None:
        kind = or_none(kind, declared.default)
    keys = (reader(declared.kind.key),) if isinstance(declared.kind, f.Keyed) else ()
    if not label[:2].isupper():
        label = label[0].lower() + label[1:]
    return Field(get, kind, put, keys, declared.public, declared.ceiling, label)


def paths_of(record: type, part: str = "") -> dict[str, Field]:
    """The paths that are declared on a dataclass, which is the owner or else that `part` of it."""
    return {each.path: _declared(name, each, part) for name, each in declarations(record).items() if each.path}


def amended(paths: dict[str, Field], changes: Mapping[str, dict[str, Any] | Field]) -> dict[str, Field]:
    """These paths, with what is written by hand: a part of a declared one, or the whole of one that is derived.

    The GM's forms list them in the order of `changes`, and then the rest.
    """
    changed = {
        name: each if isinstance(each, Field) else replace(paths[name], **each) for name, each in changes.items()
    }
    return changed | paths | changed
