"""Chases, which are rolled as each round ends."""

from rules.mechanics.bridge_checks import Check, piloting
from rules.mechanics.ratings import current_impulse, current_warp, hostiles_of, pilot_of
from rules.play.damage import roller_for, section_roll, strike
from rules.play.rolling import oppose
from rules.play.ships import leave_chase, leave_fight, set_range
from rules.play.turn import Turn
from rules.state.ships import ACTIVE, BAND_NAMES, FAR, FORE, POINT_BLANK, Ship
from rules.state.world import World


def take_up_pursuit(turn: Turn, ship: Ship, quarry: Ship) -> None:
    leave_chase(turn, ship)
    ship.pursuing = quarry.id
    ship.facing[quarry.id] = FORE
    turn.say("{} pursues {}.", ship.name, quarry.name, tone="notice")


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
            turn.say("{} outruns {}.", quarry.name, other.name)
        elif lead < 0 and band == POINT_BLANK:
            turn.say("{} has caught {}.", other.name, quarry.name, tone="notice")
            leave_chase(turn, quarry)
        elif lead:
            band += 1 if lead > 0 else -1
            template = "{0} pulls away from {1}: {2}." if lead > 0 else "{1} gains on {0}: {2}."
            turn.say(template, quarry.name, other.name, BAND_NAMES[band], tone="notice")
            set_range(turn, quarry, other, band)
        else:
            turn.say("Neck and neck, and both helms take risks.")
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

    def check(ship: Ship, rival: Ship, deed: str) -> Check:
        pilot = pilot_of(world, ship)
        assert pilot is not None  # a ship that cannot pilot has already left its chase
        made = piloting(world, ship, pilot, f"{deed} {rival.name}")
        made.advantage |= chase_speed(world, ship) > chase_speed(world, rival)
        return made

    return oppose(turn, check(quarry, pursuer, "runs from"), check(pursuer, quarry, "chases"))


def _tempt_fate(turn: Turn, ship: Ship) -> None:
    if ship.status != ACTIVE:
        return
    roller = pilot_of(turn.world, ship) or roller_for(turn.world, ship)
    (face,) = turn.dice(roller, 1, 6, "is neck and neck", ", where 1 is a mishap")
    turn.say("{} rolls {}: {}", ship.name, face, "something terrible happens." if face == 1 else "no mishap.")
    if face == 1:
        points, working = turn.throw(roller, turn.world.tables.mishap_damage, "counts the mishap's damage")
        strike(turn, None, "mishap", ship, "", points, working)
        section_roll(turn, ship)
