"""Whether the fight goes on, and who has won it."""

from rules.base.events import NEUTRAL, PLAYERS
from rules.engine import plot
from rules.mechanics.condition import is_active, taken_by_boarders
from rules.mechanics.field import field_holder
from rules.play import deeds
from rules.play.turn import Turn
from rules.state.story import FAILED, MET
from rules.state.world import DRAW, World, hostile

MOST_UNATTENDED_ROUNDS = 100


def _by_objectives(world: World) -> str:
    """Objectives with nothing to meet leave the win to whoever holds the field."""
    aims = achieved = 0
    for objective in world.story.objectives.values():
        if objective.given and not objective.optional:
            if objective.state == FAILED:
                return _victor(world, field_holder(world))
            if objective.met:
                aims += 1
                achieved += objective.state == MET
    if aims and achieved == aims:
        return PLAYERS
    if not aims and not world.started_calm and (holder := field_holder(world)):
        return holder
    for person in world.people.values():
        if person.side == PLAYERS and is_active(world, person):
            return ""
    holder, ship = field_holder(world), world.ships.get(world.party.ship_id)
    if world.calm and not aims and ship and ship.status in ("warped", "escaped"):
        return DRAW
    victor = _victor(world, holder)
    return DRAW if holder == DRAW and victor != NEUTRAL else victor


def _victor(world: World, holder: str) -> str:
    """Who wins when the players lose. With no enemy, it is the hazards."""
    enemies = [side for side in world.sides if hostile(side, PLAYERS)]
    return holder if holder in enemies else next(iter(enemies), NEUTRAL)


def _winner(world: World) -> str:
    if world.decks and any(taken_by_boarders(world, deck) for deck in world.decks.values()):
        return ""  # the round's end gives them the ship
    winner = _by_objectives(world) if world.story.objectives or world.started_calm else field_holder(world)
    if winner or world.unattended_rounds < MOST_UNATTENDED_ROUNDS:
        return winner
    # Nobody is there to end a calm, so unless the players had something to achieve, the plain rules do.
    has_aims = any(each.given and each.met and not each.optional for each in world.story.objectives.values())
    return (world.calm and not has_aims and field_holder(world)) or DRAW


def result_of(winner: str) -> str:
    """The side `neutral` wins only when the players lose with no enemy."""
    return {DRAW: "a draw", NEUTRAL: "lost"}.get(winner, f"won by {winner}")


def announce(turn: Turn, winner: str) -> None:
    if winner == turn.world.winner:
        return
    turn.world.winner = winner
    deeds.verdict(turn)


def judge(turn: Turn) -> None:
    """A ruling can reopen a fight, unless the GM called its end."""
    world = turn.world
    if not world.called and (world.story.events or world.story.objectives):
        plot.advance(turn)
    if not world.called:
        announce(turn, _winner(world))
