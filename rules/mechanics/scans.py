"""What a scan can show of a ship, and the dated readings that a side keeps."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rules.base.events import PLAYERS
from rules.base.words import counted, signed
from rules.mechanics.ratings import current_impulse, current_sr, current_warp, current_wr, damage_list
from rules.state.ships import Reading, Ship, Shown
from rules.state.world import World

type Facts = dict[str, bool | int | str]

BASICS = ("type", "raised", "armed")
PICKS = {
    "shields": "Shield strength",
    "sr": "Shield Rating",
    "weapons": "Weapons: number and kind",
    "wr": "Weapon Rating",
    "crew": "Crew",
    "impulse": "Impulse speed",
    "warp": "Warp speed",
    "misc": "Hull, damage, handling and more",
}


def weapon_summary(ship: Ship) -> str:
    banks = Counter(bank.arc for bank in ship.banks)
    launchers = Counter(launcher.arc for launcher in ship.launchers)
    mounts = [counted(number, f"{arc} bank") for arc, number in banks.items()]
    mounts += [counted(number, f"{arc} launcher") for arc, number in launchers.items()]
    return ", ".join(mounts) or "none"


def facts(world: World, ship: Ship, item: str) -> Facts:
    """The values that one item of a scan shows, under the names that `get` has for them."""
    match item:
        case "type":
            return {"type": ship.type if ship.catalogued else ""}
        case "sr":
            return {"sr": current_sr(world, ship)}
        case "wr":
            return {"wr": current_wr(world, ship)}
        case "weapons":
            arcs: Facts = {
                "banks": " ".join(bank.arc for bank in ship.banks) or "none",
                "launchers": " ".join(launcher.arc for launcher in ship.launchers) or "none",
            }
            return {"weapons": weapon_summary(ship)} | arcs
        case "impulse":
            return {"impulse": current_impulse(world, ship), "max-impulse": ship.impulse}
        case "warp":
            return {"warp": current_warp(world, ship), "max-warp": ship.warp}
        case "misc":
            found: Facts = {"hull": ship.hull, "max-hull": ship.max_hull, "note": ship.note}
            found |= {"maneuver": ship.maneuver, "ruggedness": ship.ruggedness}
            return found | {f"damage.{system}": level for system, level in ship.damage.items()}
        case "hull":
            return {"hull": ship.hull, "max-hull": ship.max_hull}
        case _:
            return {item: getattr(ship, item)}


def item_showing(name: str) -> str:
    """The item of a scan that shows the value of this name."""
    if name in BASICS or name in PICKS:
        return name
    if name in ("banks", "launchers"):
        return "weapons"
    return name.removeprefix("max-") if name in ("max-impulse", "max-warp") else "misc"


def record(world: World, side: str, ship: Ship, item: str) -> Facts:
    """A side's ships share their readings."""
    found = facts(world, ship, item)
    readings = world.intel.setdefault(side, {}).setdefault(ship.id, {})
    for name, value in found.items():
        readings[name] = Reading(value, world.round, world.segment)
    if side == PLAYERS:  # with the damage seen before it, a reading gives the total that later damage comes off
        for name, taken in (("shields", ship.observed.shield_damage), ("hull", ship.observed.hull_damage)):
            if name in found:
                total = int(found[name]) + taken
                ship.observed.shown[name] = Shown(total, total, world.segment)
    return found


def describe(item: str, found: Facts) -> str:
    match item:
        case "type":
            return str(found["type"]) or "type not in the data banks"
        case "raised":
            return "shields up" if found["raised"] else "shields down"
        case "armed":
            return "weapons armed" if found["armed"] else "weapons cold"
        case "shields":
            return f"shield strength {found['shields']}"
        case "hull":
            return f"hull {found['hull']} of {found['max-hull']}"
        case "sr" | "wr":
            return f"{item.upper()} {found[item]}"
        case "impulse" | "warp":
            return f"{item} {found[item]} of {found[f'max-{item}']}"
        case "misc":
            levels = {
                name.removeprefix("damage."): int(level) for name, level in found.items() if name.startswith("damage.")
            }
            sheet = f"maneuver {signed(int(found['maneuver']))}, ruggedness {found['ruggedness']}"
            words = [describe("hull", found), sheet, *damage_list(levels)]
            note = " ".join(str(found["note"]).split()).removesuffix(".")
            return ", ".join(words) + (f", “{note}”" if note else "")
        case _:
            return f"{item}: {' '.join(str(found[item]).split())}"


def dossier(readings: Mapping[str, Reading]) -> Iterator[tuple[str, str, Reading]]:
    """Each item that has been read, in words, with a reading that dates it."""
    found = {name: reading.value for name, reading in readings.items()}
    items = [*BASICS, *PICKS] if "maneuver" in readings else [*BASICS, *PICKS, "hull", "note"]
    for item in items:
        if reading := readings.get("maneuver" if item == "misc" else item):
            yield item, describe(item, found), reading
