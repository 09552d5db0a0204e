"""Segments: initiative, the three parts of an officer's turn, countdowns and the end of a ship round."""

from rules.base.events import INITIATIVE, PLAYERS
from rules.mechanics.bridge_checks import Check
from rules.play import gambits
from rules.play.chase import run_chases
from rules.play.damage import hit
from rules.play.hiding import is_hiding
from rules.play.rolling import throw_d20
from rules.play.ships import leave_fight, set_shields
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import ACTIVE, Countdown
from rules.state.world import World


def join_order(turn: Turn, officer: Person) -> None:
    """Roll initiative, unless they have one. They act from the next round."""
    world = turn.world
    if officer.initiative is None:
        parts = ((officer.bridge["physical"], "physical"), (officer.bridge["dexterity"], "dexterity"))
        officer.initiative = throw_d20(turn, Check(officer, "rolls initiative", parts), action=INITIATIVE).total

    def rank(who: str) -> tuple[int, int, bool]:
        person = world.people[who]
        return person.initiative or 0, person.bridge["dexterity"], person.side == PLAYERS

    world.bridge_order.join(officer.id, rank)


def _uses_a_segment(world: World, officer: Person) -> bool:
    """One that went by unseen would give a hidden ship away. If all are hidden, the players' turns keep the time."""
    if not is_hiding(world, officer):
        return True
    return officer.side == PLAYERS and all(is_hiding(world, world.people[each]) for each in world.bridge_order.standing)


def begin_turn(turn: Turn) -> None:
    """The next officer's turn. It takes the present segment if nobody has used that."""
    world = turn.world
    world.actor = who = world.bridge_order.advance()
    if _uses_a_segment(world, world.people[who]):
        world.take_segment()
    end_effects_of(world, who)


def end_effects_of(world: World, who: str) -> None:
    """Those that last until their next turn."""
    if world.effects:
        world.effects = [each for each in world.effects if each.owner != who or each.kind == "brilliance"]


def end_turn(turn: Turn, officer: Person) -> None:
    world = turn.world
    officer.orders = None
    world.segment_spent = True
    if world.countdowns:
        resolve_countdowns(turn, world.segment)


def start_countdown(turn: Turn, countdown: Countdown) -> None:
    if countdown.due <= turn.world.segment:
        _resolve(turn, countdown)
    else:
        turn.world.countdowns.append(countdown)


def resolve_countdowns(turn: Turn, until: float) -> None:
    """In the order in which they were started. One may cancel another, so the list is read afresh each time."""
    world = turn.world
    while (index := next((i for i, each in enumerate(world.countdowns) if each.due <= until), None)) is not None:
        _resolve(turn, world.countdowns.pop(index))


def _resolve(turn: Turn, countdown: Countdown) -> None:
    ship = turn.world.ships[countdown.ship]
    match countdown.kind:
        case "torpedoes":
            officer, source = turn.world.people.get(countdown.officer), turn.world.ships.get(countdown.source)
            for _ in range(countdown.count):
                if ship.status == ACTIVE:
                    hit(turn, officer, "torpedo", ship, countdown.arc, countdown.wr, countdown.critical, source)
        case "warp":
            leave_fight(turn, ship, "warped")
        case change:
            set_shields(turn, ship, change == "shields-up")


def end_round(turn: Turn) -> None:
    """Weapons need no resetting: each remembers the round in which it fired."""
    world = turn.world
    gambits.strike_if_due(turn)
    run_chases(turn)
    for ship in world.ships.values():
        if ship.warp_round is not None and ship.warp_round <= world.round:
            leave_fight(turn, ship, "warped")
    if world.effects:
        world.effects = [effect for effect in world.effects if effect.kind != "brilliance"]
    gambits.plan_the_next(turn)
