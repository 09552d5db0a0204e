"""How a fight ended, in a few words."""

from rules.core.events import PLAYERS
from rules.core.words import listed
from rules.starship.state import ACTIVE
from rules.verdict import MOST_UNATTENDED_ROUNDS
from rules.world import DRAW, World, hostile

FATES = {"warped": "warped out", "removed": "gone"}


def ending(world: World) -> str:
    if world.called:
        return "an event ended it"
    if world.winner == DRAW:
        stalled = world.unattended_rounds >= MOST_UNATTENDED_ROUNDS
        return f"undecided after {MOST_UNATTENDED_ROUNDS} rounds" if stalled else "nobody held the field"
    won = world.winner == PLAYERS
    beaten = [each for each in world.ships.values() if (hostile(each.side, PLAYERS) if won else each.side == PLAYERS)]
    fates = sorted({FATES.get(ship.status, ship.status) for ship in beaten if ship.status != ACTIVE})
    whose = "enemy" if won else "players'"
    return f"{whose} ships {listed(fates, 'or')}" if fates else f"{whose} people beaten"
