"""Going into hiding, and coming out of it."""

from rules.base.acts import Act
from rules.knowledge.sight import Sight, audience_of
from rules.play.deeds import did
from rules.play.ships import end_cover, leave_chase, shake_off
from rules.play.turn import Turn
from rules.state.memory import Sighting
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.world import World


def is_hiding(world: World, officer: Person) -> bool:
    return officer.hidden or world.ships[officer.ship].hidden


def _hide_ship(turn: Turn, ship: Ship) -> None:
    """Whatever passed between it and other ships ends, but for its torpedoes."""
    world = turn.world
    leave_chase(turn, ship)
    end_cover(turn, ship)
    shake_off(turn, ship)
    did(turn, Act.HIDES, ship, to="table")
    world.effects = [
        each
        for each in world.effects
        if (world.people[each.owner].ship == ship.id) == (each.ship == ship.id)
        and not (each.kind == "blinded" and each.other == ship.id)
    ]
    for other in reversed(world.ships.values()):
        if other.side != ship.side and Sight(world, other.side).sees_ship(ship):
            seen = Sighting(ship.id, ship.name, ship.side, world.round, band=other.ranges[ship.id])
            world.memory_of(other.side).last_seen[ship.id] = seen
    ship.hidden = True


def _show_ship(turn: Turn, ship: Ship) -> None:
    world = turn.world
    ship.hidden = False
    for memory in world.memory.values():
        memory.last_seen.pop(ship.id, None)
    did(turn, Act.EMERGES, ship, to="table")
    for other in world.ships.values():
        if other is not ship:
            did(turn, Act.LIES, ship, other, to="table")


def set_hidden(turn: Turn, who: Ship | Person, hidden: bool) -> None:
    world = turn.world
    if who.hidden == hidden:
        return
    if isinstance(who, Ship):
        (_hide_ship if hidden else _show_ship)(turn, who)
    elif hidden:
        did(turn, Act.HIDES, who, to=audience_of(world, who))
        who.hidden = True
    else:
        who.hidden = False
        did(turn, Act.EMERGES, who, to=audience_of(world, who))
    # A turn that began in hiding took no segment, and now needs one.
    acting = world.people.get(world.actor)
    if acting and not world.on_ground and not acting.deck and not is_hiding(world, acting):
        world.take_segment()


def give_away(turn: Turn, person: Person) -> None:
    """They do something that can be seen from outside."""
    if person.ship and not person.deck and turn.world.ships[person.ship].hidden:
        set_hidden(turn, turn.world.ships[person.ship], False)
    if person.hidden:
        set_hidden(turn, person, False)
