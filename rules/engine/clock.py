"""The rounds of a whole game: the ships have theirs, and then the decks."""

from math import inf

from rules.base.acts import Act
from rules.base.events import NEUTRAL, PLAYERS, RoundBegan
from rules.base.words import Refused
from rules.engine import calm, verdict
from rules.mechanics.calm import has_enemies_left, is_confronted
from rules.mechanics.condition import is_active
from rules.mechanics.field import ships_are_fighting
from rules.play import effects, ground_clock, ship_clock, staffing
from rules.play.calm import become_calm, hand_to_the_chosen
from rules.play.deeds import did
from rules.play.noticing import notice
from rules.play.postings import recall_defenders, relief_for
from rules.play.turn import Turn
from rules.state.episodes import WON
from rules.state.people import Person
from rules.story import narration, opening, paths


def set_the_scene(turn: Turn) -> None:
    """Everyone takes their place, and the scenario's `start` values are set."""
    world, logged = turn.world, len(turn.events)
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
    del turn.events[logged:]  # it is how things stand, not something that happened


def take_places(turn: Turn) -> None:
    set_the_scene(turn)
    world = turn.world
    if world.episode:
        narration.read_out(turn, world.episode)
    world.calm = world.started_calm = world.calm or calm.would_be_decided_at_once(turn)
    staffing.reconcile(turn)


def begin(turn: Turn) -> None:
    take_places(turn)
    turn.world.between_ships = ships_are_fighting(turn.world)
    _begin_round(turn)
    if turn.world.episode and (ending := turn.world.episode.now.ending):
        turn.world.called = True
        verdict.announce(turn, PLAYERS if ending == WON else NEUTRAL)
    go_on(turn)


def _begin_round(turn: Turn) -> None:
    world = turn.world
    world.round += 1
    world.calm_moves = 0
    if world.calm:
        verdict.judge(turn)
    else:
        _begin_turns(turn)


def _begin_turns(turn: Turn) -> None:
    world = turn.world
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


def _end_round(turn: Turn) -> None:
    world = turn.world
    if world.decks:
        ground_clock.end_round(turn)
        recall_defenders(turn)
    if world.named_effects:
        effects.end_round(turn)
    world.unattended_rounds += 1
    verdict.judge(turn)
    if not world.winner:
        _begin_round(turn)


def let_time_pass(turn: Turn) -> None:
    """A round goes by in calm, or the last of a fight is cut short."""
    turn.world.place += 1
    turn.world.drawn = 0
    ship_clock.end_round(turn)
    _end_round(turn)


def _start_fight(turn: Turn) -> None:
    """It takes up the round in which the calm stood still."""
    world = turn.world
    world.calm, world.actor = False, ""
    if world.chosen in world.people and world.people[world.chosen].side != PLAYERS:
        world.chosen = ""
    for person in world.people.values():
        person.ground.aided = False
    did(turn, Act.FIGHT, to="table")
    staffing.reconcile(turn)
    _begin_turns(turn)


def _change_pace(turn: Turn) -> bool:
    """Whether a fight starts, or calm returns."""
    world = turn.world
    if world.calm:
        if world.fight_until < world.round and not is_confronted(world):
            calm.resolve_delays(turn)
            verdict.judge(turn)
        if world.winner or (world.fight_until < world.round and not is_confronted(world)):
            return False
        _start_fight(turn)
    elif has_enemies_left(world):
        world.fight_until = 0
        return False
    elif world.fight_until < world.round:
        begun = world.bridge_order.acted or world.on_ground
        become_calm(turn)
        ship_clock.resolve_countdowns(turn, inf)
        if begun:
            let_time_pass(turn)
    else:
        return False
    return True


def go_on(turn: Turn) -> None:
    """Run the clock until it is somebody's turn, or the fight is over."""
    world = turn.world
    turn.audience = "table"
    if world.countdowns and not world.bridge_order.standing:
        ship_clock.resolve_countdowns(turn, inf)
    verdict.judge(turn)
    while not world.winner:
        if world.started_calm and _change_pace(turn):
            continue
        if world.calm and not world.winner:
            hand_to_the_chosen(world)
        if world.actor or world.winner:
            return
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
            _end_round(turn)
