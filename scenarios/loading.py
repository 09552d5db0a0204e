"""Loading a scenario into a world that has not begun."""

from dataclasses import dataclass
from pathlib import Path

from rules.base.words import Refused, keyword
from rules.state.library import Recruit
from rules.state.party import Party
from rules.state.tables import Tables
from rules.state.world import World
from rules.story.party import from_library
from rules.story.seating import seat
from scenarios.building.files import world_from
from scenarios.building.house_rules import group_tables
from scenarios.building.recruits import recruit_from
from scenarios.format.models import ShipModel
from scenarios.format.problems import Problems, ScenarioError, fault
from scenarios.format.text import parse_toml, read_text
from scenarios.library import catalog
from scenarios.library.entries import EntryReader

__all__ = ["Scenario", "ScenarioError", "load", "own_party", "parse", "world_from"]


@dataclass(slots=True)
class Scenario:
    name: str
    source: str  # the file's text
    world: World
    follows: Path | None = None  # the saved game that it carries on from


def load(
    name_or_path: str, *, crew: str | None = None, ship: str | None = None, house_rules: str | None = None
) -> Scenario:
    """A bundled scenario, one in the user's folder, or a file. Raises `ScenarioError` with every problem.

    `crew` and `ship` are library entries or files, which take the players' place. `house_rules` is a file to use in
    place of the one in the user's folder, or `none`.
    """
    path = catalog.locate(name_or_path)
    reader = EntryReader(Problems(), catalog.is_bundled(path))
    party = _own(ship, crew, EntryReader(reader.problems))
    scenario = _scenario(read_text(path), str(path), reader, group_tables(house_rules, reader.problems))
    try:
        seat(scenario.world, party)
    except Refused as refusal:
        raise fault(scenario.world.title, str(refusal)) from None
    return scenario


def own_party(*, crew: str | None = None, ship: str | None = None) -> Party:
    """A group's ship and crew as their files have them."""
    reader = EntryReader(Problems())
    party = _own(ship, crew, reader)
    reader.problems.refuse()
    return party


def _own(ship: str | None, crew: str | None, reader: EntryReader) -> Party:
    """A ship brings its `officers` if they are a crew of the user's own, and no other is named."""
    own_ship = own_crew = Recruit()
    if ship:
        path = catalog.locate(ship, "ships")
        own_ship, table = recruit_from(reader, "ships", path), reader.read(ShipModel, path)
        if table and keyword(table.officers) in catalog.files("crews", bundled=False):
            own_crew = own_ship
    if crew:
        own_crew = recruit_from(reader, "crews", catalog.locate(crew, "crews"))
    return from_library(own_ship, own_crew)


def parse(text: str, name: str) -> Scenario:
    """A scenario from its text, with no house rules but its own. Messages call it `name`."""
    return _scenario(text, name, EntryReader(Problems()), Tables())


def _scenario(text: str, file: str, reader: EntryReader, tables: Tables) -> Scenario:
    world = world_from(parse_toml(text, file), file, reader, tables)
    name = catalog.one_line(Path(file).stem)
    world.title = world.title or name
    return Scenario(name, text, world)
