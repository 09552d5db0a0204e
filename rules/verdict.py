"""Whether the fight goes on, and who has won it."""

from rules.away.condition import contested, is_active
from rules.core.events import NEUTRAL, PLAYERS
from rules.core.turn import Turn
from rules.starship.state import ACTIVE
from rules.story import plot
from rules.world import DRAW, World

MOST_UNATTENDED_ROUNDS = 100


def ships_are_fighting(world: World) -> bool:
    side = ""
    for ship in world.ships.values():
        if ship.officers and ship.side != NEUTRAL:
            if side and ship.side != side:
                return True
            side = ship.side
    return False


def _field_holder(world: World) -> str:
    """The winner by the plain rules, or nothing while the fight goes on."""
    if ships_are_fighting(world) or any(each.kind == "torpedoes" for each in world.countdowns):
        return ""
    if any(contested(world, deck) for deck in world.decks):
        return ""
    crewed = {ship.side for ship in world.ships.values() if ship.officers} - {NEUTRAL}
    if world.between_ships:
        sides = crewed or {ship.side for ship in world.ships.values() if ship.status == ACTIVE} - {NEUTRAL}
    else:
        sides = {each.side for each in world.people.values() if each.deck and is_active(world, each)} - {NEUTRAL}
        sides = sides or crewed
    return sides.pop() if len(sides) == 1 else DRAW


def _winner(world: World) -> str:
    holder = _field_holder(world)
    if world.story.objectives:
        if decided := plot.verdict(world, holder):
            return decided
        if any(each.side == PLAYERS and is_active(world, each) for each in world.people.values()):
            holder = ""
    return holder or (DRAW if world.unattended_rounds >= MOST_UNATTENDED_ROUNDS else "")


def announce(turn: Turn, winner: str) -> None:
    if winner == turn.world.winner:
        return
    turn.world.winner = winner
    if not winner:
        turn.say("The fight goes on.", tone="notice", to="table")
    elif winner == DRAW:
        turn.say("The fight ends in a draw.", tone="notice", to="table")
    else:
        turn.say(
            "The fight is over. The winning side: {}.", winner, tone="good" if winner == PLAYERS else "bad", to="table"
        )


def judge(turn: Turn) -> None:
    """A ruling can reopen a fight, unless the GM called its end."""
    world = turn.world
    if not world.called and (world.story.events or world.story.objectives):
        plot.advance(turn)
    if not world.called:
        announce(turn, _winner(world))
