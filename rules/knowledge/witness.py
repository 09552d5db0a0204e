"""What the players get of an event that concerns someone whom they do not see. Every event passes through here."""

from collections.abc import Iterator
from dataclasses import replace

from rules.base.acts import Act
from rules.base.events import Damaged, Deed, Event, Ref, Rolled, RoundBegan, Wounded
from rules.knowledge.sight import Sight
from rules.state.world import World


def _misses(sight: Sight, *named: Ref | str | None) -> bool:
    """Only a ship or a person has a side."""
    world = sight.world
    ids = (each if isinstance(each, str) else each.id for each in named if each and getattr(each, "side", True))
    return any((thing := world.people.get(id) or world.ships.get(id)) and not sight.sees(thing) for id in ids)


def _version(sight: Sight, event: Event) -> Event | None:
    """The event itself, a stand-in for it, or nothing."""
    match event:
        case Deed(act=Act.VANISHES):
            return event  # it says where they were last seen
        case Deed():
            return None if _misses(sight, event.who, event.ship, event.target) else event
        case Rolled():
            return None if _misses(sight, event.who, event.target) else event
        case Wounded() | Damaged():
            if _misses(sight, event.person if isinstance(event, Wounded) else event.ship):
                return None
            return replace(event, by="", source=None) if _misses(sight, event.by, event.source) else event
        case RoundBegan() if _misses(sight, *event.theirs):
            standing = {ship: each for ship, each in event.standing.items() if not _misses(sight, ship)}
            return replace(event, standing=standing, theirs=tuple(ship for ship in event.theirs if ship in standing))
    return event


def witnessed(world: World, event: Event) -> Iterator[Event]:
    """The event, and any stand-in for the players. A wound shows even if its cause does not."""
    if isinstance(event, Wounded):
        event.audience = "table"
    version = event if event.audience == "gm" else _version(Sight(world), event)
    if version is event:
        yield event
        return
    if event.audience == "table":
        event.audience = "gm"
        yield event
    if version:
        version.audience = "players"
        yield version
