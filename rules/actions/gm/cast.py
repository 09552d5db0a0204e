"""Ships and people who join the fight or leave it."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import count

from rules.actions.gm.params import SHIP_OR_PERSON
from rules.base.acts import Act
from rules.base.events import NEUTRAL, PLAYERS
from rules.base.orders import ADDED, Station
from rules.base.words import Refused, fold, listed, match
from rules.knowledge.sight import audience_of
from rules.mechanics.condition import active_on
from rules.mechanics.geometry import distance, squares_marked, written
from rules.mechanics.routes import farthest, landing_squares
from rules.play.action import Param, action
from rules.play.deeds import did
from rules.play.params import SQUARE, chosen_from, number, optional
from rules.play.people import drop_out
from rules.play.postings import set_down
from rules.play.ships import leave_fight
from rules.play.turn import Turn
from rules.state.decks import PAD, Deck, Square
from rules.state.library import Recruit
from rules.state.people import Person
from rules.state.ships import ACTIVE, AFT, BAND_NAMES, BANDS, FORE, SHORT, Ship
from rules.state.world import MOST_PEOPLE, MOST_SHIPS, World, hostile
from rules.story.own_decks import fit_decks
from rules.story.paths.fields import read_side
from rules.story.roles import give_call_sign

NEW_ENEMY = "enemies"
AMONG = 5  # metres


def _entries(turn: Turn) -> list[str]:
    library = turn.library
    return [*library.ship_names(), *library.person_names()] if library else []


def _entry(turn: Turn, word: str) -> Recruit:
    name = match(word, _entries(turn), "library entry")
    assert turn.library is not None
    return turn.library.recruit(name)


def _sides(turn: Turn) -> list[str]:
    others = [side for side in turn.world.sides if hostile(side, PLAYERS)]
    return [*(others or [NEW_ENEMY]), PLAYERS, NEUTRAL]


def _places(turn: Turn) -> list[str]:
    world = turn.world
    return [*BANDS, *world.decks, *(ship.id for ship in world.ships.values() if ship.status == ACTIVE)]


def _suffix(world: World, ids: Iterable[str], always: bool) -> int:
    """The first number, if one is needed, that makes all these ids new. Ids are never used twice."""
    taken = {fold(each) for table in (world.ships, world.people, world.decks, world.roles) for each in table}
    wanted = [fold(each) for each in ids]
    if not always and not any(each in taken or f"{each}-1" in taken for each in wanted):
        return 0
    start = 2 if any(each in taken for each in wanted) else 1
    return next(number for number in count(start) if all(f"{each}-{number}" not in taken for each in wanted))


def launch(world: World, ship: Ship, band: int | None) -> None:
    ship.ranges, ship.facing = {}, {}
    for other in world.ships.values():
        usual = world.opening_range if hostile(ship.side, other.side) else SHORT
        gap = usual if band is None or other.side == ship.side else band
        ship.ranges[other.id] = other.ranges[ship.id] = gap
        ship.facing[other.id] = FORE
        other.facing[ship.id] = AFT if other.fleeing and hostile(ship.side, other.side) else FORE
    world.ships[ship.id] = ship


def enlist(turn: Turn, recruit: Recruit, copies: int, side: str, place: str | None, at: Square | None) -> None:
    """Bring in copies of a library entry, each with an id and a name of its own. In secret, they come hidden."""
    world = turn.world
    if side == PLAYERS:
        turn.audience = "table"  # nobody is hidden from their own side
    if (
        len(world.ships) + copies * bool(recruit.ship) > MOST_SHIPS
        or len(world.people) + copies * len(recruit.people) > MOST_PEOPLE
    ):
        raise Refused(f"a game holds at most {MOST_SHIPS} ships and {MOST_PEOPLE} people.")
    if recruit.ship and place and place not in BANDS:
        raise Refused(f"a ship arrives at a range: {listed(BANDS, 'or')}.")
    if not recruit.ship:
        place = _post(world, side, place)
    if at and place not in world.decks:
        raise Refused("only a person who arrives on a deck has a square.")
    if at and place and not (terrain := world.decks[place].terrain(at)).footing:
        raise Refused(f"{written(at)} is {terrain.phrase}.")
    if place in world.decks and hostile(side, PLAYERS):
        at = at or _away_from_the_players(world, world.decks[place])
    for weapon in recruit.weapons:
        world.weapons.setdefault(weapon.id, weapon)
    arrivals: list[Person] = []
    for _ in range(copies):
        ship, people = deepcopy((recruit.ship, recruit.people))
        members: list[Ship | Person] = [ship, *people] if ship else [*people]
        serial = _suffix(world, (each.id for each in members), copies > 1)
        for each in members:
            each.side = side
            if serial:
                each.id = f"{each.id}-{serial}"
                each.name += f" {serial}" * (each is ship or not ship)
        for each in [ship] if ship else people:
            each.hidden = each.hidden or turn.secret
        if ship and recruit.ship:
            role = ship.id
            give_call_sign(world, ship, people, recruit.ship)
            fit_decks(world, ship, recruit.own_decks, role)
            launch(world, ship, BANDS.index(place) if place else None)
            gap = BAND_NAMES[BANDS.index(place) if place else world.opening_range]
            did(turn, Act.ARRIVES, ship, detail=f", at {gap}" if place or hostile(side, PLAYERS) else "")
            for other in world.ships.values():
                if other is not ship:
                    did(turn, Act.LIES, ship, other)
        for person in people:
            person.ship = person.aboard = ship.id if ship else place if place in world.ships else ""
            person.stations = person.stations if person.ship else []
            person.autopilot = world.autopilot_sides == "all" or (
                world.autopilot_sides == "enemies" and side != PLAYERS
            )
            person.table_dice = world.table_dice
            world.people[person.id] = person
        arrivals += [] if ship else people
    if place in world.decks:
        set_down(turn, arrivals, world.decks[place], at)
    for person in arrivals:
        did(turn, Act.ARRIVES, person, to=audience_of(turn.world, person))


def _away_from_the_players(world: World, deck: Deck) -> Square | None:
    """The far end of the deck, unless the pads are well clear of the players. With none here, they will use them."""
    pads = landing_squares(deck, max(1, len(squares_marked(deck, PAD))), ())
    players = [each.at for each in active_on(world, deck.id) if each.side == PLAYERS] or pads
    if not any(distance(pad, player) <= AMONG for pad in pads for player in players):
        return None
    far = farthest(deck, players)
    return far if deck.terrain(far).footing else None


def _post(world: World, side: str, place: str | None) -> str:
    """Where a person arrives: by default the first deck, or else their side's first ship."""
    own_ships = [ship.id for ship in world.ships.values() if ship.side == side and ship.status == ACTIVE]
    posts: Sequence[str] = [*world.decks, *own_ships]
    if not posts:
        raise Refused(f"there is no deck, and no ship of the side {side}, for a person to arrive on.")
    if place and place not in posts:
        raise Refused(f"a person of the side {side} arrives on {listed(posts, 'or')}.")
    return place or posts[0]


