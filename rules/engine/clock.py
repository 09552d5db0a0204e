"""The rounds of a whole game: the ships have theirs, and then the decks."""

from math import inf

from rules.base.events import PLAYERS, RoundBegan
from rules.base.words import Refused
from rules.engine import verdict
from rules.mechanics.condition import is_active
from rules.mechanics.field import ships_are_fighting
from rules.play import effects, ground_clock, ship_clock, staffing
from rules.play.noticing import notice
from rules.play.postings import recall_defenders, relief_for
from rules.play.turn import Turn
from rules.state.people import Person
from rules.story import opening, paths


def set_the_scene(turn: Turn) -> None:
    """Everyone takes their place, and the scenario's `start` values are set."""
    world = turn.world
    for officer in [each for each in world.people.values() if each.ship and each.stations]:
        if officer.deck or not is_active(world, officer):
            relief_for(world, officer)
    staffing.man_stations(turn)
    for path, value in opening.settings(world):
        try:
            with turn.spoken_by("story"):
                paths.look_up(world, path, voice="story").assign(turn, value)
        except Refused as refusal:
            raise Refused(f"start.{path}: {refusal}") from None
    for memory in world.memory.values():
        memory.last_seen.clear()  # nobody saw those whom `start` hides or moves
    notice(turn)
    turn.events.clear()  # it is how things stand, not something that happened


def take_places(turn: Turn) -> None:
    set_the_scene(turn)
    staffing.reconcile(turn)


def begin(turn: Turn) -> None:
    take_places(turn)
    turn.world.between_ships = ships_are_fighting(turn.world)
    _begin_round(turn)
    go_on(turn)


def _begin_round(turn: Turn) -> None:
    world = turn.world
    world.round += 1
    world.on_ground = False
    world.bridge_order.begin_round()
    if turn.logging:
        theirs = tuple(ship.id for ship in world.ships.values() if ship.side != PLAYERS)
        turn.log(RoundBegan({ship.id: (ship.hull, ship.shields) for ship in world.ships.values()}, theirs))
    verdict.judge(turn)


def end_turn(turn: Turn, person: Person) -> None:
    world = turn.world
    world.actor = ""
    world.turns += 1
    if not person.autopilot:
        world.unattended_rounds = 0
    if world.on_ground:
        ground_clock.end_turn(turn, person)
    else:
        turn.audience = "table"
        ship_clock.end_turn(turn, person)


def go_on(turn: Turn) -> None:
    """Run the clock until it is somebody's turn, or the fight is over."""
    world = turn.world
    turn.audience = "table"
    if world.countdowns and not world.bridge_order.standing:
        ship_clock.resolve_countdowns(turn, inf)
    verdict.judge(turn)
    while not world.actor and not world.winner:
        world.place += 1
        world.drawn = 0
        if world.interlude and not (world.ground_order if world.on_ground else world.bridge_order).waiting:
            world.on_ground, world.interlude = not world.on_ground, False
        if not world.on_ground:
            if world.bridge_order.waiting:
                ship_clock.begin_turn(turn)
                continue
            ship_clock.end_round(turn)
            if not world.bridge_order.standing:
                ship_clock.resolve_countdowns(turn, inf)
            world.on_ground = True
            world.ground_order.begin_round()
            verdict.judge(turn)
        elif world.ground_order.waiting:
            if ground_clock.begin_turn(turn):
                verdict.judge(turn)
        else:
            if world.decks:
                ground_clock.end_round(turn)
                recall_defenders(turn)
            if world.named_effects:
                effects.end_round(turn)
            world.unattended_rounds += 1
            verdict.judge(turn)
            if not world.winner:
                _begin_round(turn)
