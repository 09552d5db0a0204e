"""Whether the fight goes on, and who has won it."""

from rules.away.condition import contested, is_active, level_number, taken_by_boarders
from rules.away.state import INCAPACITATED
from rules.core.events import NEUTRAL, PLAYERS
from rules.core.turn import Turn
from rules.starship.state import ACTIVE
from rules.story import plot
from rules.story.state import FAILED, MET
from rules.world import DRAW, Person, World, hostile

MOST_UNATTENDED_ROUNDS = 100


def ships_are_fighting(world: World) -> bool:
    side = ""
    for ship in world.ships.values():
        if ship.officers and ship.side != NEUTRAL:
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
    crewed = {ship.side for ship in world.ships.values() if ship.officers} - {NEUTRAL}
    on_foot = {each.side for each in world.people.values() if each.deck and _stands(world, each)} - {NEUTRAL}
    if world.between_ships:
        afloat = {ship.side for ship in world.ships.values() if ship.status == ACTIVE} - {NEUTRAL}
        sides = crewed or afloat or on_foot
    else:
        sides = on_foot or crewed
    return sides.pop() if len(sides) == 1 else DRAW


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
    if not aims and (holder := field_holder(world)):
        return holder
    for person in world.people.values():
        if person.side == PLAYERS and is_active(world, person):
            return ""
    holder = field_holder(world)
    victor = _victor(world, holder)
    return DRAW if holder == DRAW and victor != NEUTRAL else victor


def _victor(world: World, holder: str) -> str:
    """Who wins when the players lose. With no enemy, it is the hazards."""
    enemies = [side for side in world.sides if hostile(side, PLAYERS)]
    return holder if holder in enemies else next(iter(enemies), NEUTRAL)


def _winner(world: World) -> str:
    winner = _by_objectives(world) if world.story.objectives else field_holder(world)
    return winner or (DRAW if world.unattended_rounds >= MOST_UNATTENDED_ROUNDS else "")


def result_of(winner: str) -> str:
    """The side `neutral` wins only when the players lose with no enemy."""
    return {DRAW: "a draw", NEUTRAL: "lost"}.get(winner, f"won by {winner}")


def announce(turn: Turn, winner: str) -> None:
    if winner == turn.world.winner:
        return
    turn.world.winner = winner
    if not winner:
        turn.say("The fight goes on.", tone="notice", to="table")
    elif winner == DRAW:
        turn.say("The fight ends in a draw.", tone="notice", to="table")
    elif winner == NEUTRAL:
        turn.say("It is over, and the players have lost.", tone="bad", to="table")
    elif winner == PLAYERS:
        turn.say("The fight is over, and the players have won.", tone="good", to="table")
    else:
        turn.say("The fight is over, won by {}.", winner, tone="bad", to="table")


def judge(turn: Turn) -> None:
    """A ruling can reopen a fight, unless the GM called its end."""
    world = turn.world
    if not world.called and (world.story.events or world.story.objectives):
        plot.advance(turn)
    if not world.called:
        announce(turn, _winner(world))
