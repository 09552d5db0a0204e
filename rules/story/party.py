"""Who the party is as a scenario states it, and what it is after a scene."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace

from rules.base.events import PLAYERS
from rules.base.words import fold, keyword, numbered
from rules.mechanics.condition import level_number
from rules.mechanics.things import belongings
from rules.state.fields import rested
from rules.state.library import Recruit
from rules.state.party import Fate, Member, Party
from rules.state.people import KILLED, Person, Weapon
from rules.state.ships import Launcher
from rules.state.world import World, hostile
from rules.story.own_decks import decks_of

FLED = ("escaped", "warped", "removed")
LOST = ("destroyed", "surrendered")


def as_written(world: World) -> Party:
    """A scenario's own: the first of the players' ships to have officers, and the people whom the table plays."""
    ours = [each for each in world.people.values() if each.side == PLAYERS]
    crewed = {each.ship for each in ours if each.stations}
    ship = next((each for each in world.ships.values() if each.side == PLAYERS and each.id in crewed), None)

    def belongs(person: Person) -> bool:
        if ship and person.stations:
            return person.ship == ship.id
        return not person.autopilot

    members = {each.id: Member(each.id) for each in ours if each.player or belongs(each)}
    if ship is None:
        return Party(members)
    return Party(members, ship.id, magazine=ship.torpedoes, decks=decks_of(world, ship.id))


def from_library(vessel: Recruit, crew: Recruit) -> Party:
    """A group's own, fresh from their files."""
    members = {each.id: Member(each.id, each, _held(each, crew.weapons)) for each in crew.people}
    ship = vessel.ship
    return Party(members, ship=ship, magazine=ship.torpedoes if ship else 0, decks=vessel.own_decks)


def _held(person: Person, weapons: Iterable[Weapon]) -> list[Weapon]:
    return [each for each in weapons if each.id in (person.ground.weapon, *person.ground.carries)]


def after_the_scene(world: World) -> Party:
    """The party out of any scene. Damage, wounds and fates stay, shields and stun recover, and loans go back."""
    world = deepcopy(world)
    party = world.party
    for person in world.people.values():
        if person.side == PLAYERS and person.player and not person.relieves and person.id not in party.ids:
            own_id = next(each for each in numbered(person.id) if each not in party.members)
            party.members[own_id] = Member(person.id)  # the table has given them a seat
    members = {id: each if each.person else _leaving(world, each) for id, each in party.members.items()}
    ship = party.ship
    if party.ship_id:
        last = world.ships[party.ship_id]
        ship = rested(last)
        ship.shields, ship.ewar = ship.max_shields, ship.ewar and not party.lent_ewar
        ship.banks = [replace(bank, fired=0) for bank in ship.banks]
        ship.launchers = [Launcher(launcher.arc) for launcher in ship.launchers]
        if last.status in LOST or last.side != PLAYERS:
            ship.status = last.status if last.status in LOST else "surrendered"
    return Party(
        members,
        ship=ship,
        magazine=max(party.magazine, ship.torpedoes) if ship else 0,
        decks=party.decks,
        flags=party.flags,
    )


def _fate(world: World, member: Member) -> tuple[Fate, str]:
    """The crew of the party's own ship survive its loss. Anyone aboard another shares what becomes of it."""
    person, home = world.people[member.id], world.ships.get(world.party.ship_id)
    host = world.ships.get(person.aboard)
    if level_number(world, replace(person.ground, stun=0)) == KILLED:
        return "killed", "killed"
    if person.gone:
        return "missing", member.cause or person.gone
    if person.side != PLAYERS:
        return "missing", "changed sides"
    if host and host is not home:
        if host.status == "destroyed":
            return "killed", f"killed aboard {host.name}"
        if hostile(host.side, PLAYERS) and host.status in FLED:
            return "missing", f"carried off by {host.name}"
    return "", ""


def _leaving(world: World, member: Member) -> Member:
    last = world.people[member.id]
    sheet = rested(last.ground)
    sheet.initiative, sheet.boots = None, sheet.boots and not member.lent_boots
    loans = {each for other in world.party.members.values() for each in other.lent_weapons}
    lent = {*member.lent_weapons, *loans.intersection(last.ground.gained)}
    own = [each for each in (sheet.weapon, *sheet.carries) if each and each not in lent]
    if sheet.weapon in lent:
        sheet.weapon = own[0] if own else ""
    sheet.carries = [each for each in own if each != sheet.weapon]
    stations = last.stations or member.stations
    person = Person(
        last.id, last.name, PLAYERS, "", stations, last.bridge, sheet, player=last.player, actions=last.actions
    )
    gained = [each for each in (*own, *sheet.things) if each in (*member.gained, *last.ground.gained)]
    return Member(member.id, person, _held(person, world.weapons.values()), *_fate(world, member), gained=gained)


def _keep_gains(member: Member, old: Person, written: Member, new: Person) -> None:
    """What they found in play joins what their file gives them."""
    sheet, owned = new.ground, belongings(new)
    found = [each for each in member.gained if keyword(each) not in owned]
    sheet.things += [each for each in old.ground.things if each in found]
    weapons = [each for each in member.weapons if each.id in found]
    sheet.carries += [each.id for each in weapons]
    member.person, member.weapons = new, written.weapons + weapons


def with_sheets(party: Party, files: Party) -> Party:
    """Sheets from the group's files, with the wounds, damage and fates so far. Anyone new in the files joins."""
    party, files = deepcopy((party, files))
    known = {fold(id): member for id, member in party.members.items()}
    for id, written in files.members.items():
        member = known.get(fold(id))
        if member is None:
            party.members[id] = written
        elif (old := member.person) and (new := written.person):
            new.ground.wounds = old.ground.wounds
            new.stations, new.player = old.stations or new.stations, new.player or old.player
            _keep_gains(member, old, written, new)
    if ship := files.ship:
        if (worn := party.ship) and worn.status not in LOST:
            ship.hull, ship.damage = max(1, ship.max_hull - (worn.max_hull - worn.hull)), worn.damage
            ship.torpedoes = max(0, files.magazine - (party.magazine - worn.torpedoes))
        party.ship, party.magazine, party.decks = ship, files.magazine, files.decks
    return party
