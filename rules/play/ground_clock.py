"""Ground rounds: initiative, turns, and what a round's end decides."""

from rules.base.acts import Act
from rules.base.events import INITIATIVE, PLAYERS
from rules.base.words import fold
from rules.knowledge.sight import audience_of
from rules.mechanics.condition import has_turns, taken_by_boarders
from rules.mechanics.ground_checks import PoolTest
from rules.play.deeds import did
from rules.play.people import drift, release_squad
from rules.play.rolling import roll_test
from rules.play.ships import leave_fight
from rules.play.turn import Turn
from rules.state.decks import AT_REST
from rules.state.people import Person
from rules.state.world import World


def _fellow(world: World, person: Person) -> Person | None:
    """One of their group who is already in the order."""
    group = fold(person.ground.group)
    listed = (world.people[each] for each in world.ground_order.standing) if group else ()
    return next((each for each in listed if each.side == person.side and fold(each.ground.group) == group), None)


def join_order(turn: Turn, person: Person) -> None:
    """Roll initiative, unless it is fixed. They act from the next ground round."""
    world, sheet = turn.world, person.ground
    if world.calm or person.gone:
        return
    if sheet.initiative is None and (fellow := _fellow(world, person)):
        sheet.initiative_total = fellow.ground.initiative_total
    elif sheet.initiative is None:
        before, turn.audience = turn.audience, audience_of(world, person)
        sheet.initiative_total = roll_test(
            turn, PoolTest(person, "rolls initiative", "coordination", ()), INITIATIVE
        ).total
        turn.audience = before
    else:
        sheet.initiative_total = sheet.initiative
    in_file = {each: index for index, each in enumerate(world.people)}

    def rank(each: Person) -> tuple[int, int, bool, int]:
        return each.ground.initiative_total, each.ground.coordination, each.side == PLAYERS, -in_file[each.id]

    world.ground_order.join(person.id, lambda each: rank(world.people[each]))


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
    turn.audience = audience_of(world, person)
    did(turn, Act.LOSES_TURN, person)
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
            did(turn, Act.BOARDERS_HOLD, world.ships[deck.ship], deck)
            leave_fight(turn, world.ships[deck.ship], "surrendered")
