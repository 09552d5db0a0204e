"""From the data of a scenario file to its world, whether it is one fight or an episode."""

from typing import Any

from rules.state.tables import Tables
from rules.state.world import World
from scenarios.building.worlds import build_world
from scenarios.format.fields import key_of
from scenarios.format.models import ScenarioModel
from scenarios.format.problems import Spot
from scenarios.format.validation import validate
from scenarios.library import packed
from scenarios.library.entries import EntryReader


def world_from(data: dict[str, Any], file: str, reader: EntryReader, tables: Tables | None = None) -> World:
    top, tables = Spot(reader.problems, file), tables or Tables()
    if key := next((each for each in data if key_of(each) == packed.KEY), None):
        reader.carry(packed.unpacked(data[key], top / key))
        data = {each: value for each, value in data.items() if each != key}
    if "scenes" in map(key_of, data):  # the launch of one fight does without these models
        from scenarios.building.episodes import episode_of
        from scenarios.format.scenes import EpisodeModel

        world = episode_of(validate(EpisodeModel, data, file, reader.problems), top, reader, tables)
    else:
        world = build_world(validate(ScenarioModel, data, file, reader.problems), top, reader, World(tables=tables))
    reader.problems.refuse()
    return world
