"""Seating a party in a scene that has not begun. The scene's own ship and people become roles that they fill."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace

from rules.base.events import PLAYERS
from rules.base.orders import Station
from rules.base.words import Refused, fold, numbered
from rules.mechanics.condition import is_active
from rules.mechanics.routes import landing_squares
from rules.state.party import Member, Party
from rules.state.people import BONUSES, RANKS, RELIEF, RELIEF_RANK, Person
from rules.state.ships import OFFLINE, Ship
from rules.state.world import MOST_PEOPLE, World
from rules.story.own_decks import fit_decks
from rules.story.party import LOST


def seat(world: World, party: Party) -> list[Person]:
    """A party with no ship, or with nobody, takes over the scene's. The result is those of the scene's people who
    stay on under the autopilot, since nobody took their place."""
    party = deepcopy(party)
    world.party.flags |= party.flags
    earlier, world.roles = world.roles, {}  # an episode's first scene is seated with its own party beforehand
    if party.ship and party.ship.status not in LOST:
        _seat_ship(world, party.ship, party.magazine)
        world.party.decks = party.decks
        if ship := world.ships.get(world.party.ship_id):
            fit_decks(world, ship, party.decks)
    staying = _seat_people(world, party.members) if party.members else []
    world.roles |= {role: world.meant(id, "story") for role, id in earlier.items()}
    return staying


def _new_id(world: World, id: str, leaving: Iterable[str] = ()) -> str:
    ids = {fold(each) for table in (world.ships, world.people, world.decks) for each in table} - set(map(fold, leaving))
    ids |= {fold(each.id + RELIEF) for each in world.people.values() if fold(each.id) in ids}
    ids |= {fold(name) for name in world.story.reserves}
    return next(each for each in numbered(id) if fold(each) not in ids and fold(each + RELIEF) not in ids)


def _cast(world: World, role: str, id: str) -> None:
    if role != id:
        world.roles[fold(role)] = id


def _seat_ship(world: World, ship: Ship, magazine: int) -> None:
    """The scene still says how the ship lies and whether it is at alert. It lends its devices, and EWAR if needed."""
    party = world.party
    party.magazine = magazine
    if not party.ship_id:
        party.ship = ship
        return
    old = world.ships[party.ship_id]
    ship.id, ship.side = _new_id(world, ship.id, [old.id]), PLAYERS
    ship.armed, ship.ranges, ship.facing, ship.plan = old.armed, old.ranges, old.facing, old.plan
    ship.raised = old.raised and ship.damage["shields"] < OFFLINE
    plans = [line for each in world.story.objectives.values() for line in each.plan] + old.plan
    party.lent_ewar = old.ewar and not ship.ewar and any(line.startswith("ewar ") for line in plans)
    ship.ewar |= party.lent_ewar
    for id, device in old.actions.items():
        world.actions.setdefault(id, replace(device, who=device.who or [old.id]))
    party.ship_id = ship.id
    party.brought.append(ship.id)
    _fit_start(world, old, ship)
    _cast(world, old.id, ship.id)

    def swapped(id: str) -> str:
        return ship.id if id == old.id else id

    world.ships = {swapped(id): ship if each is old else each for id, each in world.ships.items()}
    for other in world.ships.values():
        other.ranges = {swapped(id): band for id, band in other.ranges.items()}
        other.facing = {swapped(id): arc for id, arc in other.facing.items()}
    for person in world.people.values():
        person.ship, person.aboard = swapped(person.ship), swapped(person.aboard)
    for deck in world.decks.values():
        deck.ship = swapped(deck.ship)


def _fit_start(world: World, old: Ship, new: Ship) -> None:
    """Opening hull and shields keep their share of the whole.

    Whether a value would mend the ship is judged only as the game begins, since a refit may come between.
    """
    for path, text in world.start.items():
        owner, _, name = path.partition(".")
        if owner != old.id or not text.isdecimal():
            continue
        if name == "hull" and int(text):
            world.start[path] = str(max(1, int(text) * new.max_hull // old.max_hull))
        elif name == "shields":
            world.start[path] = str(int(text) * new.max_shields // max(1, old.max_shields))


def _mourn(members: dict[str, Member]) -> None:
    """The dead leave for good, and a junior officer takes their stations."""
    for member in list(members.values()):
        if member.fate == "killed" and member.id and (dead := member.person):
            member.id = ""
            if stations := dead.stations:
                id = next(each for each in numbered(f"new-{stations[0]}") if each not in members)
                sheet = dict.fromkeys(BONUSES, 0) | dict.fromkeys(RANKS, RELIEF_RANK)
                junior = Person(id, f"New {stations[0]} officer", PLAYERS, "", [*stations], sheet, player=dead.player)
                members[id] = Member(id, junior)


def _seat_people(world: World, members: dict[str, Member]) -> list[Person]:
    party, ship = world.party, world.party.ship_id
    places = [world.people[id] for id in party.ids]
    _mourn(members)
    crew = {id: each.person for id, each in members.items() if each.person and each.fate != "killed"}
    for id, person in crew.items():
        person.gone = "removed" if members[id].fate == "missing" else ""
        _bring_weapons(world, members[id], person)
    heirs = _heirs(world, places, crew)
    # Someone whom the scene and the party both name is one person, who is there once, or not at all if dead.
    own_ids = set(map(fold, members))
    leaving = [each for each in places if each.id in heirs or fold(each.id) in own_ids]
    staying = [each for each in places if each not in leaving]
    if len(world.people) - len(leaving) + len(crew) > MOST_PEOPLE:
        raise Refused(f"with this crew it has more than {MOST_PEOPLE} people, which is the limit.")
    for each in leaving:
        del world.people[each.id]
    others = dict(world.people)
    for id, person in crew.items():
        member = members[id]
        person.id, person.side, person.ship, person.aboard = _new_id(world, id), PLAYERS, ship, ship
        world.people[person.id] = person
        member.id, member.person, member.weapons = person.id, None, []
        if not ship:
            member.stations, person.stations = person.stations, []
    understudies = [] if ship else _understudies(world, leaving, crew)
    world.people = {each.id: each for each in (*crew.values(), *understudies)} | others
    party.members = members
    party.brought += party.ids
    seats = {member.id: member for member in members.values()}
    for old in reversed(leaving):
        if heir := heirs.get(old.id):
            _cast(world, old.id, heir.id)
            if old.deck and (is_active(world, heir) or not (ship or understudies)):
                heir.deck, heir.at, heir.aboard = old.deck, old.at, old.aboard
            _lend_gear(seats[heir.id], heir, old)
    if not ship and (unplaced := [each for each in crew.values() if not each.deck]):
        first = _stand_near(world, unplaced, places)
        for person in unplaced:
            _lend_gear(seats[person.id], person, first)
    return _stay_on(world, staying, list(crew.values()))


def _understudies(world: World, leaving: list[Person], crew: dict[str, Person]) -> list[Person]:
    """The scene's own version of someone who is down takes their place on its deck, as a relief."""
    down = {fold(id): each for id, each in crew.items() if not is_active(world, each)}
    return [
        replace(each, id=_new_id(world, f"{fallen.id}-deputy"), name=f"{fallen.name}'s relief", player=fallen.player)
        for each in leaving
        if each.deck and (fallen := down.get(fold(each.id)))
    ]


