"""The paths that start with a person or a deck."""

from dataclasses import replace

from rules.base.orders import BRIDGE_STATIONS
from rules.base.words import Refused, fold, match, read_pair
from rules.mechanics import condition
from rules.mechanics.geometry import written
from rules.mechanics.ratings import banked_by
from rules.play.people import cast_adrift, make_room, release_squad, set_gravity
from rules.play.postings import relocate, set_down
from rules.play.turn import Turn
from rules.state.decks import TERRAINS, Deck, Square
from rules.state.people import ATTRIBUTES, BONUSES, RANKS, RELIEF, SKILLS, Person
from rules.state.ships import Effect
from rules.state.world import World
from rules.story.paths.fields import PAIR, SIDE, TEXT, TRUTH, Field, Kind, among, many, or_none, plain, whole, words

WEAPON = among(lambda world, person: world.weapons, "weapon")
MARK_NAMES = {each.name: mark for mark, each in TERRAINS.items()}


def _ground(name: str, kind: Kind, public: bool = False) -> Field:
    return plain(name, kind, public, "ground")


def _place(turn: Turn, person: Person, square: Square) -> None:
    if not person.deck:
        raise Refused(f"{person.name} is on no deck. Set {person.id}.deck first.")
    deck = turn.world.decks[person.deck]
    if not deck.terrain(square).is_open:
        raise Refused(f"{written(square)} is {deck.terrain(square).phrase} on {deck.name}.")
    if there := condition.occupied(turn.world, deck.id, but=person).get(square):
        raise Refused(f"{there.name} is at {written(square)}.")
    person.at, person.gone = square, ""
    if deck.gravity and deck.terrain(square).is_drop:
        cast_adrift(turn, person, "falls through a gap")


def _deck(turn: Turn, person: Person, deck: str) -> None:
    if person.relieves:
        raise Refused(f"a relief stands in on the bridge. Move {person.relieves} instead.")
    if deck:
        set_down(turn, [person], turn.world.decks[deck])
    else:
        relocate(turn, person, person.ship or person.aboard, None)


def _aboard(turn: Turn, person: Person, ship: str) -> None:
    if person.relieves:
        raise Refused(f"a relief stands in on the bridge. Move {person.relieves} instead.")
    relocate(turn, person, ship, None)


def _ship(turn: Turn, person: Person, ship: str) -> None:
    """A transfer. Whoever was standing in for them on their old ship is no longer needed."""
    if not person.deck:
        _aboard(turn, person, person.aboard)
        person.aboard = ship
    elif person.id + RELIEF in turn.world.people:
        raise Refused(f"{person.name} is away from their station. Set {person.id}.deck to none first.")
    person.ship = ship


def _bank(turn: Turn, person: Person, total: int | None) -> None:
    world = turn.world
    old = banked_by(world, person)
    if old:
        world.effects.remove(old)
    if total is not None:
        world.effects.append(Effect(old.kind if old else "tribbles", person.id, person.ship, total))


def _bridge(turn: Turn, person: Person, name: str, value: int) -> None:
    person.bridge[name] = value


def _skill(turn: Turn, person: Person, name: str, value: int) -> None:
    person.ground.skills[name] = value


def _skills(world: World, person: Person) -> list[str]:
    return list(dict.fromkeys([*person.ground.skills, *SKILLS, *(weapon.skill for weapon in world.weapons.values())]))


def _stations(turn: Turn, person: Person, stations: list[str]) -> None:
    if stations and not person.ship:
        raise Refused(f"{person.name} belongs to no ship. Set {person.id}.ship first.")
    person.stations = list(dict.fromkeys(map(str, stations)))


def _leader(turn: Turn, person: Person, squad: list[str]) -> None:
    release_squad(turn.world, person)


def _gone(turn: Turn, person: Person, present: bool) -> None:
    person.gone = "" if present else person.gone or "removed"
    make_room(turn, person)


