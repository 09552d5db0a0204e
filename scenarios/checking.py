"""Every problem of a file, or of what an editor is about to write to one."""

from pathlib import Path
from typing import Any, Literal

from scenarios import catalog
from scenarios.catalog import NOUNS, Kind
from scenarios.house_rules import tables_from
from scenarios.loading import world_from
from scenarios.mustering import muster_file
from scenarios.problems import Problem, Problems, ScenarioError, Spot
from scenarios.shelf import MODELS, Shelf
from scenarios.text import parse_toml, read_text


def check(name_or_path: str) -> list[str]:
    """The problems of a scenario. A file in a folder such as `ships`, or named `house-rules`, is checked as that."""
    try:
        path = catalog.locate(name_or_path)
        data = parse_toml(read_text(path), str(path))
    except ScenarioError as error:
        return error.problems
    return [str(problem) for problem in problems_in(_kind_of(path, data), data, path)]


def _kind_of(path: Path, data: dict[str, Any]) -> Kind | Literal["house-rules"]:
    if any(key.lower() in ("title", "ships", "decks") for key in data):
        return "scenarios"
    if path.stem.lower().startswith("house-rules"):
        return "house-rules"
    return next((kind for kind in NOUNS if kind == path.absolute().parent.name.lower()), "scenarios")


def problems_in(kind: Kind | Literal["house-rules"], data: dict[str, Any], path: Path) -> list[Problem]:
    """What would be wrong if the file at `path` held this data. The file need not exist.

    Each problem's `where` is its keys from the top of its `file`, which is `str(path)` unless the fault lies in a
    library entry that the data names.
    """
    problems = Problems()
    shelf = Shelf(problems, catalog.is_bundled(path))
    try:
        if kind == "house-rules":
            tables_from(data, Spot(problems, str(path)))
        elif kind == "scenarios":
            world_from(data, str(path), shelf)
        elif entry := shelf.entry_from(MODELS[kind], data, path):
            muster_file(shelf, entry, path)
    except ScenarioError as error:
        return error.found
    return problems.found
