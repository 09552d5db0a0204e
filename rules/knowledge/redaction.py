"""The world as one side knows it. Only what is named here gets in, so a new field is a secret until it is added.

What is the side's own is shared by reference. Other sides' ships and people are stand-ins with blank sheets, and
what the side does not see is absent. The autopilot needs this before every move, so stand-ins are kept and updated.
"""

from dataclasses import replace

from rules.knowledge.sight import Sight
from rules.mechanics.condition import is_active, level_number
from rules.mechanics.ratings import handling_of
from rules.state.decks import Deck
from rules.state.order import TurnOrder
from rules.state.people import Ground, Person
from rules.state.ships import Countdown, Ship
from rules.state.world import World


def redact(sight: Sight, known: World) -> None:
    """Bring `known` up to date. It is a blank world, or the same side's from earlier in the same game."""
    world, side = sight.world, sight.side
    known.title, known.briefing, known.tables, known.extras = world.title, world.briefing, world.tables, world.extras
    known.at_warp, known.modifier, known.winner = world.at_warp, world.modifier, world.winner
    known.round, known.segment, known.on_ground = world.round, world.segment, world.on_ground
    known.calm, known.started_calm = world.calm, world.started_calm
    known.episode = world.episode.as_the_players_know_it(world.winner) if world.episode else None
    known.intel = {side: world.intel[side]} if side in world.intel else {}
    known.memory = {side: world.memory[side]} if side in world.memory else {}
    known.ships = {
        id: ship if ship.side == side else _contact(world, ship, known.ships.get(id))
        for id, ship in world.ships.items()
        if sight.sees_ship(ship)
    }
    known.people = people = {
        id: person if person.side == side else _stranger(world, person, known.people.get(id))
        for id, person in world.people.items()
        if person.side == side or sight.sees_person(person)
    }
    known.actor = world.actor if world.actor in people else ""
    known.bridge_order, known.ground_order = world.bridge_order, world.ground_order
    if len(people) < len(world.people):
        known.bridge_order, known.ground_order = _order(world.bridge_order, known), _order(world.ground_order, known)
        _forget_the_unseen(world, known, side)
    elif len(known.ships) < len(world.ships):
        _forget_the_unseen(world, known, side)
    known.effects = [each for each in world.effects if sight.sees_effect(each)]
    if world.named_effects or known.named_effects:
        known.named_effects = [each for each in world.named_effects if sight.sees_named_effect(each)]
    known.commitment = world.commitment and sight.commitment()
    known.countdowns = [
        each if sight.knows(world.ships[each.source or each.ship].side) else _torpedoes(each, known)
        for each in world.countdowns
        if sight.sees_countdown(each)
    ]
    if world.decks:
        known.decks = {deck.id: deck for each in world.decks.values() if (deck := _deck(sight, each))}
        borne = (weapon for each in people.values() for weapon in (each.ground.weapon, *each.ground.carries))
        known.weapons = {weapon: world.weapons[weapon] for weapon in borne if weapon}
        for deck in known.decks.values():
            known.weapons |= {each.name: world.weapons[each.name] for each in deck.things if each.name in world.weapons}


def _forget_the_unseen(world: World, known: World, side: str) -> None:
    """Take their ids out of what is seen."""
    ships, people, some_hide = known.ships, known.people, len(known.ships) < len(world.ships)
    for id, ship in ships.items():
        if some_hide:
            ranges = {other: band for other, band in ship.ranges.items() if other in ships}
            ships[id] = ship = replace(ship, ranges=ranges, facing={other: ship.facing[other] for other in ranges})
        if ship.side != side:
            ship.officers = [each for each in ship.officers if each in people]
    for person in people.values():
        if person.side != side:
            looks = person.ground
            looks.leader = looks.leader if looks.leader in people else ""
            looks.led_by = looks.led_by if looks.led_by in people else ""
            looks.squad = looks.squad and [each for each in looks.squad if each in people]
            if some_hide and person.ship not in ships:
                person.ship, person.stations = "", []


def _contact(world: World, ship: Ship, seen: Ship | None) -> Ship:
    if seen is None or seen.max_hull:  # it was the side's own
        seen = Ship(ship.id, "", "", max_hull=0, hull=0)
    seen.name, seen.side, seen.status = ship.name, ship.side, ship.status
    seen.ranges, seen.facing, seen.officers = ship.ranges, ship.facing, ship.officers
    seen.reinforced, seen.covering, seen.observed = ship.reinforced, ship.covering, ship.observed
    seen.commander, seen.voice, seen.lines = ship.commander, ship.voice, ship.lines
    seen.fleeing, seen.pursuing, seen.dc = ship.fleeing, ship.pursuing, ship.dc
    seen.maneuver = handling_of(world, ship)  # every attack DC shows this sum, but not its parts
    return seen


def _stranger(world: World, person: Person, seen: Person | None) -> Person:
    if seen is None or seen is person:
        seen = Person(person.id, "", "")
    seen.name, seen.side, seen.ship = person.name, person.side, person.ship
    seen.stations, seen.relieves, seen.autopilot = person.stations, person.relieves, person.autopilot
    seen.aboard, seen.deck, seen.at = person.aboard, person.deck, person.at
    seen.gone, seen.player = person.gone, person.player
    sheet, looks = person.ground, seen.ground
    looks.weapon, looks.dodge, looks.drift = sheet.weapon, sheet.dodge, sheet.drift
    looks.loses_turn, looks.leader, looks.squad = sheet.loses_turn, sheet.leader, sheet.squad
    if person.gone or sheet.wounds or sheet.stun or looks.carries or looks.things:
        searchable = bool(person.deck) and not is_active(world, person)
        looks.carries, looks.things = (sheet.carries, sheet.things) if searchable else ([], [])
        looks.led_by = sheet.led_by
    if sheet.wounds or sheet.stun or sheet.soak_known or looks.wounds or looks.stun or looks.soak_known:
        _show_wounds(world, person, looks)
    return seen


def _show_wounds(world: World, person: Person, looks: Ground) -> None:
    """Their level shows, and the resistance behind it does not. So they get the least that would explain it."""
    sheet = person.ground
    looks.wounds, looks.stun, looks.soak_known = sheet.wounds, sheet.stun, sheet.soak_known
    level, looks.resistance = level_number(world, sheet), 1
    while level_number(world, looks) > level:
        looks.resistance += 1
    looks.armor = sheet.resistance + sheet.armor - looks.resistance if sheet.soak_known else 0


def _order(order: TurnOrder, known: World) -> TurnOrder:
    lists = (order.standing, order.acted, order.waiting)
    return TurnOrder(*([each for each in people if each in known.people] for people in lists))


def _deck(sight: Sight, deck: Deck) -> Deck | None:
    """Anyone can tell that a ship has room for boarders. Its unknown decks are one, with the ship's id and name."""
    if sight.has_map_of(deck.id):
        known = sight.chart(deck)
        if not (known.actions or known.things):
            return known
        return replace(known, actions={}, things=[each for each in deck.things if sight.sees_square(deck.id, each.at)])
    if sight.knows_deck(deck.id):
        return Deck(deck.id, deck.name, [], deck.ship)
    ship = sight.world.ships.get(deck.ship)
    return Deck(ship.id, ship.name, [], ship.id) if ship and not sight.is_kept_from(deck.id) else None


def _torpedoes(flight: Countdown, known: World) -> Countdown:
    source = flight.source if flight.source in known.ships else ""
    return Countdown(flight.kind, flight.due, flight.ship, source, count=flight.count, arc=flight.arc)
