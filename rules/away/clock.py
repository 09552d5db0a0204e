"""Ground rounds: initiative, turns, and what a round's end decides."""

from collections.abc import Container

from rules.away.changes import audience_on, drift, release_squad
from rules.away.condition import in_play, is_active, taken_by_boarders
from rules.away.state import AT_REST
from rules.away.tests import PoolTest
from rules.core.events import PLAYERS
from rules.core.turn import Turn
from rules.starship.changes import leave_fight
from rules.world import Person, World


def turn_takers(world: World, decks: Container[str]) -> list[str]:
    """This round's order on these decks, or the coming one's while the ships have theirs."""
    order = world.ground_order.this_round if world.on_ground else world.ground_order.standing
    return [each for each in order if world.people[each].deck in decks and has_turns(world, world.people[each])]


def join_order(turn: Turn, person: Person) -> None:
    """Roll initiative, unless it is fixed. They act from the next ground round."""
    world, sheet = turn.world, person.ground
    if sheet.initiative is None:
        before, turn.audience = turn.audience, audience_on(world, person.deck)
        sheet.initiative_total = PoolTest(person, "rolls initiative", "coordination", ()).roll(turn).total
        turn.audience = before
    else:
        sheet.initiative_total = sheet.initiative
    in_file = {each: index for index, each in enumerate(world.people)}

    def rank(each: Person) -> tuple[int, int, bool, int]:
        return each.ground.initiative_total, each.ground.coordination, each.side == PLAYERS, -in_file[each.id]

    world.ground_order.join(person.id, lambda each: rank(world.people[each]))


def has_turns(world: World, person: Person) -> bool:
    return is_active(world, person) and in_play(world, person.deck)


def begin_turn(turn: Turn) -> bool:
    """The next place in the order, which the fallen keep in case they are revived. True if a lost turn went by."""
    world = turn.world
    person = world.people[world.ground_order.advance()]
    if not has_turns(world, person):
        return False
    person.ground.dodge = 0
    if not person.ground.loses_turn:
        world.actor = person.id
        return False
    person.ground.loses_turn = False
    turn.audience = audience_on(world, person.deck)
    turn.say("{} has already fired, and loses this turn.", person.name, tone="quiet")
    end_turn(turn, person)
    turn.audience = "table"
    return True


def end_turn(turn: Turn, person: Person) -> None:
    sheet = person.ground
    sheet.moved = sheet.tried_to_acclimate = False
    if sheet.squad and sheet.squad_round != turn.world.round:
        release_squad(turn.world, person)
    if sheet.drift != AT_REST and not person.gone:
        drift(turn, person)


def end_round(turn: Turn) -> None:
    """A ship surrenders when hostile characters hold a vital deck."""
    world = turn.world
    for deck in world.decks.values():
        if taken_by_boarders(world, deck):
            turn.say("Boarders hold {}.", deck.name, tone="notice")
            leave_fight(turn, world.ships[deck.ship], "surrendered")
