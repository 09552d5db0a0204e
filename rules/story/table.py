"""The choices that a table makes before it starts, which hold in every scene."""

from rules.base.events import PLAYERS
from rules.base.orders import Station
from rules.state.world import World

OFFICERS = "officers"  # the autopilot plays all but the captain


def choose_extras(world: World, extras: list[str]) -> None:
    """With none, it is the rules as written."""
    world.extras = extras
    if world.episode:
        world.episode.without_extras = not extras


def seat_table(world: World, seed: int, autopilot: str = "enemies", table_dice: bool = False) -> World:
    """Give a scenario's world the choices that a table makes before it starts."""
    alone, autopilot = autopilot == OFFICERS, "enemies" if autopilot == OFFICERS else autopilot
    world.seed, world.autopilot_sides, world.table_dice = seed, autopilot, table_dice
    for person in world.people.values():
        marked = person.autopilot or person.side != PLAYERS
        person.autopilot = autopilot == "all" or (autopilot == "enemies" and marked)
        person.table_dice = table_dice or person.table_dice
    if alone:
        crew = [world.people[id] for id in world.party.ids]
        for person in sorted(crew, key=lambda each: Station.CAPTAIN not in each.stations)[1:]:
            person.autopilot = True
    return world
