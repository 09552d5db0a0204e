"""Loading a scenario into a world that has not begun."""

from dataclasses import dataclass
from pathlib import Path

from rules.world import World
from scenarios import catalog
from scenarios.building import Builder
from scenarios.models import ScenarioModel
from scenarios.problems import Problems, ScenarioError
from scenarios.shelf import Shelf, Spot
from scenarios.text import parse_toml, read_text
from scenarios.validation import validate

__all__ = ["Scenario", "ScenarioError", "load", "parse"]


@dataclass(slots=True)
class Scenario:
    name: str
    source: str  # the file's text
    world: World


def load(
    name_or_path: str, *, crew: str | None = None, ship: str | None = None, house_rules: str | None = None
) -> Scenario:
    """A bundled scenario, one in the user's folder, or a file. Raises `ScenarioError` with every problem."""
    path = catalog.locate(name_or_path)
    return _scenario(read_text(path), path.stem, str(path), catalog.is_bundled(path))


def parse(text: str, name: str) -> Scenario:
    """A scenario from its text. Messages call it `name`."""
    return _scenario(text, Path(name).stem, name, bundled=False)


def _scenario(text: str, name: str, file: str, bundled: bool) -> Scenario:
    problems = Problems()
    model = validate(ScenarioModel, parse_toml(text, file), file, problems)
    world = Builder(Shelf(problems, bundled)).build(model, Spot(problems, file))
    problems.refuse()
    world.title = world.title or name
    return Scenario(name, text, world)
