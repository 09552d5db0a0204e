"""Going into initiative, and coming out of it."""

from rules.base.acts import Act
from rules.base.words import Refused
from rules.mechanics.calm import able_players, is_confronted
from rules.mechanics.condition import is_active
from rules.play.deeds import did
from rules.play.people import release_squad
from rules.play.turn import Turn
from rules.state.order import TurnOrder
from rules.state.world import World


def call_a_fight(world: World, rounds: int = 1) -> None:
    """The clock starts it as this move ends. With no enemy to face, it lasts so many rounds."""
    world.fight_until = world.round + rounds - 1


def become_calm(turn: Turn) -> None:
    world = turn.world
    world.commitment = None
    world.calm = world.started_calm = True
    world.bridge_order, world.ground_order = TurnOrder(), TurnOrder()
    world.actor, world.interlude, world.fight_until = "", False, 0
    for person in world.people.values():
        release_squad(world, person)
        person.ground.dodge, person.ground.moved, person.ground.loses_turn = 0, False, False
    did(turn, Act.CALM, to="table")


def set_calm(turn: Turn, world: World, calm: bool) -> None:
    if not world.round:
        world.calm = calm
    elif calm and not world.calm:
        if is_confronted(world):
            raise Refused("an enemy is in sight, so the fight would start again. Remove it, or make it neutral.")
        become_calm(turn)
    elif world.calm and not calm:
        call_a_fight(world)


def hand_to_the_chosen(world: World) -> None:
    """Whoever was last named goes on acting for as long as they can."""
    person = world.people.get(world.chosen)
    if person is None or not is_active(world, person):
        person = able_players(world)[0]
    world.actor, world.chosen, world.on_ground = person.id, person.id, bool(person.deck)
