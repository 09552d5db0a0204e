"""From the tables of a scenario, or of one scene, to a whole world that has not begun."""

from collections.abc import Callable

from rules.state.world import World
from rules.story.party import as_written
from scenarios.building.builder import Builder
from scenarios.building.scripting import Script
from scenarios.format.models import ScenarioModel
from scenarios.format.problems import Spot
from scenarios.library.entries import EntryReader


def build_world(
    model: ScenarioModel, top: Spot, reader: EntryReader, world: World, adjust: Callable[[World], None] | None = None
) -> World:
    """`world` is blank but for its tables and its episode. `adjust` comes before its story is tried."""
    builder = Builder(reader)
    builder.world = world
    builder.build(model, top)
    world.party = as_written(world)
    if adjust:
        adjust(world)
    planning = any(ship.plan for ship in world.ships.values())
    if model.start or model.objectives or model.events or builder.has_reserves or planning or builder.workshop.has_work:
        Script(model, world, reader, top).write(builder.workshop)
    return world
