"""Chases, which are rolled as each round ends."""

from rules.base.acts import Act
from rules.mechanics.bridge_checks import Check, piloting
from rules.mechanics.ratings import current_impulse, current_warp, hostiles_of, pilot_of
from rules.play.damage import roller_for, section_roll, strike
from rules.play.deeds import did
from rules.play.rolling import oppose
from rules.play.ships import leave_chase, leave_fight, shift_range
from rules.play.turn import Turn
from rules.state.ships import ACTIVE, FAR, FORE, POINT_BLANK, Ship
from rules.state.world import World


def take_up_pursuit(turn: Turn, ship: Ship, quarry: Ship) -> None:
    leave_chase(turn, ship)
    ship.pursuing = quarry.id
    ship.facing[quarry.id] = FORE
    did(turn, Act.PURSUES, ship, quarry)


def run_chases(turn: Turn) -> None:
    for quarry in turn.world.ships.values():
        if quarry.fleeing:
            _run_from_everyone(turn, quarry)


def _run_from_everyone(turn: Turn, quarry: Ship) -> None:
    shaken_off = set()
    for other in hostiles_of(turn.world, quarry):
        lead = _race(turn, quarry, other) if other.pursuing == quarry.id else 1
        band = quarry.ranges[other.id]
        if lead > 0 and band == FAR:
            shaken_off.add(other.id)
            did(turn, Act.OUTRUNS, quarry, other)
        elif lead < 0 and band == POINT_BLANK:
            did(turn, Act.CATCHES, other, quarry)
            leave_chase(turn, quarry)
        elif lead:
            mover, rival = (quarry, other) if lead > 0 else (other, quarry)
            shift_range(turn, mover, rival, closer=lead < 0)
        else:
            did(turn, Act.TAKES_RISKS, quarry, other)
            _tempt_fate(turn, quarry)
            _tempt_fate(turn, other)
        if not quarry.fleeing:
            return
    hostiles = hostiles_of(turn.world, quarry)
    hunters = {other.id for other in hostiles if other.officers} or {other.id for other in hostiles}
    if hunters and hunters <= shaken_off:
        leave_fight(turn, quarry, "escaped")


def chase_speed(world: World, ship: Ship) -> int:
    return current_warp(world, ship) if world.at_warp else current_impulse(world, ship)


def _race(turn: Turn, quarry: Ship, pursuer: Ship) -> int:
    world = turn.world

    def check(ship: Ship, rival: Ship, deed: str, action: str) -> Check:
        pilot = pilot_of(world, ship)
        assert pilot is not None  # a ship that cannot pilot has already left its chase
        made = piloting(world, ship, pilot, f"{deed} {rival.name}", action)
        made.advantage |= chase_speed(world, ship) > chase_speed(world, rival)
        return made

    running, chasing = check(quarry, pursuer, "runs from", "flee"), check(pursuer, quarry, "chases", "pursue")
    return oppose(turn, running, chasing, chase=True)


def _tempt_fate(turn: Turn, ship: Ship) -> None:
    if ship.status != ACTIVE:
        return
    roller = pilot_of(turn.world, ship) or roller_for(turn.world, ship)
    (face,) = turn.dice(roller, 1, 6, "is neck and neck", ", where 1 is a mishap")
    did(turn, Act.MISHAP if face == 1 else Act.NO_MISHAP, ship, amount=face, working=f"It rolled {face}.")
    if face == 1:
        points, working = turn.throw(roller, turn.world.tables.mishap_damage, "counts the mishap's damage")
        strike(turn, None, "mishap", ship, "", points, working)
        section_roll(turn, ship)