PERSON_FIELDS: dict[str, Field] = {
    "wounds": _ground("wounds", whole(), True),
    "stun": _ground("stun", whole(), True),
    "level": Field(condition.level, public=True),
    "active": Field(condition.is_active, public=True),
    "present": Field(lambda world, person: not person.gone, TRUTH, _gone, public=True),
    "penalty": Field(condition.penalty),
    "at": Field(lambda world, person: written(person.at) if person.deck else None, PAIR, _place, public=True),
    "drift": _ground("drift", PAIR, True),
    "deck": replace(plain("deck", or_none(among(lambda world, person: world.decks, "deck")), True), put=_deck),
    "aboard": replace(plain("aboard", among(lambda world, person: world.ships, "ship"), True), put=_aboard),
    "ship": replace(plain("ship", among(lambda world, person: world.ships, "ship"), True), put=_ship),
    "stations": replace(plain("stations", many(words(*BRIDGE_STATIONS, what="station")), True), put=_stations),
    "banked": Field(
        lambda world, person: effect.amount if (effect := banked_by(world, person)) else None,
        or_none(whole(-99, 999), None), _bank,
    ),
    "bridge": Field(
        lambda world, person, name: person.bridge[name], whole(-99, 99), _bridge,
        (words(*BONUSES, *RANKS, what="bonus or rank"),),
    ),
    **{name: _ground(name, whole(1, 20)) for name in ATTRIBUTES},
    "strength": _ground("strength", whole(1, 999)),
    "resistance": _ground("resistance", whole(1, 999)),
    "armor": _ground("armor", whole(0, 999)),
    "speed": _ground("speed", whole(0, 999)),
    "skills": Field(
        lambda world, person, name: person.ground.skills.get(name, 0), whole(0, 99), _skill, (among(_skills, "skill"),)
    ),
    "weapon": _ground("weapon", or_none(WEAPON), True),
    "carries": _ground("carries", many(WEAPON)),
    "dodge": _ground("dodge", whole(0, 99), True),
    "loses-turn": _ground("loses_turn", TRUTH, True),
    "squad": replace(_ground("squad", many(words("none")), True), put=_leader),
    "aided": _ground("aided", TRUTH),
    "boots": _ground("boots", TRUTH),
    "boots-on": _ground("boots_on", TRUTH),
    "anchored": _ground("anchored", TRUTH),
    "zero-g-training": _ground("zero_g_training", TRUTH),
    "free-fall": _ground("free_fall", whole(0, 99)),
    "side": plain("side", SIDE, True),
    "name": plain("name", TEXT, True),
    "player": plain("player", or_none(TEXT), True),
}  # fmt: skip


def _square(world: World, deck: Deck, word: str) -> str:
    square = read_pair(word)
    if not deck.mark(square):
        raise Refused(f"{written(square)} is off the map on {deck.name}.")
    return written(square)


def _read_mark(world: World, deck: Deck, word: str) -> str:
    return fold(word) if fold(word) in TERRAINS else MARK_NAMES[match(word, MARK_NAMES, "kind of square")]


def _mark(turn: Turn, deck: Deck, where: str, mark: str) -> None:
    x, y = square = read_pair(where)
    here = [person for person in condition.people_on(turn.world, deck.id) if person.at == square]
    if here and TERRAINS[mark].solid:
        raise Refused(f"{here[0].name} is at {where}. Move them first.")
    deck.rows[y] = deck.rows[y][:x] + mark + deck.rows[y][x + 1 :]
    for person in here if TERRAINS[mark].is_drop and deck.gravity else ():
        cast_adrift(turn, person, "falls through a gap")


def _mark_name(world: World, deck: Deck, where: str) -> str:
    return deck.terrain(read_pair(where)).name


ON_THE_MAP = Kind(lambda world, deck, word: read_pair(_square(world, deck, word)))
DECK_FIELDS: dict[str, Field] = {
    "gravity": replace(plain("gravity", TRUTH, True), put=set_gravity),
    "vital": plain("vital", TRUTH, True),
    "generator": plain("generator", or_none(ON_THE_MAP, None), True),
    "square": Field(_mark_name, Kind(_read_mark, lambda world, deck: list(MARK_NAMES)), _mark, (Kind(_square),), True),
    "contested": Field(lambda world, deck: condition.contested(world, deck.id)),
    "name": plain("name", TEXT, True),
}  # fmt: skip
