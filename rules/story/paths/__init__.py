"""The names by which `get`, `set`, a scenario's conditions and the GM's tab reach every value."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rules.base.words import Amount, Refused, fold, keyword, match, nearest, suggestion
from rules.knowledge.sight import Sight
from rules.mechanics.condition import turn_takers
from rules.play.calm import set_calm
from rules.play.turn import Turn
from rules.state.decks import Deck
from rules.state.effects import EVERYTHING
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.story import FLAGS
from rules.state.world import Voice, World
from rules.story.paths.fields import NONE, Field, Value, amended, paths_of
from rules.story.paths.free_play import GAME_PATHS
from rules.story.paths.people import DECK_FIELDS, PERSON_FIELDS
from rules.story.paths.ships import SHIP_FIELDS
from rules.story.roles import NAMING_KEYS, NAMING_VALUES, for_the_gm

type Owner = Ship | Person | Deck | World

UNKNOWN = "unknown"
# How a GM gets what they wanted from a value that cannot be set.
INSTEAD = {
    "round": "`skip PERSON` moves the clock on, and `undo` moves it back",
    "segment": "`skip PERSON` moves the clock on, and `undo` moves it back",
    "turn": "Use `now PERSON` or `skip PERSON`",
    "order": "Use `order PERSON PLACE`",
    "ground-order": "Use `order PERSON PLACE`",
    "winner": "Use `end SIDE`",
    "scene": "Use `scene ID`",
    "dice": "Use `dice FACE...`",
    "modifier": "Use `modify N`",
    "dc": "Use `modify N`, or set the target's maneuver",
    "intel": "Use `reveal SHIP ITEM`",
    "jammed": "`lift NUMBER` ends the jamming",
    "effects": "Use `affect TARGET NAME ROUNDS`",
    "affected": "Use `affect TARGET NAME ROUNDS`",
    "level": "Set wounds or stun",
    "active": "Set wounds, stun or present",
    "penalty": "Set wounds, stun or free-fall",
}

GAME_FIELDS: dict[str, Field] = {
    "round": Field(lambda world, _: world.round),
    "segment": Field(lambda world, _: world.segment),
    "turn": Field(lambda world, _: None if world.winner else world.actor),
    "order": Field(lambda world, _: " ".join(world.bridge_order.this_round)),
    "ground-order": Field(lambda world, _: " ".join(turn_takers(world, world.decks))),
    "winner": Field(lambda world, _: world.winner),
    "scene": Field(lambda world, _: world.episode.scene if world.episode else None),
    "dice": Field(lambda world, _: len(world.queued)),
    "modifier": Field(lambda world, _: world.modifier),
    **amended(paths_of(World), {"calm": {"put": set_calm}}),
    **GAME_PATHS,
}


def shown(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return NONE if value is None or value == "" else " ".join(str(value).splitlines())


@dataclass(slots=True)
class Slot:
    """One value of one game."""

    world: World
    owner: Owner
    name: str
    field: Field
    keys: tuple[str, ...] = ()

    @property
    def tail(self) -> str:
        return ".".join((self.name, *self.keys))

    @property
    def path(self) -> str:
        return self.tail if isinstance(self.owner, World) else f"{self.owner.id}.{self.tail}"

    @property
    def value(self) -> Value:
        return self.field.get(self.world, self.owner, *self.keys)

    @property
    def choices(self) -> Sequence[str]:
        return self.field.kind.choices(self.world, self.owner) if self.field.kind else ()

    def assign(self, turn: Turn, text: str) -> None:
        kind, put = self.field.kind, self.field.put
        if kind is None or put is None:
            raise Refused(f"{self.path} follows from other things. {INSTEAD.get(self.name, 'Set those instead')}.")
        word = self.world.meant(text, turn.voice) if self.name in NAMING_VALUES else text
        value = kind.read(self.world, self.owner, word)
        put(turn, self.owner, *self.keys, self._resolved(value, *kind.bounds) if isinstance(value, Amount) else value)

    def _resolved(self, amount: Amount, low: int, high: int) -> int:
        if not amount.is_change:
            return amount.number
        if not isinstance(now := self.value, int):
            raise Refused(f"{self.path} has no value to change. Give it one with no sign.")
        return amount.applied_to(now, low, getattr(self.owner, self.field.ceiling) if self.field.ceiling else high)

    def _named(self, word: str) -> str:
        found = _owner(self.world, word, None) or self.world.weapons.get(word)
        return found.name if found else word.replace("_", " ")

    @property
    def label(self) -> str:
        """In words, such as `Resolute's warp damage`."""
        keys = zip(self.field.keys, self.keys, strict=True)
        words = self.field.label.format(*(self._named(k) if kind.names else k.replace("_", " ") for kind, k in keys))
        return words if isinstance(self.owner, World) else f"{self.owner.name}'s {words}"

    @property
    def value_in_words(self) -> str:
        value = self.value
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value and self.field.kind and self.field.kind.names:
            return ", ".join(map(self._named, str(value).split()))
        return shown(value)

    def open_to(self, sight: Sight) -> bool:
        if isinstance(self.owner, World):
            return sight.gm or self.name not in ("dice", FLAGS)
        if sight.gm:
            return True
        if not sight.sees_value(self.owner, self.field.public) or self._names_the_unseen(sight):
            return False
        if self.name == "entered":
            return bool(self.value)
        return self.field.known is None or self.field.known(sight, self.owner, *self.keys) == self.value

    def _names_the_unseen(self, sight: Sight) -> bool:
        ids = [key for kind, key in zip(self.field.keys, self.keys, strict=True) if kind.names]
        if self.field.kind and self.field.kind.names in ("ships", "people"):
            ids += str(self.value or "").split()
        named = (self.world.ships.get(each) or self.world.people.get(each) for each in ids)
        return any(each and not sight.sees(each) for each in named)

    def seen_by(self, sight: Sight) -> str:
        """The value as a side knows it: a secret is their last reading of it, or unknown."""
        if isinstance(self.owner, World) and self.name in ("turn", "order", "ground-order"):
            everyone = str(self.value or "").split()
            seen = [each for each in everyone if sight.sees(self.world.people[each])]
            return UNKNOWN if self.name == "turn" and seen != everyone else shown(" ".join(seen))
        if self.open_to(sight):
            return shown(self.value)
        if self.field.known and isinstance(self.owner, Deck) and sight.sees_value(self.owner, self.field.public):
            return shown(self.field.known(sight, self.owner, *self.keys))
        reading = sight.readings(self.owner.id).get(self.tail) if isinstance(self.owner, Ship) else None
        return UNKNOWN if reading is None or (self.name == "type" and not reading.value) else shown(reading.value)


def _fields_of(owner: Owner) -> dict[str, Field]:
    match owner:
        case Ship():
            return SHIP_FIELDS
        case Person():
            return PERSON_FIELDS
        case Deck():
            return DECK_FIELDS
    return GAME_FIELDS


def _known_ids(world: World, sight: Sight | None) -> list[str]:
    owners: list[Ship | Person | Deck] = [*world.ships.values(), *world.people.values(), *world.decks.values()]
    return [each.id for each in owners if sight is None or sight.sees(each)]


def _owner(world: World, word: str, sight: Sight | None) -> Ship | Person | Deck | None:
    found = world.ships.get(word) or world.people.get(word) or world.decks.get(word)
    if found is None:
        owners: dict[str, Ship | Person | Deck] = {**world.ships, **world.people, **world.decks}
        found = next((owner for each, owner in owners.items() if fold(each) == fold(word)), None)
    return found if found and (sight is None or sight.sees(found)) else None


def find_owner(world: World, word: str, sight: Sight | None = None, voice: Voice = "gm") -> Ship | Person | Deck:
    """To a side, whatever it has no knowledge of does not exist."""
    if found := _owner(world, world.meant(word, voice if sight is None or sight.gm else "players"), sight):
        return found
    where = " in sight" if sight and not sight.gm else ""
    raise Refused(
        f"there is no ship, person or deck '{word[:60]}'{where}. {suggestion(word, _known_ids(world, sight))}"
    )


def is_own_word(world: World, typed: str, word: str) -> bool:
    """Whether this keyword was typed. Anything that has it for an id comes first."""
    return fold(typed) == word and _owner(world, typed, None) is None


def read(world: World, path: str, sight: Sight) -> str:
    """What `get` prints. Of a person or a deck that the side does not know, even whether it exists is unknown."""
    if not sight.gm and world.named_effects:
        world = replace(world, named_effects=[each for each in world.named_effects if sight.sees_named_effect(each)])
    word, _, tail = path.partition(".")
    if is_own_word(world, word, FLAGS) or is_own_word(world, word, EVERYTHING):
        return look_up(world, path).seen_by(sight)
    name = keyword(tail.partition(".")[0])
    if not sight.gm and (name in PERSON_FIELDS or name in DECK_FIELDS):
        owner, field = _owner(world, word, sight), PERSON_FIELDS.get(name)
        if owner is None and not nearest(word, _known_ids(world, sight), 0.8):
            return UNKNOWN
        if isinstance(owner, Person) and field and not sight.sees_value(owner, field.public):
            return UNKNOWN  # before its keys are read, since a refusal would list their skills
        if isinstance(owner, Deck) and name == "entered":  # nor may a refusal list the areas that are still to find
            return shown(fold(tail.partition(".")[2]) in map(fold, sight.chart(owner).areas))
    slot = look_up(world, path, sight, "gm" if sight.gm else "players")
    return for_the_gm(world, slot.name, slot.seen_by(sight)) if sight.gm else slot.seen_by(sight)


def look_up(world: World, path: str, sight: Sight | None = None, voice: Voice = "gm") -> Slot:
    parts = path.split(".")
    if len(parts) == 2 and is_own_word(world, parts[0], EVERYTHING):
        parts.pop(0)
    of_the_game = len(parts) == 1 or any(is_own_word(world, parts[0], each) for each in (FLAGS, "has"))
    owner: Owner = world if of_the_game else find_owner(world, parts.pop(0), sight, voice)
    fields = _fields_of(owner)
    name = parts[0] if parts[0] in fields else match(parts[0], fields, "value called")
    field = fields[name]
    known = replace(world, ships=sight.ships) if sight and field.keys else world
    if len(parts) != 1 + len(field.keys):
        blank = "X,Y" if name == "square" else "NAME"
        examples = [blank if name == FLAGS else (*kind.choices(known, owner), blank)[0] for kind in field.keys]
        slot = Slot(world, owner, name, field, tuple(examples))
        raise Refused(f"write that path like {slot.path}.")
    if name in NAMING_KEYS:
        parts[1] = world.meant(parts[1], voice)
    keys = tuple(kind.read(known, owner, word) for kind, word in zip(field.keys, parts[1:], strict=True))
    return Slot(world, owner, name, field, keys)


def slots(world: World, owner: Owner) -> Iterator[Slot]:
    """Every value of a ship, a person, a deck or the game, but for a deck's squares."""
    for name, field in _fields_of(owner).items():
        for keys in product(*(kind.choices(world, owner) for kind in field.keys)):
            yield Slot(world, owner, name, field, keys)


def settable(world: World, owner: Owner) -> Iterator[Slot]:
    """Those that the GM's tab lists."""
    return (slot for slot in slots(world, owner) if slot.field.put)
