"""The paths that start with a person or a deck."""

from functools import partial

from rules.base.events import PLAYERS
from rules.base.words import Refused, fold, keyword, match, read_pair
from rules.knowledge.sight import Sight
from rules.mechanics import condition
from rules.mechanics.effects import unshifted
from rules.mechanics.geometry import written
from rules.mechanics.ratings import banked_by
from rules.mechanics.things import belongings
from rules.play.hiding import set_hidden
from rules.play.noticing import change_square
from rules.play.people import cast_adrift, make_room, release_squad, set_gravity
from rules.play.postings import relocate, set_down
from rules.play.things import gain, lose
from rules.play.turn import Turn
from rules.state.decks import TERRAINS, Deck, Square
from rules.state.people import RELIEF, Ground, Person
from rules.state.ships import Effect
from rules.state.world import World
from rules.story.paths.fields import TRUTH, Field, Kind, amended, among, many, or_none, paths_of, whole, words
from rules.story.paths.free_play import EFFECT_PATHS, THING

MARK_NAMES = {each.name: mark for mark, each in TERRAINS.items()}


def _place(turn: Turn, person: Person, square: Square) -> None:
    if not person.deck:
        raise Refused(f"{person.name} is on no deck. Set {person.id}.deck first.")
    deck = turn.world.decks[person.deck]
    if not deck.terrain(square).is_open:
        raise Refused(f"{written(square)} is {deck.terrain(square).phrase} on {deck.name}.")
    if there := condition.occupied(turn.world, deck.id, but=person).get(square):
        raise Refused(f"{there.name} is at {written(square)}.")
    person.at, person.gone = square, "" if condition.is_off_the_map(person) else person.gone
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


def _banked(world: World, person: Person) -> int | None:
    return effect.amount if (effect := banked_by(world, person)) else None


def _bank(turn: Turn, person: Person, total: int | None) -> None:
    world = turn.world
    old = banked_by(world, person)
    if old:
        world.effects.remove(old)
    if total is not None:
        world.effects.append(Effect(old.kind if old else "tribbles", person.id, person.ship, total))


def _stations(turn: Turn, person: Person, stations: list[str]) -> None:
    if stations and not person.ship:
        raise Refused(f"{person.name} belongs to no ship. Set {person.id}.ship first.")
    person.stations = stations


def _leader(turn: Turn, person: Person, squad: list[str]) -> None:
    release_squad(turn.world, person)


def _gone(turn: Turn, person: Person, present: bool) -> None:
    person.gone = "" if present else person.gone or "removed"
    make_room(turn, person)


def _shifting(key: str, turn: Turn, person: Person, value: int) -> None:
    setattr(person.ground, key, unshifted(turn.world, person, key, value))


def _have(turn: Turn, person: Person, thing: str, has: bool) -> None:
    if not has:
        lose(person, thing)
    elif thing not in belongings(person):
        gain(turn, person, thing)


PERSON_FIELDS = amended(
    paths_of(Ground, "ground") | paths_of(Person),
    {
        "wounds": {},
        "stun": {},
        "level": Field(condition.level, public=True),
        "active": Field(condition.is_active, public=True),
        "present": Field(lambda world, person: not person.gone, TRUTH, _gone, public=True, label="present"),
        "penalty": Field(condition.penalty),
        "at": {"get": lambda world, person: written(person.at) if person.deck else None, "put": _place},
        "drift": {},
        "hidden": {"put": set_hidden},
        "deck": {"put": _deck},
        "aboard": {"put": _aboard},
        "ship": {"put": _ship},
        "stations": {"put": _stations},
        "banked": Field(_banked, or_none(whole(-99, 999), None), _bank, label="banked"),
        "bridge": {},
        "skills": {"get": lambda world, person, name: person.ground.skills.get(name, 0), "label": "{} skill"},
        "squad": {"kind": many(words("none"))._replace(names="people"), "put": _leader},
        "armor": {"get": condition.armor_of, "put": partial(_shifting, "armor")},
        "speed": {"get": condition.speed_of, "put": partial(_shifting, "speed")},
        "things": {"get": lambda world, person: " ".join(map(keyword, person.ground.things))},
        "has": Field(lambda world, person, word: word in belongings(person), TRUTH, _have, (THING,), label="having {}"),
        **EFFECT_PATHS,
    },
)


def _square(world: World, deck: Deck, word: str) -> str:
    square = read_pair(word)
    if not deck.mark(square):
        raise Refused(f"{written(square)} is off the map on {deck.name}.")
    return written(square)


def _read_mark(world: World, deck: Deck, word: str) -> str:
    return fold(word) if fold(word) in TERRAINS else MARK_NAMES[match(word, MARK_NAMES, "kind of square")]


def _mark(turn: Turn, deck: Deck, where: str, mark: str) -> None:
    square = read_pair(where)
    here = [person for person in condition.people_on(turn.world, deck.id) if person.at == square]
    if here and TERRAINS[mark].solid:
        raise Refused(f"{here[0].name} is at {where}. Move them first.")
    change_square(turn, deck, square, mark)
    for person in here if TERRAINS[mark].is_drop and deck.gravity else ():
        cast_adrift(turn, person, "falls through a gap")


def _mark_name(world: World, deck: Deck, where: str) -> str:
    return deck.terrain(read_pair(where)).name


def _known_mark(sight: Sight, deck: Deck, where: str) -> str:
    return sight.chart(deck).terrain(read_pair(where)).name


def _known_generator(sight: Sight, deck: Deck) -> str | None:
    found = sight.chart(deck).generator
    return written(found) if found else None if deck.charted else "unknown"


def _charted(turn: Turn, deck: Deck, charted: bool) -> None:
    """The players get the whole map, or lose all of it that they cannot see."""
    if deck.charted != charted:
        deck.charted = charted
        turn.world.memory_of(PLAYERS).charts.pop(deck.id, None)


def _enter(turn: Turn, deck: Deck, area: str, entered: bool) -> None:
    deck.areas[area].entered = entered


AREA = among(lambda world, deck: deck.areas, "area")
ON_THE_MAP = Kind(lambda world, deck, word: read_pair(_square(world, deck, word)))
MARK = Kind(_read_mark, lambda world, deck: list(MARK_NAMES))
DECK_FIELDS = amended(
    paths_of(Deck),
    {
        "gravity": {"put": set_gravity},
        "charted": {"put": _charted},
        "generator": {"kind": or_none(ON_THE_MAP, None), "known": _known_generator},
        "square": Field(_mark_name, MARK, _mark, (Kind(_square),), public=True, known=_known_mark, label="square {}"),
        "entered": Field(
            lambda world, deck, area: deck.areas[area].entered, TRUTH, _enter, (AREA,), label="area {} entered"
        ),
        "contested": Field(
            lambda world, deck: condition.contested(world, deck.id),
            known=lambda sight, deck: sight.knows_of_enemy_on(deck.id),
        ),
        **EFFECT_PATHS,
    },
)
