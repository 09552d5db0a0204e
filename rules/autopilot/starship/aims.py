"""What a ship is trying to do besides fight: its own plan, or the plans of the players' open objectives."""

from dataclasses import dataclass, field
from functools import lru_cache

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.base.events import PLAYERS
from rules.base.orders import Order
from rules.base.words import Refused, fold
from rules.knowledge.view import View
from rules.state.ships import Ship

URGENT = 30.0  # what the mission is worth, against points of damage
WITH_A_SHIP = ("phasers", "torpedoes", "lock", "hail", "ram", "pursue", "cover", "ewar", "scan")


@dataclass(slots=True)
class Aims:
    ships: dict[str, list[str]] = field(default_factory=dict)  # by action, for those in WITH_A_SHIP
    targets: list[str] = field(default_factory=list)  # to attack before any other
    flee: bool = False
    warp: bool = False
    beams: list[tuple[str, ...]] = field(default_factory=list)
    as_written: list[tuple[str, Order]] = field(default_factory=list)  # each with its station
    on_a_mission: bool = False  # so running away would lose


NO_AIMS = Aims()


def aims_of(view: View, ship: Ship) -> Aims:
    goals = view.plans if ship.side == PLAYERS else None
    if goals is None and not ship.plan:
        return NO_AIMS
    return _read(view.plan_of(ship) or goals or (), view.ids_in_the_fight, goals is not None)


@lru_cache(256)
def _read(plan: tuple[str, ...], present: tuple[str, ...], on_a_mission: bool) -> Aims:
    """A line about a ship that has left, or has yet to come, waits."""
    aims = Aims(on_a_mission=on_a_mission)
    ids = {fold(each): each for each in present}
    for line in plan:
        if fold(line).split()[:1] == ["beam"]:  # it may leave the party to us
            aims.beams += [tuple(line.split()[1:])] * (len(line.split()) > 1)
            continue
        try:
            order = commands.parse(line)
        except Refused:
            continue
        name, args = order.name, order.args
        if name in WITH_A_SHIP and fold(args[0]) != "off":
            if ship := ids.get(fold(args[0])):
                aims.ships.setdefault(name, []).append(ship)
                aims.targets += [ship] * (name not in ("cover", "ewar", "scan"))
        elif name == "flee" and not args:
            aims.flee = True
        elif name in ("warp", "emergency-warp") and not args:
            aims.warp = True
        elif ACTIONS[name].uses_a_character:
            aims.as_written.append((ACTIONS[name].station, order))
    return aims
