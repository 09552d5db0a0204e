"""What breaks a calm, what keeps a fight going, and who can act outside initiative."""

from collections.abc import Iterator

from rules.base.events import PLAYERS
from rules.mechanics.condition import is_active
from rules.mechanics.vision import lines_on
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.world import World, hostile


def able_players(world: World) -> list[Person]:
    """The players' people who can act: first those whom the table plays, and reliefs last."""
    able = (each for each in world.people.values() if each.side == PLAYERS and is_active(world, each))
    return sorted(able, key=lambda each: (each.autopilot, bool(each.relieves)))


def is_attended(world: World) -> bool:
    """In calm the autopilot waits for as long as a person at the table has anyone to play."""
    return any(not each.autopilot for each in able_players(world))


def _warships(world: World) -> Iterator[Ship]:
    return (ship for ship in world.ships.values() if ship.officers and hostile(ship.side, PLAYERS))


def _enemies_afoot(world: World) -> Iterator[Person]:
    afoot = (each for each in world.people.values() if each.deck and hostile(each.side, PLAYERS))
    return (each for each in afoot if is_active(world, each))


def is_confronted(world: World) -> bool:
    """A hostile ship is there to be seen, or one of the players' people and an enemy see each other."""
    if any(not ship.hidden for ship in _warships(world)):
        return True
    ours = [each for each in able_players(world) if each.deck and not each.hidden]
    return any(
        one.deck == enemy.deck and lines_on(world.decks[one.deck])[one.at, enemy.at]
        for enemy in _enemies_afoot(world)
        if not enemy.hidden
        for one in ours
    )


def has_enemies_left(world: World) -> bool:
    """One that the players have seen can still fight. Nobody can from a deck that the players have left."""
    seen = world.memory[PLAYERS].last_seen if PLAYERS in world.memory else {}
    if any(ship.id in seen for ship in _warships(world)):
        return True
    decks = {each.deck for each in able_players(world)}
    decks.update(deck.id for deck in world.decks.values() if deck.ship and world.ships[deck.ship].side == PLAYERS)
    return any(each.id in seen and each.deck in decks for each in _enemies_afoot(world)) or is_confronted(world)
