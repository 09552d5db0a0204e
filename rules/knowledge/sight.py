"""Whether a side sees a thing."""

from rules.base.events import PLAYERS, Audience
from rules.mechanics.condition import watched
from rules.state.world import World


def audience_on(world: World, deck: str) -> Audience:
    return "table" if watched(world, deck, PLAYERS) else "gm"


def deck_known(world: World, deck: str, side: str) -> bool:
    """A side knows of the decks of its own ships and of those it has scanned, where it has somebody, and where an
    objective sends it."""
    ship = world.ships.get(world.decks[deck].ship)
    if ship and (ship.side == side or ship.id in world.intel.get(side, ())):
        return True
    plans = (line for each in world.story.objectives.values() if each.given for line in each.plan)
    return watched(world, deck, side) or (side == PLAYERS and any(deck in line.split() for line in plans))
