"""Which side holds the field, by the plain rules."""

from rules.base.events import NEUTRAL, PLAYERS
from rules.mechanics.condition import contested, is_active, level_number, taken_by_boarders
from rules.state.people import INCAPACITATED, Person
from rules.state.ships import ACTIVE, Ship
from rules.state.world import DRAW, World, hostile


def _unsuspected(world: World, ship: Ship) -> bool:
    """A fight that went on for a ship that the players have never seen would give it away."""
    if not ship.hidden or ship.side == PLAYERS:
        return False
    return PLAYERS not in world.memory or ship.id not in world.memory[PLAYERS].last_seen


def _out_of_the_way(world: World, person: Person) -> bool:
    """They are somewhere that the players neither know of nor have been."""
    deck = world.decks[person.deck]
    secret = deck.hidden or (deck.ship != "" and _unsuspected(world, world.ships[deck.ship]))
    return secret and not any(each.deck == deck.id and each.side == PLAYERS for each in world.people.values())


def ships_are_fighting(world: World) -> bool:
    side = ""
    for ship in world.ships.values():
        if ship.officers and ship.side != NEUTRAL and not (ship.hidden and _unsuspected(world, ship)):
            if side and ship.side != side:
                return True
            side = ship.side
    return False


def _stands(world: World, person: Person) -> bool:
    """Boarders do not share the fate of a ship that has surrendered to them."""
    ship = world.ships.get(person.aboard)
    if ship and ship.status == "surrendered" and hostile(person.side, ship.side):
        return not person.gone and level_number(world, person.ground) < INCAPACITATED
    return is_active(world, person)


def field_holder(world: World) -> str:
    """The winner by the plain rules, or nothing while the fight goes on."""
    if ships_are_fighting(world) or any(each.kind == "torpedoes" for each in world.countdowns):
        return ""
    if any(contested(world, deck.id) or taken_by_boarders(world, deck) for deck in world.decks.values()):
        return ""
    ships = [ship for ship in world.ships.values() if not _unsuspected(world, ship)]
    standing = (each for each in world.people.values() if each.deck and _stands(world, each))
    crewed = {ship.side for ship in ships if ship.officers} - {NEUTRAL}
    on_foot = {each.side for each in standing if not _out_of_the_way(world, each)} - {NEUTRAL}
    if world.between_ships:
        afloat = {ship.side for ship in ships if ship.status == ACTIVE} - {NEUTRAL}
        sides = crewed or afloat or on_foot
    else:
        sides = on_foot or crewed
    return sides.pop() if len(sides) == 1 else DRAW
