"""What the GM may do to any check or test: change its target beforehand, or its total afterwards."""

from typing import TYPE_CHECKING

from rules.core.events import SavedParts

if TYPE_CHECKING:
    from rules.world import World


def with_modifier(against: SavedParts, modifier: int) -> SavedParts:
    return (*against, (modifier, "GM")) if against and modifier else against


def take_modifier(world: World, against: SavedParts) -> SavedParts:
    """Spend the GM's `modify` on this target. It waits for a roll that has one."""
    if not against or not world.modifier:
        return against
    modifier, world.modifier = world.modifier, 0
    return with_modifier(against, modifier)


def next_serial(world: World) -> tuple[int, int | None]:
    """The number of the roll being made, and the total that the GM has put in its place, if any."""
    world.checks += 1
    return world.checks, world.overrides.pop(world.checks, None) if world.overrides else None


def total_of(parts: SavedParts) -> int:
    total = 0
    for number, _ in parts:
        total += number
    return total
