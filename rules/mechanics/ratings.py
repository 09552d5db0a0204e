"""What a ship's numbers are now, after damage, re-routed power, effects and other ships' doings."""

from collections.abc import Mapping

from rules.mechanics.effects import shift_parts, shifted
from rules.mechanics.rolls import total_of
from rules.state.people import Person
from rules.state.ships import ACTIVE, OFFLINE, Bank, Effect, EffectKind, Ship
from rules.state.world import World, hostile


def effect_on(world: World, ship: Ship, kind: EffectKind, other: str = "") -> Effect | None:
    for effect in world.effects:
        if effect.kind == kind and effect.ship == ship.id and (not other or effect.other == other):
            return effect
    return None


def power_to(world: World, ship: Ship, system: str) -> int:
    effect = effect_on(world, ship, "power", system)
    return effect.amount if effect else 0


def steady_sr(world: World, ship: Ship) -> int:
    """Without re-routed power, which lasts only a round."""
    return shifted(world, ship, "sr", max(0, ship.sr - world.tables.sr_loss * ship.damage["shields"]))


def current_sr(world: World, ship: Ship) -> int:
    return max(0, steady_sr(world, ship) + power_to(world, ship, "sr"))


def steady_wr(world: World, ship: Ship, bank: Bank | None = None) -> int:
    return shifted(world, ship, "wr", ship.wr if bank is None or bank.wr is None else bank.wr)


def current_wr(world: World, ship: Ship, bank: Bank | None = None) -> int:
    return max(0, steady_wr(world, ship, bank) + power_to(world, ship, "wr"))


def torpedo_wr(world: World, ship: Ship) -> int:
    sheet = ship.wr + world.tables.torpedo_bonus if ship.torpedo_wr is None else ship.torpedo_wr
    return shifted(world, ship, "wr", sheet)


def _speed(world: World, ship: Ship, engine: str, sheet: int) -> int:
    """No effect drives an engine that is offline."""
    if (damage := ship.damage[engine]) >= OFFLINE:
        return 0
    return shifted(world, ship, engine, sheet and max(1, sheet - world.tables.speed_loss * damage))


def current_impulse(world: World, ship: Ship) -> int:
    return _speed(world, ship, "impulse", ship.impulse)


def current_warp(world: World, ship: Ship) -> int:
    return _speed(world, ship, "warp", ship.warp)


def officer_at(world: World, ship: Ship, station: str) -> Person | None:
    people = world.people
    for officer in ship.officers:
        if station in people[officer].stations:
            return people[officer]
    return None


def pilot_of(world: World, ship: Ship) -> Person | None:
    """The helm officer, if the ship can pilot."""
    under_way = (
        current_impulse(world, ship) if world.named_effects else ship.impulse and ship.damage["impulse"] < OFFLINE
    )
    return officer_at(world, ship, "helm") if under_way else None


def coverer_of(world: World, ship: Ship) -> Ship | None:
    for other in world.ships.values():
        if other.covering == ship.id:
            return other
    return None


def range_dc(world: World, ship: Ship, other: Ship) -> int:
    return world.tables.range_dc[ship.ranges[other.id]]


def handling_of(world: World, ship: Ship) -> int:
    """What a ship adds to the DC of attacks on it."""
    pilot = pilot_of(world, ship)
    return ship.maneuver + (pilot.bridge["dexterity"] if pilot else 0)


def attack_dc_parts(world: World, attacker: Ship, target: Ship, evading: bool = True) -> tuple[tuple[int, str], ...]:
    """The target's dexterity and maneuver stand as one sum, since the second is a secret."""
    band = attacker.ranges[target.id]
    label = "range"
    evasion = None
    for effect in world.effects:
        if effect.kind == "scramble" and effect.ship == attacker.id:
            label = "scrambled range"
        elif effect.kind == "evasion" and effect.ship == target.id and evading:
            evasion = effect.amount if evasion is None else max(evasion, effect.amount)
    base = world.tables.range_dc[band if label == "range" else band + 1]
    handling = handling_of(world, target)
    evaded = evasion is not None and evasion > base + handling
    parts = ((evasion or 0, "evasion"),) if evaded else ((base, label), (handling, "handling"))
    return parts + shift_parts(world, target, "dc") if world.named_effects else parts


def attack_dc(world: World, attacker: Ship, target: Ship) -> int:
    return total_of(attack_dc_parts(world, attacker, target))


def is_vain_evasion(world: World, ship: Ship, total: int) -> bool:
    """Every enemy that could fire already needs as much."""
    armed = [other for other in hostiles_of(world, ship) if other.officers]
    return bool(armed) and all(total <= total_of(attack_dc_parts(world, each, ship, evading=False)) for each in armed)


def hostiles_of(world: World, ship: Ship) -> list[Ship]:
    """Those that it knows to be there."""
    ships = world.ships.values()
    return [other for other in ships if other.status == ACTIVE and not other.hidden and hostile(ship.side, other.side)]


def banked_by(world: World, person: Person) -> Effect | None:
    for effect in world.effects:
        if effect.owner == person.id and effect.kind in ("brilliance", "tribbles"):
            return effect
    return None


def damage_word(level: int) -> str:
    return "offline" if level == OFFLINE else f"damaged ({level})" if level else "whole"


def damage_list(levels: Mapping[str, int]) -> list[str]:
    return [f"{system} {damage_word(level)}" for system, level in levels.items() if level]


RATINGS = {"sr": current_sr, "wr": current_wr}
POWER_NAMES = {"sr": "SR", "wr": "WR", "impulse": "impulse", "sensors": "sensors"}
