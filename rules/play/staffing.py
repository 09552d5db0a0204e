"""Who is at a station and who is in an order. It follows from the state, so any ruling can be made good."""

from collections import Counter

from rules.mechanics.condition import has_turns, is_active
from rules.play import ground_clock, ship_clock
from rules.play.noticing import notice
from rules.play.people import drop_out, make_room
from rules.play.postings import resume_station
from rules.play.ships import stand_down, stop_what_cannot_go_on
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import ACTIVE
from rules.state.world import World


def _on_duty(world: World, person: Person) -> bool:
    """An officer who has changed sides no longer serves the ship."""
    at_post = bool(person.stations) and not person.deck and person.aboard == person.ship
    return at_post and person.side == world.ships[person.ship].side and is_active(world, person)


def man_stations(turn: Turn) -> None:
    world = turn.world
    for person in list(world.people.values()):
        resume_station(turn, person)
    in_file = {each: index for index, each in enumerate(world.people)}
    for ship in world.ships.values():
        for officer in ship.officers.copy():
            if world.people[officer].ship != ship.id or not _on_duty(world, world.people[officer]):
                stand_down(turn, ship, officer)
    for person in world.people.values():
        if person.ship and person.id not in (officers := world.ships[person.ship].officers) and _on_duty(world, person):
            officers.append(person.id)
            officers.sort(key=lambda each: in_file[world.people[each].relieves or each])


def _join_orders(turn: Turn) -> None:
    world = turn.world
    listed = {*world.bridge_order.standing, *world.ground_order.standing}
    newcomers = [person for person in world.people.values() if person.id not in listed]
    for person in newcomers:
        if person.ship and person.id in world.ships[person.ship].officers:
            ship_clock.join_order(turn, person)
    for person in newcomers:
        if person.deck and not person.gone:
            ground_clock.join_order(turn, person)


def reconcile(turn: Turn) -> None:
    """After the GM has changed anything at all. A turn that is cut short spends no segment."""
    world = turn.world
    man_stations(turn)
    if not world.calm:
        _join_orders(turn)
    for ship in world.ships.values():
        if ship.status == ACTIVE:
            stop_what_cannot_go_on(turn, ship)
    for person in world.people.values():
        if person.deck and not is_active(world, person):
            drop_out(world, person)
    standing = Counter((each.deck, each.at) for each in world.people.values() if each.deck and is_active(world, each))
    for person in reversed(world.people.values()):
        if standing[person.deck, person.at] > 1:
            make_room(turn, person)
    notice(turn)
    order = world.ground_order if world.on_ground else world.bridge_order
    if world.actor not in order.acted or not is_active(world, world.people[world.actor]):
        world.actor = ""


def has_turn_coming(world: World, person: Person) -> bool:
    return has_turns(world, person) if person.deck else person.id in world.bridge_order.standing
