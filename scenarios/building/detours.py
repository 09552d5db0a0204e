"""The fights that a GM drops into an episode."""

from typing import Any

from rules.base.events import PLAYERS
from rules.base.words import Refused
from rules.state.tables import Tables
from rules.state.world import EXTRAS, World
from scenarios.building.files import world_from
from scenarios.format.problems import Problems, ScenarioError
from scenarios.format.scenes import is_episode
from scenarios.format.text import parse_toml, read_text
from scenarios.library import catalog
from scenarios.library.entries import EntryReader


def scenario(name: str, tables: Tables) -> World:
    try:
        path = catalog.locate(name)
        data = parse_toml(read_text(path), str(path))
        if is_episode(data):
            raise Refused(f"{path.stem} is an episode, and a detour is one fight.")
        world = world_from(data, str(path), EntryReader(Problems(), catalog.is_bundled(path)), tables)
    except ScenarioError as error:
        raise Refused(error.problems[0]) from None
    world.title = world.title or catalog.one_line(path.stem)
    return world


def encounter(ship: str, count: int, tables: Tables) -> World:
    """The enemy arrive by an event, and so under call signs."""
    data: dict[str, Any] = {
        "title": "An encounter",
        "ships": {"ours": {"like": "cruiser", "side": PLAYERS, "officers": "resolute"}},
        "calm": True,  # so that they are there when initiative is rolled
        "extras": list(EXTRAS),
        "objectives": {"win": {"text": "Drive them off or destroy them", "met": "field = players"}},
        "events": {"contact": {"when": "round >= 1", "do": f"add {ship} {count} enemies"}},
    }
    try:
        return world_from(data, "the encounter", EntryReader(Problems()), tables)
    except ScenarioError as error:
        raise Refused(error.found[0].message) from None
