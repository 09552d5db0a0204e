"""How a fight ended, in a few words."""

from rules.base.events import PLAYERS
from rules.base.words import listed
from rules.engine.verdict import MOST_UNATTENDED_ROUNDS
from rules.knowledge.view import View
from rules.state.ships import ACTIVE
from rules.state.story import FAILED
from rules.state.world import DRAW, World, hostile

FATES = {"warped": "warped out", "removed": "gone"}


def ending(world: World) -> str:
    if world.called:
        return "an event ended it"
    if world.winner == DRAW:
        stalled = world.unattended_rounds >= MOST_UNATTENDED_ROUNDS
        return f"undecided after {MOST_UNATTENDED_ROUNDS} rounds" if stalled else "nobody held the field"
    goals = [goal for goal in View(world, gm=True).objectives if not goal.optional]
    if failed := [goal.text for goal in goals if goal.state == FAILED]:
        return f"failed: {failed[0]}"
    won = world.winner == PLAYERS
    beaten = [each for each in world.ships.values() if (hostile(each.side, PLAYERS) if won else each.side == PLAYERS)]
    fates = sorted({FATES.get(ship.status, ship.status) for ship in beaten if ship.status != ACTIVE})
    whose = "enemy" if won else "players'"
    if fates and (not won or all(ship.status != ACTIVE for ship in beaten if ship.officers)):
        return f"{whose} ships {listed(fates)}"
    return "objectives met" if won and goals else f"{whose} people beaten"