def _has_a_station(person: Person) -> bool:
    return any(each != Station.POST for each in person.stations)


def _heirs(world: World, places: list[Person], crew: dict[str, Person]) -> dict[str, Person]:
    """Who takes each place: by station, then by id, and then in order. Those who have no stations are given some."""
    aboard, heirs = bool(world.party.ship_id), dict[str, Person]()
    officers = [each for each in places if aboard and each.stations]

    def is_free(person: Person) -> bool:
        return all(person is not heir for heir in heirs.values())

    ashore = not any(map(_has_a_station, crew.values()))
    for officer in officers:
        if all(any(station in each.stations for each in crew.values()) for station in officer.stations):
            holders = [each for each in crew.values() if officer.stations[0] in each.stations]
            heirs[officer.id] = next(filter(is_free, holders), holders[0])
    open_places = [each for each in places if each not in officers] + (officers if ashore else [])
    spare = {fold(id): each for id, each in crew.items() if not (aboard and _has_a_station(each))}
    heirs |= {each.id: spare[fold(each.id)] for each in open_places if fold(each.id) in spare}
    fit = [each for each in spare.values() if is_free(each) and is_active(world, each)]
    vacant = [each for each in open_places if each.id not in heirs and (each.deck or each.stations)]
    heirs |= {place.id: heir for place, heir in zip(vacant, fit, strict=False)}
    for officer in officers:
        if ashore and officer.id in heirs:
            heirs[officer.id].stations = [*officer.stations]
    return heirs


def _stay_on(world: World, staying: list[Person], crew: list[Person]) -> list[Person]:
    """The table plays a ship's away team, and one of the scene's people for each of its own who is down and holds
    no station. The result is the rest."""
    aboard = bool(world.party.ship_id)
    held = {station for each in crew for station in each.stations}
    reliefs = sum(not is_active(world, each) and not each.stations for each in crew) if crew else len(staying)
    for each in staying:
        each.player = ""
    spare = [each for each in staying if each.stations or not aboard]
    for each in spare:
        each.stations = [station for station in each.stations if station not in held]
    for each in spare[reliefs:]:
        each.autopilot = True
    return spare[reliefs:]


def _bring_weapons(world: World, member: Member, person: Person) -> None:
    """A weapon that differs from the scene's of the same id gets another id."""
    ids = {"": ""}
    for weapon in member.weapons:
        others = {fold(id) for id, each in world.weapons.items() if replace(each, id=weapon.id) != weapon}
        ids[weapon.id] = id = next(each for each in numbered(weapon.id) if fold(each) not in others)
        world.weapons[id] = replace(weapon, id=id)
    sheet = person.ground
    sheet.weapon, sheet.carries = ids[sheet.weapon], [ids[each] for each in sheet.carries]


def _lend_gear(member: Member, person: Person, like: Person) -> None:
    """What the scene issues for its decks."""
    sheet, issued = person.ground, like.ground
    if like.deck or not sheet.weapon:
        own = ("", sheet.weapon, *sheet.carries)
        lent = [each for each in dict.fromkeys([issued.weapon, *issued.carries]) if each not in own]
        member.lent_weapons += lent
        member.lent_boots |= issued.boots and not sheet.boots
        sheet.weapon, sheet.boots = sheet.weapon or issued.weapon, sheet.boots or issued.boots
        sheet.carries = [each for each in (*sheet.carries, *lent) if each != sheet.weapon]


def _stand_near(world: World, people: list[Person], places: list[Person]) -> Person:
    """Those with no place of their own stand near the first place. The result is whoever held it."""
    first = next((each for each in places if each.deck), None)
    if first is None:
        raise Refused("the players have no place in it that a crew could take.")
    taken = {each.at for each in world.people.values() if each.deck == first.deck}
    squares = landing_squares(world.decks[first.deck], len(people), taken, first.at)
    if len(squares) < len(people):
        raise Refused(f"deck {first.deck} has no room for {len(people)} more of the crew.")
    for person, square in zip(people, squares, strict=True):
        person.deck, person.at, person.aboard = first.deck, square, first.aboard
    return first
