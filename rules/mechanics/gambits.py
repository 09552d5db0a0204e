"""How a gambit stands. The rule, the panels and the autopilot all ask here."""

from collections.abc import Sequence

from rules.mechanics.hits import shields_are_up
from rules.state.gambits import FLEETING, FOILED, READ, Commitment, Gambit
from rules.state.ships import ACTIVE, AFT, FORE, Effect, EffectKind, Ship
from rules.state.world import World, hostile


def can_threaten(ship: Ship, target: Ship) -> bool:
    both_here = ship.status == target.status == ACTIVE and not ship.hidden and not target.hidden
    return both_here and bool(ship.officers) and hostile(ship.side, target.side)


def pending(world: World) -> Commitment | None:
    """The commitment in force. One lapses when either ship hides or leaves the fight."""
    made = world.commitment
    if made is None or READ not in world.extras:
        return None
    ship, target = world.ships.get(made.ship), world.ships.get(made.target)
    return made if ship and target and can_threaten(ship, target) else None


def _holds(world: World, made: Commitment, gambit: Gambit, answer: str, effects: list[Effect]) -> bool:
    ship, target = world.ships[made.ship], world.ships[made.target]

    def lasting(kind: EffectKind, on: Ship, other: str = "") -> list[int]:
        return [each.amount for each in effects if (each.kind, each.ship, each.other) == (kind, on.id, other)]

    match answer:
        case "hail":
            return bool(lasting("hesitation", ship))
        case "ewar":
            return bool(lasting("blinded", ship, target.id))
        case "reinforce":
            return target.reinforced == gambit.arc and shields_are_up(target)
        case "brace":
            return bool(lasting("brace", target))
        case "maneuver":
            return ship.facing[target.id] == AFT
        case "range":
            return ship.ranges[target.id] != made.band
        case "evade":
            return any(total >= world.tables.gambit_evasion for total in lasting("evasion", target))
        case "lock":
            return target.lock_target == ship.id
    return any(points > 0 for points in lasting("power", target, "sr"))


def answers_in_place(world: World, made: Commitment, gambit: Gambit) -> list[str]:
    """Without those that will lapse before it strikes, because their officer has a turn to come."""
    to_act = world.bridge_order.waiting if world.round >= made.round else world.bridge_order.standing
    effects = [each for each in world.effects if each.owner not in to_act]
    return [answer for answer in gambit.answers if _holds(world, made, gambit, answer, effects)]


def share_left(answers: int) -> float:
    """Of its damage."""
    return max(0, FOILED - answers) / FOILED


def orders_that_answer(world: World, made: Commitment, gambit: Gambit) -> dict[str, list[tuple[str, ...]]]:
    """The actions that could add an answer on this turn, each with the arguments that would."""
    given = answers_in_place(world, made, gambit)
    if len(given) >= FOILED:
        return {}
    forms: dict[str, list[tuple[str, ...]]] = {
        "reinforce": [(gambit.arc,)] if world.ships[made.target].shields else [],
        "brace": [()],
        "maneuver": [(made.ship, FORE, AFT), (made.ship, AFT, AFT)],
        "range": [(made.ship, "closer"), (made.ship, "farther")],
        "evade": [()],
        "reroute": [("wr", "sr")],
    }
    too_early = FLEETING if world.round < made.round else ()
    wanted = (answer for answer in gambit.answers if answer not in given and answer not in too_early)
    return {answer: forms.get(answer, [(made.ship,)]) for answer in wanted}


def undoes_an_answer(world: World, made: Commitment, gambit: Gambit, action: str, args: Sequence[str]) -> bool:
    """Whether this order of the target's would cost it an answer that it needs."""
    at_it = bool(args) and args[0] == made.ship
    match action:
        case "phasers" | "torpedoes" if at_it:
            undone = "lock"
        case "lock" if not at_it:
            undone = "lock"
        case "reinforce" | "cover":
            undone = "reinforce"
        case "maneuver" if at_it and args[-1] == FORE:
            undone = "maneuver"
        case "range" if at_it and args[-1] == (
            "closer" if world.ships[made.target].ranges[made.ship] > made.band else "farther"
        ):
            undone = "range"
        case _:
            return False
    given = answers_in_place(world, made, gambit)
    return undone in given and len(given) <= FOILED