SIDE = Param("SIDE", "word", lambda turn, word: read_side(word), _sides, ask="On which side?")
PLACE = replace(
    chosen_from("PLACE", _places, ask="Where? (a range for a ship; a deck or ship for a person)"), an_id=True
)


@action(
    Station.GM, "add", "Add from the library:",
    Param("ENTRY", "word", _entry, _entries, ask="Add what?"),
    optional(number("COUNT", 1, MOST_SHIPS, ask="How many?")),
    optional(SIDE),
    optional(PLACE),
    replace(optional(SQUARE, rare=True), applies=lambda turn, earlier: earlier[-1] in turn.world.decks),
    key="a",
    origin=ADDED,
    may_be_secret=True,
)  # fmt: skip
def add(
    turn: Turn, recruit: Recruit, copies: int | None, side: str | None, place: str | None, at: Square | None
) -> None:
    """Adds ships with their officers, or people, from the library. Several get numbered ids and names. They join
    the first enemy side unless told otherwise, at the opening range or on the first deck. People arrive on or
    round the square given, or else on the pads; enemies go to the far end if that would put them among the players.
    They roll initiative, and act from the next round [R]. A ship whose name would tell its class gets a call sign,
    and only the GM and the scenario can use its library id [A]."""
    enlist(turn, recruit, copies or 1, side or _sides(turn)[0], place, at)


def _take_out(turn: Turn, who: Ship | Person, how: str) -> None:
    if isinstance(who, Ship):
        leave_fight(turn, who, how)
    else:
        did(turn, Act(how), who, to=audience_of(turn.world, who))
        who.gone = how
        drop_out(turn.world, who)


@action(Station.GM, "remove", "Remove", SHIP_OR_PERSON, key="r", origin=ADDED)
def remove(turn: Turn, who: Ship | Person) -> None:
    """Takes a ship or a person out of the fight. Setting SHIP.status or PERSON.present brings them back."""
    _take_out(turn, who, "removed")


@action(Station.GM, "surrender", "Have surrender", SHIP_OR_PERSON, key="w", origin=ADDED)
def surrender(turn: Turn, who: Ship | Person) -> None:
    """A ship or a person gives up, and is out of the fight. Someone on a deck stays there, and can be led, searched
    and beamed [A]."""
    _take_out(turn, who, "surrendered")
