"""Which of the actions from files are open to whom. Their conditions are secrets, so a view gets only the outcome."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rules.base.events import PLAYERS
from rules.base.orders import Station
from rules.knowledge.sight import Sight
from rules.knowledge.view import View
from rules.mechanics.condition import is_active
from rules.state.decks import UNSEEN
from rules.state.people import Person
from rules.state.ships import ACTIVE
from rules.state.stunts import ACTOR, DECK, SHIP, TARGET, Opening, Stunt
from rules.state.world import World, hostile
from rules.story import conditions


def every_stunt(world: World) -> Iterator[Stunt]:
    yield from world.actions.values()
    for table in (world.ships, world.people, world.decks):
        for holder in table.values():
            yield from holder.actions.values()


@contextmanager
def in_roles(world: World, roles: dict[str, str]) -> Iterator[None]:
    """Placeholders are roles, for as long as an action's conditions or commands are being read."""
    world.roles.update(roles)
    try:
        yield
    finally:
        for role in roles:
            del world.roles[role]


def roles_of(person: Person, target: str = "") -> dict[str, str]:
    """One that nobody fills stays as it is written, and so names nothing."""
    filled = {ACTOR: person.id, SHIP: person.ship or person.aboard, DECK: person.deck, TARGET: target}
    return {role: id for role, id in filled.items() if id}


def _within_reach(world: World, person: Person) -> Iterator[tuple[str, Stunt, bool]]:
    """Each with the id of its holder, and whether it is their own. The nearest holder comes first."""
    yield from ((person.id, each, True) for each in person.actions.values())
    if person.deck:
        yield from ((person.deck, each, False) for each in world.decks[person.deck].actions.values())
    elif person.ship and person.aboard == person.ship:
        yield from ((person.ship, each, True) for each in world.ships[person.ship].actions.values())
    yield from (("", each, False) for each in world.actions.values())


def _is_for(world: World, person: Person, stunt: Stunt, own: bool) -> bool:
    if stunt.deck and world.meant(stunt.deck, "story") != person.deck:
        return False
    if stunt.at and person.deck and Sight(world, person.side).chart(world.decks[person.deck]).mark(stunt.at) == UNSEEN:
        return False
    if stunt.stations:
        posts = [Station.AWAY] if person.deck else person.stations
        from_the_chair = Station.CAPTAIN in posts and stunt.stations != [Station.AWAY]
        if not from_the_chair and not any(each in posts for each in stunt.stations):
            return False
    if not stunt.who:
        return own or person.side == PLAYERS
    return any(world.meant(each, "story") in (person.id, "" if person.deck else person.ship) for each in stunt.who)


def could_take(world: World, stunt: Stunt) -> list[Person]:
    """Those who have it in their menus whenever its conditions hold."""
    return [
        person
        for person in world.people.values()
        for _, each, own in _within_reach(world, person)
        if each is stunt and is_active(world, person) and _is_for(world, person, stunt, own)
    ]


def _candidates(world: World, person: Person, kind: str) -> list[str]:
    """Enemies come first."""
    sight = Sight(world, person.side)
    if kind == "ship":
        ships = (each for each in sight.ships.values() if each.status == ACTIVE and each.id != person.ship)
        return [each.id for each in sorted(ships, key=lambda each: not hostile(each.side, person.side))]
    place = person.deck, person.aboard
    people = (each for each in world.people.values() if (each.deck, each.aboard) == place and each is not person)
    seen = (each for each in people if not each.gone and sight.sees(each))
    return [each.id for each in sorted(seen, key=lambda each: not hostile(each.side, person.side))]


def _holds(world: World, person: Person, stunt: Stunt, target: str = "") -> bool:
    with in_roles(world, roles_of(person, target)):
        return conditions.hold(world, stunt.when)


def tally_key(holder: str, stunt: Stunt) -> str:
    return f"{holder}.{stunt.id}"


def open_to(world: World, person: Person) -> dict[str, tuple[str, Stunt, list[str]]]:
    """By id: its holder, the action, and the targets for which its conditions hold."""
    found: dict[str, tuple[str, Stunt, list[str]]] = {}
    for holder, stunt, own in _within_reach(world, person):
        if stunt.id not in found and _is_for(world, person, stunt, own):
            aims = _candidates(world, person, stunt.target) if stunt.target else [""]
            if targets := [each for each in aims if _holds(world, person, stunt, each)]:
                found[stunt.id] = holder, stunt, targets
    return found


def openings(world: World, person: Person) -> list[Opening]:
    return [
        Opening(
            replace(stunt, when=[], success=[], failure=[], reserves={}, who=[]),
            targets,
            None if stunt.uses is None else max(0, stunt.uses - world.tries.get(tally_key(holder, stunt), 0)),
        )
        for holder, stunt, targets in open_to(world, person).values()
    ]


def with_openings(view: View, world: World) -> View:
    """For whoever is acting, and for the party, whose stations and consoles show while they wait."""
    view.openings = {}
    if any(every_stunt(world)):
        people = (world.people[id] for id in dict.fromkeys([world.actor, *world.party.ids]) if id in world.people)
        view.openings = {
            each.id: openings(world, each) for each in people if view.knows(each.side) and is_active(world, each)
        }
    return view
