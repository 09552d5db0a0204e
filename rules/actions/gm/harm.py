"""Damage that the GM deals."""

from rules.actions.gm.params import DECK, PERSON, SHIP
from rules.base.dice import Dice, parse_dice
from rules.base.orders import ADDED, Station
from rules.base.words import Refused, read_pair
from rules.knowledge.sight import audience_of
from rules.mechanics.condition import people_on
from rules.mechanics.geometry import distance, in_sight, written
from rules.play.action import Param, action
from rules.play.damage import section_roll, strike
from rules.play.params import number, one_of, optional
from rules.play.people import wound
from rules.play.ships import damage_system
from rules.play.turn import Turn
from rules.state.decks import Deck, Square
from rules.state.people import Person
from rules.state.ships import ACTIVE, ARCS, BANDS, SYSTEMS, Ship

AMOUNT = Param("AMOUNT", "dice", lambda turn, word: parse_dice(word), ask="How much? (a number, or dice like 3d6)")
WOUNDS_OR_STUN = optional(one_of("wounds", "stun", ask="Wounds or stun?"))


@action(
    Station.GM, "damage", "Damage a ship", SHIP, AMOUNT, optional(one_of("hull", *ARCS, ask="Where does it strike?")),
    key="d",
    origin=ADDED,
)  # fmt: skip
def damage_ship(turn: Turn, ship: Ship, amount: Dice, where: str | None) -> None:
    """Deals a number of points, or dice such as 3d6. On an arc its shields take them first; otherwise they go to
    the hull. There is no tier and no section roll."""
    points, working = turn.throw(None, amount, "deals damage")
    strike(turn, None, "damage", ship, where if where in ARCS else "", points, working)


@action(
    Station.GM, "section", "Section roll", SHIP, optional(one_of(*SYSTEMS, name="SYSTEM", ask="Which system?")),
    key="x",
    origin=ADDED,
)  # fmt: skip
def damage_section(turn: Turn, ship: Ship, system: str | None) -> None:
    """The ship makes a section roll, or takes one level of damage to the system that is named."""
    if system:
        damage_system(turn, ship, system, 1, "GM")
    else:
        section_roll(turn, ship)


@action(
    Station.GM, "hurt", "Hurt a person", PERSON, AMOUNT, WOUNDS_OR_STUN,
    key="h",
    origin=ADDED,
)  # fmt: skip
def hurt_person(turn: Turn, person: Person, amount: Dice, kind: str | None) -> None:
    """Deals a number of points, or dice such as 2d6+4, less their resistance and armor. To go past those, set
    PERSON.wounds."""
    turn.audience = audience_of(turn.world, person)
    points, working = turn.throw(None, amount, "deals damage")
    wound(turn, None, person, points, kind == "stun", working)


def _read_centre(turn: Turn, word: str) -> Square | Person:
    if "," in word:
        return read_pair(word)
    person: Person = PERSON.read(turn, word)
    return person


def _off_the_map(turn: Turn, deck: Deck, centre: Square | Person, *_: object) -> str | None:
    return None if isinstance(centre, Person) or deck.mark(centre) else f"{written(centre)} is off the map"


@action(
    Station.GM,
    "blast",
    "Hurt everyone in an area of",
    DECK,
    Param("X,Y|PERSON", "square", _read_centre, an_id=True, ask="Round which square, or whom?"),
    number("METRES", 0, 200, ask="Within how many metres?"),
    AMOUNT,
    WOUNDS_OR_STUN,
    origin=ADDED,
    blocked=_off_the_map,
)
def blast(turn: Turn, deck: Deck, centre: Square | Person, metres: int, amount: Dice, kind: str | None) -> None:
    """Hurts everyone within so many metres of a square or a person, unless a wall is between [A]. The damage is
    rolled once, and each one's resistance and armor come off it."""
    if isinstance(centre, Person):
        if centre.deck != deck.id:
            raise Refused(f"{centre.name} is not on {deck.name}.")
        centre = centre.at
    near = (each for each in people_on(turn.world, deck.id) if distance(each.at, centre) <= metres)
    caught = [each for each in near if in_sight(deck, centre, each.at)]
    if not caught:
        turn.say("The blast at {} catches nobody.", written(centre), tone="ruling", to="gm")
        return
    points, working = turn.throw(None, amount, "deals damage")
    for person in caught:
        turn.audience = audience_of(turn.world, person)
        wound(turn, None, person, points, kind == "stun", working)


@action(
    Station.GM,
    "shockwave",
    "Damage every ship near",
    SHIP,
    one_of(*BANDS, name="RANGE", ask="Out to which range?"),
    AMOUNT,
    optional(one_of("within", "only", ask="Nearer ships too, or only those at that range?")),
    origin=ADDED,
)
def shockwave(turn: Turn, source: Ship, band: str, amount: Dice, reach: str | None) -> None:
    """Damages every other ship at that range from this one or nearer, or with `only`, at just that range [A]. The
    damage is rolled once, and strikes the arc that each shows this ship, shields first."""
    bands = range(BANDS.index(band) if reach == "only" else 0, BANDS.index(band) + 1)
    ships = turn.world.ships
    caught = [ships[id] for id, gap in source.ranges.items() if gap in bands and ships[id].status == ACTIVE]
    if not caught:
        turn.say("The shockwave from {} catches no ship.", source.name, tone="ruling", to="gm")
        return
    points, working = turn.throw(None, amount, "deals damage")
    for ship in caught:
        strike(turn, None, "shockwave", ship, ship.facing[source.id], points, working)
