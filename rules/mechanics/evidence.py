"""What a hit shows to anyone who watches it, kept for the players as they could have written it down."""

from typing import Literal

from rules.base.events import PLAYERS
from rules.mechanics.effects import shift_parts, without_secrets
from rules.mechanics.hits import Impact
from rules.mechanics.rolls import total_of
from rules.state.ships import Ship, Shown
from rules.state.world import World

UNBOUNDED = 9999
WEAPON_RATINGS = {"phaser": "wr", "torpedo": "torpedo-wr"}


def _leads(world: World, blow: Impact) -> tuple[int, int]:
    """The least and the most WR − SR that give this hit's tier."""
    starts = (-UNBOUNDED, *world.tables.tier_from, UNBOUNDED)
    tier = blow.tier + blow.reinforced
    return starts[tier - 1 if blow.tier > 1 else 0], starts[min(tier, len(starts) - 1)] - 1


def _narrow(world: World, ship: Ship, name: str, low: int, high: int) -> None:
    """A rating can change unseen, so a hit that contradicts the earlier ones replaces them."""
    old = ship.observed.shown.get(name)
    if old and old.low <= high and low <= old.high:
        low, high = max(low, old.low), min(high, old.high)
    ship.observed.shown[name] = Shown(max(0, low), max(0, high), world.segment)


def _as_believed(world: World, ship: Ship, name: Literal["sr", "wr"], value: int) -> int:
    """A rating of the players' own, without the effects that are kept from them."""
    if not world.named_effects or not value:
        return value
    return value - total_of(shift_parts(world, ship, name)) + total_of(shift_parts(without_secrets(world), ship, name))


def note_tier(world: World, cause: str, source: Ship, bearer: Ship, wr: int, blow: Impact) -> None:
    """The players know their own half of WR − SR, so the tier bounds the other half."""
    least, most = _leads(world, blow)
    if bearer.side == PLAYERS != source.side:
        sr = _as_believed(world, bearer, "sr", blow.sr)
        _narrow(world, source, WEAPON_RATINGS[cause], sr + least, sr + most)
    elif source.side == PLAYERS != bearer.side:
        wr = _as_believed(world, source, "wr", wr)
        _narrow(world, bearer, "sr", wr - most, wr - least)
