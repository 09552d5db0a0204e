"""Another ship and crew take the players' place, and the scenario's story goes on naming the right ones."""

from collections.abc import Iterable
from dataclasses import replace

from rules.base.events import PLAYERS
from rules.base.words import fold, numbered
from rules.state.people import RELIEF, Person, Weapon
from rules.state.ships import OFFLINE, Ship
from rules.state.world import MOST_PEOPLE, World
from scenarios import placing
from scenarios.problems import fault
from scenarios.renaming import rename_in_story


def flagship(world: World) -> Ship | None:
    """The first of the players' ships to have officers."""
    crewed = {each.ship for each in world.people.values() if each.stations}
    return next((ship for ship in world.ships.values() if ship.side == PLAYERS and ship.id in crewed), None)


def party(world: World) -> list[Person]:
    """The players' own characters: those who began as such, the flagship's officers, and anyone with a player."""
    ship, named = flagship(world), world.story.berth.party
    ours = [each for each in world.people.values() if each.side == PLAYERS and not each.relieves]
    return [
        each for each in ours if each.id in named or each.player or (ship and each.stations and each.ship == ship.id)
    ]


def name_the_party(world: World) -> None:
    """With no ship, they are everyone on the players' side whom the file does not give to the autopilot."""
    berth = world.story.berth
    if ship := flagship(world):
        berth.magazine = ship.torpedoes
    else:
        berth.party = [each.id for each in world.people.values() if each.side == PLAYERS and not each.autopilot]


def _new_id(world: World, id: str, leaving: Iterable[str] = ()) -> str:
    ids = {fold(each) for table in (world.ships, world.people, world.decks) for each in table} - set(map(fold, leaving))
    ids |= {fold(each.id + RELIEF) for each in world.people.values() if fold(each.id) in ids}
    ids |= {fold(name) for name in world.story.reserves}
    return next(each for each in numbered(id) if fold(each) not in ids and fold(each + RELIEF) not in ids)


def replace_ship(world: World, ship: Ship) -> None:
    """The scenario still says how the ship lies, whether it is at alert, and that it has EWAR if it needs that."""
    old = flagship(world)
    world.story.berth.magazine = ship.torpedoes
    if old is None:
        world.story.berth.ship = ship
        return
    ship.id, ship.side = _new_id(world, ship.id, [old.id]), PLAYERS
    ship.raised, ship.armed, ship.ranges, ship.facing = old.raised, old.armed, old.ranges, old.facing
    ship.raised &= ship.damage["shields"] < OFFLINE
    plans = [line for each in world.story.objectives.values() for line in each.plan] + old.plan
    ship.ewar |= old.ewar and any(line.startswith("ewar ") for line in plans)
    ship.plan = old.plan
    world.story.berth.brought.append(ship.id)
    _fit_start(world, old, ship)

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
    rename_in_story(world, {old.id: ship.id})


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


def replace_crew(world: World, crew: list[Person], weapons: Iterable[Weapon]) -> list[Person]:
    """Each newcomer takes the place of whoever held their station. The result is those of the old party who stay on
    under the autopilot, since nobody took their place."""
    ship = flagship(world)
    old = [each for each in party(world) if each.stations or not ship]
    if ship:
        team = [each for each in world.people.values() if each.side == PLAYERS and each.deck and not each.stations]
        heirs = _heirs_in_order([each for each in team if not each.autopilot], [p for p in crew if not p.stations])
        heirs |= _heirs_by_station(old, crew)
    else:
        heirs = _heirs_in_order(old, crew)
    if len(world.people) - len(heirs) + len(crew) > MOST_PEOPLE:
        raise fault(world.title, f"with this crew it has more than {MOST_PEOPLE} people, which is the limit.")
    _bring_weapons(world, crew, weapons)
    held = {station for each in crew for station in each.stations}
    staying = [each for each in old if each.id not in heirs]
    for each in staying:
        each.autopilot, each.stations = True, [station for station in each.stations if station not in held]
    leaving = [world.people.pop(id) for id in heirs]
    others, world.people = world.people, dict(world.people)
    for person in crew:
        person.id, person.side = _new_id(world, person.id), PLAYERS
        person.ship = person.aboard = ship.id if ship else ""
        world.people[person.id] = person
        if not ship:
            world.story.berth.stations[person.id], person.stations = person.stations, []
    world.people = {each.id: each for each in crew} | others
    world.story.berth.party = [each.id for each in crew]
    world.story.berth.brought += world.story.berth.party
    for each in reversed(leaving):
        _inherit(heirs[each.id], each)
    if not ship:
        _join_the_team(world, crew, [*leaving, *staying])
    rename_in_story(world, {id: heir.id for id, heir in heirs.items()})
    return staying


def _heirs_in_order(old: list[Person], crew: list[Person]) -> dict[str, Person]:
    return {each.id: heir for each, heir in zip(old, crew, strict=False)}


def _heirs_by_station(old: list[Person], crew: list[Person]) -> dict[str, Person]:
    heirs: dict[str, Person] = {}
    for officer in old:
        if all(any(station in each.stations for each in crew) for station in officer.stations):
            holders = [each for each in crew if officer.stations[0] in each.stations]
            fresh = [each for each in holders if all(each is not heir for heir in heirs.values())]
            heirs[officer.id] = (fresh or holders)[0]
    return heirs


def _bring_weapons(world: World, crew: list[Person], weapons: Iterable[Weapon]) -> None:
    """A weapon that differs from the scenario's of the same id gets another id."""
    ids = {"": ""}
    for weapon in weapons:
        others = {fold(id) for id, each in world.weapons.items() if replace(each, id=weapon.id) != weapon}
        ids[weapon.id] = id = next(each for each in numbered(weapon.id) if fold(each) not in others)
        world.weapons[id] = replace(weapon, id=id)
    for person in crew:
        sheet = person.ground
        sheet.weapon, sheet.carries = ids[sheet.weapon], [ids[each] for each in sheet.carries]


def _inherit(heir: Person, old: Person) -> None:
    """Their square, and the gear that the scenario issues for its decks."""
    if old.deck:
        heir.deck, heir.at, heir.aboard = old.deck, old.at, old.aboard
    _issue_gear(heir, old)


def _issue_gear(person: Person, like: Person) -> None:
    sheet, issued = person.ground, like.ground
    if like.deck or not sheet.weapon:
        sheet.weapon, sheet.boots = sheet.weapon or issued.weapon, sheet.boots or issued.boots
        weapons = dict.fromkeys([*sheet.carries, issued.weapon, *issued.carries])
        sheet.carries = [each for each in weapons if each not in ("", sheet.weapon)]


def _join_the_team(world: World, crew: list[Person], old: list[Person]) -> None:
    """Those with no place of their own stand near the first of the party."""
    first = next((each for each in old if each.deck), None)
    if first is None:
        raise fault(world.title, "the players have no place in it that a crew could take.")
    deck = world.decks[first.deck]
    taken = {each.at for each in world.people.values() if each.deck == deck.id}
    squares = placing.free_squares(deck, first.at, taken)
    for person in crew:
        if not person.deck:
            if (square := next(squares, None)) is None:
                raise fault(world.title, f"deck {deck.id} has no room for a crew of {len(crew)}.")
            person.deck, person.at, person.aboard = deck.id, square, first.aboard
            _issue_gear(person, first)
