"""What one hit on a ship comes to. The rule, the preview and the autopilot all ask here."""

from bisect import bisect_right
from typing import NamedTuple

from rules.base.dice import Dice
from rules.mechanics.ratings import coverer_of, current_sr
from rules.state.ships import Ship
from rules.state.tables import Tables
from rules.state.world import World


class Screen(NamedTuple):
    """What stands between a hit and a hull: as it is, or as a side believes it to be."""

    sr: int
    up: bool  # raised, with strength left, and covering nothing else
    reinforced: str = ""
    cover: int | None = None  # the SR of another ship whose shields take its hits

    def holds(self, arc: str) -> bool:
        """Whether its own shields are on this arc."""
        return self.up and self.reinforced in ("", arc)

    def sr_on(self, arc: str) -> int:
        return self.cover if self.cover is not None else self.sr if self.holds(arc) else 0


class Impact(NamedTuple):
    sr: int
    reinforced: bool
    tier: int
    dice: Dice


def impact(tables: Tables, wr: int, screen: Screen, arc: str) -> Impact:
    sr, reinforced = screen.sr_on(arc), screen.cover is None and screen.up and screen.reinforced == arc
    tier = max(1, bisect_right(tables.tier_from, wr - sr) + 1 - reinforced)
    return Impact(sr, reinforced, tier, tables.tier_damage[tier - 1])


def shields_are_up(ship: Ship) -> bool:
    return ship.raised and ship.shields > 0 and not ship.covering


def is_shielded(ship: Ship, arc: str) -> bool:
    return Screen(ship.sr, shields_are_up(ship), ship.reinforced).holds(arc)


def shield_bearer(world: World, ship: Ship, arc: str) -> Ship | None:
    """The ship whose shields take a hit on this arc, if any do."""
    coverer = coverer_of(world, ship)
    if coverer and coverer.shields > 0:
        return coverer
    return ship if is_shielded(ship, arc) else None


def screen_of(world: World, ship: Ship) -> Screen:
    coverer = coverer_of(world, ship)
    cover = current_sr(world, coverer) if coverer and coverer.shields > 0 else None
    return Screen(current_sr(world, ship), shields_are_up(ship), ship.reinforced, cover)
